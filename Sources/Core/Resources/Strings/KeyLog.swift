import Locking

/// Gathers what some work has asked of strings tables, which is all in them that its outcome depends on.
package final class KeyLog: Sendable {
    package enum Question: Hashable, Sendable {
        case key(String)
        /// The key that a tool has named an accessor after.
        case accessor(String)
        /// Which keys there are, as when the nearest to a missing one is looked for.
        case allKeys
    }

    private let asked: Locked<Set<Question>> = Locked([])

    package init() {}

    package var questions: Set<Question> { asked.withLock { $0 } }

    package func note(_ question: Question) { asked.withLock { _ = $0.insert(question) } }
}
