/// The text of `--help`, made from the tables of commands and flags.
enum Help {
    static var overview: String {
        """
        Framewright gives the frames that UIKit would give an iOS layout.

        Usage: framewright COMMAND [FLAGS]

        \(table(Command.allCases.map { ($0.rawValue, $0.summary) }, column: 10))

        'framewright COMMAND --help' lists a command's flags, and 'framewright --version' prints the version.
        The exit status is 0, 1 for a fault in a source or a failed check, and 2 for a wrong call.

        """
    }

    static func text(of command: Command) -> String {
        let usage = "\(command.summary).\n\nUsage: framewright \(command)"
        guard let example = command.flags.last else { return "\(usage)\(command.operands)\n" }
        let rows = command.flags.map { flag in
            ("--\(flag.name) \(flag.placeholder ?? "")", flag.summary + (flag.isRepeatable ? "; may repeat" : ""))
        }
        let exception = command.flags.contains(.port) ? " The port's is PORT." : ""
        return """
            \(usage) [FLAGS]\(command.operands)

            \(table(rows, column: 30))

            Each flag has a variable, such as \(example.variable).\(exception)

            """
    }

    private static func table(_ rows: [(term: String, meaning: String)], column: Int) -> String {
        rows.map { term, meaning in
            let gap = term.count < column ? "" : "\n  "
            return
                "  \(term)\(gap)\(String(repeating: " ", count: gap.isEmpty ? column - term.count : column))\(meaning)"
        }.joined(separator: "\n")
    }
}
