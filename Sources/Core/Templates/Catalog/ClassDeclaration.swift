import Documents
import Expressions
import SourceText

/// What one class says of itself, with other classes still as names.
package struct ClassDeclaration: Sendable {
    package internal(set) var superclassName: String?
    /// The objects whose properties it also has.
    package internal(set) var adopted: [String] = []
    var kind: ViewKind?
    var container: ContainerKind?
    var arrangesChildren: Bool?
    package internal(set) var properties: [String: Property] = [:]
    /// The properties that lead to further properties, and their classes.
    package internal(set) var partClassNames: [String: String] = [:]
    var body: String?
    var defaults: [String: String] = [:]
    var intrinsicWidth: Double?
    var intrinsicHeight: Double?
    var alignmentInsets: Insets?
    /// Its size and alignment insets in iOS 26, if they differ there.
    var ios26Geometry: FixedGeometry?
    var hasRecalledSize = false
    var layoutFile: String?

    /// Takes in what an app adds to a built-in class.
    mutating func add(_ other: ClassDeclaration) {
        properties.merge(other.properties) { $1 }
        defaults.merge(other.defaults) { $1 }
        body = other.body ?? body
        intrinsicWidth = other.intrinsicWidth ?? intrinsicWidth
        intrinsicHeight = other.intrinsicHeight ?? intrinsicHeight
        ios26Geometry = ios26Geometry?.overridden(by: other)
        layoutFile = other.layoutFile ?? layoutFile
    }
}

extension ClassDeclaration {
    private static let kinds = Dictionary(ViewKind.allCases.map { ("\($0)", $0) }, uniquingKeysWith: { $1 })

    /// Reads an entry of the catalogue's own files.
    init(builtIn entry: JSONValue, types: TypeTable) throws(Diagnostic) {
        superclassName = entry["extends"]?.string
        adopted = entry[path: "adopts"].strings
        kind = entry["kind"]?.string.flatMap { Self.kinds[$0] }
        if let name = entry["container"]?.string {
            container = ContainerKind.allCases.first { "\($0)" == name }
            if container == nil { throw .error(.invalidCatalog, "no container is called \(quoted(name))", at: nil) }
        }
        arrangesChildren = entry["arrangesChildren"]?.boolean
        partClassNames = entry[path: "parts"].members.compactMapValues(\.string)
        body = entry["body"]?.string
        intrinsicWidth = entry[path: "intrinsicSize", "width"].number
        intrinsicHeight = entry[path: "intrinsicSize", "height"].number
        alignmentInsets = entry["alignmentInsets"]?.asInsets
        hasRecalledSize = entry["basis"]?.string == "recalled"
        if let changes = entry["ios26"] {
            ios26Geometry = FixedGeometry(
                width: changes["width"]?.number ?? intrinsicWidth, height: changes["height"]?.number ?? intrinsicHeight,
                alignmentInsets: changes["alignmentInsets"]?.asInsets ?? alignmentInsets ?? .zero)
        }
        let readOnly = entry[path: "readOnly"].strings
        for (name, form) in [entry[path: "parts"].members, entry[path: "properties"].members].joined() {
            let written = form.array?.last
            guard let type = (form.array?.first ?? form).string.flatMap({ types.type(named: $0) }),
                let value = type.value(from: written)
            else { throw .error(.invalidCatalog, "the type or default of \(quoted(name)) is wrong", at: nil) }
            let colorName = type == .color ? written?.string : nil
            properties[name] = Property(
                name: name, type: type, isReadOnly: readOnly.contains(name), defaultValue: value,
                defaultColorName: colorName.flatMap { Color(name: $0) == nil ? $0 : nil })
        }
    }
}

/// Joins the built-in declarations into classes. The classes share their declarations' dictionaries.
struct ClassLinker: Sendable {
    let declarations: [String: ClassDeclaration]
    /// The views and controllers, without the objects that are only parts of them.
    private(set) var classes: [String: ViewClass] = [:]
    private var tables: [String: PropertyTable] = [:]

    init(_ declarations: [String: ClassDeclaration]) {
        self.declarations = declarations
        for name in declarations.keys { _ = link(name) }
    }

    private mutating func link(_ name: String) -> PropertyTable? {
        if let table = tables[name] { return table }
        guard let declaration = declarations[name] else { return nil }
        let baseNames = declaration.adopted + [declaration.superclassName].compactMap(\.self)
        let table = PropertyTable(
            properties: declaration.properties, parts: declaration.partClassNames.compactMapValues { link($0) },
            bases: baseNames.compactMap { link($0) })
        tables[name] = table
        let superclass = declaration.superclassName.flatMap { classes[$0] }
        if superclass != nil || declaration.kind != nil {
            let view = declaration.partClassNames["view"].flatMap { classes[$0] } ?? superclass?.viewClass
            classes[name] = ViewClass(
                name: name, declaration: declaration, superclass: superclass, table: table, view: view, isCustom: false)
        }
        return table
    }
}
