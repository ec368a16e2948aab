import SourceText

/// What an expression gives.
package enum Value: Sendable, Hashable {
    case null
    case number(Double)
    case boolean(Bool)
    case string(String)
    case array([Value])
    /// A JSON object, or a structure such as a point or insets.
    case object([String: Value])
    case color(Color)
    indirect case font(Font)
    indirect case image(Image)
    case attributedText(AttributedText)
    /// A case of an enum, or one option of an option set. A set of options is an array of these.
    indirect case enumCase(String, of: EnumType)
    indirect case range(IndexRange)
    case function(NativeFunction)
    /// What an unknown name stands for under `unknown=assume`: 0, false, clear or the name, as its use asks.
    case assumed(String)
}

/// An image, of which layout needs only the size.
package struct Image: Sendable, Hashable {
    /// How an SF Symbol is to be drawn. What is `nil` is left to the view that shows it.
    package struct Symbol: Sendable, Hashable {
        package enum Scale: String, Sendable {
            case small, medium, large
        }

        package var pointSize: Double?
        /// The text style that it grows and shrinks with, if it has no point size.
        package var textStyle: String?
        package var scale: Scale?
        package var weight: Font.Weight?

        package init() {}
    }

    package let name: String
    package let size: Size
    /// Set if it is one of the system's symbols, and so in none of the app's catalogues.
    package let symbol: Symbol?

    package init(name: String, size: Size, symbol: Symbol? = nil) {
        self.name = name
        self.size = size
        self.symbol = symbol
    }
}

/// A range of indexes. An absent bound is the start or the end of whatever is subscripted.
package struct IndexRange: Sendable, Hashable {
    package let lower: Int?
    package let upper: Int?
    package let includesUpper: Bool
}

/// A function written in Swift: a library user's closure, or a localized string with plural forms.
package final class NativeFunction: Sendable, Hashable {
    package let call: @Sendable ([Value]) throws(ValueFault) -> Value

    package init(_ call: @escaping @Sendable ([Value]) throws(ValueFault) -> Value) {
        self.call = call
    }

    package static func == (left: NativeFunction, right: NativeFunction) -> Bool { left === right }
    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}

/// Why an operation has no result. Whoever ran it adds the attribute and the position.
package struct ValueFault: Error, Sendable, Hashable {
    package let kind: DiagnosticCode
    package let message: String
    package let suggestion: String?

    package init(_ kind: DiagnosticCode, _ message: String, suggestion: String? = nil) {
        self.kind = kind
        self.message = message
        self.suggestion = suggestion
    }
}
