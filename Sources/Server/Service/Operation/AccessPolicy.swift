import CCrypto
import FramewrightKit
import HTTPServer
import SourceText

/// Who may ask: the bearer token, the names that the server answers to, and the web pages that may read its answers.
package struct AccessPolicy: Sendable {
    private let token: ContentHash?
    private let hosts: [[UInt8]]?
    private let origins: Set<String>

    /// - Parameters:
    ///   - hosts: The names allowed beside `localhost` and addresses; `nil` allows all.
    ///   - origins: Those that CORS lets in. `*` is any.
    package init(token: String? = nil, hosts: [String]? = nil, origins: [String] = []) {
        self.token = token.map { Self.digest(ArraySlice($0.utf8)) }
        let names = hosts.map { ["localhost"] + $0 }?.map { Array($0.lowercased().prefix { $0 != ":" }.utf8) }
        self.hosts = hosts?.contains("*") == true ? nil : names
        self.origins = Set(origins.map { $0.lowercased() })
    }

    /// The answer to a request that goes no further: a refusal, or a browser's preflight.
    func interception(of head: RequestHead) -> Response? {
        if hosts != nil, !head.hasAuthority(that: allows), !head.path.equals("/healthz"), !head.path.equals("/readyz") {
            let message =
                "this server does not answer to the host \(quoted(head.authority?.text ?? "")); --allow-host would let it"
            return Response(Problem(Refusal(.forbidden, code: "host-not-allowed", message: message)), to: head)
        }
        if head.method == .options, allowedOrigin(of: head) != nil {
            return Response(
                .noContent,
                headers: [
                    "Access-Control-Allow-Methods": "GET, HEAD, POST", "Access-Control-Max-Age": "7200",
                    "Access-Control-Allow-Headers":
                        "Authorization, Content-Type, Content-Encoding, If-Match, If-None-Match, Last-Event-ID, "
                        + "X-Request-Id",
                ])
        }
        guard let token, head.path.starts(with: "/v1".utf8) || head.path.equals("/metrics") else { return nil }
        let words = head[.authorization]?.split(separator: UInt8(ascii: " "), maxSplits: 1) ?? []
        let given = words.count == 2 && words[0].text.lowercased() == "bearer" ? words[1] : nil
        if let given, Self.areEqual(Self.digest(given.drop { $0 == UInt8(ascii: " ") }), token) { return nil }
        let message = given == nil ? "this server needs 'Authorization: Bearer' and its token" : "the token is wrong"
        return Response(Problem(Refusal(.unauthorized, code: "unauthorized", message: message)), to: head)
            .addingHeader(
                "WWW-Authenticate", #"Bearer realm="framewright""# + (given == nil ? "" : #", error="invalid_token""#))
    }

    func addCrossOriginHeaders(to response: inout Response, for head: RequestHead?) {
        guard !origins.isEmpty else { return }
        let isOpen = origins.contains("*")
        if !isOpen { response.addHeader("Vary", "Origin") }
        guard let origin = isOpen ? "*" : head.flatMap(allowedOrigin) else { return }
        response.addHeader("Access-Control-Allow-Origin", origin)
        response.addHeader("Access-Control-Expose-Headers", "ETag, Cache-Status, Retry-After, X-Request-Id")
    }

    private func allowedOrigin(of head: RequestHead) -> String? {
        head[.origin].map(\.text).flatMap { origins.contains($0) || origins.contains("*") ? $0 : nil }
    }

    /// A web page reaches a local server by pointing a name of its own at it. An address cannot be pointed.
    private func allows(_ authority: UnsafeRawBufferPointer) -> Bool {
        let name = UnsafeRawBufferPointer(rebasing: authority.prefix { $0 != UInt8(ascii: ":") })
        let isAddress =
            name.first == UInt8(ascii: "[") || name.allSatisfy { (UInt8(ascii: ".")...UInt8(ascii: "9")).contains($0) }
        if isAddress || hosts?.contains(where: name.elementsEqual) == true { return true }
        let lowered = name.text.lowercased()
        return lowered.hasSuffix(".localhost") || hosts?.contains(Array(lowered.utf8)) == true
    }

    /// Digests are compared, so that not even the token's length shows in the time taken.
    private static func digest(_ token: ArraySlice<UInt8>) -> ContentHash {
        var hasher = ContentHasher()
        hasher.add(bytes: token)
        return hasher.finalize()
    }

    private static func areEqual(_ left: ContentHash, _ right: ContentHash) -> Bool {
        withUnsafeBytes(of: left) { left in
            withUnsafeBytes(of: right) { CRYPTO_memcmp(left.baseAddress, $0.baseAddress, left.count) == 0 }
        }
    }
}
