import CLinux
import Dispatch
import Glibc

/// An HTTP/1.1 server: one epoll loop a core, each on its own serial queue. It serves from `init` to `shutDown`.
package final class Server: Sendable {
    /// The port in use, which the system chose if 0 was asked for.
    package let port: UInt16
    private let resources: ServerResources
    private let mailboxes: [Mailbox]
    private let running = DispatchGroup()

    /// - Parameters:
    ///   - host: An IPv4 or IPv6 address, or a name. `::` listens on every address of both kinds.
    ///   - pool: Inflates gzipped request bodies. The handler may share it; whoever made it shuts it down.
    package init(
        host: String = "127.0.0.1", port: UInt16, limits: ServerLimits = ServerLimits(),
        loops: Int = WorkerPool.coreCount, pool: WorkerPool, handler: any RequestHandler
    ) throws(SystemError) {
        signal(SIGPIPE, SIG_IGN)
        var limits = limits
        // The rest is for files, for fetches, and for telling the connections that are over the limit so.
        limits.connections = min(limits.connections, Int(fw_raise_descriptor_limit()) / 4 * 3)
        resources = ServerResources(limits: limits, pool: pool, handler: handler)

        var mailboxes: [Mailbox] = []
        var eventLoops: [EventLoop] = []
        for _ in 0..<max(1, loops) {
            let mailbox = try Mailbox()
            mailboxes.append(mailbox)
            eventLoops.append(try EventLoop(mailbox: mailbox, resources: resources))
        }
        self.mailboxes = mailboxes
        let listener = try Listener(host: host, port: port)
        self.port = listener.port
        try eventLoops[0].accept(from: listener, for: mailboxes)
        for loop in eventLoops {
            DispatchQueue(label: "http.loop").async(group: running) { loop.run() }
        }
    }

    package var openConnections: Int { resources.connections.used }

    /// The bytes of unfinished requests and unsent responses.
    package var heldBytes: Int { resources.memory.used }

    /// Stops accepting, answers the requests in flight with `Connection: close`, and soon closes idle connections.
    /// Blocks until that is done, or until `grace` has passed and what remains has been cut off.
    package func shutDown(within grace: Duration = .seconds(25)) {
        // The accepting loop tells the others, after it has dealt out the last connections.
        mailboxes.first?.post(.drain(until: .now + grace))
        running.wait()
    }
}
