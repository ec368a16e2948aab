/// One question about speed or memory.
protocol Scenario {
    /// What the command line calls it.
    var name: String { get }

    func run(reportingTo report: inout Report) throws
}

/// Why a measurement could not be made, or would mean nothing.
struct Failure: Error, CustomStringConvertible {
    let description: String

    init(_ description: String) {
        self.description = description
    }
}
