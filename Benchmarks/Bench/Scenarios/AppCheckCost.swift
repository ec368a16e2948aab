import FoundationEssentials
import Glibc

/// The CPU time to check real apps in all their locales, beside that of `tar cz` on their layouts, strings and code.
struct AppCheckCost: Scenario {
    let name: String = "apps"
    private let aim: Double = 5

    func run(reportingTo report: inout Report) throws {
        let apps = try AppFolder.all()
        guard !apps.isEmpty else { return print("\n'\(name)' needs BENCH_APPS, a folder of apps.") }
        report.table("Checks of real apps, in CPU seconds", columns: ["app", "check", "tar cz", "times"])
        var worst: Double = 0
        for app in apps {
            let sources = try AppFolder.Kind.allCases.flatMap(app.files).joined(separator: "\n")
            let check: (URL) throws -> [String] = { _ in
                [".build/release/framewright", "check", app.url.path, "--format", "json", "--fail-on", "never"]
            }
            let pack: (URL) throws -> [String] = { folder in
                try Data(sources.utf8).write(to: folder.appending(path: "list"))
                return ["tar", "czf", folder.path + "/app.tgz", "-C", app.url.path, "-T", folder.path + "/list"]
            }
            let seconds = try lowestCosts(of: [check, pack], rounds: 2) { command in
                let before = Self.secondsOfEndedChildren
                _ = try ChildProcess(command: command).finish()
                return Self.secondsOfEndedChildren - before
            }
            report.row([app.name] + seconds.map(\.hundredths) + [(seconds[0] / seconds[1]).tenths])
            worst = max(worst, seconds[0] / seconds[1])
        }
        report.aim("each check costs at most \(aim.whole) times as much", isMet: worst <= aim)
    }

    /// This counts `gzip` too, which `tar` starts.
    private static var secondsOfEndedChildren: Double {
        var usage = rusage()
        getrusage(RUSAGE_CHILDREN.rawValue, &usage)
        return [usage.ru_utime, usage.ru_stime].reduce(0) { $0 + Double($1.tv_sec) + Double($1.tv_usec) / 1e6 }
    }
}
