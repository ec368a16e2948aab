import Locking

/// Results that are worked out from a project's files. Each is kept until something that it read has changed.
///
/// A thread that wants a result while another makes it waits. A file's fault is remembered like any result, but a
/// failure of the machine's is not.
final class FileMemo<Key: Hashable & Sendable, Item: Sendable>: Sendable {
    private struct Entry {
        let result: Result<Item, Problem>
        let provenance: Provenance?

        var holds: Bool { provenance?.holds ?? true }
    }

    private struct State {
        var entries: [Key: Entry] = [:]
        /// Whoever makes a result holds its key's lock.
        var makers: [Key: Locked<Void>] = [:]
        var sweptAt = Provenance.changeCount
    }

    private let keepsOnlyLatest: Bool
    private let state = Locked(State())

    /// - Parameter keepsOnlyLatest: For a key that describes the project as it is now, such as the list of its fonts.
    init(keepsOnlyLatest: Bool = false) { self.keepsOnlyLatest = keepsOnlyLatest }

    /// A result that is at hand.
    func known(for key: Key) -> Item? { try? heldEntry(for: key)?.result.get() }

    func value(for key: Key, _ make: () throws(Problem) -> Item) throws(Problem) -> Item {
        let entry = heldEntry(for: key) ?? madeEntry(for: key, make)
        entry.provenance?.use()
        return try entry.result.get()
    }

    private func heldEntry(for key: Key) -> Entry? {
        state.withLock { $0.entries[key] }.flatMap { $0.holds ? $0 : nil }
    }

    private func madeEntry(for key: Key, _ make: () throws(Problem) -> Item) -> Entry {
        let maker = state.withLock { state in
            let maker = state.makers[key] ?? Locked(())
            state.makers[key] = maker
            return maker
        }
        return maker.withLock { _ in
            defer { state.withLock { $0.makers[key] = nil } }
            if let entry = heldEntry(for: key) { return entry }
            let (result, provenance) = Provenance.tracing(make)
            let entry = Entry(result: result, provenance: provenance)
            if case .failure(let problem) = result, problem.isTemporary { return entry }
            state.withLock { store(entry, for: key, in: &$0) }
            return entry
        }
    }

    private func store(_ entry: Entry, for key: Key, in state: inout State) {
        // What was read from a file that has since been deleted would otherwise stay for good.
        if case let now = Provenance.changeCount, state.sweptAt != now {
            state.sweptAt = now
            for key in state.entries.filter({ !$0.value.holds }).keys { state.entries[key] = nil }
        }
        if keepsOnlyLatest { state.entries.removeAll() }
        state.entries[key] = entry
    }
}
