/// The `; name=value` pairs after a header's main value (RFC 9110, section 5.6.6).
struct Parameters {
    /// What a backslash between quotes means.
    enum Quoting {
        /// It escapes any character.
        case http
        /// Browsers and curl send it as it is, while older clients escape a quote or a backslash with it.
        case form
    }

    /// By name in lower case.
    private(set) var values: [String: [UInt8]] = [:]

    /// Fails on bad syntax, and on a name that is given twice.
    init?(_ text: ArraySlice<UInt8>, quoting: Quoting = .http) {
        var rest = text.trimmed
        while !rest.isEmpty {
            guard rest.skip(";") else { return nil }
            rest = rest.drop(while: \.isBlank)
            if rest.isEmpty || rest.first == .semicolon { continue }
            let name = rest.take(while: \.isToken)
            guard !name.isEmpty, rest.skip("=") else { return nil }
            // Clients leave more than tokens unquoted, such as a boundary with '=' in it.
            let value =
                rest.skip("\"") ? Self.unquote(&rest, quoting) : Array(rest.take { $0 != .semicolon && !$0.isBlank })
            guard let value, values.updateValue(value, forKey: name.lowercasedText) == nil else { return nil }
            rest = rest.drop(while: \.isBlank)
        }
    }

    private static func unquote(_ rest: inout ArraySlice<UInt8>, _ quoting: Quoting) -> [UInt8]? {
        var value: [UInt8] = []
        while let byte = rest.popFirst() {
            if byte == .quote { return value }
            let escapes = quoting == .http || rest.first == .backslash || (rest.first == .quote && rest.count > 1)
            value.append(byte == .backslash && escapes ? rest.popFirst() ?? byte : byte)
        }
        return nil
    }
}
