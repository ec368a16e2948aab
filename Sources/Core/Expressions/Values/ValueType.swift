/// The type of a property or a parameter. It decides how an attribute's text is read, and which values it takes.
package enum ValueType: Sendable, Hashable {
    case any
    case number(NumberType)
    case boolean
    case string
    case attributedText
    case url
    /// The name of an action's method.
    case selector
    case color
    case font
    case image
    /// `UIBlurEffect(style)` or `UIVibrancyEffect(style)`, for the given styles.
    case visualEffect(styles: EnumType)
    case enumeration(EnumType)
    case options(EnumType)
    case structure(StructureType)
    indirect case array(of: ValueType)
    /// A delegate or another object that only an app can make. It takes any value, and nil.
    case reference(String)

    package static let points = ValueType.number(.points)

    /// The type's name in Swift.
    package var name: String {
        switch self {
        case .any: "Any"
        case .number(let type): type.name
        case .boolean: "Bool"
        case .string: "String"
        case .attributedText: "NSAttributedString"
        case .url: "URL"
        case .selector: "Selector"
        case .color: "UIColor"
        case .font: "UIFont"
        case .image: "UIImage"
        case .visualEffect: "UIVisualEffect"
        case .enumeration(let type), .options(let type): type.name
        case .structure(let type): type.name
        case .array(let element): "[\(element.name)]"
        case .reference(let name): name
        }
    }
}

/// A type that is one object, however many properties have it.
package protocol NamedType: AnyObject, Sendable, Hashable {
    var name: String { get }
}

extension NamedType {
    package static func == (left: Self, right: Self) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

package final class NumberType: NamedType {
    /// `CGFloat`, the one type in which `%` can stand for a share of the parent.
    package static let points = NumberType(name: "CGFloat")
    package static let double = NumberType(name: "Double")
    package static let integer = NumberType(name: "Int", isInteger: true)

    package let name: String
    /// Whether values are truncated.
    package let isInteger: Bool
    /// Names that stand for numbers in an attribute of this type, such as a priority's `defaultHigh`.
    package let constants: [String: Double]

    package init(name: String, isInteger: Bool = false, constants: [String: Double] = [:]) {
        self.name = name
        self.isInteger = isInteger
        self.constants = constants
    }
}

/// The cases of an enum, or the options of an option set.
package final class EnumType: NamedType {
    package let name: String
    package let cases: [String]

    package init(name: String, cases: [String]) {
        self.name = name
        self.cases = cases
    }
}

/// A value made of numbers, such as a point, a rectangle or a transform.
package final class StructureType: NamedType {
    package let name: String
    /// The numbers that a value holds, in the order of its JSON form, each with what it is when left out.
    package let fields: [(name: String, defaultValue: Double)]
    /// Other paths that name one number: a rectangle's `size.width` is its field `width`. A transform's `rotation`
    /// has no field.
    package let derivedMembers: [String: (field: String?, defaultValue: Double)]

    package init(
        name: String, fields: [(name: String, defaultValue: Double)],
        derivedMembers: [String: (field: String?, defaultValue: Double)] = [:]
    ) {
        self.name = name
        self.fields = fields
        self.derivedMembers = derivedMembers
    }
}
