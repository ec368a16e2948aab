import Documents
import Expressions
import SourceText
import Templates

/// Walks the views of one scene of a XIB or a storyboard, and makes a draft of each.
struct InterfaceReader {
    private let file: InterfaceFile
    private let compilation: Compilation
    private let elements: ElementChecker
    private let properties: PropertyReader
    private let frames: SavedFrameReader
    private let constraints: ConstraintElementReader
    /// `nil` where the scene is wanted as it was drawn, with all its placeholders.
    private let placeholders: Placeholders?
    private var usedOutlets: Set<String> = []
    private var viewCount: Int = 0

    /// - Parameter root: The view that the scene shows.
    static func draft(of root: XMLTag, in file: InterfaceFile, compilation: Compilation) throws(Diagnostic)
        -> ViewDraft?
    {
        compilation.semantics = .interfaceBuilder
        compilation.semantics.system = file.system
        compilation.design = file.design(of: root)
        var reader = InterfaceReader(of: root, in: file, compilation: compilation)
        guard var draft = try reader.draft(of: root, in: nil, depth: 1) else { return nil }
        draft.attributes += Axis.allCases.map { .fillingParent(on: $0, at: root.position) }
        return draft
    }

    private init(of root: XMLTag, in file: InterfaceFile, compilation: Compilation) {
        self.file = file
        self.compilation = compilation
        elements = ElementChecker(compilation: compilation)
        properties = PropertyReader(file: file, compilation: compilation)
        frames = SavedFrameReader(file: file, compilation: compilation)
        constraints = ConstraintElementReader(under: root, in: file, compilation: compilation)
        placeholders = compilation.options.isAsBuilt ? Placeholders(in: root, catalog: compilation.catalog) : nil
    }

    private mutating func draft(of element: XMLTag, in parent: XMLTag?, depth: Int) throws(Diagnostic) -> ViewDraft? {
        viewCount += 1
        try compilation.budget.checkNesting(depth, of: "views", at: element.position)
        try compilation.budget.checkViewCount(viewCount, at: element.position)
        guard let viewClass = viewClass(of: element) else { return nil }
        var draft = ViewDraft(className: viewClass.name, viewClass: viewClass, position: element.position)
        let variations = Variations(of: element)
        draft.id = element.id
        draft.label = label(of: element, viewClass: viewClass)
        draft.attributes = try properties.attributes(of: element, as: viewClass, variations: variations)
        draft.facts = facts(of: element, with: draft.attributes)
        if let outlet = element.id.flatMap({ file.outlets[$0] }), usedOutlets.insert(outlet).inserted {
            draft.attributes.append(.init(name: "outlet", origin: .value(.string(outlet), from: element.position)))
        }
        draft.codeNotes = Omissions.of(element, as: viewClass, isRoot: parent == nil).map(CodeNote.omitted)
        setIntrinsicSize(of: &draft, from: element)
        if let parent {
            try elements.chargeSearch(of: parent)
            frames.place(&draft, from: element, in: parent)
        }
        for constraint in element.child("constraints")?.children ?? [] {
            try elements.chargeSearch(of: element)
            guard placeholders?.drops(constraint, heldBy: element) != true else { continue }
            draft.constraints += constraints.drafts(from: constraint, heldBy: element, variations: variations)
        }
        for subview in element.subviews {
            guard var child = try self.draft(of: subview, in: element, depth: depth + 1) else { continue }
            child.condition = subview.id.flatMap(variations.condition(ofInstalling:))
            draft.children.append(child)
        }
        warnOfWhatIsNotModelled(in: element)
        return draft
    }

    private func viewClass(of element: XMLTag) -> ViewClass? {
        let name = ViewClasses.name(of: element)
        if name == nil {
            elements.warn("<\(element.name)> is not a view that is known, and is laid out as a plain one", at: element)
        }
        guard let base = compilation.catalog.viewClass(named: name ?? "UIView") else { return nil }
        // A custom class changes nothing unless the request describes it.
        let custom = element["customClass"].flatMap { compilation.catalog.viewClass(named: $0.value) }
        return custom.flatMap { $0.isSubclass(of: base) ? $0 : nil } ?? base
    }

    private func label(of element: XMLTag, viewClass: ViewClass) -> String? {
        guard let id = element.id else { return nil }
        return "\(element["userLabel"]?.value ?? file.outlets[id] ?? viewClass.name)[\(id)]"
    }

    private func facts(of element: XMLTag, with attributes: [ViewDraft.Attribute]) -> NodeFacts {
        var facts = NodeFacts()
        guard let id = element.id else { return facts }
        facts.hasSyntheticID = true
        facts.isReachableFromCode = file.outlets[id] != nil || file.collected.contains(id)
        facts.hasOnlySavedFrame = file.cellParts[id] != nil
        facts.translationKeys = TranslationKeys.keys(of: element, with: attributes)
        return facts
    }

    private func setIntrinsicSize(of draft: inout ViewDraft, from element: XMLTag) {
        let designed = element.id.flatMap { file.resources["designable"]?[$0] }?.child(keyed: "intrinsicContentSize")
        func length(_ placeholder: String, _ side: String, on axis: Axis) -> Double? {
            guard placeholders?.dropsSize(of: element, on: axis) != true else { return designed?.number(side) }
            return element[placeholder]?.value == "infinite"
                ? -1 : element.number(placeholder) ?? designed?.number(side)
        }
        draft.intrinsicSize.width = length("placeholderIntrinsicWidth", "width", on: .horizontal)
        draft.intrinsicSize.height = length("placeholderIntrinsicHeight", "height", on: .vertical)
    }

    private func warnOfWhatIsNotModelled(in element: XMLTag) {
        if let sections = element.child("sections") {
            elements.warn("the static cells in <sections> are left out; each is a scene of its own", at: sections)
        }
        if let content = element.child(keyed: "contentConfiguration") {
            elements.warn("the views that <\(content.name)> would make are left out", at: content)
        }
    }
}

extension Semantics {
    fileprivate static var interfaceBuilder: Semantics {
        var semantics = Semantics()
        semantics.conflicts = .breakOne
        semantics.ties = .keepIntrinsicSizes
        semantics.unconstrainedViews = .haveNoSize
        semantics.controlsOverhangBaselineRows = true
        semantics.isFinishedByCode = true
        semantics.rootFillsOwner = true
        semantics.listsContentViews = true
        semantics.restatesDefaults = true
        semantics.hasOwnStringsTable = true
        return semantics
    }
}
