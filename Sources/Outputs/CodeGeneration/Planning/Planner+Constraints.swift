import Expressions
import SourceText
import Templates

/// Constraints: the template's own, and those that a managed view's frame attributes stand for.
extension Planner {
    private typealias Item = ConstraintItem<Int>

    private struct Relation {
        let first: Item
        var relation = ConstraintRelation.equal
        var second: Item?
        var multiplier = Code.number(1)
        var constant: Code
        var priority = Code.number(1000)
        var identifier: String?
        var isActive = Code.boolean(true)
    }

    func installConstraints() throws(Diagnostic) {
        var fixed: [Code] = []
        for node in scope.nodes.dropFirst() where scope.isManaged(node) && !scope.isContentView(node) {
            for (ordinal, target) in scope.shape(node).targets.enumerated() {
                guard case .frame(let attribute) = target.role else { continue }
                try attempt(at: scope.binding(ordinal, of: node).origin.position) { () throws(Diagnostic) in
                    if let relation = try relation(stating: attribute, ordinal, of: node) {
                        try add(relation, to: &fixed)
                    }
                }
            }
        }
        for installed in template.constraints where scope.nodes.contains(installed.holder) {
            let constraint = installed.constraint
            // UIKit places a content view itself.
            if constraint.isImplicit, scope.isContentView(constraint.first.view) { continue }
            translator.current = installed.holder
            try attempt(at: constraint.position) { () throws(Diagnostic) in
                let relation = Relation(
                    first: constraint.first, relation: constraint.relation, second: constraint.second,
                    multiplier: try translator.number(constraint.multiplier),
                    constant: try translator.number(constraint.constant),
                    priority: try translator.number(constraint.priority), identifier: constraint.identifier,
                    isActive: try presence(of: constraint))
                try add(relation, to: &fixed)
            }
        }
        if !fixed.isEmpty { result.attributes += [.gap, .activate(fixed)] }
        switchConstraints()
    }

    /// A constraint goes before its replacement comes, since UIKit would break one of the two.
    private func switchConstraints() {
        let changes =
            switched.map {
                (test: $0.isActive.negated, statement: Statement.assign($0.constraint["isActive"], .boolean(false)))
            }
            + switched.map { (test: $0.isActive, statement: .assign($0.constraint["isActive"], .boolean(true))) }
        let isOneChoice = Set(changes.map(\.test)).count <= 2
        // All go in one method, so that their order holds.
        let isInLayout = changes.contains { $0.test.stage == .layout }
        for phase in isOneChoice ? [changes[...]] : [changes.prefix(switched.count), changes.suffix(switched.count)] {
            var groups = Dictionary(grouping: phase, by: \.test)
            for test in phase.map(\.test) {
                guard let group = groups.removeValue(forKey: test) else { continue }
                let statement = Statement.when(test, group.map(\.statement))
                if isInLayout { translator.statements.append(statement) } else { result.updates.append(statement) }
            }
        }
    }

    /// A constraint is absent with its guard, and with either of its views.
    private func presence(of constraint: Constraint<Int, TermID>) throws(Diagnostic) -> Code {
        let views = [constraint.first.view] + (constraint.second.map { [$0.view] } ?? [])
        return try translator.test(
            .all((constraint.condition.map { [$0] } ?? []) + views.compactMap { template.conditions[$0] }))
    }

    private func relation(stating attribute: FrameAttribute, _ ordinal: Int, of node: Int) throws(Diagnostic)
        -> Relation?
    {
        let (binding, parent) = (scope.binding(ordinal, of: node), scope.parent(node))
        if template.graph[binding.term].term == .metric(.auto(attribute.axis), of: []) { return nil }
        if attribute.isSize, scope.shape(node).placement == .lima {
            emit(.assign(scope.view(node)[attribute.name], try translator.binding(ordinal, of: node).code))
            return nil
        }
        var isActive = Code.boolean(true)
        if case .guarded(let choices, nil) = binding.origin {
            isActive = try translator.test(.any(choices.map(\.condition)))
        }
        let value = try translator.binding(ordinal, of: node).code
        let isLegacy = template.options.isLegacy
        let (own, from, isInward): (ConstraintAttribute, ConstraintAttribute?, Bool) =
            switch attribute {
            case .width: (.width, nil, false)
            case .height: (.height, nil, false)
            case .left: (.left, .left, false)
            case .top: (.top, .top, false)
            case .right: (.right, isLegacy ? .left : .right, !isLegacy)
            case .bottom: (.bottom, isLegacy ? .top : .bottom, !isLegacy)
            case .leading: (.leading, .leading, false)
            case .trailing: (.trailing, .trailing, true)
            case .centerX: (.centerX, .left, false)
            case .centerY: (.centerY, .top, false)
            case .firstBaseline: (.firstBaseline, .top, false)
            case .lastBaseline: (.baseline, .top, false)
            }
        var relation = Relation(
            first: Item(node, own), second: from.map { Item(parent, $0) }, constant: value, isActive: isActive)
        if isInward {
            relation.constant = if case .number(let number) = value { .number(-number) } else { .prefix("-", value) }
        }
        // A stack hides a view by giving it no size, which a required size would forbid.
        if scope.shape(node).placement == .stacked { relation.priority = .number(999) }
        return relation
    }

