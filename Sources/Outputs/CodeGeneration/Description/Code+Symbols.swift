import Expressions

extension Code {
    /// An SF Symbol, with what the source says of its size, scale and weight.
    static func symbol(named name: String, as symbol: Image.Symbol) -> Code {
        guard let whole = configuration(of: symbol) else {
            return Code("UIImage(systemName: $0)", "[UIImage systemImageNamed:$0]", .string(name))
        }
        return Code(
            "UIImage(systemName: $0, withConfiguration: $1)", "[UIImage systemImageNamed:$0 withConfiguration:$1]",
            .string(name), whole)
    }

    /// `nil` if the source says nothing of the symbol's size, scale or weight.
    static func configuration(of symbol: Image.Symbol) -> Code? {
        let parts: [Code?] = [
            symbol.pointSize.map { configuration("pointSize", .number($0)) },
            symbol.textStyle.map { configuration("textStyle", .choice($0, of: "UIFont.TextStyle")) },
            symbol.scale.map { configuration("scale", .choice($0.rawValue, of: "UIImage.SymbolScale")) },
            symbol.weight.map { configuration("weight", .choice($0.rawValue, of: "UIImage.SymbolWeight")) },
        ]
        let stated: [Code] = parts.compactMap(\.self)
        guard let first = stated.first else { return nil }
        return stated.dropFirst().reduce(first) {
            $0.call("applying($0)", "configurationByApplyingConfiguration:$0", $1)
        }
    }

    private static func configuration(_ label: String, _ value: Code) -> Code {
        Code(
            "UIImage.SymbolConfiguration(\(label): $0)",
            "[UIImageSymbolConfiguration configurationWith\(label.capitalizingFirst):$0]", value)
    }
}
