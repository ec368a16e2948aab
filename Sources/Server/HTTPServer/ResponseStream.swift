import Locking

/// The body of a response that has no end. Any thread may write to it.
///
/// A message replaces any that the client has not begun to take, so a slow client costs no more than a quick one.
package final class ResponseStream: Sendable {
    private struct State {
        var next: [UInt8]?
        var isClosed = false
        var whenClosed: (@Sendable () -> Void)?
    }

    /// What is sent after a silence, so that proxies keep the connection and a client that has gone is noticed.
    let heartbeat: [UInt8]
    /// The size of the request's head, which the handler may keep for as long as the stream lasts.
    let heldBytes: Int
    private let state = Locked(State())
    private let wake: @Sendable () -> Void

    init(heartbeat: [UInt8], heldBytes: Int, wake: @escaping @Sendable () -> Void) {
        self.heartbeat = heartbeat
        self.heldBytes = heldBytes
        self.wake = wake
    }

    package func send(_ message: [UInt8]) {
        let isFirst = state.withLock { state in
            guard !state.isClosed else { return false }
            defer { state.next = message }
            return state.next == nil
        }
        if isFirst { wake() }
    }

    /// Sets what is called, once, when the connection ends. It is called on an I/O loop, and must not block.
    package func whenClosed(_ action: @escaping @Sendable () -> Void) {
        let isClosed = state.withLock { state in
            if !state.isClosed { state.whenClosed = action }
            return state.isClosed
        }
        if isClosed { action() }
    }

    func takeMessage() -> [UInt8]? { state.withLock { $0.next.take() } }

    func close() {
        state.withLock { state in
            (state.isClosed, state.next) = (true, nil)
            return state.whenClosed.take()
        }?()
    }
}
