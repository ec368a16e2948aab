import Documents
import Expressions
import SourceText

extension Catalog {
    /// This catalogue with an app's own classes, as a request's `views` field declares them.
    package func adding(views: [String: JSONValue]) throws(Diagnostic) -> Catalog {
        guard !views.isEmpty else { return self }
        var catalog = self
        // In order, so that a request with two faults always reports the same one.
        let entries = views.map { ViewsEntry(name: $0.key, json: $0.value) }.sorted { $0.name < $1.name }
        let ownNames = entries.map(\.name).filter { builtIn(named: $0) == nil }
        catalog.customNames = ClassNames(Array(Set(ownNames).union(customClasses.keys)))

        var builtIns = linker.declarations
        var pending: [String: ClassDeclaration] = [:]
        for entry in entries {
            let declaration = try entry.declaration(in: catalog)
            guard let builtIn = builtIn(named: entry.name) else {
                pending[entry.name] = declaration
                catalog.customClasses[entry.name] = nil
                continue
            }
            if let parent = declaration.superclassName, viewClass(named: parent).map(builtIn.isSubclass) != true {
                throw entry.fault("is built in, and cannot extend \(quoted(parent)); leave 'extends' out to add to it")
            }
            builtIns[builtIn.name]?.add(declaration)
        }
        if ownNames.count < entries.count { catalog.linker = ClassLinker(builtIns) }
        for name in ownNames { try catalog.link(name, among: pending) }
        for entry in entries { try entry.checkBody(of: catalog.viewClass(named: entry.name)) }
        return catalog
    }

    private func builtIn(named name: String) -> ViewClass? {
        linker.classes[name.hasPrefix("UIKit.") ? ClassNames.bare(name) : name]
    }

    /// Makes a class, after those of its ancestors that are not made yet.
    private mutating func link(_ name: String, among pending: [String: ClassDeclaration]) throws(Diagnostic) {
        let limit = Limits().nesting
        var chain: [(name: String, declaration: ClassDeclaration)] = []
        var next = name
        while customClasses[next] == nil, let declaration = pending[next], chain.count <= limit {
            if let start = chain.firstIndex(where: { $0.name == next }) {
                let cycle = (chain[start...].map(\.name) + [next]).map { quoted($0) }.joined(separator: " extends ")
                throw .error(ViewsEntry.kind, "in 'views', a class extends itself: \(cycle)", at: nil)
            }
            chain.append((next, declaration))
            let parent = declaration.superclassName ?? "UIView"
            next = builtIn(named: parent)?.name ?? customNames.resolve(parent) ?? parent
        }
        let ancestor = viewClass(named: next)
        guard chain.count + (ancestor?.customDepth ?? 0) <= limit else {
            throw .limitExceeded(
                "in 'views', \(quoted(name)) has too many superclasses", limit: "\(limit) levels", at: nil)
        }
        guard var superclass = ancestor else {
            let child = chain.last?.name ?? name
            throw .error(
                .unknownClass, "in 'views', \(quoted(child)) extends the unknown class \(quoted(next))",
                suggestion: nearestName(to: next, among: (classNames + pending.keys).filter { $0 != child }), at: nil)
        }
        for (name, declaration) in chain.reversed() {
            let table =
                declaration.properties.isEmpty
                ? superclass.table : PropertyTable(properties: declaration.properties, bases: [superclass.table])
            superclass = ViewClass(
                name: name, declaration: declaration, superclass: superclass, table: table, view: superclass.viewClass,
                isCustom: true)
            customClasses[name] = superclass
        }
    }
}

/// One member of the `views` field.
private struct ViewsEntry {
    static let kind: DiagnosticCode = .invalidViews

    let name: String
    let json: JSONValue

