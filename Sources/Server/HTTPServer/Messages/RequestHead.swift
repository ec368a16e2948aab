/// A request line and its headers. It keeps the bytes as they came and hands out slices, so reading allocates nothing.
///
/// It is a class because it is large and passed about often. What it says never changes once it has been parsed.
package final class RequestHead: @unchecked Sendable {
    /// What came from the wire, and after it the joined values of repeated headers.
    @exclusivity(unchecked) var bytes: [UInt8]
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
    /// Other modules read these through accessors, since they would check each access at run time.
    @exclusivity(unchecked) var notes = (method: Method.other, arrival: Moment.never, tag: Int?.none)
    @exclusivity(unchecked) var isHTTP10 = false

    init(unparsed wire: [UInt8]) {
        bytes = wire
    }

    package var method: Method { notes.method }

    /// A moment by which the client had begun to send. Requests that a loop finds waiting together share one.
    package var arrival: Moment { notes.arrival }

    /// The handler's own note, which only the request's I/O loop may touch.
    package var tag: Int? {
        get { notes.tag }
        set { notes.tag = newValue }
    }

    /// What the head weighs in a cache.
    package var byteCount: Int { bytes.capacity }

    package var methodName: String { bytes[..<methodEnd].text }

    /// The path and the query as they were sent, without any scheme and host.
    package var target: ArraySlice<UInt8> { bytes[targetRange] }
    var targetRange: Range<Int> { pathRange.lowerBound..<targetEnd }

    /// The path, still percent-encoded.
    package var path: ArraySlice<UInt8> { pathRange.isEmpty ? [UInt8(ascii: "/")] : bytes[pathRange] }

    /// What follows the `?`, still percent-encoded.
    package var query: ArraySlice<UInt8> { bytes[queryRange] }

    /// The host and port that the client asked for: those of an absolute target, or else `Host`.
    package var authority: ArraySlice<UInt8>? { authorityRange.map { bytes[$0] } ?? self[.host] }

    /// Tests `authority`, which is empty if there is none, without the cost of a slice.
    package func hasAuthority(that passes: (UnsafeRawBufferPointer) -> Bool) -> Bool {
        let range = authorityRange ?? valueRanges[HeaderName.host.rawValue]
        return bytes.withUnsafeBytes { passes(UnsafeRawBufferPointer(rebasing: $0[range])) }
    }

    package func has(_ name: HeaderName) -> Bool { valueRanges[name.rawValue].lowerBound != 0 }

    /// A header's value, without the spaces around it. Repeated headers are joined with commas.
    package subscript(name: HeaderName) -> ArraySlice<UInt8>? { has(name) ? bytes[valueRanges[name.rawValue]] : nil }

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
