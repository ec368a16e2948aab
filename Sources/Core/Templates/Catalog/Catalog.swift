import Documents
import Expressions
import SourceText

/// What is known of UIKit, and of an app's own classes: their names, properties and types.
package struct Catalog: Sendable {
    /// UIKit as of iOS 18.
    package static let standard = (try? Catalog.reading()) ?? Catalog(types: TypeTable(.null), linker: ClassLinker([:]))

    let types: TypeTable
    /// The built-in classes, with whatever an app adds to them.
    var linker: ClassLinker
    var customClasses: [String: ViewClass] = [:]
    var customNames = ClassNames([])

    static func reading() throws(Diagnostic) -> Catalog {
        var types = TypeTable(CatalogFile.types.json)
        let files = [CatalogFile.objects, .views, .controls, .scrolling, .controllers, .lima].map(\.json.members)
        for name in files.flatMap(\.keys) { types.addReference(name) }
        var declarations: [String: ClassDeclaration] = [:]
        for (name, entry) in files.joined() {
            declarations[name] = try ClassDeclaration(builtIn: entry, types: types)
        }
        return Catalog(types: types, linker: ClassLinker(declarations))
    }

    /// A class, with or without its module: `Badge` finds `Shop.Badge`, and `Shop.Badge` finds `Badge`.
    package func viewClass(named name: String) -> ViewClass? {
        if let exact = linker.classes[name] ?? customClasses[name] { return exact }
        return customNames.resolve(name).flatMap { customClasses[$0] } ?? linker.classes[ClassNames.bare(name)]
    }

    /// The names of all views and controllers, sorted.
    package var classNames: [String] { (Array(linker.classes.keys) + customClasses.keys).sorted() }

    /// The classes that are no elements, but parts of them, such as `CALayer`.
    package var objects: [String: ClassDeclaration] { linker.declarations.filter { linker.classes[$0.key] == nil } }

    /// A type by its name in Swift or Objective-C. Any value may be nil, so an optional is the type that it wraps.
    package func type(named name: String) -> ValueType? {
        types.type(named: name) { customNames.resolve($0).map { .reference($0) } }
    }

    /// Every name of a type, sorted.
    package var typeNames: [String] { (Array(types.named.keys) + customClasses.keys).sorted() }

    /// The value of `Type.member`, or of a global constant such as `UITableViewAutomaticDimension`.
    package func member(named name: String) -> Value? {
        types.member(named: name)
    }

    /// The members that are not cases of a type, sorted.
    package var constantNames: [String] { types.constants.keys.sorted() }
}

/// Matches class names that may or may not have their module before them.
struct ClassNames: Sendable {
    private let names: Set<String>
    private let byBareName: [String: [String]]

    init(_ names: [String]) {
        self.names = Set(names)
        byBareName = Dictionary(grouping: names, by: Self.bare)
    }

    static func bare(_ name: String) -> String {
        name.splitAtDot(name.utf8.lastIndex(of: UInt8(ascii: ".")))?.tail ?? name
    }

    /// The declared name that `name` means. A bare name that two modules share means neither.
    func resolve(_ name: String) -> String? {
        if names.contains(name) { return name }
        if let only = byBareName[name], only.count == 1 { return only.first }
        let bare = Self.bare(name)
        return names.contains(bare) ? bare : nil
    }
}

extension String {
    func splitAtDot(_ dot: Index?) -> (head: String, tail: String)? {
        dot.map { (String(Substring(utf8[..<$0])), String(Substring(utf8[utf8.index(after: $0)...]))) }
    }
}
