import FramewrightKit
import Locking

/// Finished responses, by the hash of everything that they depend on.
final class ResponseCache: Sendable {
    /// Somebody who wants a response.
    struct Client: Sendable {
        let deliver: @Sendable (Result<Representation, Problem>, _ isHit: Bool) -> Void
        var isWaiting: @Sendable () -> Bool = { true }
    }

    /// Is told how to ask whether anybody still waits. Once that has said no, it always does.
    typealias Computation = (_ isWanted: @escaping @Sendable () -> Bool) throws(Problem) -> Answer

    /// A response that is being made. Only the holder of the lock of `underWay` touches it.
    private final class Making: @unchecked Sendable {
        /// The equal requests that have come since the first.
        var others: [Client] = []
    }

    private let isEnabled: Bool
    private let hostedCacheControl: String
    private let finished: BoundedCache<ResponseKey, Representation>
    private let underWay = Locked<[ResponseKey: Making]>([:])

    init(capacity: Int, hostedCacheControl: String) {
        self.hostedCacheControl = hostedCacheControl
        isEnabled = capacity > 0
        finished = BoundedCache(capacity: capacity)
    }

    var bytes: Int { finished.totalCost }

    /// How many requests wait for a response that is being made for another.
    var sharingCount: Int { underWay.withLock { $0.values.reduce(0) { $0 + $1.others.count } } }

    func representation(for key: ResponseKey) -> Representation? { finished.item(for: key) }

    /// Delivers a response, and calls `compute` only if it is neither kept nor under way. In the second case this
    /// returns at once, so that waiting holds no worker.
    func obtain(_ key: ResponseKey, for client: Client, compute: Computation) {
        guard isEnabled else {
            let outcome = Result { () throws(Problem) in try represent(compute(client.isWaiting), for: key) }
            return client.deliver(outcome, false)
        }
        let making = Making()
        let isFirst = underWay.withLock { underWay in
            if underWay[key]?.others.append(client) != nil { return false }
            underWay[key] = making
            return true
        }
        guard isFirst else { return }
        let isWanted: @Sendable () -> Bool = { [self] in client.isWaiting() || keeps(making, for: key) }

        var isHit = true
        let outcome = Result { () throws(Problem) in
            if let known = finished.item(for: key) { return known }
            let sibling = finished.item(for: key.otherEncoding)
            isHit = sibling != nil
            let answer = if let sibling { try sibling.answer() } else { try compute(isWanted) }
            let made = try represent(answer, for: key)
            if made.isCacheable { finished.insert(made, for: key, cost: made.byteCost) }
            return made
        }
        let others = underWay.withLock { underWay in
            if underWay[key] === making { underWay[key] = nil }
            return making.others
        }
        client.deliver(outcome, isHit)
        for other in others { other.deliver(outcome, true) }
    }

    /// Whether any of the later clients still waits. If none does, the work is given up in the same step, so that the
    /// next equal request starts afresh and does not join work that is ending.
    private func keeps(_ making: Making, for key: ResponseKey) -> Bool {
        underWay.withLock { underWay in
            if making.others.contains(where: { $0.isWaiting() }) { return true }
            if underWay[key] === making { underWay[key] = nil }
            return false
        }
    }

    private func represent(_ answer: Answer, for key: ResponseKey) throws(Problem) -> Representation {
        try Representation(answer, for: key, hostedCacheControl: hostedCacheControl)
    }
}
