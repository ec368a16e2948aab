/// A response, already in the bytes that go on the wire. Copies share them, so a cached one costs nothing to reuse.
///
/// The server writes `Content-Length`, `Date` and `Connection` itself.
package struct Response: Sendable {
    package let status: Status
    package let body: [UInt8]
    /// The status line and the header lines, without the blank line that ends them.
    private(set) var head: [UInt8]

    /// Header names are literals, and values have their control characters percent-encoded, so no text from a
    /// request can add a line.
    package init(_ status: Status, headers: KeyValuePairs<StaticString, String> = [:], body: [UInt8] = []) {
        self.init(status, headers: headers, unframedBody: body)
        if status.allowsBody { addHeader("Content-Length", String(body.count)) }
    }

    /// The head of a stream, whose end is that of its connection.
    package init(streamWithHeaders headers: KeyValuePairs<StaticString, String>) {
        self.init(.ok, headers: headers, unframedBody: [])
    }

    private init(_ status: Status, headers: KeyValuePairs<StaticString, String>, unframedBody body: [UInt8]) {
        self.status = status
        self.body = status.allowsBody ? body : []
        head = []
        head.reserveCapacity(256)
        head.append(contentsOf: "HTTP/1.1 \(status.code) \(status.reason)\r\n".utf8)
        for (name, value) in headers { addHeader(name, value) }
    }

    package init(_ status: Status, text: String) {
        self.init(status, headers: ["Content-Type": "text/plain; charset=utf-8"], body: Array(text.utf8))
    }

    /// What the response weighs in a cache.
    package var byteCount: Int { head.count + body.count }

    package mutating func addHeader(_ name: StaticString, _ value: String) {
        head.append(name)
        head.append(": ")
        for byte in value.utf8 {
            if byte.isFieldText {
                head.append(byte)
            } else {
                head.append(byte < 16 ? "%0" : "%")
                head.append(contentsOf: String(byte, radix: 16, uppercase: true).utf8)
            }
        }
        head.append("\r\n")
    }

    /// A copy with one more header. The body stays shared.
    package func addingHeader(_ name: StaticString, _ value: String) -> Response {
        var copy = self
        copy.addHeader(name, value)
        return copy
    }
}
