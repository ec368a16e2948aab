import Documents
import Expressions
import SourceText
import Templates

/// Walks the views of one scene of a XIB or a storyboard, and makes a draft of each.
struct InterfaceReader {
    private let file: InterfaceFile
    private let compilation: Compilation
    private let elements: ElementChecker
    private let names: SavedNames
    private let properties: PropertyReader
    private let frames: SavedFrameReader
    private let cells: CellReader
    private let constraints: ConstraintElementReader
    /// `nil` where the scene is wanted as it was drawn, with all its placeholders, or has none.
    private let placeholders: Placeholders?
    private var usedOutlets: Set<String> = []
    private var viewCount: Int = 0
    /// The root that is being read, and those that it is embedded in.
    private var openRoots: Set<ObjectIdentifier>

    private var listsParts: Bool { !compilation.options.omitsSystemParts }

    /// - Parameters:
    ///   - root: The view that the scene shows.
    ///   - scene: Its controller, or else the root itself; `nil` for a view inside a scene.
    static func draft(of root: XMLTag, scene: XMLTag?, in file: InterfaceFile, compilation: Compilation)
        throws(Diagnostic) -> ViewDraft?
    {
        compilation.semantics = .interfaceBuilder
        compilation.semantics.system = file.system
        compilation.design = file.design(of: root)
        var reader = InterfaceReader(of: root, in: file, compilation: compilation)
        guard var draft = try reader.draft(of: root, in: nil, cell: nil, depth: 1) else { return nil }
        draft.attributes.append(.fillingParent(on: .horizontal, at: root.position))

        let surroundings = scene.map(file.surroundings) ?? Surroundings()
        guard let scene, reader.listsParts, case let bars = surroundings.bars(of: scene), !bars.isEmpty else {
            draft.attributes.append(.fillingParent(on: .vertical, at: root.position))
            return draft
        }
        compilation.bars = bars
        draft.takeFromScene([.top, .height])
        draft.children += try BarReader(file: file, compilation: compilation)
            .bars(bars, round: scene, in: surroundings) { view throws(Diagnostic) in
                try reader.draft(ofDetached: view, depth: 3)
            }
        return draft
    }

    private init(of root: XMLTag, in file: InterfaceFile, compilation: Compilation) {
        openRoots = [ObjectIdentifier(root)]
        cells = CellReader(file: file, compilation: compilation)
        self.file = file
        self.compilation = compilation
        elements = ElementChecker(compilation: compilation)
        names = SavedNames(catalog: compilation.catalog)
        properties = PropertyReader(file: file, names: names, compilation: compilation)
        frames = SavedFrameReader(compilation: compilation)
        constraints = ConstraintElementReader(under: root, in: file, compilation: compilation)
        placeholders = compilation.options.isAsBuilt ? Placeholders(in: root, catalog: compilation.catalog) : nil
    }

    /// A view that has constraints of its own, apart from those of the scene that shows it.
    private mutating func draft(ofDetached root: XMLTag, depth: Int) throws(Diagnostic) -> ViewDraft? {
        guard !openRoots.contains(ObjectIdentifier(root)) else { return nil }
        try compilation.budget.spend(steps: file.elements.count)
        var inner = InterfaceReader(of: root, in: file, compilation: compilation)
        inner.openRoots.formUnion(openRoots)
        (inner.usedOutlets, inner.viewCount) = (usedOutlets, viewCount)
        defer { (usedOutlets, viewCount) = (inner.usedOutlets, inner.viewCount) }
        return try inner.draft(of: root, in: nil, cell: nil, depth: depth)
    }

