import Glibc

/// Prints results as Markdown, and remembers whether a target was missed.
struct Report {
    private(set) var hasMissedTarget = false

    func table(_ title: String, columns: [String]) {
        print("\n## \(title)\n")
        row(columns)
        row(columns.map { _ in "---" })
    }

    func row(_ cells: [String]) {
        print("| \(cells.joined(separator: " | ")) |")
        fflush(nil)
    }

    mutating func target(_ description: String, isMet: Bool) {
        print("\nTarget \(isMet ? "met" : "MISSED"): \(description).")
        if !isMet { hasMissedTarget = true }
    }

    /// The times for a count of things and for ten times as many, which may take at most twelve times as long.
    mutating func scaling(_ title: String, of things: String, counts: [Int], seconds: [Double]) {
        table(title, columns: [things, "milliseconds", "times the first"])
        for (count, cost) in zip(counts, seconds) {
            row(["\(count)", (cost * 1e3).tenths, (cost / seconds[0]).tenths])
        }
        target("ten times the \(things) take at most 12 times as long", isMet: seconds[1] <= 12 * seconds[0])
    }
}

extension Double {
    var whole: String { String(Int(rounded())) }
    var tenths: String { String((self * 10).rounded() / 10) }
    var hundredths: String { String((self * 100).rounded() / 100) }
}
