import Expressions
import LayoutEngine
import Screens
import Templates
import Typesetting

/// Turns a screen into a picture.
package struct Painter {
    let screen: Screen
    let typesetter: Typesetter
    var picture: Picture

    package static func picture(of screen: Screen, highlights: [Highlight] = [], typesetter: Typesetter) -> Picture {
        let size = screen.tree.viewport
        var painter = Painter(
            screen: screen, typesetter: typesetter, picture: Picture(size: size, scale: screen.tree.scale))
        let bounds = Rect(x: 0, y: 0, width: size.width, height: size.height)
        painter.fill(bounds, screen.systemColor("systemBackground"))
        painter.paint(0, within: bounds)
        // A scene's bars may lie outside its root, which must not clip them.
        for child in screen.tree.children(of: 0) where screen.shape(of: child).part == .sceneBar {
            painter.paint(child, within: bounds)
        }
        // Errors go last, so that a view with both kinds of finding shows red.
        for highlight in highlights.filter({ !$0.isError }) + highlights.filter(\.isError) {
            let color = screen.systemColor(highlight.isError ? "systemRed" : "systemOrange")
            let rect = screen.views[highlight.node].rect.inset(dx: -1, dy: -1)
            painter.fill(rect, color.faded(to: 0.12), radius: 2)
            painter.picture.marks.append(.outline(rect, radius: 2, color, width: 2))
        }
        return painter.picture
    }

    /// The nesting limit bounds this recursion.
    private mutating func paint(_ index: Int, within visible: Rect) {
        let view = screen.views[index]
        guard view.isShown else { return }
        let radius = min(
            max(screen.number("layer.cornerRadius", of: index) ?? 0, 0), view.rect.width / 2, view.rect.height / 2)
        let clips =
            screen.property("clipsToBounds", "layer.masksToBounds", of: index)?.numberValue.map { $0 != 0 }
            ?? view.kind.scrolls
        let shared = view.rect.intersection(visible)
        let isInSight = shared.width > 0 && shared.height > 0
        guard isInSight || !clips && screen.tree.nodes[index].end > index + 1 else { return }

        let alpha = screen.alpha(of: index)
        if clips || alpha < 1 {
            picture.marks.append(.begin(clip: clips ? view.rect : nil, radius: radius, alpha: alpha))
        }
        if isInSight {
            if let fill = screen.property("backgroundColor", "layer.backgroundColor", of: index).flatMap(
                Picture.Fill.init)
            {
                picture.marks.append(.box(view.rect, radius: radius, fill))
            }
            paintContent(of: index, radius: radius)
            paintText(of: index, within: visible)
        }
        // A controller's bars lie over its children.
        let children = screen.tree.children(of: index).filter { screen.shape(of: $0).part != .sceneBar }
        for isBar in [false, true] {
            for child in children where (screen.shape(of: child).placement == .bar) == isBar {
                paint(child, within: clips ? shared : visible)
            }
        }
        paintBars(of: index, children: children)
        if isInSight, let width = screen.number("layer.borderWidth", of: index), width > 0 {
            let color = screen.property("layer.borderColor", of: index)?.color ?? .black
            picture.marks.append(
                .outline(
                    view.rect.inset(dx: width / 2, dy: width / 2), radius: max(radius - width / 2, 0), color,
                    width: width))
        }
        if clips || alpha < 1 { picture.marks.append(.end) }
    }

    mutating func fill(_ rect: Rect, _ color: Color, radius: Double = 0) {
        picture.marks.append(.box(rect, radius: min(radius, rect.width / 2, rect.height / 2), .color(color)))
    }
}

extension Picture.Fill {
    init?(_ value: Value) {
        if let color = value.color {
            self = .color(color)
        } else if case .object(let members) = value, case .array(let stops)? = members["gradient"], stops.count > 1 {
            self = .gradient(stops.compactMap(\.color))
        } else if case .object(let members) = value, let color = members["color"]?.color {
            self = .color(color)
        } else {
            return nil
        }
    }
}
