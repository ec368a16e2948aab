import Templates

/// The expressions that make up most of a layout, each with a constant added. They are evaluated with no interpreter.
enum CommonLength: UInt8 {
    /// `100%`.
    case room
    /// `auto`.
    case auto
    /// `previous.right` in `left`, or `previous.bottom` in `top`.
    case endOfPrevious

    /// - Parameter code: The program's code, from the start of one expression on.
    static func recipe(for code: ArraySlice<Instruction>) -> Recipe? {
        var rest: ArraySlice<Instruction> = code.dropFirst()
        var offset: Double = 0
        if case .offset(let number)? = rest.first { (offset, rest) = (number, rest.dropFirst()) }
        guard case .end? = rest.first else { return nil }
        return switch code.first {
        case .room(let axis, .parent)?: .common(offset: offset, from: .room, axis)
        case .metric(.auto(let axis), .own)?: .common(offset: offset, from: .auto, axis)
        case .frame(.right, .from(.left), .previous)?: .common(offset: offset, from: .endOfPrevious, .horizontal)
        case .frame(.bottom, .from(.top), .previous)?: .common(offset: offset, from: .endOfPrevious, .vertical)
        default: nil
        }
    }

    @inline(__always)
    func evaluate(_ axis: Axis, for view: ViewID, in context: inout LayoutContext) throws -> Double {
        switch self {
        case .room:
            context.mark(.readsParent(axis))
            return try context.room(axis, in: context.tree.parent(of: view))
        case .auto:
            guard context.tree[view].kind == .label else { return try context.read(.auto(axis), of: view) }
            return try Self.auto(axis, ofLabel: view, in: &context)
        case .endOfPrevious: return try Self.end(axis, ofViewBefore: view, in: &context)
        }
    }

    /// A label starts no trial, so it can be measured in the slot that asks.
    private static func auto(_ axis: Axis, ofLabel view: ViewID, in context: inout LayoutContext) throws -> Double {
        guard context.tree.sizePlan(axis, of: view).isMeasured, context.tree[view].container == .plain,
            context.peek(.auto(axis), of: view).state == .idle
        else { return try context.read(.auto(axis), of: view) }
        return try TextSizes.length(axis, of: view, in: &context)
    }

    private static func end(_ axis: Axis, ofViewBefore view: ViewID, in context: inout LayoutContext) throws -> Double {
        guard let previous = try PathFollower.visibleSibling(of: view, isNext: false, in: &context) else { return 0 }
        let edge: FrameAttribute = axis == .horizontal ? .right : .bottom
        if context.tree.slot(stating: edge, of: previous) != nil {
            return try FrameReader.frame(edge, of: previous, as: .from(.origin(on: axis)), in: &context)
        }
        let end: Double = try context.origin(axis, of: previous) + max(context.size(axis, of: previous), 0)
        return context.tree[previous].isRounded ? end.roundedToPixel(scale: context.environment.scale) : end
    }
}
