import FoundationEssentials
import Typesetting

/// The instructions that one layout takes, counted by callgrind. Unlike a time, this does not depend on the load.
struct Instructions: Scenario {
    let name = "instructions"

    private let views = 1000
    private let layouts = 20

    func run(reportingTo report: inout Report) throws {
        report.table("Instructions for a layout at a new width", columns: ["engine", "views", "instructions a view"])
        for engine in Engine.allCases {
            let viewCount = try engine.contender(for: Feed(views: views), typesetter: Typesetter()).viewCount()
            // The difference leaves out starting, compiling and the first layout.
            let count = try instructions(engine, layouts: 1 + layouts) - instructions(engine, layouts: 1)
            report.row([engine.rawValue, "\(viewCount)", (count / Double(layouts * viewCount)).whole])
        }
    }

    private func instructions(_ engine: Engine, layouts: Int) throws -> Double {
        let process = try ChildProcess { folder in
            // Debian 12's valgrind cannot read the compiler's debug information.
            let copy = folder.path + "/Bench"
            _ = try ChildProcess { _ in ["strip", "--strip-debug", "-o", copy, CommandLine.arguments[0]] }.finish()
            return ["valgrind", "--tool=callgrind", "--callgrind-out-file=\(folder.path)/profile"]
                + [copy, Repetition.command, engine.rawValue, "\(views)", "\(layouts)"]
        }
        return try process.finish().replacing(",", with: "").number(after: "refs:")
    }
}

/// Layouts and nothing else, for a profiler to watch: `Bench repeat ENGINE VIEWS LAYOUTS`.
struct Repetition {
    static let command = "repeat"

    private let contender: any Contender
    private let layouts: Int

    init(arguments: [String]) throws {
        guard arguments.count == 4, let engine = Engine(rawValue: arguments[1]), let views = UInt32(arguments[2]),
            let layouts = UInt32(arguments[3])
        else {
            let engines = Engine.allCases.map(\.rawValue).joined(separator: "|")
            throw Failure("usage: Bench \(Self.command) \(engines) VIEWS LAYOUTS")
        }
        contender = try engine.contender(for: Feed(views: Int(views)), typesetter: Typesetter())
        self.layouts = Int(layouts)
    }

    func run() throws {
        print("checksum \(try contender.checksum(ofLayouts: 0..<layouts))")
    }
}
