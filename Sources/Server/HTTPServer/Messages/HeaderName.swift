/// The request headers whose place is noted while parsing.
package enum HeaderName: Int, CaseIterable, Sendable {
    case host, accept, acceptEncoding, contentType, contentLength, connection
    case ifMatch, ifNoneMatch, authorization, origin, expect, contentEncoding, transferEncoding, requestID
    case acceptLanguage

    var spelling: StaticString {
        switch self {
        case .host: "Host"
        case .accept: "Accept"
        case .acceptEncoding: "Accept-Encoding"
        case .acceptLanguage: "Accept-Language"
        case .contentType: "Content-Type"
        case .contentLength: "Content-Length"
        case .connection: "Connection"
        case .ifMatch: "If-Match"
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
        // The length and one letter leave a single name to compare.
        let initial = Unicode.Scalar((name.first ?? 0).lowercased)
        switch name.count {
        case 4: self = .host
        case 6: self = initial == "a" ? .accept : initial == "o" ? .origin : .expect
        case 8: self = .ifMatch
        case 10: self = .connection
        case 12: self = initial == "c" ? .contentType : .requestID
        case 13: self = initial == "i" ? .ifNoneMatch : .authorization
        case 14: self = .contentLength
        case 15: self = name[7].lowercased == UInt8(ascii: "l") ? .acceptLanguage : .acceptEncoding
        case 16: self = .contentEncoding
        case 17: self = .transferEncoding
        default: return nil
        }
        guard name.equalsIgnoringCase(spelling) else { return nil }
    }
}
