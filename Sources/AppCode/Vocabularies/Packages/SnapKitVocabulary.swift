import AppEvaluation
import Expressions
import SourceText
import Templates

/// SnapKit, and Masonry, which is the same for Objective-C with `mas_` in place of `snp.`.
struct SnapKitVocabulary: Vocabulary {
    /// `view.snp`, a closure's `make`, or either with some attributes, as in `make.left.right`.
    private struct Selection: Hashable {
        let base: Anchor
        var anchors: [Anchor] = []
        /// For a `make`, the object that gathers what its closure describes.
        var maker: ObjectReference?
    }

    /// Stands for the constraints of one line, which are in the cell `listCell`.
    private struct Description: Hashable {}

    private static let listCell: String = "#described"
    /// Marks the constraints that `remakeConstraints` takes away.
    private static let markCell: String = "#isSnapKit"
    private static let groups: [String: [String]] = [
        "edges": ["top", "left", "bottom", "right"], "directionalEdges": ["top", "leading", "bottom", "trailing"],
        "horizontalEdges": ["left", "right"], "verticalEdges": ["top", "bottom"],
        "directionalHorizontalEdges": ["leading", "trailing"], "directionalVerticalEdges": ["top", "bottom"],
        "size": ["width", "height"], "center": ["centerX", "centerY"],
        "margins": ["topMargin", "leftMargin", "bottomMargin", "rightMargin"],
        "directionalMargins": ["topMargin", "leadingMargin", "bottomMargin", "trailingMargin"],
        "centerWithinMargins": ["centerXWithinMargins", "centerYWithinMargins"],
    ]
    private static let masonryGuides: [(name: String, guide: LayoutGuide, edge: String)] = [
        ("safeAreaLayoutGuide", .safeArea, ""), ("topLayoutGuide", .aboveSafeArea, "bottom"),
        ("bottomLayoutGuide", .belowSafeArea, "top"),
    ]
    /// What Masonry lets a line say with no relation, which is then "equal to the superview's" or "equal to this size".
    private static let bareChanges: Set<String> = ["offset", "inset", "insets", "sizeOffset", "centerOffset"]
    private static let priorities: [String: Double] = ["required": 1000, "high": 750, "medium": 500, "low": 250]

    let assembly: Assembly

    func member(_ name: String, of receiver: AppValue, in evaluation: Evaluation) -> AppValue? {
        guard let object = receiver.object else { return nil }
        if name == "snp" || name.hasPrefix("mas_"),
            let base = assembly.anchor(of: receiver)
                ?? (name.contains("LayoutGuide") ? assembly.anchor(of: object["view"]) : nil)
        {
            return name == "snp"
                ? value(of: Selection(base: base), in: evaluation)
                : masonryMember(name.dropFirst(4), of: base, in: evaluation)
        }
        if object.meaning(Description.self) != nil {
            return switch name {
            case "constraint", "with", "and": receiver
            case "layoutConstraints": object[Self.listCell]
            default: nil
            }
        }
        guard var selection = object.meaning(Selection.self) else { return nil }
        if name == "with" || name == "and" { return receiver }
        selection.anchors += (Self.groups[name] ?? [name]).compactMap(selection.base.named)
        return value(of: selection, in: evaluation)
    }

    private func masonryMember(_ name: Substring, of base: Anchor, in evaluation: Evaluation) -> AppValue? {
        let guide = Self.masonryGuides.first { name.hasPrefix($0.name) }
        let base = guide.map { Anchor(base.item.object, of: $0.guide) } ?? base
        var rest = name.dropFirst(guide?.name.count ?? 0)
        // A controller's guide by itself stands for its inner edge.
        if rest.isEmpty, let guide { rest = guide.edge[...] }
        let anchors = [base.named(rest.prefix(1).lowercased() + rest.dropFirst())].compactMap(\.self)
        return anchors.isEmpty && !rest.isEmpty
            ? nil : value(of: Selection(base: base, anchors: anchors), in: evaluation)
    }

    private func value(of selection: Selection, in evaluation: Evaluation) -> AppValue {
        .object(
            assembly.make(
                selection.maker == nil ? "ConstraintViewDSL" : "ConstraintMaker", meaning: selection, in: evaluation))
    }

