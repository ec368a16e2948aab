import Expressions

/// Reads Apple's Visual Format Language.
package struct VisualFormat {
    private struct Predicate {
        var relation = ConstraintRelation.equal
        var view: ViewReference?
        var constant = 0.0
        var priority = 1000.0
    }

    private static let standardSpace = 8.0

    private var scanner: ConstraintScanner
    private var drafts: [ConstraintDraft] = []

    /// The views in brackets, in their order.
    package private(set) var viewNames: [String] = []

    /// - Parameter metrics: For a format in an app's code, its named numbers; `nil` for one in a stylesheet.
    package init(_ text: String, metrics: [String: Double]? = nil) {
        scanner = ConstraintScanner(text, metrics: metrics)
    }

    package mutating func constraints() throws(ValueFault) -> [ConstraintDraft] {
        let isVertical = !scanner.take("H:") && scanner.take("V:")
        let (start, end, size): (ConstraintAttribute, ConstraintAttribute, ConstraintAttribute) =
            isVertical ? (.top, .bottom, .height) : (.leading, .trailing, .width)
        var previous: ViewReference? = scanner.take("|") ? .superview : nil
        var gap = previous == nil ? [] : try connection()
        while scanner.take("[") {
            let view = try scanner.view()
            if case .id(let name) = view { viewNames.append(name) }
            for predicate in scanner.take("(") ? try predicates(allowsViews: true) : [] {
                add(predicate, .init(view, size), predicate.view.map { .init($0, size) })
            }
            try scanner.expect("]")
            if let previous {
                connect(.init(view, start), .init(previous, previous == .superview ? start : end), by: gap)
            }
            (previous, gap) = (view, try connection())
        }
        guard let previous, previous != .superview else { throw scanner.fault("'['") }
        if scanner.take("|") {
            connect(.init(.superview, end), .init(previous, end), by: gap)
        } else if gap?.isEmpty != true {
            throw scanner.fault("'[' or '|'")
        }
        try scanner.expectEnd()
        return drafts
    }

    /// `nil` for the standard space, and empty for none.
    private mutating func connection() throws(ValueFault) -> [Predicate]? {
        guard scanner.take("-") else { return [] }
        let gap =
            scanner.take("(") ? try predicates(allowsViews: false) : scanner.number().map { [Predicate(constant: $0)] }
        if gap != nil { try scanner.expect("-") }
        return gap
    }

    private mutating func predicates(allowsViews: Bool) throws(ValueFault) -> [Predicate] {
        var list: [Predicate] = []
        repeat {
            var predicate = Predicate(relation: scanner.relation() ?? .equal)
            if let number = scanner.number() {
                predicate.constant = number
            } else {
                guard allowsViews else { throw scanner.fault("a number") }
                predicate.view = try scanner.view()
            }
            if scanner.take("@") {
                guard let priority = scanner.number(), priority > 0, priority <= 1000 else {
                    throw scanner.fault("a priority above 0 and at most 1000")
                }
                predicate.priority = priority
            }
            list.append(predicate)
        } while scanner.take(",")
        try scanner.expect(")")
        return list
    }

    /// The standard space to a superview is its layout margin.
    private mutating func connect(_ later: ConstraintDraft.Item, _ earlier: ConstraintDraft.Item, by gap: [Predicate]?)
    {
        guard let gap else {
            let items = [later, earlier].map { $0.view == .superview ? .init($0.view, $0.attribute, of: .margins) : $0 }
            let space = items.contains { $0.guide == .margins } ? 0 : Self.standardSpace
            return add(Predicate(constant: space), items[0], items[1])
        }
        for predicate in gap.isEmpty ? [Predicate()] : gap { add(predicate, later, earlier) }
    }

    private mutating func add(_ predicate: Predicate, _ first: ConstraintDraft.Item, _ second: ConstraintDraft.Item?) {
        drafts.append(
            ConstraintDraft(
                first, predicate.relation, second, multiplier: 1, constant: .literal(predicate.constant),
                priority: .literal(predicate.priority), at: nil))
    }
}
