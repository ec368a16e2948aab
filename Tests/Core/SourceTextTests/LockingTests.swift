import Locking
import TestSupport
import Testing

@Suite struct LockingTests {
    @Test func cacheAgreesWithAListInOrderOfUse() {
        var random = SeededGenerator(seed: 3)
        let cache = BoundedCache<Int, Int>(capacity: 20)
        var model: [(key: Int, item: Int, cost: Int)] = []
        for step in 0..<3000 {
            let (key, cost) = (Int.random(in: 0..<10, using: &random), Int.random(in: 1...22, using: &random))
            if Bool.random(using: &random) {
                let entry = model.firstIndex { $0.key == key }.map { model.remove(at: $0) }
                if let entry { model.append(entry) }
                #expect(cache.item(for: key) == entry?.item)
                continue
            }
            cache.insert(step, for: key, cost: cost)
            if cost <= 20 { model = model.filter { $0.key != key } + [(key, step, cost)] }
            while model.map(\.cost).reduce(0, +) > 20 { model.removeFirst() }
            #expect(cache.count == model.count && cache.totalCost == model.map(\.cost).reduce(0, +))
        }
    }

    @Test func lockLosesNoUpdate() async {
        let counter = Locked(0)
        await withDiscardingTaskGroup { group in
            for _ in 0..<8 {
                group.addTask { for _ in 0..<5000 { counter.withLock { $0 += 1 } } }
            }
        }
        #expect(counter.withLock { $0 } == 40_000)
    }
}
