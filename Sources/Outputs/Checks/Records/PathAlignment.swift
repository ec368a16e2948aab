import SourceText

/// Tells which of a project's files a name in a stored record means.
///
/// A record names files as the run that wrote it did: `App/Home.xml`, `Home.xml` or `/ci/7/App/Home.xml`. The same
/// files may now have another start to their paths. One pair of starts is chosen for the whole record, so that what was
/// recorded for one file never passes to a namesake in another folder.
package struct PathAlignment: Sendable {
    /// The folders that stand before the shared part of each path, then and now.
    private struct Shift: Hashable {
        let then: ArraySlice<String>
        let now: ArraySlice<String>
    }

    private let shift: Shift

    /// Takes every name as it is spelled.
    package static let identity = PathAlignment(shift: Shift(then: [], now: []))

    private init(shift: Shift) { self.shift = shift }

    /// The alignment under which most of the recorded files are in the project; `nil` if none is under any.
    /// - Parameters:
    ///   - tops: The folders that hold whole projects.
    ///   - home: The record's own name. Its folder settles a tie, as between two apps with the same file names.
    package init?(recorded: Set<String>, present: Set<String>, tops: [String], home: String, budget: Budget)
        throws(Diagnostic)
    {
        let namesakes = Dictionary(grouping: Set(present.map(Self.steps)), by: \.last)
        let starts = Set(tops.map(Self.steps).flatMap { top in (0...top.count).map { top[..<$0] } })
        let homeFolder = Self.steps(home).dropLast()
        var votes: [Shift: (all: Int, nearHome: Int)] = [:]
        for then in Set(recorded.map(Self.steps)) {
            for now in namesakes[then.last] ?? [] {
                try budget.spend(steps: then.count)
                let shared = zip(then.reversed(), now.reversed()).prefix { $0 == $1 }.count
                let shift = Shift(then: then.dropLast(shared), now: now.dropLast(shared))
                // Either the project's own folder is spelled otherwise, or the record was made inside the project.
                guard shift.then.isEmpty || starts.contains(shift.now) else { continue }
                let before = votes[shift] ?? (0, 0)
                votes[shift] = (before.all + 1, before.nearHome + (now.starts(with: homeFolder) ? 1 : 0))
            }
        }
        func rank(_ vote: (key: Shift, value: (all: Int, nearHome: Int))) -> (Int, Int, Int, String) {
            let folders = vote.key.then + vote.key.now
            return (-vote.value.all, -vote.value.nearHome, folders.count, folders.joined(separator: "/"))
        }
        guard let best = votes.min(by: { rank($0) < rank($1) }) else { return nil }
        shift = best.key
    }

    /// What the record calls a file, in the spelling of `normalized`; `nil` if the record cannot have it.
    func recordedName(of file: String) -> String? {
        let steps = Self.steps(file)
        guard steps.starts(with: shift.now) else { return nil }
        return (shift.then + steps.dropFirst(shift.now.count)).joined(separator: "/")
    }

    /// A name without what only says where it starts from: `/`, `.` and `..`.
    static func normalized(_ name: String) -> String { steps(name).joined(separator: "/") }

    private static func steps(_ name: String) -> [String] {
        name.pathNames.filter { $0 != "." && $0 != ".." }.map(String.init)
    }
}
