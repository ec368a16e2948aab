import CCurl
import FramewrightKit

/// A URL as libcurl, which will fetch it, reads it.
struct WebAddress {
    let text: String
    /// The scheme, host and port.
    private let server: [String?]
    /// With its percent-encoding undone.
    private let path: String
    let hasQuery: Bool

    /// - Parameter base: What a relative reference starts from.
    init?(_ reference: String, from base: String? = nil) {
        let url = curl_url()
        defer { curl_url_cleanup(url) }
        func part(_ name: CURLUPart, _ flags: Int32 = 0) -> String? {
            var value: UnsafeMutablePointer<CChar>?
            defer { curl_free(value) }
            return curl_url_get(url, name, &value, UInt32(flags)) == CURLUE_OK ? value.map { String(cString: $0) } : nil
        }
        for step in [base, reference].compactMap({ $0 }) {
            guard curl_url_set(url, CURLUPART_URL, step, UInt32(CURLU_ALLOW_SPACE)) == CURLUE_OK else { return nil }
        }
        guard let text = part(CURLUPART_URL), let path = part(CURLUPART_PATH, CURLU_URLDECODE) else { return nil }
        (self.text, self.path, hasQuery) = (text, path, part(CURLUPART_QUERY) != nil)
        server = [part(CURLUPART_SCHEME), part(CURLUPART_HOST)?.lowercased(), part(CURLUPART_PORT, CURLU_DEFAULT_PORT)]
    }

    /// The path from a mount's URL to this one; `nil` unless this lies under it, and is not hidden.
    func path(under base: WebAddress) -> String? {
        guard server == base.server, path.pathNames.starts(with: base.path.pathNames) else { return nil }
        let rest = path.pathNames.dropFirst(base.path.pathNames.count).joined(separator: "/")
        return Location.isPlain(rest) && !rest.isHiddenFromProjects ? rest : nil
    }

    func url(of path: String) -> String {
        let names = path.pathNames.map { name in
            let escaped = curl_easy_escape(nil, String(name), 0)
            defer { curl_free(escaped) }
            return escaped.map { String(cString: $0) } ?? ""
        }
        return text + (text.hasSuffix("/") ? "" : "/") + names.joined(separator: "/")
    }
}
