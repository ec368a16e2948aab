/// What a server serves. Every method is called on an I/O loop, on several at once, and must not block.
package protocol RequestHandler: Sendable {
    /// Answers a whole request. A `HEAD` is answered like a `GET`: the server leaves the body out.
    func reply(to request: Request) -> Reply

    /// The most bytes that this request's body may have, or nil for the server's own limit.
    func bodyLimit(for head: RequestHead) -> Int?

    /// Words a refusal. There is no head if the request could not be read that far.
    /// The server adds `Retry-After` or `Accept-Encoding` where the status calls for it.
    func response(for refusal: Refusal, to head: RequestHead?) -> Response
}

extension RequestHandler {
    package func bodyLimit(for head: RequestHead) -> Int? { nil }

    package func response(for refusal: Refusal, to head: RequestHead?) -> Response {
        Response(refusal.status, text: refusal.message + "\n")
    }
}

/// A handler's answer, or its promise of one.
package enum Reply {
    case now(Response)
    /// The closure is called at once, on the I/O loop, and passes the responder to whatever will answer.
    case later((Responder) -> Void)
}
