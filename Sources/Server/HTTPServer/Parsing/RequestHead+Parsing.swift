// The grammar of a request line and its headers (RFC 9112, sections 3 and 5).

extension RequestHead {
    /// Reads a head whose lines all end in CRLF, and whose last line, and no other, is empty.
    convenience init(parsing wire: [UInt8]) throws(Refusal) {
        self.init(unparsed: wire)
        try wire.withUnsafeBufferPointer { buffer throws(Refusal) in
            try readRequestLine(UnsafeRawBufferPointer(buffer))
            try readFields(UnsafeRawBufferPointer(buffer))
            guard isHTTP10 || has(.host) else { throw .malformed("an HTTP/1.1 request needs a Host header") }
            let host = UnsafeBufferPointer(rebasing: buffer[valueRanges[HeaderName.host.rawValue]])
            guard Self.isAuthority(UnsafeRawBufferPointer(host)) else {
                throw .malformed("\(host.quoted) is not a valid Host")
            }
        }
    }

    private func readRequestLine(_ wire: UnsafeRawBufferPointer) throws(Refusal) {
        var index = 0
        while wire[index].isToken { index += 1 }
        methodEnd = index
        guard index > 0, wire[index] == .space else { throw .badRequestLine }
        index += 1
        var questionMark: Int?
        while wire[index] > .space, wire[index] != 127, wire[index] != UInt8(ascii: "#") {
            if wire[index] == UInt8(ascii: "?"), questionMark == nil { questionMark = index }
            index += 1
        }
        targetEnd = index
        pathRange = methodEnd + 1..<(questionMark ?? index)
        queryRange = (questionMark.map { $0 + 1 } ?? index)..<index
        fieldsStart = index + " HTTP/1.1\r\n".utf8.count
        guard fieldsStart <= wire.count, UnsafeRawBufferPointer(rebasing: wire[index..<index + 6]).equals(" HTTP/"),
            let major = wire[index + 6].decimalValue, wire[index + 7] == UInt8(ascii: "."),
            let minor = wire[index + 8].decimalValue, wire[index + 10] == .lineFeed
        else { throw .badRequestLine }
        guard major == 1 else { throw .unsupportedVersion }
        isHTTP10 = minor == 0

        let name = UnsafeRawBufferPointer(rebasing: wire[..<methodEnd])
        if name.equals("POST") {
            notes.method = .post
        } else if name.equals("GET") {
            notes.method = .get
        } else if name.equals("HEAD") {
            notes.method = .head
        } else if name.equals("OPTIONS") {
            notes.method = .options
        } else if name.equals("CONNECT") {
            throw .notImplemented("CONNECT is not supported: this server is not a proxy")
        }
        if wire[pathRange.lowerBound] != .slash { try readUnusualTarget() }
    }

    /// Reads `*`, or a whole URL as it is sent to a proxy.
    private func readUnusualTarget() throws(Refusal) {
        if method == .options, target.equals("*") { return }
        var rest = bytes[pathRange]
        let hasScheme = rest.skip("http://") || rest.skip("https://")
        let authority = rest.take { $0 != .slash }
        guard hasScheme, !authority.isEmpty, authority.first != .colon, authority.withUnsafeBytes(Self.isAuthority)
        else {
            throw .malformed("the target \(target.quoted) is neither a path nor an http URL")
        }
        authorityRange = authority.indices
        pathRange = rest.indices
    }

    private func readFields(_ wire: UnsafeRawBufferPointer) throws(Refusal) {
        var joined: [HeaderName: [UInt8]] = [:]
        var index = fieldsStart
        while index < wire.count - 2 {
            let start = index
            while wire[index].isToken { index += 1 }
            guard index > start, wire[index] == .colon else { throw .badField(bytes[start...]) }
            let name = HeaderName(UnsafeRawBufferPointer(rebasing: wire[start..<index]))
            index += 1
            while wire[index].isBlank { index += 1 }
            let valueStart = index
            while wire[index].isFieldText { index += 1 }
            guard wire[index + 1] == .lineFeed else { throw .badField(bytes[start...]) }
            var valueEnd = index
            while valueEnd > valueStart, wire[valueEnd - 1].isBlank { valueEnd -= 1 }
            index += 2

            guard let name else { continue }
            if let first = self[name] {
                guard name.mayRepeat else { throw .malformed("the request has more than one \(name.spelling) header") }
                joined[name, default: Array(first)] += [.comma, .space] + wire[valueStart..<valueEnd]
            } else {
                valueRanges[name.rawValue] = valueStart..<valueEnd
            }
        }
        if joined.isEmpty { return }
        for name in HeaderName.allCases {
            guard let value = joined[name] else { continue }
            valueRanges[name.rawValue] = bytes.count..<bytes.count + value.count
            bytes += value
        }
    }

    /// Whether the text is a host with an optional port (RFC 3986, section 3.2), and so has no user, path or space.
    private static func isAuthority(_ text: UnsafeRawBufferPointer) -> Bool {
        var index = 0
        if text.first == UInt8(ascii: "[") {
            index = 1
            while index < text.count, isHostByte(text[index]) || text[index] == .colon { index += 1 }
            guard index > 1, index < text.count, text[index] == UInt8(ascii: "]") else { return false }
            index += 1
        } else {
            while index < text.count, isHostByte(text[index]) { index += 1 }
        }
        return index == text.count
            || (text[index] == .colon && text[(index + 1)...].allSatisfy { $0.decimalValue != nil })
    }

    private static func isHostByte(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "#", "^", "`", "|": false
        case "(", ")", ",", ";", "=": true
        default: byte.isToken
        }
    }
}

extension Refusal {
    static let badRequestLine = malformed(
        "the request line must be a method, a target and a version with one space between, as in 'GET / HTTP/1.1'")

    fileprivate static func badField(_ rest: ArraySlice<UInt8>) -> Self {
        let line = rest.prefix { $0 != .colon && $0 != .carriageReturn }
        return malformed("the header \(line.quoted) must be 'name: value' on one line, without control characters")
    }
}
