import Expressions
import Templates

/// States a frame as constraints, where a formula would wait for itself.
///
/// A view may take its frame from its parent's size while constraints give the parent that size. If a constraint also
/// names the view, they must all be solved together, as UIKit solves them.
struct FrameTies {
    /// A view round the one at hand, and where it stands among the template's nodes.
    private typealias Ancestor = (id: String?, number: Int)

    private static let sides: [(frame: FrameAttribute, anchor: ConstraintAttribute)] = [
        (.left, .left), (.top, .top), (.width, .width), (.height, .height),
    ]

    /// The ids of the views that code has made.
    private let built: Set<String>
    /// The views that the constraints of the views further out name.
    private var named: Set<String> = []
    /// The parent comes last.
    private var ancestors: [Ancestor] = []
    private var count: Int = 0
    /// By the ids of their hosts.
    private var ties: [String: [ConstraintDraft]] = [:]

    static func tie(in root: inout ViewDraft, built: Set<String>) {
        var ties = FrameTies(built: built)
        ties.visit(&root, inSolvedParent: false)
    }

    private init(built: Set<String>) { self.built = built }

    private mutating func visit(_ view: inout ViewDraft, inSolvedParent: Bool) {
        if inSolvedParent, !view.isSolved, let id = view.id, named.contains(id), built.contains(id),
            let made = constraints(for: view, id: id)
        {
            for (host, tie) in made { ties[host, default: []].append(tie) }
            view.isSolved = true
            for side in Self.sides { view.set(side.frame.name, to: nil) }
        }
        for constraint in view.constraints {
            for case .id(let id)? in [constraint.first.view, constraint.second?.view] { named.insert(id) }
        }
        ancestors.append((view.id, count))
        count += 1
        let isSolved = view.isSolved
        for index in view.children.indices { visit(&view.children[index], inSolvedParent: isSolved) }
        ancestors.removeLast()
        if let own = view.id.flatMap({ ties.removeValue(forKey: $0) }) { view.constraints += own }
    }

    /// `nil` unless the frame reads an outer view's size, and each part of it is a share of one such size and a rest.
    private func constraints(for view: ViewDraft, id: String) -> [(host: String, tie: ConstraintDraft)]? {
        var (made, readsSize): ([(host: String, tie: ConstraintDraft)], Bool) = ([], false)
        for (frame, anchor) in Self.sides {
            // A position can be a share only of its parent's size.
            let candidates = ancestors.suffix(frame.isSize ? .max : 1).reversed()
            guard case .formula(let formula, _)? = view.attributes.first(where: { $0.name == frame.name })?.origin,
                let (outer, share, rest) = candidates.lazy.compactMap({ line(of: formula, on: frame.axis, in: $0) })
                    .first,
                let host = outer.id
            else { return nil }
            readsSize = readsSize || share != 0
            let farEdge: ConstraintAttribute = frame.axis == .horizontal ? .right : .bottom
            let other: ConstraintAttribute? = frame.isSize ? (share == 0 ? nil : anchor) : share == 0 ? anchor : farEdge
            var tie = ConstraintDraft(
                .init(.id(id), anchor), .equal, other.map { .init(.id(host), $0) },
                multiplier: .literal(share == 0 ? 1 : share), constant: .literal(rest), priority: .literal(1000),
                at: view.position)
            tie.isImplicit = true
            made.append((host, tie))
        }
        return readsSize ? made : nil
    }

    /// The formula as `outer's size × share + rest`, if it is no more than that.
    private func line(of formula: Formula, on axis: Axis, in outer: Ancestor) -> (
        Ancestor, share: Double, rest: Double
    )? {
        let reads: [Formula.Step] =
            outer.number == ancestors.last?.number
            ? [.frame(.size(on: axis), of: [.parent]), .metric(.container(axis), of: [.parent])]
            : [.frame(.size(on: axis), of: [.offset(outer.number - count)])]
        let values = [0.0, 400, 2000].compactMap { Self.value(of: formula, where: reads, give: $0) }
        guard values.count == 3, case let share = (values[1] - values[0]) / 400,
            abs(values[0] + share * 2000 - values[2]) < 0.01
        else { return nil }
        return (outer, share, values[0])
    }

    /// `nil` if the formula reads anything else.
    private static func value(of formula: Formula, where reads: [Formula.Step], give size: Double) -> Double? {
        var stack: [Value] = []
        for step in formula.steps {
            switch step {
            case .constant(let value): stack.append(value)
            case _ where reads.contains(step): stack.append(.number(size))
            case .apply(let operation, let count):
                let operands = Array(stack.suffix(count))
                guard let result = try? operation.apply(to: operands, in: ConstantContext(byteLimit: 0)) else {
                    return nil
                }
                stack.replaceSubrange((stack.count - count)..., with: [result])
            default: return nil
            }
        }
        return stack.last?.numberValue.flatMap { $0.isFinite ? $0 : nil }
    }
}
