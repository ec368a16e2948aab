import Expressions
import Templates

/// The catalogue in the forms that tools and editors read. The same catalogue always gives the same bytes.
package enum CatalogExport {
    /// Classes with their properties, enums, structures, functions, colours, text styles and devices.
    package static func json(_ catalog: Catalog) -> [UInt8] { CatalogJSON(catalog: catalog).bytes }

    /// An XML Schema of Layout's XML.
    package static func xsd(_ catalog: Catalog) -> [UInt8] { CatalogSchema.bytes(of: catalog) }

    /// A `.sublime-completions` file.
    package static func sublime(_ catalog: Catalog) -> [UInt8] { SublimeCompletions.bytes(of: catalog) }
}

extension Catalog {
    static let functions: [(name: String, arity: ClosedRange<Int>)] =
        Builtin.allCases.map { ($0.rawValue, $0.arity) } + LocalFormat.allCases.map { ($0.rawValue, $0.arity) }

    var classes: [ViewClass] { classNames.compactMap(viewClass(named:)) }
}

extension ViewClass {
    /// The attributes that an element of this class takes, with their types.
    var attributes: [String: ValueType] {
        var attributes: [String: ValueType] = ["id": .string, "xml": .url, "template": .url]
        for attribute in FrameAttribute.allCases { attributes[attribute.name] = .points }
        // A controller takes its view's properties without the `view.` before them too.
        for owner in [viewClass, self].compactMap(\.self) {
            for property in owner.propertyNames.compactMap(owner.property) where !property.isReadOnly {
                attributes[property.name] = property.type
            }
        }
        return attributes
    }
}

extension ValueType {
    /// The cases of an enum, or the options of an option set.
    var choices: EnumType? {
        switch self {
        case .enumeration(let type), .options(let type): type
        default: nil
        }
    }
}
