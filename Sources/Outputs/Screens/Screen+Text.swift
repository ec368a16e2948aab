import Expressions
import LayoutEngine
import Templates
import Typesetting

/// Where a view's text stands, and in what colours.
extension Screen {
    package func systemColor(_ name: String) -> Color {
        tree.template.catalog.systemColor(named: name)?.color(in: tree.appearance) ?? .black
    }

    /// The tint that a view has, or takes from a view round it.
    package func tint(of index: Int) -> Color {
        sequence(first: index) { views[$0].parent < 0 ? nil : views[$0].parent }.lazy
            .compactMap { property("tintColor", of: $0)?.color }.first ?? systemColor("systemBlue")
    }

    /// The colour that the sources give a view's text, if it is not attributed.
    package func statedTextColor(of index: Int) -> Color? {
        views[index].kind == .button
            ? property("normalTitleColor", "titleColor", "configuration.baseForegroundColor", of: index)?.color
            : property("textColor", "textLabel.textColor", of: index)?.color
    }

    /// The colour of a run of a view's text.
    package func color(of run: AttributedText.Run, in index: Int) -> Color {
        // A run that names no colour has black, which stands for the view's own.
        if run.style.color != .black { return run.style.color }
        if let stated = statedTextColor(of: index) { return stated }
        guard views[index].kind == .button else { return systemColor("label") }
        let isPlain =
            property("type", "buttonType", "configuration", "configuration.title", of: index).map {
                $0.text == "custom"
            } ?? true
        return isPlain || isFilled(index) ? Color(red: 1, green: 1, blue: 1) : tint(of: index)
    }

    /// Whether a button's configuration fills it with its tint.
    package func isFilled(_ index: Int) -> Bool {
        ["filled", "borderedProminent"].contains(property("configuration", of: index)?.text)
    }

    /// Where a line starts, on the screen.
    package func start(of line: TextLayout.Line, in text: SetText, of index: Int) -> Double {
        let own =
            views[index].kind == .button
            ? property("contentHorizontalAlignment", of: index)?.text ?? "center"
            : property("textAlignment", "textLabel.textAlignment", of: index)?.text
        let paragraph = text.text.source.runs.first?.style.alignment
        let share: Double =
            switch paragraph == "natural" ? own : paragraph {
            case "center": 0.5
            case "left": 0
            case "right": 1
            case "trailing": tree.isRightToLeft ? 0 : 1
            default: tree.isRightToLeft ? 1 : 0
            }
        let indent = tree.isRightToLeft ? 0 : line.indent
        return views[index].rect.x + text.room.x + max(text.room.width - line.width, 0) * share + indent
    }

    /// The part of the screen that a control or a text really takes: a label is often far larger than its text.
    package func contentRect(of index: Int) -> Rect? {
        let view = views[index]
        guard view.rect.width > 0, view.rect.height > 0 else { return nil }
        if isControl(index) { return view.rect }
        guard let text = text(of: index) else { return nil }
        let starts = text.layout.lines.map { start(of: $0, in: text, of: index) }
        let end = zip(starts, text.layout.lines).map { $0 + $1.width - $1.indent }.max() ?? 0
        let left = starts.min() ?? 0
        // A line's box has a little room above its capitals and below its descenders.
        let lines = Rect(x: left, y: view.rect.y + text.top, width: end - left, height: text.height)
        return lines.inset(dx: 0, dy: text.font.size * text.layout.fontScale * 0.15).intersection(view.rect)
    }
}

extension Value {
    package var color: Color? {
        if case .color(let color) = self { color } else { nil }
    }
}

extension Color {
    package func faded(to share: Double) -> Color {
        Color(red: Double(red), green: Double(green), blue: Double(blue), alpha: Double(alpha) * share)
    }
}
