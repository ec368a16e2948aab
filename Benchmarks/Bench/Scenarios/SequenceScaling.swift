import Typesetting

/// The CPU time from HTLL that has never been seen to its frames, for a `vseq` of 2,000 labels against one of 200.
struct SequenceScaling: Scenario {
    let name = "vseq"

    private let viewCounts = [200, 2000]
    private let viewsInSample = 10_000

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

        report.scaling("A vseq, from HTLL to frames", of: "views", counts: viewCounts, seconds: seconds)
    }
}
