/// The threads that a long job has, and whether anybody still waits for it.
package struct Crew: Sendable {
    /// Takes one step of a job, on any thread. Gives `false` once none is left.
    package typealias Step = @Sendable () -> Bool

    /// The calling thread, for a job that is wanted to its end.
    package static let alone: Crew = Crew(isWanted: { true }, share: { step in while step() {} })

    let isWanted: @Sendable () -> Bool
    let share: @Sendable (@escaping Step) -> Void

    /// - Parameter share: Takes steps until none is left, and returns when all have ended.
    package init(isWanted: @escaping @Sendable () -> Bool, share: @escaping @Sendable (@escaping Step) -> Void) {
        self.isWanted = isWanted
        self.share = share
    }
}

extension Problem {
    /// Ends a job that nobody waits for. No client sees it, and it is not kept.
    package static let abandoned: Problem = Problem(
        status: 503, title: "Service Unavailable", code: "abandoned", detail: "the client has left")
}
