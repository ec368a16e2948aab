import FramewrightKit
import Glibc
import SourceText

/// A command's flags and operands. A flag that is not given is read from its variable.
///
/// `getopt_long` would accept any unique start of a name, which a new flag could then take away from a script.
struct Arguments: Sendable {
    static let helpFlags = ["--help", "-h"]

    let flags: [Flag]
    private(set) var operands: [String] = []
    private(set) var wantsHelp = false
    private var given: [Flag: [String]] = [:]

    init(_ words: ArraySlice<String>, for command: Command) throws(Problem) {
        flags = command.flags
        var rest = words
        while let word = rest.popFirst() {
            if word == "--" {
                operands += rest
                break
            } else if Self.helpFlags.contains(word) {
                wantsHelp = true
            } else if word.hasPrefix("-"), word != "-" {
                try read(word, from: &rest, for: command)
            } else {
                operands.append(word)
            }
        }
    }

    private mutating func read(_ word: String, from rest: inout ArraySlice<String>, for command: Command)
        throws(Problem)
    {
        let spelling = word.prefix { $0 != "=" }
        let name = spelling.dashed
        guard let flag = flags.first(where: { "--\($0.name)" == name }) else {
            let nearest = nearestName(to: name, among: flags.map { "--\($0.name)" })
            let advice = nearest == nil ? "; see 'framewright \(command) --help'" : ""
            throw .wrongCall("'\(command)' has no flag \(quoted(spelling))\(advice)", suggestion: nearest)
        }
        let attached = word.contains("=") ? String(word.dropFirst(spelling.count + 1)) : nil
        guard let value = attached ?? (flag.placeholder == nil ? "true" : rest.popFirst()) else {
            throw .wrongCall("--\(flag.name) needs a value")
        }
        given[flag] = (flag.isRepeatable ? given[flag] ?? [] : []) + [value]
    }

    /// Each value of a flag. A variable may hold several for a flag that may repeat.
    func values(of flag: Flag) -> [String] {
        if let values = given[flag] { return values }
        guard flags.contains(flag), let text = getenv(flag.variable).map({ String(cString: $0) }), !text.isEmpty else {
            return []
        }
        return flag.isRepeatable && !text.hasPrefix("{")
            ? text.split(separator: flag.separator).map(String.init) : [text]
    }

    func isOnCommandLine(_ flag: Flag) -> Bool { given[flag] != nil }

    func isSet(_ flag: Flag) throws(Problem) -> Bool {
        try value(of: flag, expecting: "true or false") { ["true": true, "1": true, "false": false, "0": false][$0] }
            ?? false
    }

    func count(_ flag: Flag, in range: ClosedRange<Int> = 1...1_000_000_000) throws(Problem) -> Int? {
        try value(of: flag, expecting: "a whole number from \(range.lowerBound) to \(range.upperBound)") {
            Int($0).flatMap { range.contains($0) ? $0 : nil }
        }
    }

    /// A size in the unit that the flag's placeholder names.
    func bytes(_ flag: Flag, atLeast least: Int = 1) throws(Problem) -> Int? {
        try count(flag, in: least...1_000_000).map { $0 << (flag.placeholder == "KIB" ? 10 : 20) }
    }

    func seconds(_ flag: Flag) throws(Problem) -> Double? {
        try value(of: flag, expecting: "a number of seconds above 0, up to 1000000") {
            Double($0).flatMap { $0 > 0 && $0 <= 1_000_000 ? $0 : nil }
        }
    }

    func duration(_ flag: Flag) throws(Problem) -> Duration? {
        try seconds(flag).map(Duration.seconds)
    }

    private func value<Parsed>(of flag: Flag, expecting expected: String, _ parse: (String) -> Parsed?) throws(Problem)
        -> Parsed?
    {
        guard let text = values(of: flag).last else { return nil }
        guard let parsed = parse(text) else {
            let origin = given[flag] == nil ? flag.variable : "--\(flag.name)"
            throw .wrongCall("\(origin) must be \(expected), not \(quoted(text))")
        }
        return parsed
    }
}
