import Locking
import SourceText

/// The check of many layouts, which any number of threads may work on together.
package final class ProjectCheck: Sendable {
    package let layouts: [(name: String, project: Project)]

    private let request: Fields
    private let pipeline: Pipeline
    private let deadline: Deadline
    private let state: Locked<(next: Int, done: Int, results: [Result<LayoutCheck, Problem>?])>

    /// - Throws: If there is nothing to check, since a check that passes for that reason would mislead.
    package init(layouts: [(name: String, project: Project)], request: Fields, pipeline: Pipeline) throws(Problem) {
        guard !layouts.isEmpty else { throw .badRequest("missing-source", "there is no iOS layout to check") }
        self.layouts = layouts
        self.request = request
        self.pipeline = pipeline
        deadline = Deadline(for: "check", limits: pipeline.limits)
        state = Locked((0, 0, Array(repeating: nil, count: layouts.count)))
    }

    /// Checks layouts until none is left.
    /// - Parameter progress: Is told how many are done, by one thread at a time.
    package func work(progress: (Int) -> Void = { _ in }) {
        while let index = takeNext() {
            let result = Result { () throws(Problem) in try check(layouts[index].name, in: layouts[index].project) }
            state.withLock { state in
                (state.results[index], state.done) = (result, state.done + 1)
                if case .failure = result { state.next = layouts.count }
                progress(state.done)
            }
        }
    }

    /// The report, once all work has returned.
    package func answer(isColored: Bool = false) throws(Problem) -> Answer {
        let results = try state.withLock { $0.results }.compactMap { $0 }.map { result throws(Problem) in
            try result.get()
        }
        // What holds for the whole report may stand in the project's settings too.
        let first = try? layouts[0].project.fields(for: layouts[0].name, request: request)
        return try pipeline.report(results, fields: first ?? request, isColored: isColored)
    }

    private func takeNext() -> Int? {
        state.withLock { state in
            defer { state.next += 1 }
            return state.next < layouts.count ? state.next : nil
        }
    }

    private func check(_ name: String, in project: Project) throws(Problem) -> LayoutCheck {
        do throws(Problem) {
            return try LayoutCheck(project.fields(for: name, request: request), pipeline: pipeline, deadline: deadline)
        } catch {
            // A file that cannot even be read is a finding, and no reason to leave the others unchecked.
            guard error.status == 422, !error.isForTime, request[.format] != "baseline" else { throw error }
            return try LayoutCheck(unreadable: name, faults: error.diagnostics, budget: deadline.budget())
        }
    }
}

extension Pipeline {
    /// Checks every layout in a folder of a project.
    package func check(project: Project, fields: Fields, folder: String = "") throws(Problem) -> Answer {
        let layouts = try project.layouts(in: folder) ?? []
        let check = try ProjectCheck(layouts: layouts.map { ($0, project) }, request: fields, pipeline: self)
        check.work()
        return try check.answer()
    }
}
