/// A response as a test sees it.
package struct ClientResponse: Sendable {
    package let status: Int
    /// By name in lower case. Repeated headers are joined with commas.
    package let headers: [String: String]
    package var body: [UInt8]

    package var text: String { String(decoding: body, as: UTF8.self) }

    /// Reads a status line and headers. If interim responses come first, the last one counts.
    init(head: [UInt8], body: [UInt8] = []) throws(ClientError) {
        let lines = String(decoding: head, as: UTF8.self).split(separator: "\r\n")
        guard let start = lines.lastIndex(where: { $0.hasPrefix("HTTP/1.1 ") }),
            let status = Int(lines[start].dropFirst(9).prefix(3))
        else { throw ClientError("not a response: \(lines.prefix(3))") }
        let fields = lines[(start + 1)...].map { line in
            let name = line.prefix { $0 != ":" }
            return (name.lowercased(), String(line.dropFirst(name.count + 1).drop { $0 == " " }))
        }
        self.status = status
        headers = Dictionary(fields) { "\($0), \($1)" }
        self.body = body
    }
}

/// A failure to get a response at all.
package struct ClientError: Error, CustomStringConvertible {
    package let description: String

    init(_ description: String) {
        self.description = description
    }
}
