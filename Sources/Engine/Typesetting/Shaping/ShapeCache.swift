import Locking

/// Shaped texts by a hash of their source, which the caller confirms.
///
/// A label is looked up far more often than a response, so this keeps no order of use. It has two generations:
/// when the young one has filled half of the capacity, the old one is dropped, but for what was used meanwhile.
struct ShapeCache: Sendable {
    private struct Generations {
        var young: [Int: ShapedText] = [:]
        var old: [Int: ShapedText] = [:]
        var youngBytes = 0
    }

    private let generationBytes: Int
    private let generations = Locked(Generations())

    init(capacity: Int) {
        generationBytes = capacity / 2
    }

    func text(for hash: Int) -> ShapedText? {
        if let young = generations.withLock({ $0.young[hash] }) { return young }
        guard let old = generations.withLock({ $0.old.removeValue(forKey: hash) }) else { return nil }
        insert(old, for: hash)
        return old
    }

    func insert(_ text: ShapedText, for hash: Int) {
        guard text.byteCost <= generationBytes else { return }
        // The dropped generation is freed after the lock is released.
        let dropped = generations.withLock { generations in
            var dropped: [Int: ShapedText] = [:]
            if generations.youngBytes + text.byteCost > generationBytes {
                dropped = generations.old
                generations = Generations(old: generations.young)
            }
            generations.young[hash] = text
            generations.youngBytes += text.byteCost
            return dropped
        }
        withExtendedLifetime(dropped) {}
    }
}
