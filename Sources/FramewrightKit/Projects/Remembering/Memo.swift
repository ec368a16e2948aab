import Locking

/// Results that are worked out once each, and never again. A thread that wants one meanwhile waits for it.
final class Memo<Key: Hashable & Sendable, Item: Sendable>: Sendable {
    private let slots = Locked<[Key: Locked<Result<Item, Problem>?>]>([:])

    func value(for key: Key, _ make: () throws(Problem) -> Item) throws(Problem) -> Item {
        let slot = slots.withLock { slots in
            let slot = slots[key] ?? Locked(nil)
            slots[key] = slot
            return slot
        }
        return try slot.withLock { known in
            let result = known ?? Result(catching: make)
            known = result
            return result
        }.get()
    }
}
