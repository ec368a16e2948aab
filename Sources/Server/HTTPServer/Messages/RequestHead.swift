/// A request line and its headers. It keeps the bytes as they came and hands out slices, so reading allocates nothing.
///
/// It is a class because it is large and passed about often. What it says never changes once it has been parsed.
package final class RequestHead: @unchecked Sendable {
    @exclusivity(unchecked) var bytes: [UInt8]
    /// How many of `bytes` came from the wire. Repeated headers are joined after them.
    let wireCount: Int
    @exclusivity(unchecked) var methodEnd = 0
    @exclusivity(unchecked) var pathRange = 0..<0
    @exclusivity(unchecked) var queryRange = 0..<0
    @exclusivity(unchecked) var targetEnd = 0
    @exclusivity(unchecked) var fieldsStart = 0
    @exclusivity(unchecked) var authorityRange: Range<Int>?
    /// Where each `HeaderName`'s value is. No value starts at 0, which therefore means that there is none.
    @exclusivity(unchecked) var valueRanges = InlineArray<16, Range<Int>>(repeating: 0..<0)
    /// When the request left its loop, if it did.
    @exclusivity(unchecked) var departure: Moment?
    @exclusivity(unchecked) var isHTTP10 = false
    @exclusivity(unchecked) package internal(set) var method = Method.other

    init(unparsed wire: [UInt8]) {
        bytes = wire
        wireCount = wire.count
    }

    /// What the head weighs in a cache.
    package var byteCount: Int { bytes.capacity }

    package var methodName: String { bytes[..<methodEnd].text }

    /// The path and the query as they were sent, without any scheme and host.
    package var target: ArraySlice<UInt8> { bytes[pathRange.lowerBound..<targetEnd] }

    /// The path, still percent-encoded.
    package var path: ArraySlice<UInt8> { pathRange.isEmpty ? [UInt8(ascii: "/")] : bytes[pathRange] }

    /// What follows the `?`, still percent-encoded.
    package var query: ArraySlice<UInt8> { bytes[queryRange] }

    /// The host and port that the client asked for: those of an absolute target, or else `Host`.
    package var authority: ArraySlice<UInt8>? { authorityRange.map { bytes[$0] } ?? self[.host] }

    /// A header's value, without the spaces around it. Repeated headers are joined with commas.
    package subscript(name: HeaderName) -> ArraySlice<UInt8>? {
        let range = valueRanges[name.rawValue]
        return range.lowerBound == 0 ? nil : bytes[range]
    }

    /// The value of any header, found by a search through all of them. `name` is in lower case.
    package func value(named name: StaticString) -> ArraySlice<UInt8>? {
        let values = bytes[fieldsStart..<wireCount].split(separator: .lineFeed).compactMap { line in
            let colon = line.firstIndex(of: .colon) ?? line.startIndex
            return line[..<colon].equalsIgnoringCase(name) ? line[colon...].dropFirst().dropLast().trimmed : nil
        }
        return values.isEmpty ? nil : ArraySlice(values.joined(separator: ", ".utf8))
    }

    /// Whether the client wants the connection kept after this request (RFC 9112, section 9.3).
    var keepsAlive: Bool {
        guard let connection = self[.connection] else { return !isHTTP10 }
        if connection.equalsIgnoringCase("keep-alive") { return true }
        let options = connection.listItems
        if options.contains(where: { $0.equalsIgnoringCase("close") }) { return false }
        return !isHTTP10 || options.contains { $0.equalsIgnoringCase("keep-alive") }
    }
}

extension RequestHead: Equatable {
    package static func == (left: RequestHead, right: RequestHead) -> Bool { left.bytes == right.bytes }
}
