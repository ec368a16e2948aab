import Templates

/// What can be said of a view's curve without making it. Most stacks are just as large as their children ask, and this
/// is enough to tell that each child then gets its natural size.
///
/// Both facts are about priorities on either side of one threshold, so that any view that `holds` outranks any that `yields`.
struct Firmness: OptionSet {
    /// Its natural size is the least that suits it best, and it resists being smaller at the threshold or above.
    static var holds: Firmness { Firmness(rawValue: 1) }
    /// It minds being larger only below the threshold.
    static var yields: Firmness { Firmness(rawValue: 2) }

    /// Between UIKit's defaults for hugging and for resisting compression.
    private static var threshold: Double { 500 }

    let rawValue: UInt8

    /// The firmness of a child whose natural size has just been read. It is empty where nothing is known.
    @inline(__always)
    static func of(_ view: ViewID, on axis: Axis, in context: inout LayoutContext) throws -> Firmness {
        if context.activeSlot(stating: .size(on: axis), of: view) != nil {
            return try StackCurves.isOverruled(axis, of: view, in: &context) ? .holds : []
        }
        if context.tree[view].container == .stack { return noted(for: view, on: axis, in: context) }
        let (resistance, hugging) = try IntrinsicSize.priorities(axis, of: view, in: &context)
        let below: Firmness = resistance - IntrinsicSize.wrappingDiscount >= threshold ? .holds : []
        return hugging < threshold ? below.union(.yields) : below
    }

    /// What finding a stack's `auto` has noted of it. It is empty before that, and where that rested on a trial.
    @inline(__always)
    static func noted(for stack: ViewID, on axis: Axis, in context: borrowing LayoutContext) -> Firmness {
        let slot: Slot = context.peek(StackLayout.firmnessSlot(axis), of: stack)
        return slot.state == .done ? Firmness(rawValue: UInt8(slot.value)) : []
    }

    /// Gathers a stack's firmness from its children's.
    struct Tally {
        private var common: Firmness = [.holds, .yields]
        private var anyYields: Bool = false
        /// The natural size of the smallest child that does not yield.
        private var leastUnyielding: Double = .infinity

        @inline(__always)
        mutating func add(_ child: Firmness, size: Double) {
            common.formIntersection(child)
            if child.contains(.yields) { anyYields = true } else { leastUnyielding = min(leastUnyielding, size) }
        }

        /// Room goes to the child that minds it least. Children that are to be equal may not all have their own sizes.
        func along(_ rules: StackRules, tiesTexts: Bool) -> Firmness {
            guard common.contains(.holds), !tiesTexts, rules.sizes == .untied || rules.sizes == .equalTexts else {
                return []
            }
            return anyYields ? [.holds, .yields] : .holds
        }

        /// The largest child decides, unless all must fill the stack and a smaller one will not grow.
        func across(_ rules: StackRules, largest: Double) -> Firmness {
            guard common.contains(.holds) else { return [] }
            guard rules.fills else { return [.holds, .yields] }
            return leastUnyielding >= largest ? common : []
        }
    }
}
