/// The candidate that `name` was most likely meant to be, or `nil` if none is close.
/// - Parameter mostEdits: How many letters may differ; by default a third of them.
package func nearestName(to name: String, among candidates: some Sequence<String>, mostEdits: Int? = nil) -> String? {
    guard name.utf8.count <= 100 else { return nil }
    let wanted = Array(name.lowercased().utf8)
    let allowed = mostEdits ?? max(1, (wanted.count + 1) / 3)
    var best: (distance: Int, name: String)?
    let alike = candidates.filter { abs($0.utf8.count - wanted.count) <= allowed && $0 != name }
    // No budget watches this search, and a request may bring any number of names.
    guard alike.count * (wanted.count + 8) * (wanted.count + 8) <= 4_000_000 else { return nil }
    for candidate in alike {
        let distance = editDistance(wanted, Array(candidate.lowercased().utf8))
        guard distance <= allowed, distance < wanted.count else { continue }
        // Ties go by name, so that the answer does not depend on the order of a dictionary.
        if best.map({ (distance, candidate) < $0 }) ?? true { best = (distance, candidate) }
    }
    return best?.name
}

/// The insertions, deletions, substitutions and swaps of neighbours that turn one text into the other.
private func editDistance(_ left: [UInt8], _ right: [UInt8]) -> Int {
    var beforePrevious = [Int](repeating: 0, count: right.count + 1)
    var previous = Array(0...right.count)
    var current = beforePrevious
    for (row, byte) in left.enumerated() {
        current[0] = row + 1
        for (column, other) in right.enumerated() {
            var cost = min(previous[column + 1] + 1, current[column] + 1, previous[column] + (byte == other ? 0 : 1))
            if row > 0, column > 0, byte == right[column - 1], left[row - 1] == other {
                cost = min(cost, beforePrevious[column - 1] + 1)
            }
            current[column + 1] = cost
        }
        swap(&beforePrevious, &previous)
        swap(&previous, &current)
    }
    return previous[right.count]
}
