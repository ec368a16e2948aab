/// A thread-safe cache that drops the least recently used entries once their costs pass a bound.
@usableFromInline
package final class BoundedCache<Key: Hashable & Sendable, Item: Sendable>: Sendable {
    private let capacity: Int
    @usableFromInline let entries = Locked(RecencyList<Key, Item>())

    /// - Parameter capacity: The bound on the sum of all costs, in bytes. With 0 nothing is kept.
    package init(capacity: Int) {
        self.capacity = capacity
    }

    package var totalCost: Int { entries.withLock { $0.totalCost } }
    package var count: Int { entries.withLock { $0.count } }

    /// This is inlinable because a look-up that is not specialized costs many times as much.
    @inlinable
    package func item(for key: Key) -> Item? {
        entries.withLock { $0.use(key) }
    }

    /// Keeps an item, unless it alone costs more than the bound.
    package func insert(_ item: Item, for key: Key, cost: Int) {
        guard cost <= capacity else { return }
        // Evicted items are released after the lock, since freeing a large one is slow.
        let evicted: [Item] = entries.withLock { list in
            var evicted = list.remove(key).map { [$0] } ?? []
            while list.totalCost + cost > capacity, let oldest = list.removeOldest() {
                evicted.append(oldest)
            }
            list.add(item, for: key, cost: cost)
            return evicted
        }
        withExtendedLifetime(evicted) {}
    }
}

/// Entries in order of use: a circular doubly linked list in an array, whose element 0 is the head.
@usableFromInline
struct RecencyList<Key: Hashable, Item> {
    @usableFromInline
    struct Link {
        @usableFromInline var entry: (key: Key, item: Item, cost: Int)?
        @usableFromInline var older = 0
        @usableFromInline var newer = 0
    }

    @usableFromInline var links = [Link()]
    private var vacant: [Int] = []
    @usableFromInline var indexes: [Key: Int] = [:]
    private(set) var totalCost = 0

    var count: Int { indexes.count }

    @inlinable
    mutating func use(_ key: Key) -> Item? {
        guard let index = indexes[key] else { return nil }
        unlink(index)
        linkAsNewest(index)
        return links[index].entry?.item
    }

    mutating func add(_ item: Item, for key: Key, cost: Int) {
        let index = vacant.popLast() ?? links.count
        if index == links.count { links.append(Link()) }
        links[index].entry = (key, item, cost)
        indexes[key] = index
        totalCost += cost
        linkAsNewest(index)
    }

    mutating func remove(_ key: Key) -> Item? {
        guard let index = indexes.removeValue(forKey: key), let entry = links[index].entry.take() else { return nil }
        unlink(index)
        vacant.append(index)
        totalCost -= entry.cost
        return entry.item
    }

    mutating func removeOldest() -> Item? {
        links[links[0].newer].entry.flatMap { remove($0.key) }
    }

    @inlinable
    mutating func unlink(_ index: Int) {
        let (older, newer) = (links[index].older, links[index].newer)
        links[older].newer = newer
        links[newer].older = older
    }

    @inlinable
    mutating func linkAsNewest(_ index: Int) {
        let newest = links[0].older
        links[index].older = newest
        links[index].newer = 0
        links[newest].newer = index
        links[0].older = index
    }
}
