/// What a server serves. Every method is called on an I/O loop, on several at once, and must not block.
package protocol RequestHandler: Sendable {
    /// Answers a request by its head alone, or gives nil to let it pass. Its body is then neither held nor inflated.
    func interception(of head: RequestHead) -> Response?

    /// Answers a whole request. A `HEAD` is answered like a `GET`: the server leaves the body out.
    func reply(to request: Request) -> Reply

    /// The most bytes that this request's body may have, or nil for the server's own limit.
    func bodyLimit(for head: RequestHead) -> Int?

    /// Whether a gzipped body is handed over as it came, because the handler inflates it a piece at a time.
    func inflatesOwnBody(of head: RequestHead) -> Bool

    /// Whether the request may take so long that it is worth an interim response to learn if its client has left.
    func isWorthStopping(_ head: RequestHead) -> Bool

    /// Words a refusal. There is no head if the request could not be read that far.
    /// The server adds `Accept-Encoding` to a 415, and `Retry-After` to every 503.
    func response(for refusal: Refusal, to head: RequestHead?) -> Response

    /// Has a last look at every response, refusals included.
    /// - Parameter elapsed: Since the loop read the request's last byte; zero for an answer that was given at once.
    func willSend(_ response: inout Response, to head: RequestHead?, after elapsed: Duration)
}

extension RequestHandler {
    package func interception(of head: RequestHead) -> Response? { nil }

    package func bodyLimit(for head: RequestHead) -> Int? { nil }

    package func inflatesOwnBody(of head: RequestHead) -> Bool { false }

    package func isWorthStopping(_ head: RequestHead) -> Bool { false }

    package func willSend(_ response: inout Response, to head: RequestHead?, after elapsed: Duration) {}

    package func response(for refusal: Refusal, to head: RequestHead?) -> Response {
        Response(refusal.status, text: refusal.message + "\n")
    }
}

/// A handler's answer, or its promise of one.
package enum Reply {
    case now(Response)
    /// The closure is called at once, on the I/O loop, and passes the responder to whatever will answer.
    case later((Responder) -> Void)
    /// A head, and then a body that lasts as long as the connection. The closure is called at once, on the I/O loop.
    case stream(Response, heartbeat: [UInt8], (ResponseStream) -> Void)
}
