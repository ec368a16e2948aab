import Locking

/// Answers one request, from any thread. Only the first answer counts, and a responder that is released
/// without giving one answers 500, so no client waits for ever.
package final class Responder: Sendable {
    /// Is true until the connection has closed.
    typealias Presence = Locked<Bool>

    /// How work that was done away from the I/O loop ended.
    enum Outcome: Sendable {
        case response(Response)
        case refusal(Refusal)
        /// The request, with its content coding undone.
        case decoded(Request)
    }

    private let deliver: Locked<(@Sendable (Outcome) -> Void)?>
    private let client: Presence

    init(to client: Presence, deliver: @escaping @Sendable (Outcome) -> Void) {
        self.client = client
        self.deliver = Locked(deliver)
    }

    deinit { finish(.refusal(.unanswered)) }

    /// Whether the client is still there, as far as is known.
    package var isAwaited: Bool { client.withLock { $0 } }

    package func send(_ response: Response) { finish(.response(response)) }

    /// Answers with the handler's wording of a refusal, such as one from the worker pool.
    package func refuse(_ refusal: Refusal) { finish(.refusal(refusal)) }

    func finish(_ outcome: Outcome) {
        deliver.withLock { $0.take() }?(outcome)
    }
}
