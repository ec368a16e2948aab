import Documents
import SourceText
import Templates

/// Expanding `template=`, `xml=` and the layouts that custom classes load.
extension LayoutReader {
    mutating func expand(_ element: Element, depth: Int) throws(Diagnostic) {
        viewCount += 1
        try compilation.budget.checkNesting(depth, of: "views", at: element.position)
        try compilation.budget.checkViewCount(viewCount, at: element.position)
        let declarations = element.attributes.count + element.macros.count + element.parameters.count
        try compilation.budget.allocate(bytes: 256 + 32 * declarations + 256 * element.constraintTexts.count)

        // A file's content replaces a placeholder's children.
        if element.xml != nil { (element.children, element.insertionIndex) = ([], nil) }
        for child in element.children { try expand(child, depth: depth + 1) }
        if let path = element.template, let template = try load(path.value, from: path, depth: depth) {
            check(element.className, extends: template.className, rule: "a template's root", at: path.position)
            element.inherit(from: template)
        }
        if let path = element.xml, let file = try load(path.value, from: path, depth: depth) {
            check(file.className, extends: element.className, rule: "the view that loads it", at: path.position)
            element.become(file)
        }
    }

    /// The expanded root of another file.
    mutating func load(_ path: String, from attribute: XMLAttribute, depth: Int) throws(Diagnostic) -> Element? {
        let root = try load(path, named: attribute.name, at: attribute.position, depth: depth)
        if root == nil, compilation.diagnostics.hasErrors { hasFailedImport = true }
        return root
    }

    mutating func load(_ path: String, named attribute: String, at position: SourcePosition, depth: Int)
        throws(Diagnostic) -> Element?
    {
        guard let file = files.file(at: path, relativeTo: position.file.name) else {
            reportMissingFile(path, in: attribute, at: position)
            return nil
        }
        guard !importPath.contains(file.name) else {
            let cycle = (importPath.drop(while: { $0 != file.name }) + [file.name]).joined(separator: " → ")
            compilation.report(
                .error(.cycle, "in \(quoted(attribute)): files import each other: \(cycle)", at: position))
            return nil
        }
        try compilation.budget.checkNesting(importPath.count, of: "imports", at: position)
        // Copies share their text, but every later stage reads each one.
        try compilation.budget.allocate(bytes: file.bytes.count)
        guard let root = try document(file)?.copy() else { return nil }
        importPath.append(file.name)
        defer { importPath.removeLast() }
        // The root merges with its importer, so it is no view of its own.
        viewCount -= 1
        try expand(root, depth: depth)
        return root
    }

    private func reportMissingFile(_ path: String, in attribute: String, at position: SourcePosition) {
        let severity = compilation.options.unknownSeverity
        guard compilation.diagnostics.hasRoom(for: severity) else { return }
        let namesakes = files.names(endingLike: path)
        let advice =
            namesakes.count > 1
            ? " (it could be \(namesakes.prefix(5).map(quoted).joined(separator: " or ")))" : " in 'files'"
        compilation.report(
            Diagnostic(
                severity, kind: .unknownFile,
                message: "in \(quoted(attribute)): there is no file \(quoted(path))\(advice)",
                suggestion: namesakes.count > 1 ? nil : nearestName(to: path, among: files.names), at: position))
    }

    private func check(_ name: String, extends baseName: String, rule: String, at position: SourcePosition) {
        guard let viewClass = compilation.catalog.viewClass(named: name),
            let base = compilation.catalog.viewClass(named: baseName), !viewClass.isSubclass(of: base)
        else { return }
        let message = "\(name) must be the class of \(rule), \(baseName), or a subclass of it"
        compilation.report(.error(.classMismatch, message, at: position))
    }
}

extension Element {
    /// Takes a template's attributes and content. This element's children go where the template says.
    fileprivate func inherit(from template: Element) {
        let ownTexts = constraintTexts.shifted(by: template.insertionIndex ?? template.children.count)
        if !template.insert(children, marker: insertionIndex) {
            template.insertionIndex = insertionIndex.map { $0 + template.children.count }
            template.children += children
        }
        (children, insertionIndex) = (template.children, template.insertionIndex)
        constraintTexts = template.constraintTexts + ownTexts
        id = id ?? template.id
        importedClassName = template.knownClassName
        mergeDeclarations(of: template)
    }

    /// Takes the class and content of the file that this element stands for.
    fileprivate func become(_ file: Element) {
        importedClassName = file.importedClassName ?? className
        (className, children, insertionIndex, body) = (file.className, file.children, file.insertionIndex, nil)
        constraintTexts = file.constraintTexts + constraintTexts.shifted(by: children.count)
        mergeDeclarations(of: file)
    }

    private var knownClassName: String { importedClassName ?? className }

    private func mergeDeclarations(of other: Element) {
        func merged<Item>(_ inherited: [Item], _ own: [Item], by name: (Item) -> String) -> [Item] {
            let names = Set(own.map(name))
            return inherited.filter { !names.contains(name($0)) } + own
        }
        if body == nil, let inherited = other.body {
            (body, overridesOfBody) = (inherited, other.overridesOfBody + attributes.map(\.name))
        }
        attributes = merged(other.attributes, attributes, by: \.name)
        parameters = merged(other.parameters, parameters, by: \.name)
        macros = merged(other.macros, macros, by: \.name)
    }

    /// Puts views at the first `<children/>`, an element's own before its descendants'.
    /// - Parameter marker: Where among the views the importer has a `<children/>` of its own.
    private func insert(_ views: [Element], marker: Int?) -> Bool {
        guard let index = insertionIndex else {
            return children.contains { $0.insert(views, marker: marker) }
        }
        children.insert(contentsOf: views, at: index)
        constraintTexts = constraintTexts.shifted(by: views.count, from: index)
        insertionIndex = marker.map { index + $0 }
        return true
    }
}

extension [ConstraintText] {
    /// The blocks as they stand once some children have been inserted at an index.
    func shifted(by count: Int, from index: Int = 0) -> Self {
        map { text in
            var text = text
            if text.childrenBefore >= index { text.childrenBefore += count }
            return text
        }
    }
}
