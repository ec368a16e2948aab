/// The request headers whose place is noted while parsing.
package enum HeaderName: Int, CaseIterable, Sendable {
    case host, accept, acceptEncoding, contentType, contentLength, connection
    case ifNoneMatch, authorization, origin, expect, contentEncoding, transferEncoding, requestID

    var spelling: StaticString {
        switch self {
        case .host: "Host"
        case .accept: "Accept"
        case .acceptEncoding: "Accept-Encoding"
        case .contentType: "Content-Type"
        case .contentLength: "Content-Length"
        case .connection: "Connection"
        case .ifNoneMatch: "If-None-Match"
        case .authorization: "Authorization"
        case .origin: "Origin"
        case .expect: "Expect"
        case .contentEncoding: "Content-Encoding"
        case .transferEncoding: "Transfer-Encoding"
        case .requestID: "X-Request-Id"
        }
    }

    /// Whether the value is a list, which may be spread over several lines.
    var mayRepeat: Bool {
        switch self {
        case .host, .contentType, .contentLength, .authorization, .origin: false
        default: true
        }
    }

    init?(_ name: UnsafeRawBufferPointer) {
        var index = 0
        while let candidate = Self(rawValue: index) {
            if name.equalsIgnoringCase(candidate.spelling) {
                self = candidate
                return
            }
            index += 1
        }
        return nil
    }
}
