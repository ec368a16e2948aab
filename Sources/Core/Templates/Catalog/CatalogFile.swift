import CatalogData
import Documents
import Expressions
import SourceText

/// One of the JSON files embedded in the binary.
enum CatalogFile: String, CaseIterable {
    case types, objects, views, controls, scrolling, controllers, lima, devices, styles, metrics, screens, symbols

    /// The file's value. The files are fixed at build time, and the tests read each of them.
    var json: JSONValue {
        let file = SourceFile(name: "\(rawValue).json", text: String(cString: fw_catalog_file(rawValue)))
        return (try? JSONValue.parse(file, nesting: 16)) ?? .null
    }
}

extension JSONValue {
    /// The value at a path of keys, or null.
    subscript(path keys: String...) -> JSONValue {
        keys.reduce(self) { $0[$1] ?? .null }
    }

    var members: [String: JSONValue] { object ?? [:] }
    var strings: [String] { array?.compactMap(\.string) ?? [] }

    func figure(_ key: String) -> Double { self[key]?.number ?? 0 }

    /// An object, with the members of its member `key` in place of its own.
    func overridden(by key: String) -> JSONValue { .object(members.merging(self[path: key].members) { $1 }) }

    /// An entry of a table, with what differs in one release of iOS.
    func on(_ system: SystemVersion) -> JSONValue { overridden(by: "ios\(system.rawValue)") }

    var asSize: Size { Size(width: figure("width"), height: figure("height")) }

    var asInsets: Insets {
        Insets(top: figure("top"), left: figure("left"), bottom: figure("bottom"), right: figure("right"))
    }

    func asCase<Case: RawRepresentable<String>>() -> Case? {
        string.flatMap { Case(rawValue: $0) }
    }
}
