/// One `name=value` of a query string.
package struct QueryItem: Equatable, Sendable {
    package let name: String
    /// Empty if there was no `=`.
    package let value: String
}

/// Undoes the percent-encoding of a target. A bad escape, or text that is not UTF-8, is a 400.
package enum URLDecoding {
    /// The items in their order, repeats included. A `+` is a space, as in a form.
    package static func queryItems(_ query: ArraySlice<UInt8>) throws(Refusal) -> [QueryItem] {
        try query.split(separator: UInt8(ascii: "&")).map { item throws(Refusal) in
            var rest = ArraySlice(item.map { $0 == UInt8(ascii: "+") ? .space : $0 })
            let name = rest.take { $0 != .equalsSign }
            return QueryItem(name: try text(name), value: try text(rest.dropFirst()))
        }
    }

    /// Decodes one piece, such as a segment of a path.
    package static func text(_ encoded: ArraySlice<UInt8>) throws(Refusal) -> String {
        var rest = encoded
        var bytes: [UInt8] = []
        bytes.reserveCapacity(rest.count)
        while let byte = rest.popFirst() {
            guard byte == UInt8(ascii: "%") else {
                bytes.append(byte)
                continue
            }
            guard let high = rest.popFirst()?.hexValue, let low = rest.popFirst()?.hexValue else {
                throw invalid(encoded, "has a '%' without two hexadecimal digits; write a percent sign as '%25'")
            }
            bytes.append(UInt8(high * 16 + low))
        }
        guard let text = String(validating: bytes, as: UTF8.self) else { throw invalid(encoded, "is not UTF-8") }
        return text
    }

    private static func invalid(_ encoded: ArraySlice<UInt8>, _ fault: String) -> Refusal {
        Refusal(.badRequest, code: "invalid-url", message: "\(encoded.quoted) in the URL \(fault)")
    }
}
