import Typesetting

/// The CPU time from HTLL that has never been seen to its frames, for a `vseq` of 2,000 labels against one of 200.
struct SequenceScaling: Scenario {
    let name = "vseq"

    private let viewCounts = [200, 2000]
    /// The same for both sizes, since a short sample is likelier than a long one to find the machine quiet.
    private let viewsInSample = 10_000
    private let limit = 12.0

    func run(reportingTo report: inout Report) throws {
        let typesetter = Typesetter()
        let seconds = try lowestCosts(of: viewCounts, rounds: 15) { count in
            let bindings = (0..<count).map { #"(row\#($0) (label '((text . "Row \#($0)"))))"# }.joined(separator: "\n")
            let names = (0..<count).map { "row\($0)" }.joined(separator: " ")
            let (source, repeats) = ("(let (\(bindings)) (in (vseq \(names)) 'self.view))", viewsInSample / count)
            let total = try cpuSeconds {
                for _ in 0..<repeats {
                    try CompiledLayout(htll: source, typesetter: typesetter).layOut(width: 393, height: 852) { _ in }
                }
            }
            return total / Double(repeats)
        }

        report.table("A vseq, from HTLL to frames", columns: ["views", "milliseconds", "times the first"])
        for (count, cost) in zip(viewCounts, seconds) {
            report.row(["\(count)", (cost * 1e3).tenths, (cost / seconds[0]).tenths])
        }
        report.target(
            "ten times the views take at most \(limit.whole) times as long", isMet: seconds[1] <= limit * seconds[0])
    }
}
