import Expressions
import Templates

/// States a frame as constraints, where a formula would wait for itself.
///
/// A view may take its frame from its parent's size while constraints give the parent that size. If a constraint also names the view,
/// they must all be solved together, as UIKit solves them.
enum FrameTies {
    private static let sides: [(frame: FrameAttribute, anchor: ConstraintAttribute)] = [
        (.left, .left), (.top, .top), (.width, .width), (.height, .height),
    ]

    /// - Parameter built: The ids of the views that code has made.
    static func tie(in root: inout ViewDraft, built: Set<String>) {
        var named: Set<String> = []
        tie(in: &root, built: built, named: &named)
    }

    /// - Parameter named: The views that the constraints of the views further out name.
    private static func tie(in parent: inout ViewDraft, built: Set<String>, named: inout Set<String>) {
        for constraint in parent.constraints {
            for case .id(let id)? in [constraint.first.view, constraint.second?.view] { named.insert(id) }
        }
        for index in parent.children.indices {
            if parent.isSolved, let host = parent.id, let id = parent.children[index].id,
                !parent.children[index].isSolved,
                named.contains(id), built.contains(id),
                let ties = constraints(for: parent.children[index], id: id, in: host)
            {
                parent.constraints += ties
                parent.children[index].isSolved = true
                for side in sides { parent.children[index].set(side.frame.name, to: nil) }
            }
            tie(in: &parent.children[index], built: built, named: &named)
        }
    }

    /// `nil` unless the frame reads its parent's size, and each part of it is a share of that and a rest.
    private static func constraints(for view: ViewDraft, id: String, in host: String) -> [ConstraintDraft]? {
        var (ties, readsParent): ([ConstraintDraft], Bool) = ([], false)
        for (frame, anchor) in sides {
            guard case .formula(let formula, _)? = view.attributes.first(where: { $0.name == frame.name })?.origin,
                let rest = value(of: formula, on: frame.axis, parentSize: 0),
                let near = value(of: formula, on: frame.axis, parentSize: 400),
                let far = value(of: formula, on: frame.axis, parentSize: 2000), case let share = (near - rest) / 400,
                abs(rest + share * 2000 - far) < 0.01
            else { return nil }
            readsParent = readsParent || share != 0
            let farEdge: ConstraintAttribute = frame.axis == .horizontal ? .right : .bottom
            let other: ConstraintAttribute? = frame.isSize ? (share == 0 ? nil : anchor) : share == 0 ? anchor : farEdge
            var tie = ConstraintDraft(
                .init(.id(id), anchor), .equal, other.map { .init(.id(host), $0) },
                multiplier: .literal(share == 0 ? 1 : share),
                constant: .literal(rest), priority: .literal(1000), at: view.position)
            tie.isImplicit = true
            ties.append(tie)
        }
        return readsParent ? ties : nil
    }

    /// `nil` if the formula reads anything but the parent's size on this axis.
    private static func value(of formula: Formula, on axis: Axis, parentSize: Double) -> Double? {
        let reads: [Formula.Step] = [.frame(.size(on: axis), of: [.parent]), .metric(.container(axis), of: [.parent])]
        var stack: [Value] = []
        for step in formula.steps {
            switch step {
            case .constant(let value): stack.append(value)
            case _ where reads.contains(step): stack.append(.number(parentSize))
            case .apply(let operation, let count):
                guard
                    let result = try? operation.apply(to: Array(stack.suffix(count)), in: ConstantContext(byteLimit: 0))
                else { return nil }
                stack.replaceSubrange((stack.count - count)..., with: [result])
            default: return nil
            }
        }
        return stack.last?.numberValue.flatMap { $0.isFinite ? $0 : nil }
    }
}
