import Documents
import SourceText
import Templates

/// Reads the `<constraint>` elements of one scene.
struct ConstraintElementReader {
    private static let guides: [String: LayoutGuide] = [
        "safeArea": .safeArea, "contentLayoutGuide": .scrollContent, "frameLayoutGuide": .scrollFrame,
        // With no keyboard on the screen, its guide is the strip below the safe area.
        "keyboard": .belowSafeArea,
    ]

    private let file: InterfaceFile
    private let compilation: Compilation
    private let elements: ElementChecker
    /// What each id in the scene is to a constraint: a view, or one of a view's guides.
    private var items: [String: (view: String, guide: LayoutGuide)] = [:]

    init(under root: XMLTag, in file: InterfaceFile, compilation: Compilation) {
        self.file = file
        self.compilation = compilation
        elements = ElementChecker(compilation: compilation)
        listItems(in: root)
        listControllerGuides(of: root)
    }

    private mutating func listItems(in view: XMLTag) {
        if let id = view.id {
            items[id] = (id, .view)
            for guide in view.children where guide.name.hasSuffix("LayoutGuide") {
                guard let guideID = guide.id else { continue }
                if let known = guide["key"].flatMap({ Self.guides[$0.value] }) {
                    items[guideID] = (id, known)
                } else {
                    elements.warn("this <\(guide.name)> is not known, and its constraints are left out", at: guide)
                }
            }
        }
        for subview in view.subviews { listItems(in: subview) }
    }

    private mutating func listControllerGuides(of root: XMLTag) {
        let controller = file.elements.values.first {
            $0.name.hasSuffix("Controller") && $0.child(keyed: "view") === root
        }
        for guide in controller?.child("layoutGuides")?.children ?? [] {
            guard let id = guide.id, let view = root.id else { continue }
            items[id] = (view, guide["type"]?.value == "top" ? .aboveSafeArea : .belowSafeArea)
        }
    }

    /// A constraint, once for each constant that its variations give it.
    func drafts(from element: XMLTag, heldBy holder: XMLTag, variations: Variations) -> [ConstraintDraft] {
        guard let first = item("first", of: element) else { return [] }
        let second = element["secondItem"] == nil ? nil : item("second", of: element)
        guard second != nil || element["secondItem"] == nil else { return [] }
        let relation = element["relation"].flatMap { attribute in
            let relation = ConstraintRelation(rawValue: attribute.value)
            if relation == nil {
                elements.reportMalformed(attribute, expected: "lessThanOrEqual, equal or greaterThanOrEqual")
            }
            return relation
        }
        var base = ConstraintDraft(
            first, relation ?? .equal, second, multiplier: .literal(multiplier(of: element)), constant: 0,
            priority: .literal(elements.number("priority", of: element) ?? 1000), at: element.position)
        base.identifier = element["identifier"]?.value
        base.sourceID = element.id

        let own = Variations(of: element)
        let installed = element.id.flatMap(variations.condition(ofInstalling:)).map { [$0] } ?? []
        var (drafts, overruled): ([ConstraintDraft], [Guard]) = ([], [])
        func add(_ source: XMLTag, when condition: [Guard]) {
            let standard = source.isSet("symbolic") ? standardSpacing(in: base, heldBy: holder) : 0
            var draft = base
            draft.constant = .literal(elements.number("constant", of: source) ?? standard)
            let terms = installed + condition + overruled
            draft.condition = terms.isEmpty ? nil : .all(terms)
            drafts.append(draft)
        }
        for (condition, variation) in own.conditional.suffix(32).reversed() where variation.setsConstant {
            add(variation, when: [condition])
            overruled.append(.not(condition))
        }
        add(own.standard.flatMap { $0.setsConstant ? $0 : nil } ?? element, when: [])
        return drafts
    }

    /// One side of a constraint; `nil` if it is outside the scene, or malformed.
    private func item(_ side: String, of element: XMLTag) -> ConstraintDraft.Item? {
        guard let attribute = element["\(side)Attribute"] else {
            compilation.report(
                .error(.malformedElement, "<constraint> needs '\(side)Attribute'", at: element.position))
            return nil
        }
        let isOfMargins = ConstraintAttribute.marginSuffixes.contains(where: attribute.value.hasSuffix)
        guard let known = ConstraintAttribute(saved: attribute.value) else {
            elements.reportMalformed(attribute, expected: "an attribute of NSLayoutConstraint")
            return nil
        }
        guard let reference = element["\(side)Item"] else {
            return .init(.host, known, of: isOfMargins ? .margins : .view)
        }
        guard let (view, guide) = items[reference.value] else {
            if file.elements[reference.value] == nil {
                elements.warn(
                    "this <constraint> names \(quoted(reference.value)), which is not in the file, and is left out",
                    at: element)
            }
            return nil
        }
        return .init(.id(view), known, of: isOfMargins ? .margins : guide)
    }

    /// `0.5`, `16:9` or `1/3`.
    private func multiplier(of element: XMLTag) -> Double {
        guard let attribute = element["multiplier"] else { return 1 }
        let parts = attribute.value.split { $0 == ":" || $0 == "/" }.map { Double($0.filter { $0 != " " }) ?? .nan }
        let multiplier = parts.count == 2 ? parts[0] / parts[1] : parts.count == 1 ? parts[0] : .nan
        if multiplier.isFinite { return multiplier }
        elements.reportMalformed(attribute, expected: "a number or a ratio")
        return 1
    }

    private func standardSpacing(in constraint: ConstraintDraft, heldBy holder: XMLTag) -> Double {
        let metrics = compilation.catalog.metrics
        let outer = [constraint.first, constraint.second].compactMap { $0 }.first {
            $0.view == .host || $0.view == holder.id.map(ViewReference.id)
        }
        return switch outer?.guide {
        case nil, .aboveSafeArea?, .belowSafeArea?: metrics.siblingSpacing
        case .safeArea? where constraint.first.attribute.axis == .vertical: 0
        default: metrics.superviewSpacing
        }
    }
}

extension ConstraintAttribute {
    fileprivate static let marginSuffixes = ["WithinMargins", "Margin"]

    /// The attribute that a name in the file stands for, whether of a view or of its margins.
    init?(saved name: String) {
        let stem = name.dropLast(Self.marginSuffixes.first(where: name.hasSuffix)?.count ?? 0)
        self.init(rawValue: stem == "lastBaseline" ? "baseline" : String(stem))
    }
}

extension XMLTag {
    fileprivate var setsConstant: Bool { self["constant"] != nil || isSet("symbolic") }
}
