import Glibc

/// Runs the scenarios named on the command line, or all of them, from the root of the checkout.
@main
enum Bench {
    static var scenarios: [any Scenario] {
        [
            SameFrames(), LayoutSpeed(), Instructions(), CacheHits(), PeakMemory(), RequestCost(),
            Responsiveness(), Growth(), ConstraintSpeed(), CheckCost(), HostedHits(), IdleWatchers(),
            ContentCost(), PictureSpeed(),
            ParsingSpeed(), AppCheckCost(), RecheckCost(), Fairness(),
        ]
    }

    static func main() {
        let arguments = Array(CommandLine.arguments.dropFirst())
        var report = Report()
        do {
            if arguments.first == Repetition.command {
                try Repetition(arguments: arguments).run()
            } else if arguments == [CountedWork.command] {
                try CountedWork.performAll()
            } else {
                for scenario in arguments.isEmpty ? scenarios : try arguments.map(scenario(named:)) {
                    try scenario.run(reportingTo: &report)
                }
            }
        } catch {
            print("error: \(error)")
            exit(EXIT_FAILURE)
        }
        exit(report.hasMissedTarget ? EXIT_FAILURE : EXIT_SUCCESS)
    }

    private static func scenario(named name: String) throws -> any Scenario {
        guard let scenario = scenarios.first(where: { $0.name == name }) else {
            throw Failure("unknown scenario '\(name)'; there are \(scenarios.map(\.name).joined(separator: ", "))")
        }
        return scenario
    }
}
