import AppEvaluation
import Expressions
import SourceText
import Templates
import Vocabularies

/// Makes the draft of one view that code has made, with what a XIB would have said of it. `DraftEditor` then sets its
/// texts and fonts, as it does for any view.
struct BuiltViewDrafter {
    /// What an image is taken for, where the project does not have it or code does not name it.
    private static let standInImage: Value = .image(Image(name: "", size: Size(width: 24, height: 24)))
    private static let setLater: Set<String> = [
        "isHidden", "alpha", "font", "translatesAutoresizingMaskIntoConstraints",
    ]

    let assembly: Assembly
    let places: CodePlaces
    let evaluation: Evaluation
    let compilation: Compilation

    func draft(of object: AppObject) -> ViewDraft? {
        let isGuide = assembly.isGuide(object)
        guard let base = isGuide ? compilation.catalog.viewClass(named: "UIView") : assembly.log.viewClass(of: object)
        else { return nil }
        // A request's `views` may say more of a class than its code does.
        let viewClass =
            compilation.catalog.viewClass(named: object.type.name).flatMap { $0.isSubclass(of: base) ? $0 : nil }
            ?? base
        var draft = ViewDraft(
            className: viewClass.name, viewClass: viewClass, position: places.position(assembly[object].position))
        draft.facts.isReachableFromCode = true
        guard !isGuide else {
            (draft.facts.isGuide, compilation.semantics.hasGuides) = (true, true)
            draft.set("isHidden", to: .value(.boolean(true), from: draft.position))
            return draft
        }
        let state = ObjectState(object)
        for name in state.names where !Self.setLater.contains(name) {
            guard let property = viewClass.property(name), !property.isReadOnly,
                let origin = origin(of: state[name], as: property.type, in: state, at: draft.position)
            else { continue }
            draft.set(name, to: origin)
        }
        if viewClass.kind == .imageView, !draft.has("image"), assembly[object].role == nil {
            draft.set("image", to: .value(Self.standInImage, from: draft.position))
        }
        if let spacing = object[Assembly.Cell.spacingAfter].options.lazy.compactMap(\.amount).first {
            (draft.facts.spacingAfter, compilation.semantics.hasCustomSpacing) = (spacing, true)
        }
        setLimaMargins(of: &draft, from: object)
        setSegments(of: &draft, from: object)
        setIntrinsicSize(of: &draft, from: object)
        return draft
    }

    /// Says what part a view plays in a table, and gives UIKit's own labels the look that they have there.
    func cast(_ draft: inout ViewDraft, as role: Assembly.Role, of object: AppObject) {
        (draft.part, draft.facts.section) = (role.part, role.section.map(Int32.init(clamping:)))
        // With an identifier it would be a template, and wait for a request's rows.
        draft.set("reuseIdentifier", to: nil)
        guard let parent = object["superview"].firstObject else { return }
        let font: [Formula.Step]
        switch role.part {
        case .sectionHeader, .sectionFooter:
            // These grow with a text style, but have none of its leading.
            let style: String = parent["style"].caseName(among: ["grouped"]) == nil ? "subheadline" : "footnote"
            font = [
                .constant(.string(style)), .apply(.convert(.font), operandCount: 1),
                .apply(.member("pointSize"), operandCount: 1),
            ]
        case .cellTitle where assembly[parent].role?.part == .listContent: font = [.constant(.string("body"))]
        case .cellDetail where assembly[parent].role?.part == .listContent: font = [.constant(.string("subheadline"))]
        case .cellDetail where parent["superview"].firstObject?["style"].caseName(among: ["subtitle"]) != nil:
            return draft.set("font", to: .value(.font(Font(size: 15)), from: draft.position))
        default: return
        }
        draft.set("font", to: .formula(Formula(font), from: draft.position))
        draft.set("numberOfLines", to: .value(.number(0), from: draft.position))
    }

    /// Where code may set a property in several ways, the first is taken.
    private func origin(of value: AppValue, as type: ValueType, in state: ObjectState, at position: SourcePosition?)
        -> AttributeOrigin?
    {
        guard let first = value.options.first(where: { !$0.isUnset && !$0.isNull }) else { return nil }
        switch type {
        case .image:
            let names: [String] = [
                "preferredSymbolConfiguration", "configuration.preferredSymbolConfigurationForImage",
            ]
            return image(first, preferring: names.lazy.compactMap { state[$0].payload() }.first, at: position)
        case .options(let kind):
            let names = (first.elements ?? [first]).compactMap { $0.caseName(among: kind.cases) }
            return .value(.array(names.map(Value.string)), from: position)
        default: return Value(first, as: type).map { .value($0, from: position) }
        }
    }

    private func image(_ value: AppValue, preferring preferred: Image.Symbol?, at position: SourcePosition?)
        -> AttributeOrigin
    {
        let named = value.payload(NamedImage.self)
        guard let name = named?.name ?? value.constantName else { return .value(Self.standInImage, from: position) }
        if let symbol = named?.symbol {
            return .value(
                .image(SymbolTable.standard.image(named: name, as: (preferred ?? symbol).applying(symbol))),
                from: position)
        }
        let steps: [Formula.Step] = [
            .constant(.string(name)), .apply(.hasImage, operandCount: 1), .constant(.string(name)),
            .constant(Self.standInImage),
            .apply(.conditional, operandCount: 3),
        ]
        return .formula(Formula(steps), from: position)
    }

    /// Lima's own margins are other names for UIKit's, and the engine reads only Lima's.
    private func setLimaMargins(of draft: inout ViewDraft, from object: AppObject) {
        guard draft.viewClass.property("topMargin") != nil else { return }
        for (edge, side) in [("top", "top"), ("leading", "left"), ("bottom", "bottom"), ("trailing", "right")] {
            guard
                let margin = object["directionalLayoutMargins"].object?[edge].number
                    ?? object["layoutMargins"].object?[side].number
            else { continue }
            draft.set(edge + "Margin", to: .value(.number(margin), from: draft.position))
        }
    }

    private func setSegments(of draft: inout ViewDraft, from object: AppObject) {
        guard draft.viewClass.kind == .segmentedControl else { return }
        let count = (0..<32).prefix { !object[ViewCell.segment($0)].isUnset }.count
        let steps =
            Array(repeating: Formula.Step.constant(.string("")), count: count) + [.apply(.array, operandCount: count)]
        draft.set("items", to: .formula(Formula(steps), from: draft.position))
    }

    private func setIntrinsicSize(of draft: inout ViewDraft, from object: AppObject) {
        let name = "intrinsicContentSize"
        let declaring = evaluation.index.lineage(of: object.type).first {
            !$0.isExternal && ($0.members.variables[name] != nil || $0.members.functions[name] != nil)
        }
        guard let site = declaring?.site else { return }
        let lengths = Geometry(evaluation).fields(of: evaluation.read(name, of: object, at: site), ["width", "height"])
        for (axis, length) in zip(Axis.allCases, lengths) {
            let known = length.options[0].number ?? (length.caseName(among: ["noIntrinsicMetric"]) == nil ? nil : -1)
            if axis == .horizontal { draft.intrinsicSize.width = known } else { draft.intrinsicSize.height = known }
            guard known == nil || length.options.count > 1, Length(length)?.steps.count != 1 || known != nil else {
                continue
            }
            assembly.log.doubtFrame(of: object, on: axis, "its intrinsic size is not known")
            places.warn("the intrinsic size of this \(object.type.name) is not known", at: assembly[object].position)
        }
    }
}
