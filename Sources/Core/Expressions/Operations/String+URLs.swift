import SourceText

extension String {
    /// Whether it starts with `http://` or `https://`, in any letter case.
    package var isWebAddress: Bool {
        guard let first = utf8.first, first | 0x20 == UInt8(ascii: "h") else { return false }
        let start: String = String(decoding: utf8.prefix(8), as: UTF8.self).lowercased()
        return start.hasPrefix("http://") || start == "https://"
    }

    /// The text with each byte percent-encoded, but for RFC 3986's unreserved characters.
    var percentEncoded: String {
        let digits: [UInt8] = Array("0123456789ABCDEF".utf8)
        var encoded: [UInt8] = []
        for byte in utf8 {
            if byte.isLetter || byte.isDigit || "-._~".utf8.contains(byte) {
                encoded.append(byte)
            } else {
                encoded += [UInt8(ascii: "%"), digits[Int(byte >> 4)], digits[Int(byte & 15)]]
            }
        }
        return String(decoding: encoded, as: UTF8.self)
    }
}
