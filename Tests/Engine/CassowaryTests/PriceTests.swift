import TestSupport
import Testing

@testable import Cassowary

struct PriceTests {
    /// Small amounts at five levels often cancel, so parts come and go at every position of the list.
    @Test func aPriceHoldsWhatATableOfLevelsHolds() {
        for seed in UInt64(0)..<50 {
            var random = SeededGenerator(seed: seed)
            var (price, amounts) = (Price(), [Double](repeating: 0, count: 5))
            for _ in 0..<100 {
                let (level, amount) = (Int.random(in: 0..<5, using: &random), Int.random(in: -1...1, using: &random))
                price.add(Double(amount), at: Level(level))
                amounts[level] += Double(amount)
                #expect(price.levelCount == amounts.count { $0 != 0 }, "seed \(seed)")

                var rest = price
                for (level, amount) in amounts.enumerated().reversed() where amount != 0 {
                    #expect(rest.compared(with: Price()) == amount, "seed \(seed)")
                    rest.add(-amount, at: Level(level))
                }
                #expect(rest.isZero, "seed \(seed)")
            }
        }
    }
}
