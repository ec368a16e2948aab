/// A whole request.
package struct Request: Equatable, Sendable {
    package let head: RequestHead
    /// The content, with chunking and `Content-Encoding` undone.
    package let body: [UInt8]
}

/// A request's method. Which of them a route allows is the handler's business.
package enum Method: Sendable {
    case get, head, post, options
    /// Any other: `RequestHead.methodName` says which.
    case other
}