    func assign(
        _ value: AppValue, to name: String, of object: AppObject, at place: AssignmentSite, in evaluation: Evaluation
    ) -> Bool {
        guard object.meaning(Description.self) != nil else { return false }
        if Self.bareChanges.contains(name) {
            change(object, by: name.lowercased(), to: value, at: place.site, in: evaluation)
            return true
        }
        guard name == "isActive" else { return false }
        for constraint in object[Self.listCell].listedObjects {
            assembly.setActive(value.truth, constraint, in: evaluation)
        }
        return true
    }

    func result(of call: Call, in evaluation: Evaluation) -> AppValue? {
        if let views = call.receiver.elements, call.name.hasPrefix("mas_"), call.name.hasSuffix("Constraints") {
            var each = call
            for view in views {
                each.receiver = view
                _ = result(of: each, in: evaluation)
            }
            return .unset
        }
        guard let object = call.receiver.object else { return nil }
        let name = call.name.hasPrefix("mas_") ? String(call.name.dropFirst(4)) : call.name
        if object.meaning(Description.self) != nil {
            let verb = name == "update" ? call.arguments.first?.label ?? "" : String(name.trimmingPrefix("update"))
            change(object, by: verb.lowercased(), to: call[0] ?? .anything, at: call.site, in: evaluation)
            return call.receiver
        }
        let selection = object.meaning(Selection.self)
        if let selection, let maker = selection.maker?.object {
            if name.lowercased().contains("equalto") {
                // Masonry also relates to each view of a list.
                let targets = call[0]?.elements ?? [call[0] ?? .anything]
                let made = targets.flatMap { relate(selection, by: name, to: $0, call, for: maker, in: evaluation) }
                return description(of: made, in: evaluation)
            }
            if Self.bareChanges.contains(name) {
                var bare = call
                bare.receiver = description(
                    of: relate(selection, by: "equalTo", to: .number(0), call, for: maker, in: evaluation),
                    in: evaluation)
                return result(of: bare, in: evaluation)
            }
        }
        guard name.hasSuffix("Constraints"),
            let base = selection?.base ?? (name == call.name ? nil : assembly.anchor(of: call.receiver))
        else { return nil }
        let existing = assembly.constraints(of: base.item.object).filter { !$0[Self.markCell].isUnset }
        if name == "remakeConstraints" || name == "removeConstraints" {
            for constraint in existing { assembly.setActive(false, constraint, in: evaluation) }
        }
        guard let closure = call.function else { return .unset }
        let maker = evaluation.heap.makeObject(object.type)
        _ = evaluation.call(
            closure, with: [value(of: Selection(base: base, maker: ObjectReference(maker)), in: evaluation)], like: call
        )
        let made = maker[Self.listCell].listedObjects
        if name == "prepareConstraints" { return .array([description(of: made, in: evaluation)]) }
        if base.item.object.isBuilt, assembly.isView(base.item.object) {
            evaluation.heap.write(
                .boolean(false), to: "translatesAutoresizingMaskIntoConstraints", of: base.item.object)
        }
        for constraint in made {
            if name == "updateConstraints", let old = existing.first(where: { isAlike($0, constraint) }) {
                evaluation.heap.write(constraint["constant"], to: "constant", of: old)
            } else {
                assembly.setActive(true, constraint, in: evaluation)
            }
        }
        return .unset
    }

    private func isAlike(_ left: AppObject, _ right: AppObject) -> Bool {
        let (left, right) = (left.meaning(Tie.self), right.meaning(Tie.self))
        return left?.first == right?.first && left?.second == right?.second && left?.relation == right?.relation
    }

    private func description(of constraints: [AppObject], in evaluation: Evaluation) -> AppValue {
        let description = assembly.make("Constraint", meaning: Description(), in: evaluation)
        _ = evaluation.heap.addCell(Self.listCell, to: description, holding: .array(constraints.map(AppValue.object)))
        return .object(description)
    }