    private func add(_ relation: Relation, to fixed: inout [Code]) throws(Diagnostic) {
        guard relation.multiplier.stage == .setUp, relation.priority.stage == .setUp else {
            throw .inexpressible("a constraint whose multiplier or priority changes")
        }
        guard relation.isActive != .boolean(false) else { return }
        let varies = relation.constant.stage != .setUp
        let creation = try creation(of: relation, constant: varies ? .zero : relation.constant)
        let name = "\(scope.names[relation.first.view] ?? "own") \(relation.first.attribute.rawValue)"
        let isStored = varies || relation.isActive != .boolean(true)
        guard isStored || relation.priority != .number(1000) || relation.identifier != nil else {
            return fixed.append(creation)
        }
        guard !isStored || scope.part == nil else { throw .inexpressible("a constraint that changes in a part") }

        let local = Code.word(scope.newName("\(name) constraint", noun: "Constraint"))
        guard case .word(let localName) = local else { return }
        var constraint = local
        if isStored {
            result.variables.append(
                .init(name: localName, type: "NSLayoutConstraint", value: nil, isPrivate: true, isOptional: true))
            result.attributes.append(.assign(.own(localName), creation))
            constraint = .optional(.own(localName))
        } else {
            result.attributes.append(.object(localName, of: "NSLayoutConstraint", creation))
            fixed.append(local)
        }
        if relation.priority != .number(1000) { emit(.assign(constraint["priority"], .priority(relation.priority))) }
        if let identifier = relation.identifier { emit(.assign(constraint["identifier"], .string(identifier))) }
        if varies { emit(.assign(constraint["constant"], relation.constant)) }
        if relation.constant.stage == .layout { needsSecondPass = true }
        guard isStored else { return }
        if relation.isActive.stage == .setUp {
            emit(.assign(constraint["isActive"], relation.isActive))
        } else {
            switched.append((constraint, relation.isActive))
        }
    }

    private func creation(of relation: Relation, constant: Code) throws(Diagnostic) -> Code {
        var relation = relation
        if relation.multiplier == .zero { relation.second = nil }
        if let other = relation.second, other.attribute.isSize != relation.first.attribute.isSize {
            // UIKit refuses to pair a position with a size. To a child, its parent's far edge is the same number.
            guard other.attribute.isSize, other.view == scope.parent(relation.first.view),
                other.attribute.axis == relation.first.attribute.axis, !relation.first.attribute.isDirectional
            else { throw .inexpressible("a constraint between a position and a size, which UIKit refuses") }
            relation.second?.attribute = other.attribute == .width ? .right : .bottom
        }
        let (first, word) = (try resolve(relation.first), relation.relation.rawValue)
        let selector = "constraint\(word.capitalizingFirst)To"
        guard let second = try relation.second.map(resolve) else {
            guard relation.first.attribute.isSize else {
                throw .inexpressible("a position that is constrained to a number")
            }
            return first.anchor.call("constraint(\(word)ToConstant: $0)", "\(selector)Constant:$0", constant)
        }
        let isScaled = relation.multiplier != .number(1)
        if case .number(let number) = relation.multiplier { relation.multiplier = .ratio(number) }
        if isScaled, !relation.first.attribute.isSize {
            return Code(
                "NSLayoutConstraint(item: $0, attribute: $1, relatedBy: $2, toItem: $3, attribute: $4, multiplier: $5, constant: $6)",
                "[NSLayoutConstraint constraintWithItem:$0 attribute:$1 relatedBy:$2 toItem:$3 attribute:$4 multiplier:$5 constant:$6]",
                first.item, .choice(first.attribute, of: "NSLayoutConstraint.Attribute"),
                .choice(word, of: "NSLayoutConstraint.Relation"),
                second.item, .choice(second.attribute, of: "NSLayoutConstraint.Attribute"), relation.multiplier,
                constant)
        }
        let swift = (isScaled ? ", multiplier: $1" : "") + (constant == .zero ? "" : ", constant: $2")
        let objectiveC = (isScaled ? " multiplier:$1" : "") + (constant == .zero ? "" : " constant:$2")
        return first.anchor.call(
            "constraint(\(word)To: $0\(swift))", "\(selector)Anchor:$0\(objectiveC)", second.anchor,
            relation.multiplier, constant)
    }

    private func resolve(_ item: Item) throws(Diagnostic) -> (item: Code, attribute: String, anchor: Code) {
        guard scope.nodes.contains(item.view) else {
            throw .inexpressible("a constraint between a row and a view outside it")
        }
        var (object, attribute) = (
            template.semantics.listsContentViews ? scope.view(item.view) : scope.content(item.view),
            item.attribute == .baseline ? "lastBaseline" : item.attribute.rawValue
        )
        switch (item.guide, item.attribute) {
        case (.view, _), (.aboveSafeArea, .top), (.belowSafeArea, .bottom): break
        case (.scrollFrame, _) where !scope.kind(item.view).scrolls,
            (.scrollContent, _) where !scope.kind(item.view).scrolls:
            break
        case (.margins, _): object = object["layoutMarginsGuide"]
        case (.safeArea, _): object = object["safeAreaLayoutGuide"]
        case (.scrollContent, _): object = object["contentLayoutGuide"]
        case (.scrollFrame, _): object = object["frameLayoutGuide"]
        case (.aboveSafeArea, .bottom): (object, attribute) = (object["safeAreaLayoutGuide"], "top")
        case (.belowSafeArea, .top): (object, attribute) = (object["safeAreaLayoutGuide"], "bottom")
        case (.aboveSafeArea, _), (.belowSafeArea, _): throw .inexpressible("this side of a top or bottom layout guide")
        }
        return (object, attribute, object[attribute + "Anchor"])
    }
}
