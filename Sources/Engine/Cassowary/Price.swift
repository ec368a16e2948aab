/// An amount of error at each level, compared from the highest level down. Only what is not 0 is stored.
struct Price {
    static var bytesPerLevel: Int { 16 }

    private var parts = Parts()

    var isZero: Bool { parts.count == 0 }
    var isNegative: Bool { !isZero && parts[0].amount < 0 }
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
        for index in 0..<other.parts.count { add(other.parts[index].amount * factor, at: other.parts[index].level) }
    }

    /// Whether this is no less than `amount`, which is above 0, at `level` alone.
    func reaches(_ amount: Double, at level: Level) -> Bool {
        let first = parts[0]
        guard !isZero, first.amount > 0, first.level >= level else { return false }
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

/// A list whose first two parts need no allocation. Few prices have more, and a large system has many prices.
private struct Parts {
    typealias Part = (level: Level, amount: Double)

    private(set) var count = 0
    private var first: Part = (0, 0)
    private var second: Part = (0, 0)
    private var others: [Part]?

    subscript(index: Int) -> Part {
        get { index == 0 ? first : index == 1 ? second : others?[index - 2] ?? (0, 0) }
        set {
            switch index {
            case 0: first = newValue
            case 1: second = newValue
            default: others?[index - 2] = newValue
            }
        }
    }

    mutating func insert(_ part: Part, at index: Int) {
        if count >= 2 {
            if others == nil { others = [] }
            others?.insert(index < 2 ? second : part, at: max(0, index - 2))
        }
        if index == 0 { (first, second) = (part, first) }
        if index == 1 { second = part }
        count += 1
    }

    mutating func remove(at index: Int) {
        if index == 0 { first = second }
        if count > 2, let moved = others?.remove(at: max(0, index - 2)), index < 2 { second = moved }
        count -= 1
    }
}