    /// `equalTo(…)`, `lessThanOrEqualToSuperview()` and their kin.
    private func relate(
        _ selection: Selection, by name: String, to given: AppValue, _ call: Call, for maker: AppObject,
        in evaluation: Evaluation
    ) -> [AppObject] {
        let superview = selection.base.item.object["superview"]
        var target = name.hasSuffix("Superview") ? superview : given
        if name.hasSuffix("Superview"), let closure = call.function {
            target = evaluation.call(closure, with: [superview], like: call)
        }
        let other =
            target.firstObject?.meaning(Selection.self) ?? assembly.anchor(of: target).map { Selection(base: $0) }
        let constraints = selection.anchors.enumerated().map { index, first in
            var tie = Tie(
                first: first, relation: ConstraintRelation(spelledIn: name.lowercased()), position: call.position)
            var constant = AppValue.number(0)
            if let other {
                let same = Anchor(other.base.item.object, first.attribute, of: other.base.guide)
                // `edges.equalTo(view.snp.margins)` pairs the attributes off, and `width.height.equalTo(view.snp.width)` does not.
                tie.second =
                    other.anchors.count == selection.anchors.count ? other.anchors[index] : other.anchors.first ?? same
            } else {
                constant = amount(target, for: first, isInset: false, at: call.site, in: evaluation)
                if first.attribute?.isSize != true {
                    tie.second = superview.firstObject.map { Anchor($0, first.attribute) }
                    tie.isPartial = tie.second == nil || Length(constant) == nil
                }
                if name.hasSuffix("Superview") { tie.isPartial = true }
            }
            let constraint = assembly.makeConstraint(tie, constant: constant, in: evaluation)
            _ = evaluation.heap.addCell(Self.markCell, to: constraint, holding: .boolean(true))
            if other != nil, target.options.count > 1 { assembly.doubtUse(of: constraint) }
            return constraint
        }
        evaluation.heap.write(
            .array((maker[Self.listCell].listedObjects + constraints).map(AppValue.object)), to: Self.listCell,
            of: maker)
        return constraints
    }

    /// What a number, a size, a point or insets come to for one attribute.
    private func amount(_ given: AppValue, for anchor: Anchor, isInset: Bool, at site: Site, in evaluation: Evaluation)
        -> AppValue
    {
        guard let attribute = anchor.attribute else { return .anything }
        let value = given.object == nil ? evaluation.resolve(given, as: "CGFloat", at: site) : given
        let (typeName, isAcross) = (value.object?.type.name, attribute.axis == .horizontal)
        if typeName == "CGSize" || typeName == "CGPoint" {
            let names = typeName == "CGSize" ? ["width", "height"] : ["x", "y"]
            return Geometry(evaluation).fields(of: value, names)[isAcross ? 0 : 1]
        }
        guard isInset || typeName != nil else { return value }
        let names =
            !isAcross ? ["top", "bottom"] : typeName == "UIEdgeInsets" ? ["left", "right"] : ["leading", "trailing"]
        let sides = typeName == nil ? [value, value] : Geometry(evaluation).fields(of: value, names)
        return switch attribute {
        case .left, .leading, .top, .firstBaseline: sides[0]
        case .right, .trailing, .bottom, .baseline: evaluation.apply("-", .number(0), sides[1])
        case .width, .height: evaluation.apply("-", .number(0), evaluation.apply("+", sides[0], sides[1]))
        case .centerX, .centerY: evaluation.apply("/", evaluation.apply("-", sides[0], sides[1]), .number(2))
        }
    }

    /// `offset(8)`, `priority(.low)`, `update(inset:)`, `deactivate()` and their kin.
    private func change(
        _ description: AppObject, by verb: String, to given: AppValue, at site: Site, in evaluation: Evaluation
    ) {
        for constraint in description[Self.listCell].listedObjects {
            guard let tie = constraint.meaning(Tie.self) else { continue }
            func set(_ cell: String, _ value: AppValue) { evaluation.heap.write(value, to: cell, of: constraint) }
            switch verb {
            case "offset", "sizeoffset", "centeroffset", "inset", "insets", "equalto":
                set(
                    "constant",
                    amount(given, for: tie.first, isInset: verb.hasPrefix("inset"), at: site, in: evaluation))
            case "multipliedby": set("multiplier", given)
            case "dividedby": set("multiplier", evaluation.apply("/", .number(1), given))
            case "labeled", "key": set("identifier", given)
            case "activate", "install": assembly.setActive(true, constraint, in: evaluation)
            case "deactivate", "uninstall": assembly.setActive(false, constraint, in: evaluation)
            case _ where verb.hasPrefix("priority"):
                let level =
                    given.caseName(among: Array(Self.priorities.keys)) ?? String(verb.dropFirst("priority".count))
                set("priority", Self.priorities[level].map(AppValue.number) ?? given)
            default: break
            }
        }
    }
}
