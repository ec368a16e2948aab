/// An amount of error at each level, compared from the highest level down. Only what is not 0 is stored.
struct Price {
    static var bytesPerLevel: Int { 16 }

    private var parts: [(level: Level, amount: Double)] = []

    var isZero: Bool { parts.isEmpty }
    var isNegative: Bool { parts.first.map { $0.amount < 0 } ?? false }
    var levelCount: Int { parts.count }

    mutating func add(_ amount: Double, at level: Level) {
        var (low, high) = (0, parts.count)
        while low < high {
            let middle = (low + high) / 2
            if parts[middle].level > level { low = middle + 1 } else { high = middle }
        }
        guard low < parts.count, parts[low].level == level else {
            if amount != 0 { parts.insert((level, amount), at: low) }
            return
        }
        parts[low].amount = Tolerance.sum(parts[low].amount, amount)
        if parts[low].amount == 0 { parts.remove(at: low) }
    }

    mutating func add(_ other: Price, times factor: Double) {
        for part in other.parts { add(part.amount * factor, at: part.level) }
    }

    /// Whether this is no less than `amount`, which is above 0, at `level` alone.
    func reaches(_ amount: Double, at level: Level) -> Bool {
        guard let first = parts.first, first.amount > 0, first.level >= level else { return false }
        guard first.level == level else { return true }
        let excess = Tolerance.sum(first.amount, -amount)
        return excess == 0 ? parts.count == 1 || parts[1].amount > 0 : excess > 0
    }

    /// A number with the sign of `self - other`.
    func compared(with other: Price) -> Double {
        for index in 0..<max(parts.count, other.parts.count) {
            guard index < other.parts.count else { return parts[index].amount }
            guard index < parts.count else { return -other.parts[index].amount }
            let (left, right) = (parts[index], other.parts[index])
            guard left.level == right.level else { return left.level > right.level ? left.amount : -right.amount }
            let difference = Tolerance.sum(left.amount, -right.amount)
            if difference != 0 { return difference }
        }
        return 0
    }
}
