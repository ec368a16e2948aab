import AppSyntax
import FoundationEssentials
import SourceText

/// How fast the Swift and Objective-C in a folder are parsed, and how many of its files have a fault.
///
/// `BENCH_CODE` names the folder. By default it is Framewright's own sources.
struct ParsingSpeed: Scenario {
    let name: String = "parsing"
    private let leastMegabytes: Double = 20
    private let leastShare: Double = 99.5

    func run(reportingTo report: inout Report) throws {
        let folder = URL(filePath: ProcessInfo.processInfo.environment["BENCH_CODE"] ?? "Sources")
        let files = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter {
            CodeLanguage(fileName: $0) != nil
        }
        .compactMap { path in
            (try? Data(contentsOf: folder.appending(path: path))).map { SourceFile.skimming(Array($0), name: path) }
        }
        guard !files.isEmpty else { throw Failure("\(folder.path) has no code") }
        var sound = 0
        let seconds = try lowestCosts(of: [false, true], rounds: 3) { parsesBodies in
            try cpuSeconds {
                sound = files.count {
                    parsesBodies ? SyntaxTree($0).faultAnywhere() == nil : SyntaxTree($0).fault == nil
                }
            }
        }
        let megabytes = Double(files.reduce(0) { $0 + $1.bytes.count }) / 1e6
        let share = Double(sound) * 100 / Double(files.count)
        report.table(
            "Parsing an app's code",
            columns: ["files", "MB", "% without a fault", "declarations, MB/s", "with every body, MB/s"])
        report.row(["\(files.count)", megabytes.tenths, share.hundredths] + seconds.map { (megabytes / $0).tenths })
        report.aim(
            "every body is parsed at \(leastMegabytes.whole) MB/s", isMet: megabytes / seconds[1] >= leastMegabytes)
        report.target("\(leastShare.tenths)% of files have no fault", isMet: share >= leastShare)
    }
}
