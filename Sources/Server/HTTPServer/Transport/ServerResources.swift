import Synchronization

/// What all of a server's loops share.
final class ServerResources: Sendable {
    let limits: ServerLimits
    let pool: WorkerPool
    let handler: any RequestHandler
    let connections: Allowance
    let memory: Allowance

    init(limits: ServerLimits, pool: WorkerPool, handler: any RequestHandler) {
        self.limits = limits
        self.pool = pool
        self.handler = handler
        connections = Allowance(limit: limits.connections)
        memory = Allowance(limit: limits.heldBytes)
    }
}

/// A count of something that is limited across threads.
final class Allowance: Sendable {
    let limit: Int
    private let count = Atomic(0)

    init(limit: Int) {
        self.limit = max(0, limit)
    }

    var used: Int { count.load(ordering: .relaxed) }
    var available: Int { limit - used }

    /// Takes some, or with a negative amount gives it back.
    func add(_ amount: Int) {
        count.add(amount, ordering: .relaxed)
    }
}
