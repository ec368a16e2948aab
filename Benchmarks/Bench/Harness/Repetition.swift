import Typesetting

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
