import FoundationEssentials

/// The instructions that laying out and compiling take, counted by callgrind. Unlike a time, a count does not depend on
/// the machine's load, so CI can hold it against the one on record.
struct Instructions: Scenario {
    let name = "instructions"

    private let recordPath = "Benchmarks/instructions.json"
    /// How far a count may exceed its record. Other versions of the system's libraries move it by a little.
    private let margin = 0.05

    /// How many times our count Yoga's should be.
    private let aims: [(Engine, Double)] = [(.expressions, 6), (.stacks, 3), (.lima, 3), (.constraints, 0.5)]
    /// glibc copies a large block with one `rep movsb`, which valgrind counts once for each byte. With this, it uses
    /// vector instructions at every size.
    private let vectorCopies: String =
        "GLIBC_TUNABLES=glibc.cpu.x86_rep_movsb_threshold=0x7fffffff:glibc.cpu.x86_rep_stosb_threshold=0x7fffffff"

    func run(reportingTo report: inout Report) throws {
        let records = try JSONDecoder().decode([String: Double].self, from: Data(contentsOf: URL(filePath: recordPath)))
        report.table("Instructions a view, for the feed of 1,000", columns: ["work", "counted", "on record", "ratio"])
        var excesses: [String] = []
        let counts: [Double] = try counts()
        for (work, count) in zip(CountedWork.all, counts) {
            guard work.isOurs else {
                report.row([work.name, count.whole, "", ""])
                continue
            }
            guard let record = records[work.name] else {
                throw Failure("\(recordPath) has no count for '\(work.name)'")
            }
            report.row([work.name, count.whole, record.whole, (count / record).hundredths])
            if count > record * (1 + margin) { excesses.append(work.name) }
        }
        report.target(
            "no count is over \((margin * 100).whole)% above its record in \(recordPath)"
                + (excesses.isEmpty ? "" : ", but these are: \(excesses.joined(separator: "; "))"),
            isMet: excesses.isEmpty)
        // The layouts come first among the counts, in the order of the engines.
        let layouts: [Engine: Double] = Dictionary(uniqueKeysWithValues: zip(Engine.allCases, counts))
        for (engine, aim) in aims {
            let ratio: Double = layouts[engine.peer, default: 0] / layouts[engine, default: 1]
            report.aim(
                "Yoga takes \(ratio.hundredths) times the instructions of \(engine), at least \(aim)",
                isMet: ratio >= aim)
        }
    }

    /// One count for each of `CountedWork.all`.
    private func counts() throws -> [Double] {
        var profile = ""
        let process = try ChildProcess { folder in
            // Debian 12's valgrind cannot read the compiler's debug information.
            let copy = folder.path + "/Bench"
            _ = try ChildProcess { _ in ["strip", "--strip-debug", "-o", copy, CommandLine.arguments[0]] }.finish()
            profile = folder.path + "/profile"
            return [
                "env", "SWIFT_DETERMINISTIC_HASHING=1", vectorCopies, "valgrind", "--tool=callgrind",
                "--callgrind-out-file=\(profile)",
                "--dump-before=\(CountedWork.marker)", copy, CountedWork.command,
            ]
        }
        let output = try process.finish()
        return try withExtendedLifetime(process) {
            try CountedWork.all.indices.map { index in
                func instructions(in stretch: CountedWork.Stretch) throws -> Double {
                    let dump = index * CountedWork.Stretch.allCases.count + stretch.rawValue + 1
                    return try String(contentsOfFile: "\(profile).\(dump)", encoding: .utf8).number(after: "summary:")
                }
                let views = try output.number(after: CountedWork.viewsLabel(at: index))
                return try (instructions(in: .counted) - instructions(in: .subtracted)) / views
            }
        }
    }
}
