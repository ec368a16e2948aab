import AppEvaluation
import Expressions
import SourceText
import Templates
import Vocabularies

/// Says of each view that code has made whether constraints place it, and gives the others the frames that code has set.
struct FrameDrafter {
    private static let attributes: [FrameAttribute] = [.left, .top, .width, .height]

    private let assembly: Assembly
    private let places: CodePlaces
    private let constraints: ConstraintDrafter
    private let views: [String: ViewGrafter.Placed]
    private let ids: [ObjectIdentifier: String]
    /// Where each view stands among the template's nodes.
    private var numbers: [String: Int] = [:]
    private var count: Int = 0

    init(_ placed: [ViewGrafter.Placed], constraints: ConstraintDrafter, assembly: Assembly, places: CodePlaces) {
        (self.assembly, self.places, self.constraints) = (assembly, places, constraints)
        views = Dictionary(placed.map { ($0.id, $0) }) { first, _ in first }
        ids = Dictionary(placed.map { (ObjectIdentifier($0.object), $0.id) }) { first, _ in first }
    }

    mutating func place(in root: inout ViewDraft) {
        number(root)
        place(&root, in: nil)
    }

    private mutating func number(_ draft: ViewDraft) {
        if let id = draft.id { numbers[id] = numbers[id] ?? count }
        count += 1
        for child in draft.children { number(child) }
    }

    private func place(_ draft: inout ViewDraft, in parent: ViewClass?) {
        for index in draft.children.indices { place(&draft.children[index], in: draft.viewClass) }
        guard let view = draft.id.flatMap({ views[$0] }) else { return }
        draft.constraints += constraints.drafts[view.id] ?? []
        guard view.object.isBuilt, let parent else { return }
        if view.object["superview"].firstObject?["contentView"].firstObject === view.object, parent.hasContentView {
            draft.set("preservesSuperviewLayoutMargins", to: .value(.boolean(true), from: draft.position))
        }
        doubtUnknownImage(in: draft, view)
        if let role = assembly[view.object].role {
            if let height = role.height { setHeight(of: &draft, view, to: height) }
        } else if parent.arrangesChildren {
            // Lima's views have a `width` and a `height` of their own.
            for name in ["width", "height"] {
                if let length = view.object[name].options[0].number {
                    draft.set(name, to: .value(.number(length), from: draft.position))
                }
            }
        } else if isSolved(view) {
            draft.isSolved = true
        } else {
            setFrame(of: &draft, view)
        }
    }

    /// A table gives its children all of their frames but the height.
    private func setHeight(of draft: inout ViewDraft, _ view: ViewGrafter.Placed, to height: Length) {
        if draft.part == nil || draft.part == .cell {
            let steps: [Formula.Step] = formula(of: height, as: .height, of: view, draft.viewClass)
            draft.set("height", to: .formula(Formula(steps), from: draft.position))
        } else if case .number(let points)? = height.steps.first, height.steps.count == 1 {
            draft.intrinsicSize.height = points
        }
    }

    private func isSolved(_ view: ViewGrafter.Placed) -> Bool {
        let object = view.object
        if view.isArranged || assembly.isGuide(object)
            || object["translatesAutoresizingMaskIntoConstraints"].options.contains(where: { $0.truth == false })
        {
            return true
        }
        // Code that we cannot see may well have turned its mask off.
        let hasFrame = !object[Assembly.Cell.frame].isUnset
        return hasFrame
            ? constraints.positioned[view.id]?.count == 2 && !assembly.constraints(of: object).isEmpty
            : constraints.positioned[view.id] != nil || constraints.sized[view.id] != nil
    }

    private func doubtUnknownImage(in draft: ViewDraft, _ view: ViewGrafter.Placed) {
        guard draft.viewClass.kind == .imageView, view.object["image"].payload(NamedImage.self) == nil, isSolved(view)
        else { return }
        for axis in Axis.allCases where constraints.sized[view.id]?.contains(axis) != true {
            assembly.log.doubtFrame(of: view.object, on: axis, "its image is not known")
        }
    }

    private func setFrame(of draft: inout ViewDraft, _ view: ViewGrafter.Placed) {
        let (object, cell) = (view.object, view.object[Assembly.Cell.frame])
        let sides = cell.options.lazy.compactMap(\.elements).first
        let masks = object["autoresizingMask"].options.flatMap { $0.elements ?? [$0] }
        let isControllersView = assembly.controllers.contains { $0["view"].firstObject === object }
        for (index, attribute) in Self.attributes.enumerated() {
            let whole: [Formula.Step] = [.metric(.container(attribute.axis), of: [.parent])]
            var steps = sides.flatMap { Length($0[index]) }.map {
                formula(of: $0, as: attribute, of: view, draft.viewClass)
            }
            if sides != nil, steps == nil || cell.options.count > 1 || sides?[index].options.count != 1 {
                assembly.log.doubtFrame(of: object, on: attribute.axis, "its frame is not known")
                places.warn("a part of the frame of \(quoted(view.id)) is not known", at: assembly[object].position)
                if attribute.isSize { steps = steps ?? whole }
            }
            if let resized = resized(attribute, of: object, masks: masks) {
                draft.set(attribute.name, to: .formula(Formula(resized), from: draft.position))
                continue
            }
            let stretches = masks.contains { $0.isUnknown || $0.caseName(among: ["flexible\(attribute.name)"]) != nil }
            if attribute.isSize, stretches || isControllersView && sides == nil,
                sides == nil || sides?[index].number != nil
            {
                // The view keeps its distance from the far edge. With no frame for its parent, it was made to fill that.
                let outer = object["superview"].firstObject?[Assembly.Cell.frame].elements?[index].number
                let spare = outer.flatMap { outer in sides?[index].number.map { outer - $0 } } ?? 0
                steps = whole + [.constant(.number(spare)), .apply(.infix(.subtract), operandCount: 2)]
            }
            let usual = attribute.isSize ? ownSize(attribute.axis, of: draft.viewClass) : [.constant(.number(0))]
            draft.set(attribute.name, to: .formula(Formula(steps ?? usual), from: draft.position))
        }
    }

