import Expressions
import Glibc
import LayoutEngine
import Screens

/// The shadow and the transform of a view's layer.
struct LayerEffects {
    /// A blur is drawn as this many faint boxes, each inside the last, which every format and client can do.
    private static let shadowSteps: Int = 16

    let screen: Screen
    let index: Int

    /// The marks of the shadow that a view with a background casts.
    func shadow(radius: Double) -> [Picture.Mark] {
        guard let opacity = screen.number("layer.shadowOpacity", of: index), opacity > 0 else { return [] }
        let color: Color = screen.property("layer.shadowColor", of: index)?.color ?? .black
        let blur: Double = min(max(screen.number("layer.shadowRadius", of: index) ?? 3, 0), 100)
        var rect: Rect = screen.views[index].rect
        rect.x += member("width", of: "layer.shadowOffset") ?? 0
        rect.y += member("height", of: "layer.shadowOffset") ?? -3
        // Where all the boxes overlap, they add up to the shadow's opacity.
        let share: Double = 1 - pow(1 - min(opacity, 0.95), 1 / Double(Self.shadowSteps))
        return (0..<Self.shadowSteps).map { step in
            let spread: Double = blur * 1.5 * (1 - 2 * Double(step) / Double(Self.shadowSteps - 1))
            return .box(
                rect.inset(dx: -spread, dy: -spread), radius: max(radius + spread, 0), .color(color.faded(to: share)))
        }
    }

    /// The view's transform about its centre, in the screen's coordinates; `nil` if it has none.
    var transform: Picture.Transform? {
        func part(_ name: String) -> Double? {
            member(name, of: "transform") ?? member(name, of: "layer.affineTransform")
        }
        guard screen.tree.hasTransform(at: index) else { return nil }
        let angle: Double = part("rotation") ?? 0
        let across: Double = part("scale.x") ?? part("scale") ?? 1
        let down: Double = part("scale.y") ?? part("scale") ?? 1
        let (a, b): (Double, Double) = (part("a") ?? across * cos(angle), part("b") ?? across * sin(angle))
        let (c, d): (Double, Double) = (part("c") ?? -down * sin(angle), part("d") ?? down * cos(angle))
        let rect: Rect = screen.views[index].rect
        let (x, y): (Double, Double) = (rect.x + rect.width / 2, rect.y + rect.height / 2)
        let shift: (x: Double, y: Double) = (
            part("tx") ?? part("translation.x") ?? 0, part("ty") ?? part("translation.y") ?? 0
        )
        return Picture.Transform(a: a, b: b, c: c, d: d, x: x - a * x - c * y + shift.x, y: y - b * x - d * y + shift.y)
    }

    /// A source may set a structure whole, or one member at a time.
    private func member(_ name: String, of structure: String) -> Double? {
        if let number = screen.number("\(structure).\(name)", of: index) { return number }
        guard case .object(let members)? = screen.property(structure, of: index) else { return nil }
        return members[name]?.numberValue.flatMap { $0.isFinite ? $0 : nil }
    }
}

extension FrameTree {
    fileprivate func hasTransform(at index: Int) -> Bool {
        var isFound: Bool = false
        forEachProperty(of: index) { name, _ in
            if name.hasPrefix("transform") || name.hasPrefix("layer.affineTransform") { isFound = true }
        }
        return isFound
    }
}
