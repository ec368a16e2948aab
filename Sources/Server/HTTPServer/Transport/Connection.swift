import Glibc

/// One client's socket: when to read, write, wait and close. `Connection+Requests` serves what is read.
///
/// Requests are served one at a time. Nothing is read while one is with the handler or a response is unsent, which
/// keeps pipelined answers in order and pushes back on a client that does not read.
/// Only its loop's queue touches a connection; other threads merely carry it back there.
final class Connection: @unchecked Sendable {
    /// What the connection is waiting for, each with its own time limit.
    private enum Phase {
        case nextRequest, head, body, handler, writing, streaming, lingering, closed
    }

    /// How the connection ends once its output has gone.
    enum Ending {
        /// The client asked for it, and has sent nothing more.
        case atOnce
        /// Closing with input unread would reset the connection, and the client could lose the response.
        case afterLingering
    }

    let resources: ServerResources
    @exclusivity(unchecked) var parser: RequestParser
    /// The request that is away from the loop, and the memory that it holds.
    @exclusivity(unchecked) var pending: (head: RequestHead, heldBytes: Int)?
    /// The pending request's outcome, if it came while earlier responses were still unsent.
    @exclusivity(unchecked) var heldOutcome: Responder.Outcome?
    /// Is made for the first request that leaves the loop.
    @exclusivity(unchecked) var presence: Responder.Presence?
    /// The body of the last response, while that goes on.
    @exclusivity(unchecked) var stream: ResponseStream?
    @exclusivity(unchecked) var ending: Ending?
    /// Set with each response, since each one restarts the time limits.
    @exclusivity(unchecked) var hasAnswered = false
    @exclusivity(unchecked) var unsent = UnsentBytes()
    @exclusivity(unchecked) private(set) var deadline = Moment.never

    private let socket: Int32
    @exclusivity(unchecked) private var phase = Phase.head
    @exclusivity(unchecked) private var interest = Poller.Interest.reading
    /// Input that was read but has to wait its turn.
    @exclusivity(unchecked) private var backlog: [UInt8] = []
    @exclusivity(unchecked) private var chargedBytes = 0
    /// How much of the body had come when its time last started to run.
    private var timedBodyBytes = 0

    init(socket: Int32, resources: ServerResources) {
        self.socket = socket
        self.resources = resources
        parser = RequestParser(headLimit: resources.limits.headBytes)
    }

    deinit { resources.memory.add(-chargedBytes) }

    var isClosed: Bool { phase == .closed }
    var canTakeRequest: Bool { pending == nil && ending == nil && unsent.isEmpty && !isClosed }

    func start(isOverLimit: Bool, on loop: EventLoop) {
        enter(.head, on: loop)
        guard isOverLimit else { return }
        abort(with: .tooManyConnections(limit: resources.connections.limit), on: loop)
        proceed(on: loop)
    }

    func becameReady(on loop: EventLoop) {
        switch interest {
        case .reading: receive(on: loop)
        case .writing: if unsent.send(to: socket) { proceed(on: loop) } else { close(on: loop) }
        case .endOfInput: askWhetherClientWaits(on: loop)
        case .nothing: close(on: loop)
        }
    }

    /// A client that has left looks like one that has only finished sending, until something is sent to it. Its system
    /// then resets the connection. One that still waits passes over an interim response, as HTTP/1.1 requires.
    private func askWhetherClientWaits(on loop: EventLoop) {
        wait(for: .nothing, on: loop)
        guard let head = pending?.head, !head.isHTTP10, resources.handler.isWorthStopping(head) else { return }
        loop.output.addContinue()
        proceed(on: loop)
    }

    func timeOut(on loop: EventLoop) {
        switch phase {
        case .head where parser.isInsideRequest:
            abort(with: .timeout("headers", limit: resources.limits.headTime), on: loop)
        case .body where parser.bodyBytes - timedBodyBytes >= resources.limits.bodyBytes:
            // An archive may be many times as large as any other body, and gets as much time for each such part.
            timedBodyBytes = parser.bodyBytes
            deadline = loop.now + resources.limits.bodyTime
            loop.wake(by: deadline)
        case .body:
            abort(with: .timeout("body", limit: resources.limits.bodyTime), on: loop)
        case .streaming:
            send(stream?.heartbeat, on: loop)
        case .writing:
            // A reset also frees what the kernel still holds for a client that does not read.
            var reset = linger(l_onoff: 1, l_linger: 0)
            setsockopt(socket, SOL_SOCKET, SO_LINGER, &reset, socklen_t(MemoryLayout<linger>.size))
            close(on: loop)
        default:
            close(on: loop)
        }
        proceed(on: loop)
    }

