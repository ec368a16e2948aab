import Expressions
import SourceText

/// The values that Swift can make and Layout's language cannot.
extension TemplateBuilder {
    /// The side of an SF Symbol beside body text, which is about a fifth more than the font's size.
    private static var symbolSide: Double { 20 }

    func isInSwift(_ site: AttributeSite) -> Bool {
        compilation.swiftFile.map { site.origin.position?.file === $0 } ?? false
    }

    /// A structure from its fields in order, a symbol from its name, or a localized string from its key and default.
    mutating func lowerSwiftCall(_ name: String, _ arguments: [TermID]) -> TermID? {
        switch (name, arguments.count) {
        case ("UIImage", 1):
            let side = graph.number(Self.symbolSide)
            let estimate = apply(.object(["name", "width", "height"]), [arguments[0], side, side])
            return graph.choose(
                apply(.hasImage, arguments), then: apply(.convert(.image), arguments),
                else: apply(.convert(.image), [estimate]))
        case ("NSLocalizedString", 2):
            guard let key = graph.constantValue(of: arguments[0])?.text else { return nil }
            return input(Name(text: "strings.\(key)", offset: 0, expected: .string), in: .values, else: arguments[1])
        default:
            guard case .structure(let type)? = compilation.catalog.type(named: name),
                type.fields.count == arguments.count
            else { return nil }
            return apply(.object(type.fields.map(\.name)), arguments)
        }
    }
}
