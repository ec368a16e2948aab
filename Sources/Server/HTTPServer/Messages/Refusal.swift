/// Why a request is not served.
package struct Refusal: Error, Equatable, Sendable {
    package let status: Status
    /// A stable name for the kind of fault, such as `body-too-large`.
    package let code: String
    package let message: String

    package init(_ status: Status, code: String, message: String) {
        self.status = status
        self.code = code
        self.message = message
    }
}

extension Refusal {
    static func malformed(_ message: String) -> Self {
        Self(.badRequest, code: "malformed-request", message: message)
    }

    static func notImplemented(_ message: String) -> Self {
        Self(.notImplemented, code: "not-implemented", message: message)
    }

    static let unsupportedVersion = Self(
        .versionNotSupported, code: "unsupported-http-version", message: "only HTTP/1.1 and HTTP/1.0 are supported")

    static let unsupportedExpectation = Self(
        .expectationFailed, code: "unsupported-expectation", message: "the only Expect supported is '100-continue'")

    static func unsupportedCoding(_ coding: ArraySlice<UInt8>) -> Self {
        Self(
            .unsupportedMediaType, code: "unsupported-content-encoding",
            message: "Content-Encoding \(coding.quoted) is not supported; send the body as it is, or as 'gzip'")
    }

    static func invalidGzip(_ reason: String) -> Self {
        Self(.badRequest, code: "invalid-gzip", message: "the body is not valid gzip: \(reason)")
    }

    static func requestLineTooLong(limit: Int) -> Self {
        Self(.uriTooLong, code: "uri-too-long", message: "the request line is over the limit of \(size(limit))")
    }

    static func headTooLarge(_ what: String, limit: Int) -> Self {
        Self(.headerFieldsTooLarge, code: "headers-too-large", message: "\(what) are over the limit of \(size(limit))")
    }

    static func bodyTooLarge(_ what: String = "the body", limit: Int) -> Self {
        Self(.contentTooLarge, code: "body-too-large", message: "\(what) is over the limit of \(size(limit))")
    }

    static func timeout(_ what: String, limit: Duration) -> Self {
        Self(
            .requestTimeout, code: "request-timeout",
            message: "the request's \(what) did not arrive within the limit of \(time(limit))")
    }

    static func tooManyConnections(limit: Int) -> Self {
        busy("too-many-connections", "the server is at its limit of \(limit) open connections")
    }

    static func memoryFull(limit: Int) -> Self {
        busy("memory-full", "the server is at its limit of \(size(limit)) for bodies and responses held at once")
    }

    static func queueFull(limit: Int) -> Self {
        busy("queue-full", "the server is at its limit of \(limit) requests waiting for a worker")
    }

    static func queueTimeout(limit: Duration) -> Self {
        busy("queue-timeout", "no worker came free within the limit of \(time(limit))")
    }

    package static let shuttingDown = busy("shutting-down", "the server is shutting down")

    static let unanswered = Self(
        .internalServerError, code: "unanswered", message: "the server dropped the request without an answer")

    private static func busy(_ code: String, _ message: String) -> Self {
        Self(.serviceUnavailable, code: code, message: message)
    }

    private static func size(_ bytes: Int) -> String {
        if bytes > 0, bytes.isMultiple(of: 1 << 20) { return "\(bytes >> 20) MiB" }
        if bytes > 0, bytes.isMultiple(of: 1 << 10) { return "\(bytes >> 10) KiB" }
        return "\(bytes) bytes"
    }

    private static func time(_ duration: Duration) -> String {
        let milliseconds = duration.clampedNanoseconds / 1_000_000
        return milliseconds.isMultiple(of: 1000) ? "\(milliseconds / 1000) s" : "\(milliseconds) ms"
    }
}