    /// The connection's next response is its last. If no request comes within a second, it is closed.
    func drain(on loop: EventLoop) {
        stream.take()?.close()
        if phase == .streaming { return close(on: loop) }
        guard phase == .nextRequest || phase == .lingering || (phase == .head && !parser.isInsideRequest) else {
            return
        }
        // A request may already be on its way, and a proxy does not retry one that it has sent.
        deadline = min(deadline, loop.now + .seconds(1))
        loop.wake(by: deadline)
    }

    func close(on loop: EventLoop) {
        guard !isClosed else { return }
        (phase, deadline, backlog, unsent) = (.closed, .never, [], UnsentBytes())
        parser = RequestParser(headLimit: 0)
        stream.take()?.close()
        presence?.withLock { $0 = false }
        account()
        loop.remove(socket: socket)
    }

    /// Serves the input that was waiting, sends the output, and decides what to wait for next.
    func proceed(on loop: EventLoop) {
        if unsent.isEmpty, let outcome = heldOutcome.take() { return finish(with: outcome, on: loop) }
        if !backlog.isEmpty, canTakeRequest {
            let waiting = backlog
            backlog = []
            waiting.withUnsafeBytes { consume($0, on: loop) }
        }
        flush(on: loop)
        if unsent.isEmpty { send(stream?.takeMessage(), on: loop) }
        account()
        guard !isClosed else { return }

        let next = nextPhase
        if next == .lingering, phase != .lingering {
            if ending == .atOnce { return close(on: loop) }
            shutdown(socket, Int32(SHUT_WR))
        }
        if next != phase || hasAnswered { enter(next, on: loop) }
        if next == .nextRequest, loop.drainDeadline != nil { drain(on: loop) }
    }

    func flush(on loop: EventLoop) {
        if !loop.output.flush(to: socket, keepingRestIn: &unsent) { close(on: loop) }
    }

    /// Sends a message from where it is, since many streams share it. A client that cannot be kept for is dropped.
    private func send(_ message: [UInt8]?, on loop: EventLoop) {
        guard let message else { return }
        (unsent, hasAnswered) = (UnsentBytes(first: message[...]), true)
        if !unsent.send(to: socket) || unsent.heldBytes > max(0, resources.memory.available) { close(on: loop) }
    }

    /// Brings the server's count of held memory up to date. A request that is answered at once never touches it.
    func account() {
        let away = pending?.heldBytes ?? stream?.heldBytes ?? 0
        let held = parser.heldBytes + backlog.count + unsent.heldBytes + away
        guard held != chargedBytes else { return }
        resources.memory.add(held - chargedBytes)
        chargedBytes = held
    }

    private var nextPhase: Phase {
        if !unsent.isEmpty { return .writing }
        if pending != nil { return .handler }
        if stream != nil { return .streaming }
        if ending != nil { return .lingering }
        if parser.head != nil { return .body }
        return parser.isInsideRequest || (phase == .head && !hasAnswered) ? .head : .nextRequest
    }

    private func enter(_ next: Phase, on loop: EventLoop) {
        (phase, hasAnswered) = (next, false)
        switch next {
        case .nextRequest: deadline = loop.now + resources.limits.idleTime
        case .head: deadline = loop.now + resources.limits.headTime
        case .body: (deadline, timedBodyBytes) = (loop.now + resources.limits.bodyTime, 0)
        case .writing: deadline = loop.now + resources.limits.responseTime
        case .streaming: deadline = loop.now + resources.limits.heartbeatTime
        case .lingering: deadline = loop.now + resources.limits.lingerTime
        case .handler, .closed: deadline = .never
        }
        loop.wake(by: deadline)

        wait(for: next == .writing ? .writing : next == .handler ? .endOfInput : .reading, on: loop)
    }

    private func wait(for wanted: Poller.Interest, on loop: EventLoop) {
        if wanted != interest { loop.poller.change(socket, to: wanted) }
        interest = wanted
    }

    private func receive(on loop: EventLoop) {
        let result = recv(socket, loop.input.baseAddress, loop.input.count, 0)
        guard let count = UnsentBytes.progress(result) else { return close(on: loop) }
        if result == 0 {
            guard parser.isInsideRequest else { return close(on: loop) }
            abort(with: .malformed("the connection ended before the request was complete"), on: loop)
        } else if phase != .lingering {
            consume(UnsafeRawBufferPointer(rebasing: loop.input[..<count]), on: loop)
        }
        proceed(on: loop)
    }

    private func consume(_ bytes: UnsafeRawBufferPointer, on loop: EventLoop) {
        var rest = bytes
        while !rest.isEmpty, canTakeRequest { serveRequest(from: &rest, on: loop) }
        guard !rest.isEmpty, !isClosed else { return }
        if ending == nil { backlog = Array(rest) } else { ending = .afterLingering }
    }

    /// Makes the response that is being written the last.
    func end(clientAsked: Bool) {
        ending = clientAsked && backlog.isEmpty ? .atOnce : .afterLingering
        backlog = []
    }
}
