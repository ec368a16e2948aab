import Cassowary
import Expressions
import Templates

/// What a solved view asks for itself: its intrinsic size, the frame that it states, and Layout's defaults.
enum MemberConstraints {
    static func requireNonNegativeSize(of member: Member, in equations: inout Equations, alignmentInsets: Insets) {
        for axis in Axis.allCases {
            let (size, insets) = (equations.size(axis, of: member), alignmentInsets.total(on: axis))
            equations.add(size)
            // A symbol that is lower than its alignment rectangle must still fold away when its height is held at 0.
            equations.end(
                .atLeast, min(insets, 0), priority: SolverPriority.required,
                because: .nonNegativeSize(axis, of: member.view))
            if insets > 0 { equations.wish(size, .atLeast, insets, priority: SolverPriority.highest) }
        }
    }

    static func add(_ member: Member, to system: inout ConstraintSystem, in context: inout LayoutContext) throws {
        let view = member.view
        let isStacked = context.tree[view].placement == .stacked
        guard !context.tree[view].isAbsent, try !(isStacked && context.isHidden(view)) else { return }

        let intrinsic = try system.sizes.use(member, in: &context)
        for axis in Axis.allCases where intrinsic[axis] >= 0 {
            var (resistance, hugging) = try IntrinsicSize.priorities(axis, of: view, in: &context)
            if axis == .horizontal, try ViewText.wraps(view, in: &context) {
                resistance = min(resistance, SolverPriority.highest) - IntrinsicSize.wrappingDiscount
            }
            let size = system.equations.size(axis, of: member)
            let length = try intrinsic[axis] + AlignmentInsets.of(view, in: &context).total(on: axis)
            system.equations.wish(size, .atLeast, length, priority: resistance)
            system.equations.wish(size, .atMost, length, priority: hugging)
        }

        let statesFrame = context.tree[view].statedFrame != 0
        for attribute in statesFrame ? FrameAttribute.allCases : [] {
            guard let key = context.activeSlot(stating: attribute, of: view) else { continue }
            try add(attribute, statedAt: key, of: member, to: &system, in: &context)
        }
        let fillsParent = !system.isNamed(member) && context.tree.template.semantics.unconstrainedViews == .fillParent
        if !isStacked, statesFrame || fillsParent { try addDefaults(of: member, to: &system, in: &context) }
    }

    /// Where nothing else decides, a view stands at its parent's start and fills it.
    @inline(never)
    private static func addDefaults(
        of member: Member, to system: inout ConstraintSystem, in context: inout LayoutContext
    ) throws {
        let view = member.view
        for axis in Axis.allCases {
            if system.sizes[member][axis] < 0, context.activeSlot(stating: .size(on: axis), of: view) == nil {
                system.equations.add(system.equations.size(axis, of: member))
                if context.tree[view].container != .stack {
                    try system.addRoom(axis, around: view, times: -1, in: &context)
                }
                system.equations.end(.equal, priority: SolverPriority.defaultSize)
            }
            system.equations.wish(
                system.equations.origin(axis, of: member), .equal, 0, priority: SolverPriority.defaultOrigin)
        }
    }

    @inline(never)
    private static func add(
        _ attribute: FrameAttribute, statedAt key: SlotKey, of member: Member, to system: inout ConstraintSystem,
        in context: inout LayoutContext
    ) throws {
        let (view, axis) = (member.view, attribute.axis)
        let (origin, size) = (system.equations.origin(axis, of: member), system.equations.size(axis, of: member))
        let priority =
            context.tree[view].placement == .stacked ? StackRules.writtenSizePriority : SolverPriority.required
        let term = context.tree.template.graph[context.tree.binding(key, of: view).term].term

        // A plain `auto` or `100%` would read the system's own answer, so it is written into the system instead.
        if attribute.isSize, term == .metric(.auto(axis), of: []) {
            if case let intrinsic = system.sizes[member][axis], intrinsic >= 0 {
                let insets = try AlignmentInsets.of(view, in: &context).total(on: axis)
                return system.equations.wish(size, .equal, intrinsic + insets, priority: priority)
            }
            for child in context.tree.children(of: view) where context.tree[child].isSolved {
                return system.equations.wish(size, .equal, 0, priority: SolverPriority.fitting)
            }
        }
        if term == .metric(.container(axis), of: [.parent]) {
            try system.addRoom(axis, around: view, times: -1, in: &context)
        } else {
            system.equations.add(constant: -(try context.read(key, of: view)))
        }

        switch attribute {
        case .width, .height: system.equations.add(size)
        case .centerX, .centerY:
            system.equations.add(origin)
            system.equations.add(size, times: try context.number(.anchorPoint, axis.index, of: view) ?? 0.5)
        case .firstBaseline, .lastBaseline:
            system.equations.add(origin)
            if attribute == .lastBaseline { system.equations.add(size) }
            system.equations.add(constant: try Baselines.offset(of: attribute, on: view, height: 0, in: &context))
        case .left, .top, .right, .bottom, .leading, .trailing:
            let isFromEnd = try FrameReader.countsFromEnd(attribute, on: view, in: &context)
            if isFromEnd { try system.addRoom(axis, around: view, times: 1, in: &context) }
            system.equations.add(origin, times: isFromEnd ? -1 : 1)
            if isFromEnd || attribute == .right || attribute == .bottom {
                system.equations.add(size, times: isFromEnd ? -1 : 1)
            }
        }
        system.equations.end(.equal, priority: priority, because: .attribute(attribute, of: view))
    }
}
