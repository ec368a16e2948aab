extension Array {
    /// The index of the first element that passes a test which, once passed, every later one passes too.
    package func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        var (low, high) = (0, count)
        while low < high {
            let middle = (low + high) / 2
            if isPast(self[middle]) { high = middle } else { low = middle + 1 }
        }
        return low
    }
}