    /// The flexible parts of a mask share any change in the parent's size, by their lengths.
    /// - Returns: `nil` unless the view's first frame and its parent's are known, and the mask has such a part.
    private func resized(_ attribute: FrameAttribute, of view: AppObject, masks: [AppValue]) -> [Formula.Step]? {
        let index: Int = attribute.axis == .horizontal ? 0 : 1
        guard let own = view[Assembly.Cell.frame].elements, let origin = own[index].number,
            let size = own[index + 2].number,
            let outer = view["superview"].firstObject?[Assembly.Cell.frame].elements?[index + 2].number
        else { return nil }
        let names: [String] =
            index == 0 ? ["LeftMargin", "Width", "RightMargin"] : ["TopMargin", "Height", "BottomMargin"]
        let isFlexible: [Bool] = names.map { name in masks.contains { $0.caseName(among: ["flexible" + name]) != nil } }
        var weights: [Double] = zip(isFlexible, [origin, size, outer - origin - size]).map { $0 ? abs($1) : 0 }
        if weights.allSatisfy({ $0 == 0 }) { weights = isFlexible.map { $0 ? 1 : 0 } }
        let share: Double = weights[attribute.isSize ? 1 : 0] / weights.reduce(0, +)
        guard share.isFinite, share > 0 else { return nil }
        return [
            .metric(.container(attribute.axis), of: [.parent]), .constant(.number(share)),
            .apply(.infix(.multiply), operandCount: 2),
            .constant(.number((attribute.isSize ? size : origin) - outer * share)),
            .apply(.infix(.add), operandCount: 2),
        ]
    }

    /// The size of a view whose frame is never set.
    private func ownSize(_ axis: Axis, of viewClass: ViewClass) -> [Formula.Step] {
        let sizesItself =
            [.imageView, .activityIndicator, .segmentedControl].contains(viewClass.kind)
            || viewClass.intrinsicWidth != nil
        return [sizesItself ? .metric(.auto(axis), of: []) : .constant(.number(0))]
    }

    private func formula(
        of length: Length, as attribute: FrameAttribute, of view: ViewGrafter.Placed, _ viewClass: ViewClass
    ) -> [Formula.Step] {
        func path(to object: ObjectReference) -> NodePath? {
            guard let id = ids[ObjectIdentifier(object.object)], let target = numbers[id], let own = numbers[view.id]
            else { return nil }
            return target == own ? [] : id == view.ancestors.first ? [.parent] : [.offset(target - own)]
        }
        let zero: Formula.Step = .constant(.number(0))
        return length.steps.flatMap { step -> [Formula.Step] in
            switch step {
            case .number(let number): return [.constant(.number(number))]
            case .apply(.infix(.divide), _): return Self.safeDivision
            case .apply(let operation, let count): return [.apply(operation, operandCount: count)]
            case .safeArea(let edge, let other):
                return [path(to: other).map { .metric(.safeArea(edge), of: $0) } ?? zero]
            case .fitted(let axis, let other):
                // A width cannot wait for a height that follows from it.
                let metric: Metric = axis == .vertical && attribute.axis == .vertical ? .auto(axis) : .intrinsic(axis)
                guard let path = path(to: other) else { return [zero] }
                return [.metric(metric, of: path), zero, .apply(.builtin(.max), operandCount: 2)]
            case .frame(let read, let other):
                guard let path = path(to: other),
                    let source = ids[ObjectIdentifier(other.object)].flatMap({ views[$0] })
                else { return [zero] }
                if path.isEmpty { return read.isSize && read == attribute ? ownSize(read.axis, of: viewClass) : [zero] }
                // Any other view that is placed by hand had no frame yet when this was read.
                let isLaidOut =
                    view.ancestors.contains(source.id) || !source.object.isBuilt
                    || isSolved(source) && !source.ancestors.contains(view.id)
                return [isLaidOut ? .frame(read, of: path) : zero]
            }
        }
    }

    /// An app may divide by a size that is still 0, and layout must not fail for that.
    private static let safeDivision: [Formula.Step] = [
        .constant(.number(1e-9)), .apply(.infix(.add), operandCount: 2), .apply(.infix(.divide), operandCount: 2),
    ]
}
