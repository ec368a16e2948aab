import Locking
import Synchronization

/// What a result was made from, which tells whether it still holds.
///
/// A tree whose files can change makes one provenance for each file and listing that it is asked for, and outdates it
/// when the thing changes. Work that runs under `tracing` gets one that is made of all those that it used.
package final class Provenance: Sendable {
    @TaskLocal private static var used: Locked<[ObjectIdentifier: Provenance]>?
    private static let changes = Atomic(0)

    private let inputs: [Provenance]
    private let isOutdated = Atomic(false)
    /// The count of changes at which all inputs were last seen to hold. Until the next change, none is asked again.
    private let confirmedAt = Atomic(-1)

    /// The provenance of one file or listing.
    package convenience init() { self.init(inputs: []) }

    private init(inputs: [Provenance]) { self.inputs = inputs }

    /// How many files and listings have changed since the process started.
    static var changeCount: Int { changes.load(ordering: .sequentiallyConsistent) }

    /// Runs work on this thread, and gives what it read; `nil` if it read nothing that can change.
    package static func tracing<Output>(
        _ work: () throws(Problem) -> Output
    ) -> (result: Result<Output, Problem>, provenance: Provenance?) {
        let inputs = Locked<[ObjectIdentifier: Provenance]>([:])
        let result = $used.withValue(inputs) { Result(catching: work) }
        let all = inputs.withLock { Array($0.values) }
        return (result, all.count > 1 ? Provenance(inputs: all) : all.first)
    }

    /// Makes this an input of the work that is being traced, if there is any.
    package func use() { Self.used?.withLock { $0[ObjectIdentifier(self)] = self } }

    /// Says that the file or the listing has changed.
    package func outdate() {
        isOutdated.store(true, ordering: .sequentiallyConsistent)
        Self.changes.add(1, ordering: .sequentiallyConsistent)
    }

    package var holds: Bool {
        let now = Self.changeCount
        if isOutdated.load(ordering: .sequentiallyConsistent) { return false }
        if inputs.isEmpty || confirmedAt.load(ordering: .sequentiallyConsistent) == now { return true }
        guard inputs.allSatisfy(\.holds) else {
            isOutdated.store(true, ordering: .sequentiallyConsistent)
            return false
        }
        confirmedAt.store(now, ordering: .sequentiallyConsistent)
        return true
    }
}
