import AppEvaluation
import Expressions
import SourceText
import Templates

/// AutoLayoutDSL, in which a line of Objective-C++ such as `View(a).left == View().left + 8` installs a constraint.
struct AutoLayoutDSLVocabulary: Vocabulary {
    /// `view.attribute × multiplier + constant`.
    private struct Side: Hashable {
        /// `nil` for `View()`, which is the superview of the other side.
        var view: Anchor?
        var attributeName: String?
        var multiplier: Double = 1
        var constant: Double = 0
    }

    private static let relations: [String: ConstraintRelation] = [
        "==": .equal, "<=": .lessThanOrEqual, ">=": .greaterThanOrEqual,
    ]
    private static let numbers: [String: Double] = [
        "StandardHorizontalGap": 8, "StandardVerticalGap": 7, "StandardMargin": 20, "StandardControlHeight": 44,
    ]

    let assembly: Assembly

    private func value(of side: Side, in evaluation: Evaluation) -> AppValue {
        .foreign(side, evaluation.index.external("View"))
    }

    private func side(_ value: AppValue) -> Side? {
        value.payload(Side.self)
            ?? (value.amount ?? value.constantName.flatMap { Self.numbers[$0] }).map { Side(constant: $0) }
    }

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard Anchor.attributeNames.contains(name),
            var side = receiver.payload(Side.self) ?? assembly.anchor(of: receiver).map({ Side(view: $0) })
        else { return nil }
        side.attributeName = name
        return value(of: side, in: evaluation)
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if call.isGlobal, call.name == "View" {
            let view = assembly.anchor(of: call[0])
            return view == nil && call[0] != nil ? .anything : value(of: Side(view: view), in: evaluation)
        }
        if let constraint = call.receiver.object, constraint.meaning(Tie.self) != nil,
            ["install", "remove"].contains(call.name)
        {
            assembly.setActive(call.name == "install", constraint, in: evaluation)
            return call.receiver
        }
        if ["constraintWithID", "constraintsWithID"].contains(call.name), let view = call.receiver.object {
            let found = ([view] + assembly.subviews(of: view)).flatMap(assembly.constraints).filter {
                $0["identifier"].literal != nil && $0["identifier"].literal == call[0]?.literal
            }.map(AppValue.object)
            return call.name == "constraintWithID" ? found.first ?? .null : .array(found)
        }
        return call.arguments.isEmpty ? member(call.name, of: call.receiver, in: evaluation) : nil
    }

    func apply(_ symbol: String, _ left: AppValue, _ right: AppValue, in evaluation: Evaluation) -> AppValue? {
        if symbol == "^", let constraint = left.object, constraint.meaning(Tie.self) != nil {
            evaluation.heap.write(right, to: right.literal == nil ? "priority" : "identifier", of: constraint)
            return left
        }
        guard var first = side(left), let second = side(right), left.number == nil || right.number == nil else {
            return nil
        }
        guard first.attributeName != nil || second.attributeName != nil else {
            return Self.relations[symbol] == nil
                ? evaluation.apply(symbol, .number(first.constant), .number(second.constant)) : nil
        }
        if let relation = Self.relations[symbol] {
            return first.attributeName == nil
                ? install(second, relation.reversed, first, in: evaluation)
                : install(first, relation, second, in: evaluation)
        }
        guard first.attributeName == nil || second.attributeName == nil else { return .anything }
        let number = first.attributeName == nil ? first.constant : second.constant
        if first.attributeName == nil {
            guard symbol == "+" || symbol == "*" else { return .anything }
            first = second
        }
        switch symbol {
        case "+": first.constant += number
        case "-": first.constant -= number
        case "*": (first.multiplier, first.constant) = (first.multiplier * number, first.constant * number)
        case "/": (first.multiplier, first.constant) = (first.multiplier / number, first.constant / number)
        default: return .anything
        }
        return value(of: first, in: evaluation)
    }

    private func install(_ left: Side, _ relation: ConstraintRelation, _ right: Side, in evaluation: Evaluation)
        -> AppValue
    {
        func anchor(_ side: Side, beside other: Side) -> Anchor? {
            side.attributeName.flatMap {
                (side.view ?? assembly.anchor(of: other.view?.item.object["superview"]))?.named($0)
            }
        }
        guard let first = anchor(left, beside: right), left.multiplier != 0 else { return .anything }
        var tie = Tie(
            first: first, relation: left.multiplier < 0 ? relation.reversed : relation,
            second: anchor(right, beside: left),
            position: assembly[first.item.object].position ?? assembly.file.position(0))
        tie.isPartial = right.attributeName != nil && tie.second == nil
        let constraint = assembly.makeConstraint(
            tie, multiplier: .number(right.multiplier / left.multiplier),
            constant: .number((right.constant - left.constant) / left.multiplier), in: evaluation)
        assembly.setActive(true, constraint, in: evaluation)
        return .object(constraint)
    }
}
