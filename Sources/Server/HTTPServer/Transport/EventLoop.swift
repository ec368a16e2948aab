import Glibc

/// Waits for its share of the connections, and tells each when it can go on or has run out of time.
///
/// Once `run` starts, only its queue touches a loop and its connections. Other threads use the mailbox.
final class EventLoop: @unchecked Sendable {
    let resources: ServerResources
    let mailbox: Mailbox
    let poller: Poller
    /// One buffer each way serves all connections, so an idle one holds none.
    let input = UnsafeMutableRawBufferPointer.allocate(byteCount: 64 << 10, alignment: 16)
    let output = OutputBuffer()
    /// When the loop last woke.
    @exclusivity(unchecked) private(set) var now = Moment.now
    @exclusivity(unchecked) private(set) var drainDeadline: Moment?

    /// By socket.
    @exclusivity(unchecked) private var connections: [Connection?] = []
    @exclusivity(unchecked) private var connectionCount = 0
    @exclusivity(unchecked) private var acceptor: Acceptor?
    @exclusivity(unchecked) private var nextSweep = Moment.never

    init(mailbox: Mailbox, resources: ServerResources) throws(SystemError) {
        self.mailbox = mailbox
        self.resources = resources
        poller = try Poller()
        try poller.watch(mailbox.descriptor)
    }

    deinit { input.deallocate() }

    /// Makes this the loop that accepts for all. Call it before `run`.
    func accept(from listener: Listener, for mailboxes: [Mailbox]) throws(SystemError) {
        try poller.watch(listener.descriptor)
        acceptor = Acceptor(listener: listener, mailboxes: mailboxes, connections: resources.connections)
    }

    func run() {
        while drainDeadline.map({ now < $0 && connectionCount > 0 }) ?? true {
            let ready = poller.wait(milliseconds: min(nextSweep, drainDeadline ?? .never).milliseconds(after: now))
            now = .now
            output.updateDate()
            var hasMail = false
            for index in 0..<ready {
                let descriptor = poller.readyDescriptor(at: index)
                if Int(descriptor) < connections.count, let connection = connections[Int(descriptor)] {
                    connection.becameReady(on: self)
                } else if descriptor == mailbox.descriptor {
                    hasMail = true
                } else {
                    acceptWaiting()
                }
            }
            // Mail comes last, so that a new connection cannot get an event meant for a closed one of the same number.
            if hasMail { readMail() }
            if nextSweep <= now { sweep() }
        }
        mailbox.close()
        for case let connection? in connections { connection.close(on: self) }
    }

    /// Makes sure that the loop looks at deadlines again by then.
    func wake(by deadline: Moment) {
        if deadline < nextSweep { nextSweep = deadline }
    }

    /// Closes a connection's socket and forgets it.
    func remove(socket: Int32) {
        connections[Int(socket)] = nil
        connectionCount -= 1
        resources.connections.add(-1)
        poller.forget(socket)
        close(socket)
    }

    private func acceptWaiting() {
        guard acceptor?.accept(upTo: 64) == false, let listener = acceptor?.listener else { return }
        // The listener stays readable, and would spin the loop. The next sweep listens again.
        poller.change(listener.descriptor, to: .nothing)
        wake(by: now + .milliseconds(50))
    }

    private func readMail() {
        for letter in mailbox.collect() {
            switch letter {
            case .accepted(let socket, let isOverLimit): adopt(socket, isOverLimit: isOverLimit)
            case .finished(let connection, let outcome): connection.finish(with: outcome, on: self)
            case .streamed(let connection): connection.proceed(on: self)
            case .drain(let deadline): drain(until: deadline)
            }
        }
    }

    private func adopt(_ socket: Int32, isOverLimit: Bool) {
        let connection = Connection(socket: socket, resources: resources)
        connections += repeatElement(nil, count: max(0, Int(socket) + 1 - connections.count))
        connections[Int(socket)] = connection
        connectionCount += 1
        guard (try? poller.watch(socket)) != nil else { return connection.close(on: self) }
        connection.start(isOverLimit: isOverLimit, on: self)
    }

    private func drain(until deadline: Moment) {
        if var acceptor = acceptor.take() {
            // Clients in the backlog believe that they are connected. They reach each loop before the news does.
            _ = acceptor.accept(upTo: Int(SOMAXCONN))
            shutdown(acceptor.listener.descriptor, Int32(SHUT_RDWR))
            for mailbox in acceptor.mailboxes { mailbox.post(.drain(until: deadline)) }
        } else if drainDeadline == nil {
            drainDeadline = deadline
            for case let connection? in connections { connection.drain(on: self) }
        }
    }

    /// Deadlines move with every request and are seldom met, so a rare scan is cheaper than keeping them sorted.
    private func sweep() {
        if let listener = acceptor?.listener { poller.change(listener.descriptor, to: .reading) }
        nextSweep = .never
        for case let connection? in connections {
            if connection.deadline <= now { connection.timeOut(on: self) }
            wake(by: connection.deadline)
        }
        nextSweep = max(nextSweep, now + .milliseconds(50))
    }
}
