import Checks
import Locking
import SourceText

/// The check of many layouts, which any number of threads may work on together.
package final class ProjectCheck: Sendable {
    package let layouts: [(name: String, project: Project)]
    package let skipped: [SkippedFile]

    private let request: Fields
    private let pipeline: Pipeline
    private let deadline: Deadline
    private let gathered = Memo<Int, Fields>()
    private let imported = Memo<String, Set<String>>()
    private let state: Locked<(next: Int, done: Int, results: [Result<LayoutCheck, Problem>?])>

    /// - Throws: If there is nothing to check, since a check that passes for that reason would mislead.
    package init(
        layouts: [(name: String, project: Project)], skipped: [SkippedFile], request: Fields, pipeline: Pipeline
    ) throws(Problem) {
        guard !layouts.isEmpty else { throw .badRequest("missing-source", "there is no iOS layout to check") }
        self.layouts = layouts
        self.skipped = skipped
        self.request = request
        self.pipeline = pipeline
        deadline = Deadline(for: "check", limits: pipeline.limits)
        state = Locked((0, 0, Array(repeating: nil, count: layouts.count)))
    }

    /// Reads all that the layouts refer to, so that the work reads no more, and gives its hash.
    package func gather() throws(Problem) -> ContentHash {
        var whole = ContentHasher()
        whole.add(request)
        for file in skipped { whole.add("\(file.reason.rawValue) \(file.file)\0\(file.message)") }
        for index in layouts.indices {
            try deadline.check()
            var hasher = ContentHasher()
            do { hasher.add(try fields(at: index)) } catch { hasher.add(error.text) }
            whole.add(layouts[index].name)
            whole.add(hasher.finalize())
        }
        return whole.finalize()
    }

    /// Checks layouts until none is left.
    /// - Parameter progress: Is told how many are done, by one thread at a time.
    package func work(progress: (Int) -> Void = { _ in }) {
        while let index = takeNext() {
            let result = Result { () throws(Problem) in try check(at: index) }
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
        let first = try? fields(at: 0)
        return try pipeline.report(results, fields: first ?? request, isColored: isColored)
    }

    private func takeNext() -> Int? {
        state.withLock { state in
            defer { state.next += 1 }
            return state.next < layouts.count ? state.next : nil
        }
    }

    private func fields(at index: Int) throws(Problem) -> Fields {
        try gathered.value(for: index) { () throws(Problem) in
            try layouts[index].project.fields(for: layouts[index].name, request: request)
        }
    }

    /// The files that other layouts take in.
    private func importedFiles() throws(Problem) -> Set<String> {
        try imported.value(for: "") { () throws(Problem) in
            var names: Set<String> = []
            for index in layouts.indices {
                try deadline.check()
                let files = (try? fields(at: index))?.files.values.map(\.name) ?? []
                names.formUnion(files.filter { $0 != layouts[index].name })
            }
            return names
        }
    }

    private func check(at index: Int) throws(Problem) -> LayoutCheck {
        do throws(Problem) {
            return try LayoutCheck(fields(at: index), pipeline: pipeline, deadline: deadline) { () throws(Problem) in
                try importedFiles().contains(layouts[index].name)
            }
        } catch {
            // A file that cannot even be read is a finding, and no reason to leave the others unchecked.
            guard error.status == 422, !error.isForTime, request[.format] != "baseline" else { throw error }
            return try LayoutCheck(
                unreadable: layouts[index].name, faults: error.diagnostics, budget: deadline.budget())
        }
    }
}