    /// - Parameter cell: The cell whose style may place the view.
    private mutating func draft(of element: XMLTag, in parent: XMLTag?, cell outerCell: XMLTag?, depth: Int)
        throws(Diagnostic) -> ViewDraft?
    {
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
        setIntrinsicSize(of: &draft, from: element)
        let cell = placesItsParts(element, in: parent) ? element : outerCell
        if let parent { try elements.chargeSearch(of: parent) }
        if let cell { try elements.chargeSearch(of: cell) }
        draft.part = cell.flatMap { CellReader.part(of: element, in: $0) }
        if let parent, draft.part == nil { frames.place(&draft, from: element, in: parent) }
        let constraintElements: [XMLTag] = element.child("constraints")?.children ?? []
        if !constraintElements.isEmpty { draft.constraints.reserveCapacity(constraintElements.count) }
        for constraint in constraintElements {
            try elements.chargeSearch(of: element)
            guard placeholders?.drops(constraint, heldBy: element) != true else { continue }
            constraints.append(constraint, heldBy: element, variations: variations, to: &draft.constraints)
        }
        let holdsParts = [.cell, .standardContent].contains(draft.part)
        draft.children = try children(
            of: element, cell: holdsParts ? cell : nil, depth: depth + 1, variations: variations)
        if let cell { cells.complete(&draft, from: element, in: cell, isStatic: file.isStatic(cell: cell)) }
        if listsParts { try addWhatIsShown(in: &draft, from: element, depth: depth + 1) }
        warnOfWhatIsNotModelled(in: element)
        return draft
    }

    private mutating func children(of element: XMLTag, cell: XMLTag?, depth: Int, variations: Variations)
        throws(Diagnostic) -> [ViewDraft]
    {
        func drafts(of views: [XMLTag]) throws(Diagnostic) -> [(ViewDraft, XMLTag)] {
            var drafts: [(ViewDraft, XMLTag)] = []
            for view in views {
                guard var child = try draft(of: view, in: element, cell: cell, depth: depth) else { continue }
                child.condition = view.id.flatMap(variations.condition(ofInstalling:))
                drafts.append((child, view))
            }
            return drafts
        }
        guard element.name == "tableView" else {
            let views: [XMLTag] = element.subviews
            var children: [ViewDraft] = []
            children.reserveCapacity(views.count)
            for view in views {
                guard let child = try draft(of: view, in: element, cell: cell, depth: depth) else { continue }
                children.append(consume child)
                if variations.hasMasks {
                    children[children.count - 1].condition = view.id.flatMap(variations.condition(ofInstalling:))
                }
            }
            return children
        }
        var children = try drafts(of: [element.child(keyed: "tableHeaderView")].compactMap(\.self)).map(\.0)
        for (number, section) in element.sections.enumerated() where listsParts {
            try elements.chargeSearch(of: element)
            let rows = try drafts(of: section.child("cells")?.children.filter { $0.name == "tableViewCell" } ?? [])
            children += cells.section(section, number: number, in: element, cells: rows)
        }
        return try children + drafts(of: [element.child(keyed: "tableFooterView")].compactMap(\.self)).map(\.0)
    }

    /// Whether a view is a cell that UIKit's geometry applies to. A custom cell on its own keeps the content view that
    /// it was saved with, which shows what its accessory took.
    private func placesItsParts(_ element: XMLTag, in parent: XMLTag?) -> Bool {
        guard listsParts, element.name == "tableViewCell" else { return false }
        return parent?.name == "tableView" || parent == nil && element.isStandardCell
    }

    /// Adds a bar's items, or the view of the controller that a container view embeds.
    private mutating func addWhatIsShown(in draft: inout ViewDraft, from element: XMLTag, depth: Int) throws(Diagnostic)
    {
        if ["navigationBar", "toolbar", "tabBar"].contains(element.name), element.child("items") != nil {
            draft.part = .bar
            draft.children += try BarReader(file: file, compilation: compilation)
                .items(ofBar: element) { view throws(Diagnostic) in try self.draft(ofDetached: view, depth: depth) }
        } else if let view = file.controller(embeddedIn: element)?.rootView,
            var embedded = try self.draft(ofDetached: view, depth: depth)
        {
            embedded.part = .embeddedView
            draft.children.append(embedded)
        }
    }

    private func viewClass(of element: XMLTag) -> ViewClass? {
        let known: ViewClass? = names.viewClass(of: element)
        if known == nil {
            elements.warn("<\(element.name)> is not a view that is known, and is laid out as a plain one", at: element)
        }
        guard let base = known ?? compilation.catalog.viewClass(named: "UIView") else { return nil }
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
        if let content = element.child(keyed: "contentConfiguration"), !element.isStandardCell {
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
