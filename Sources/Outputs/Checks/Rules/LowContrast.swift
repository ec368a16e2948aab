import Expressions
import Glibc
import LayoutEngine
import Screens
import SourceText

struct LowContrast: Rule {
    let name = "low-contrast"
    let severity = Diagnostic.Severity.warning
    let summary = "Text is under WCAG's AA contrast ratio against the plain colour behind it."

    /// The system's own faint texts, which follow the user's Increase Contrast setting.
    private static let adaptive = ["secondaryLabel", "tertiaryLabel", "placeholderText", "link"]

    func inspect(_ inspection: Inspection, texts: TextInventory) throws(Diagnostic) -> [Observation] {
        guard let screen = inspection.screen else { return [] }
        var observations: [Observation] = []
        for index in screen.views.indices where screen.views[index].isShown {
            guard let text = screen.text(of: index), let run = text.text.source.runs.first,
                screen.views[index].kind != .button || screen.statedTextColor(of: index) != nil,
                let behind = background(of: index, on: screen),
                !([index] + screen.ancestors(of: index)).contains(where: {
                    screen.node($0).facts.code?.hasUnknownColors == true
                })
            else { continue }
            let color = screen.color(of: run, in: index)
            let ratio = Self.ratio(color.faded(to: screen.alpha(of: index)).over(behind.color), behind.color)
            let size = run.style.font.size * text.layout.fontScale
            let isBold = [.semibold, .bold, .heavy, .black].contains(run.style.font.weight)
            let needed = size >= 18 || isBold && size >= 14 ? 3 : 4.5
            // Text that cannot be seen at all is drawn over something that the app supplies.
            guard ratio < needed, color.alpha > 0, color != behind.color || !screen.isFinishedByCode,
                screen.flag("isEnabled", of: index) != false, !screen.isFilled(index),
                !Self.adaptive.contains(where: { screen.systemColor($0) == color }),
                try isAlone(index, upTo: behind.view, on: screen, budget: inspection.budget)
            else { continue }
            let message =
                "\(screen.name(of: index)) has a contrast of \(((ratio * 10).rounded(.down) / 10).points) to 1, "
                + "\(color.hex) on \(behind.color.hex), and needs \(needed.text)"
            observations.append(Observation(view: index, message: message, amount: needed - ratio))
        }
        return observations
    }

    /// The backgrounds of a view and its ancestors, down to the first that is opaque. Without one, nothing is known.
    private func background(of index: Int, on screen: Screen) -> (color: Color, view: Int)? {
        var layers: [Color] = []
        var view = index
        while view >= 0 {
            if let stated = screen.property("backgroundColor", of: view) {
                guard let color = stated.color else { return nil }
                if color.alpha >= 1 { return (layers.reversed().reduce(color) { $1.over($0) }, view) }
                layers.append(color)
            }
            view = screen.views[view].parent
        }
        return nil
    }

    /// Whether nothing else is drawn between a text and its background.
    private func isAlone(_ index: Int, upTo backdrop: Int, on screen: Screen, budget: Budget) throws(Diagnostic) -> Bool
    {
        guard let rect = screen.contentRect(of: index) else { return false }
        try budget.spend(steps: index - backdrop)
        return !(backdrop...index).contains { other in
            let (view, shared) = (screen.views[other], screen.views[other].rect.intersection(rect))
            guard view.isShown, shared.width > 1, shared.height > 1 else { return false }
            let isPicture =
                view.kind == .imageView || screen.isInstance(other, of: "UIVisualEffectView")
                || screen.property("normalBackgroundImage", "backgroundImage", of: other) != nil
            let isRoundIt = screen.tree.nodes[other].end > index
            return isPicture
                || !isRoundIt
                    && (screen.property("backgroundColor", of: other) != nil || screen.isReachableFromCode(other))
        }
    }

    /// WCAG 2's contrast ratio.
    private static func ratio(_ first: Color, _ second: Color) -> Double {
        let lights = [first, second].map { color in
            zip([color.red, color.green, color.blue], [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, part in
                let channel = Double(part.0)
                return sum + part.1 * (channel <= 0.04045 ? channel / 12.92 : pow((channel + 0.055) / 1.055, 2.4))
            }
        }
        return max(lights[0] / lights[1], lights[1] / lights[0])
    }
}

extension Color {
    /// This colour as it shows on an opaque one.
    fileprivate func over(_ below: Color) -> Color {
        func mix(_ own: Float, _ other: Float) -> Double { Double(own * alpha + other * (1 - alpha)) }
        return Color(red: mix(red, below.red), green: mix(green, below.green), blue: mix(blue, below.blue))
    }
}
