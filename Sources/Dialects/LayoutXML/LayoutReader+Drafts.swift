import Expressions
import SourceText
import Templates

/// Giving expanded elements their classes and their body text.
extension LayoutReader {
    /// A draft is large, so it is filled in where it is to stay.
    /// - Parameter container: The kind of view that the element stands in.
    mutating func appendDraft(
        of element: Element, to drafts: inout [ViewDraft], inside container: ViewKind?, blocks: [BlockDraft] = [],
        depth: Int
    ) throws(Diagnostic) {
        try compilation.budget.spend(steps: 2)
        guard let viewClass = viewClass(of: element, inside: container) else { return }
        drafts.append(ViewDraft(className: element.className, viewClass: viewClass, position: element.position))
        try fill(&drafts[drafts.count - 1], from: element, blocks: blocks, depth: depth)
    }

    private mutating func fill(_ draft: inout ViewDraft, from element: Element, blocks: [BlockDraft], depth: Int)
        throws(Diagnostic)
    {
        (draft.id, draft.attributes) = (element.id, element.attributes)
        if !blocks.isEmpty { draft.blocks = blocks }
        if !element.parameters.isEmpty { draft.parameters = element.parameters }
        if !element.macros.isEmpty { draft.macros = element.macros }
        if let body = element.body { add(body, unless: element.overridesOfBody, to: &draft) }

        let kind = (draft.viewClass.viewClass ?? draft.viewClass).kind
        if let path = draft.viewClass.layoutFile {
            try appendOwnLayout(path, of: element, to: &draft.children, inside: kind, depth: depth)
        }
        if !element.constraintTexts.isEmpty {
            draft.constraintTexts = element.constraintTexts.shifted(by: draft.children.count)
        }
        guard !element.children.isEmpty else { return }
        draft.children.reserveCapacity(element.children.count)
        try addChildren(of: element, to: &draft.children, inside: kind, blocks: [], depth: depth + 1)
    }

    /// Adds the views in an element, with those in its blocks among them.
    private mutating func addChildren(
        of element: Element, to views: inout [ViewDraft], inside kind: ViewKind, blocks: [BlockDraft], depth: Int
    ) throws(Diagnostic) {
        for child in element.children {
            if let block = child.block {
                // A file that is taken in twice has the same blocks twice, which must not be taken for one.
                let own = BlockDraft(block.kind, subject: block.subject)
                try addChildren(of: child, to: &views, inside: kind, blocks: blocks + [own], depth: depth + 1)
            } else {
                try appendDraft(of: child, to: &views, inside: kind, blocks: blocks, depth: depth)
            }
        }
    }

    /// Adds the layout that a custom class loads as its first subview.
    private mutating func appendOwnLayout(
        _ path: String, of element: Element, to views: inout [ViewDraft], inside kind: ViewKind, depth: Int
    ) throws(Diagnostic) {
        viewCount += 1
        guard let root = try load(path, named: "\(element.className).xml", at: element.position, depth: depth + 1)
        else { return }
        importPath.append(root.position.file.name)
        defer { importPath.removeLast() }
        try appendDraft(of: root, to: &views, inside: kind, depth: depth + 1)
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
