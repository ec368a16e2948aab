import Expressions
import SourceText
import Templates

/// What only a stylesheet asks of the engine.
extension Evaluator {
    /// The slot of a frame attribute, unless the view lacks it on this screen.
    @inline(__always)
    func activeSlot(stating attribute: FrameAttribute, of view: Int) -> Int? {
        guard let slot = slot(stating: attribute, of: view) else { return nil }
        return !hasOptionalBindings || isPresent(at: slot, of: view) ? slot : nil
    }

    @inline(never)
    private func isPresent(at slot: Int, of view: Int) -> Bool {
        binding(at: slot, of: view).origin.chosen(for: traits) != nil
    }

    /// A frame with the parts put in that are set after layout.
    mutating func finalFrame(of view: Int, laidOutAt frame: Rect) throws -> Rect {
        var frame = frame
        for (ordinal, target) in program.template.shapes[views[view].plan].targets.enumerated() {
            let slot = plan(of: view).firstBindingSlot + ordinal
            guard case .finalFrame(let attribute) = target.role, isPresent(at: slot, of: view) else { continue }
            let length = try settle { evaluator in try evaluator.read(slot, of: view) }
            switch attribute {
            case .left: frame.x = length
            case .top: frame.y = length
            case .width: frame.width = length
            default: frame.height = length
            }
        }
        return Rect(
            x: frame.x + min(frame.width, 0), y: frame.y + min(frame.height, 0), width: abs(frame.width),
            height: abs(frame.height))
    }

    /// The font that plain text is drawn in, if it is not the one that it was measured in.
    mutating func finalFont(of view: Int) throws -> Font? {
        let targets = program.template.shapes[views[view].plan].targets
        let ordinal = targets.firstIndex {
            $0.type == .font && $0.role == .property && ["font", "titleLabel.font", "textLabel.font"].contains($0.name)
        }
        guard let slot = ordinal.map({ plan(of: view).firstBindingSlot + $0 }),
            let font = try value(at: slot, of: view).font, font != (try self.font(of: view))
        else { return nil }
        if case .string? = try value(.text, of: view) { return font }
        return nil
    }

    mutating func warnOfMissingConditions() {
        for (name, position) in program.template.flags where traits.conditions[name.lowercased()] == nil {
            guard diagnostics.hasRoom(for: .warning) else { return }
            diagnostics.add(
                .warning(
                    "unknown-condition", "'conditions' has no \(quoted(name)), so it is taken for false",
                    suggestion: nearestName(to: name, among: environment.conditions.keys), at: position))
        }
    }
}
