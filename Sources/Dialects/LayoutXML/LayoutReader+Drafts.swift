import Expressions
import SourceText
import Templates

/// Giving expanded elements their classes and their body text.
extension LayoutReader {
    /// - Parameter container: The kind of view that the element stands in.
    mutating func draft(of element: Element, inside container: ViewKind?, depth: Int) throws(Diagnostic) -> ViewDraft? {
        try compilation.budget.spend(steps: 2)
        guard let viewClass = viewClass(of: element, inside: container) else { return nil }
        var draft = ViewDraft(className: element.className, viewClass: viewClass, position: element.position)
        (draft.id, draft.attributes) = (element.id, element.attributes)
        (draft.parameters, draft.macros) = (element.parameters, element.macros)
        if let body = element.body { add(body, unless: element.overridesOfBody, to: &draft) }

        let kind = (viewClass.viewClass ?? viewClass).kind
        if let path = viewClass.layoutFile, let own = try ownLayout(path, of: element, inside: kind, depth: depth) {
            draft.children.append(own)
        }
        draft.constraintTexts = element.constraintTexts.shifted(by: draft.children.count)
        guard !element.children.isEmpty else { return draft }
        draft.children.reserveCapacity(element.children.count)
        try addChildren(of: element, to: &draft.children, inside: kind, blocks: [], depth: depth + 1)
        return draft
    }

    /// Adds the views in an element, with those in its blocks among them.
    private mutating func addChildren(
        of element: Element, to views: inout [ViewDraft], inside kind: ViewKind, blocks: [BlockDraft], depth: Int
    ) throws(Diagnostic) {
        for index in element.children.indices {
            if let block = element.children[index].block {
                // A file that is taken in twice has the same blocks twice, which must not be taken for one.
                let own = BlockDraft(block.kind, subject: block.subject)
                try addChildren(
                    of: element.children[index], to: &views, inside: kind, blocks: blocks + [own], depth: depth + 1)
            } else if var view = try draft(of: element.children[index], inside: kind, depth: depth) {
                view.blocks = blocks
                views.append(view)
            }
        }
    }

    /// The layout that a custom class loads as its first subview.
    private mutating func ownLayout(_ path: String, of element: Element, inside kind: ViewKind, depth: Int)
        throws(Diagnostic) -> ViewDraft?
    {
        viewCount += 1
        guard let root = try load(path, named: "\(element.className).xml", at: element.position, depth: depth + 1)
        else { return nil }
        importPath.append(root.position.file.name)
        defer { importPath.removeLast() }
        return try draft(of: root, inside: kind, depth: depth + 1)
    }

    private func viewClass(of element: Element, inside container: ViewKind?) -> ViewClass? {
        if let known = compilation.catalog.viewClass(named: element.className) { return known }
        let imported = element.importedClassName.flatMap(compilation.catalog.viewClass(named:))
        guard let guess = compilation.catalog.viewClass(named: Self.likelyBase(of: element, inside: container)) else {
            return nil
        }
        let base = imported.flatMap { guess.isSubclass(of: $0) ? nil : $0 } ?? guess
        compilation.reportUnknownClass(element.className, takenFor: base, at: element.position)
        return base
    }

    /// Whether an unknown class is a controller, a row or a plain view.
    private static func likelyBase(of element: Element, inside container: ViewKind?) -> String {
        func hasAttribute(_ prefix: String) -> Bool { element.attributes.contains { $0.name.hasPrefix(prefix) } }
        let name = element.className
        if hasAttribute("tableView.") { return "UITableViewController" }
        if hasAttribute("collectionView.") { return "UICollectionViewController" }
        if name.hasSuffix("Controller") || name.hasSuffix("VC")
            || ["view.", "tabBarItem.", "navigationItem."].contains(where: hasAttribute)
        {
            return "UIViewController"
        }
        guard hasAttribute("reuseIdentifier") || name.hasSuffix("Cell") else {
            return "UIView"
        }
        if container == .collectionView || name.contains("Collection") { return "UICollectionViewCell" }
        return name.hasSuffix("Cell") || !(name.contains("Header") || name.contains("Footer"))
            ? "UITableViewCell" : "UITableViewHeaderFooterView"
    }

    private func add(_ body: BodyText, unless overrides: [String], to draft: inout ViewDraft) {
        guard let name = draft.viewClass.bodyProperty else {
            // An unknown class has had its diagnostic, and may well take text.
            guard compilation.catalog.viewClass(named: draft.className) != nil, !hasFailedImport else { return }
            compilation.report(.error(.unexpectedText, "\(draft.className) takes no text or HTML", at: body.position))
            return
        }
        let plainName = name.replacing("attributedT", with: "t")
        for rival in [name, plainName] where overrides.contains(rival) {
            if !draft.parameters.contains(where: { $0.name == rival }) { return }
        }
        let isMarkup = draft.viewClass.property(name)?.type == .attributedText || name == "htmlString"
        draft.attributes.removeAll { $0.name == name }
        draft.attributes.append(
            ViewDraft.Attribute(name: name, origin: .derived(body.text(asMarkup: isMarkup), from: body.position)))
    }
}
