import CCurl

/// Talks to a server on loopback through libcurl, and keeps its connection between requests.
package final class CurlClient {
    package enum Body: Sendable {
        case none
        /// As `curl --data-binary` sends it.
        case raw([UInt8])
        /// As `curl --json` sends it.
        case json(String)
        /// As `curl -F` sends it.
        case form([Part])

        package static func text(_ text: String) -> Self { .raw(Array(text.utf8)) }
    }

    package struct Part: Sendable {
        let name: String
        let fileName: String?
        let content: [UInt8]

        package init(_ name: String, fileName: String? = nil, bytes: [UInt8]) {
            self.name = name
            self.fileName = fileName
            content = bytes
        }

        package init(_ name: String, fileName: String? = nil, text: String) {
            self.init(name, fileName: fileName, bytes: Array(text.utf8))
        }
    }

    private final class Sink {
        var bytes: [UInt8] = []
    }

    private static let setUp = curl_global_init(Int(CURL_GLOBAL_DEFAULT))
    private let handle: UnsafeMutableRawPointer?
    private let origin: String
    /// How many connections the requests so far have needed.
    package private(set) var connectionsMade = 0

    package init(port: UInt16, ipv6: Bool = false) {
        handle = Self.setUp == CURLE_OK ? curl_easy_init() : nil
        origin = "http://\(ipv6 ? "[::1]" : "127.0.0.1"):\(port)"
    }

    deinit { curl_easy_cleanup(handle) }

    package func get(_ target: String, headers: [String] = [], compressed: Bool = false) throws -> ClientResponse {
        try send("GET", target, headers: headers, compressed: compressed)
    }

    package func post(
        _ target: String, _ body: Body, headers: [String] = [], compressed: Bool = false
    ) throws -> ClientResponse {
        try send("POST", target, body, headers: headers, compressed: compressed)
    }

    /// - Parameters:
    ///   - headers: Lines as `curl -H` takes them.
    ///   - compressed: Asks for gzip and undoes it, as `curl --compressed` does.
    package func send(
        _ method: String, _ target: String, _ body: Body = .none, headers: [String] = [], compressed: Bool = false
    ) throws -> ClientResponse {
        guard target.hasPrefix("/") else { throw ClientError("the target must be a path") }
        let form = curl_mime_init(handle)
        var lines: UnsafeMutablePointer<curl_slist>?
        defer {
            curl_easy_reset(handle)
            curl_mime_free(form)
            curl_slist_free_all(lines)
        }
        fw_curl_set_string(handle, CURLOPT_URL, origin + target)
        fw_curl_set_string(handle, CURLOPT_PROXY, "")
        fw_curl_set_string(handle, CURLOPT_CUSTOMREQUEST, method)
        fw_curl_set_long(handle, CURLOPT_NOBODY, method == "HEAD" ? 1 : 0)
        fw_curl_set_long(handle, CURLOPT_PATH_AS_IS, 1)
        fw_curl_set_long(handle, CURLOPT_NOSIGNAL, 1)
        fw_curl_set_long(handle, CURLOPT_TIMEOUT, 120)
        if compressed { fw_curl_set_string(handle, CURLOPT_ACCEPT_ENCODING, "gzip") }
        for line in headers { lines = curl_slist_append(lines, line) }

        switch body {
        case .none: break
        case .raw(let bytes): attach(bytes)
        case .json(let text):
            attach(Array(text.utf8))
            lines = curl_slist_append(lines, "Content-Type: application/json")
        case .form(let parts):
            for part in parts { add(part, to: form) }
            fw_curl_set_pointer(handle, CURLOPT_MIMEPOST, UnsafeRawPointer(form))
        }
        fw_curl_set_pointer(handle, CURLOPT_HTTPHEADER, lines)
        return try perform()
    }

    private func attach(_ bytes: [UInt8]) {
        fw_curl_set_long(handle, CURLOPT_POSTFIELDSIZE, bytes.count)
        fw_curl_set_pointer(handle, CURLOPT_COPYPOSTFIELDS, bytes + [0])
    }

    private func add(_ part: Part, to form: OpaquePointer?) {
        let field = curl_mime_addpart(form)
        curl_mime_name(field, part.name)
        if let fileName = part.fileName { curl_mime_filename(field, fileName) }
        curl_mime_data(field, part.content.map { CChar(truncatingIfNeeded: $0) } + [0], part.content.count)
    }

    private func perform() throws -> ClientResponse {
        let (head, body) = (Sink(), Sink())
        let collect: curl_write_callback = { data, _, count, sink in
            guard let sink else { return 0 }
            Unmanaged<Sink>.fromOpaque(sink).takeUnretainedValue().bytes += UnsafeRawBufferPointer(
                start: data, count: count)
            return count
        }
        fw_curl_set_writer(handle, CURLOPT_HEADERFUNCTION, collect)
        fw_curl_set_writer(handle, CURLOPT_WRITEFUNCTION, collect)
        fw_curl_set_pointer(handle, CURLOPT_HEADERDATA, Unmanaged.passUnretained(head).toOpaque())
        fw_curl_set_pointer(handle, CURLOPT_WRITEDATA, Unmanaged.passUnretained(body).toOpaque())
        let result = curl_easy_perform(handle)
        guard result == CURLE_OK else { throw ClientError(String(cString: curl_easy_strerror(result))) }
        var connections = 0
        fw_curl_get_long(handle, CURLINFO_NUM_CONNECTS, &connections)
        connectionsMade += connections
        return try ClientResponse(head: head.bytes, body: body.bytes)
    }
}
