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

    /// A target that is out of reach so far, and so fails no run.
    func aim(_ description: String, isMet: Bool) {
        print("\nAim \(isMet ? "reached" : "not reached"): \(description).")
    }
}

extension Double {
    var whole: String { String(Int(rounded())) }
    var tenths: String { String((self * 10).rounded() / 10) }
    var hundredths: String { String((self * 100).rounded() / 100) }
}
