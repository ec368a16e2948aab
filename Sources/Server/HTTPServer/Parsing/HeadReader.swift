import Glibc

/// Collects bytes up to the blank line that ends a head, looking at each of them once.
struct HeadReader {
    /// Old clients end a body with a line break that they do not count (RFC 9112, section 2.2).
    private static var mostLeadingBreaks: Int { 16 }

    private var collected: [UInt8] = []
    private var lineStart = 0
    private var leadingBreaks = 0

    var hasStarted: Bool { !collected.isEmpty }
    var heldBytes: Int { collected.capacity }

    /// Consumes input up to the end of a head and returns the head's bytes, or consumes all of it and returns nil.
    mutating func read(_ input: inout UnsafeRawBufferPointer, limit: Int) throws(Refusal) -> [UInt8]? {
        if collected.isEmpty { try skipLeadingBreaks(&input) }
        guard let base = input.baseAddress, !input.isEmpty else { return nil }
        let window = min(input.count, max(0, limit - collected.count))
        var offset = 0
        while let found = memchr(base + offset, Int32(UInt8.lineFeed), window - offset) {
            let lineFeed = UnsafeRawPointer(found) - base
            guard (lineFeed > 0 ? input[lineFeed - 1] : collected.last) == .carriageReturn else {
                throw .malformed("the request line and each header must end with CRLF, not LF alone")
            }
            offset = lineFeed + 1
            if collected.count + offset - lineStart == 2 {
                defer { self = Self() }
                let end = input.take(offset).assumingMemoryBound(to: UInt8.self)
                return collected.isEmpty ? Array(end) : collected + end
            }
            lineStart = collected.count + offset
        }
        guard window == input.count else {
            throw lineStart == 0
                ? .requestLineTooLong(limit: limit) : .headTooLarge("the request line and headers", limit: limit)
        }
        collected.append(contentsOf: input.take(window))
        return nil
    }

    private mutating func skipLeadingBreaks(_ input: inout UnsafeRawBufferPointer) throws(Refusal) {
        while let byte = input.first, !byte.isToken {
            let startsTLSHandshake = byte == 0x16
            if startsTLSHandshake { throw .malformed("this port speaks plain HTTP, not HTTPS") }
            guard byte == .carriageReturn || byte == .lineFeed, leadingBreaks < Self.mostLeadingBreaks else {
                throw .badRequestLine
            }
            leadingBreaks += 1
            _ = input.take(1)
        }
    }
}