    func declaration(in catalog: Catalog) throws(Diagnostic) -> ClassDeclaration {
        guard Self.isName(name) else { throw fault("is not a name that a class can have") }
        guard let fields = json.object else { throw fault("must be an object, but is \(json.typeName)") }
        try check(keys: fields.keys, among: ["extends", "properties", "defaults", "body", "intrinsicSize", "xml"])
        var declaration = ClassDeclaration()
        declaration.superclassName = try field("extends", "a string", \.string)
        declaration.body = try field("body", "a string", \.string)
        declaration.layoutFile = try field("xml", "a string", \.string)
        for (key, form) in try members(of: "properties") {
            guard Self.isName(key) else {
                throw fault("has \(quoted(key)), which is not a name that a property can have")
            }
            declaration.properties[key] = Property(name: key, type: try type(of: key, form, in: catalog))
        }
        for (key, form) in try members(of: "defaults") {
            declaration.defaults[key] = try expression(for: key, form)
        }
        let size = try members(of: "intrinsicSize")
        try check(keys: size.map(\.key), among: ["width", "height"])
        for (axis, form) in size where form != .null && form != -1 {
            guard let length = form.number, length >= 0, length.isFinite else {
                throw fault("needs a number that is not negative for 'intrinsicSize.\(axis)'")
            }
            if axis == "width" { declaration.intrinsicWidth = length } else { declaration.intrinsicHeight = length }
        }
        return declaration
    }

    func checkBody(of viewClass: ViewClass?) throws(Diagnostic) {
        guard let body = json["body"]?.string, let viewClass else { return }
        guard let property = viewClass.property(body) else {
            throw fault(
                "has no property \(quoted(body)) for its 'body'", suggestion: viewClass.nearestProperty(to: body))
        }
        guard property.holdsText else {
            throw fault(
                "needs a String or an NSAttributedString for its 'body', but \(quoted(body)) is \(property.type.name)")
        }
    }

    func fault(_ predicate: String, kind: DiagnosticCode = kind, suggestion: String? = nil) -> Diagnostic {
        .error(kind, "in 'views', \(quoted(name)) \(predicate)", suggestion: suggestion, at: nil)
    }

    private func type(of property: String, _ form: JSONValue, in catalog: Catalog) throws(Diagnostic) -> ValueType {
        if let typeName = form.string {
            if let type = catalog.type(named: typeName) { return type }
            throw fault(
                "gives \(quoted(property)) the unknown type \(quoted(typeName))", kind: .unknownType,
                suggestion: nearestName(to: typeName, among: catalog.typeNames))
        }
        let cases = form.strings
        guard !cases.isEmpty, cases.count == form.array?.count, Set(cases).count == cases.count else {
            throw fault("needs a type's name, or a list of distinct enum cases, for \(quoted(property))")
        }
        return .enumeration(EnumType(name: "\(name).\(property)", cases: cases))
    }

    private func expression(for attribute: String, _ form: JSONValue) throws(Diagnostic) -> String {
        if let text = form.string { return text }
        guard form.number != nil || form.boolean != nil else {
            throw fault("needs an expression for the default of \(quoted(attribute)), but has \(form.typeName)")
        }
        var writer = JSONWriter()
        writer.value(form)
        return String(decoding: writer.bytes, as: UTF8.self)
    }

    private func field<Field>(_ key: String, _ expected: String, _ read: (JSONValue) -> Field?) throws(Diagnostic)
        -> Field?
    {
        guard let form = json[key], form != .null else { return nil }
        guard let value = read(form) else { throw fault("needs \(expected) for '\(key)', but has \(form.typeName)") }
        return value
    }

    private func members(of key: String) throws(Diagnostic) -> [(key: String, value: JSONValue)] {
        try field(key, "an object", \.object)?.sorted { $0.key < $1.key } ?? []
    }

    private func check(keys: some Sequence<String>, among known: [String]) throws(Diagnostic) {
        guard let unknown = keys.filter({ !known.contains($0) }).min() else { return }
        throw fault("has the unknown field \(quoted(unknown))", suggestion: nearestName(to: unknown, among: known))
    }

    /// Whether the text is identifiers joined by dots.
    private static func isName(_ text: String) -> Bool {
        text.split(separator: ".", omittingEmptySubsequences: false).allSatisfy { part in
            part.first?.isNumber == false && part.allSatisfy { $0 == "_" || $0.isLetter || $0.isNumber }
        }
    }
}
