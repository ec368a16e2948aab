/// What the transport allows. Past a limit, the refusal names it.
package struct ServerLimits: Sendable {
    /// The request line and headers together; also a chunked body's extensions and trailers together.
    package var headBytes: Int = 32 << 10
    /// A body, before and after its content coding is undone, unless the handler chooses otherwise.
    package var bodyBytes: Int = 8 << 20
    /// All unfinished requests and unsent responses together.
    package var heldBytes: Int = 512 << 20
    package var connections: Int = 10_000
    /// From connecting, or from a later request's first byte, to the end of the headers.
    package var headTime: Duration = .seconds(10)
    package var bodyTime: Duration = .seconds(30)
    /// For the client to take one response.
    package var responseTime: Duration = .seconds(30)
    package var idleTime: Duration = .seconds(75)
    /// The longest silence on a stream.
    package var heartbeatTime: Duration = .seconds(15)
    /// How long a closing connection discards input, so that a client that is still sending sees the last response.
    package var lingerTime: Duration = .seconds(5)

    package init() {}
}
