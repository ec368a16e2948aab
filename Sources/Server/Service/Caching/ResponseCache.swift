import FramewrightKit
import Locking

/// Finished responses, by the hash of everything that they depend on.
final class ResponseCache: Sendable {
    typealias Delivery = @Sendable (Result<Representation, Problem>, _ isHit: Bool) -> Void

    private let isEnabled: Bool
    private let hostedCacheControl: String
    private let finished: BoundedCache<ResponseKey, Representation>
    /// For each response that is being made, the equal requests that have come since.
    private let waiting = Locked<[ResponseKey: [Delivery]]>([:])

    init(capacity: Int, hostedCacheControl: String) {
        self.hostedCacheControl = hostedCacheControl
        isEnabled = capacity > 0
        finished = BoundedCache(capacity: capacity)
    }

    var bytes: Int { finished.totalCost }

    func representation(for key: ResponseKey) -> Representation? { finished.item(for: key) }

    /// Delivers a response, and calls `compute` only if it is neither kept nor under way. In the second case this
    /// returns at once, so that waiting holds no worker.
    func obtain(_ key: ResponseKey, compute: () throws(Problem) -> Answer, then deliver: @escaping Delivery) {
        guard isEnabled else {
            return deliver(Result { () throws(Problem) in try represent(compute(), for: key) }, false)
        }
        let isFirst = waiting.withLock { waiting in
            if waiting[key]?.append(deliver) != nil { return false }
            waiting[key] = []
            return true
        }
        guard isFirst else { return }

        var isHit = true
        let outcome = Result { () throws(Problem) in
            if let known = finished.item(for: key) { return known }
            let sibling = finished.item(for: key.otherEncoding)
            isHit = sibling != nil
            let answer = if let sibling { try sibling.answer() } else { try compute() }
            let made = try represent(answer, for: key)
            if made.isCacheable { finished.insert(made, for: key, cost: made.byteCost) }
            return made
        }
        let others = waiting.withLock { $0.removeValue(forKey: key) } ?? []
        deliver(outcome, isHit)
        for deliver in others { deliver(outcome, true) }
    }

    private func represent(_ answer: Answer, for key: ResponseKey) throws(Problem) -> Representation {
        try Representation(answer, for: key, hostedCacheControl: hostedCacheControl)
    }
}
