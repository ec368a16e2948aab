import Checks
import FramewrightKit
import Glibc
import HTTPServer

extension FileCommand {
    /// Checks files, and the layouts in folders, on every core.
    func check() throws(Problem) -> ExitStatus {
        var request = try fields(for: .check)
        if !arguments.flags.contains(where: { $0.field == .format && !arguments.values(of: $0).isEmpty }) {
            try request.set(.format, text: "text")
        }
        let isColored = isatty(STDOUT_FILENO) != 0 && getenv("NO_COLOR") == nil
        let paths = try operands()
        if paths == [Self.standardInput] {
            try request.addSource(Self.contents(of: paths[0]), at: paths[0])
            let fields = try Project(onDiskAt: paths[0], limits: pipeline.limits).completing(request)
            return try print(pipeline.check(fields, isColored: isColored))
        }

        let (layouts, skipped) = try layouts(in: paths)
        let check = try ProjectCheck(layouts: layouts, skipped: skipped, request: request, pipeline: pipeline)
        check.work(with: try everyCore(atMost: check.layoutCount)) {
            Console.showProgress("Checked", $0, of: check.layoutCount)
        }
        // The process is about to end, and to free a large app piece by piece takes a tenth of a second.
        _ = Unmanaged.passRetained(check)
        return try print(check.answer(isColored: isColored))
    }

    /// The files that some paths name and the layouts in the folders that they name, each with its project.
    func layouts(in paths: [String]) throws(Problem)
        -> (layouts: [(name: String, project: Project)], skipped: [SkippedFile])
    {
        var layouts: [(name: String, project: Project)] = []
        var skipped: [SkippedFile] = []
        for path in paths {
            // Files of one project share it, so that its code and its strings are read once.
            let own = Project(onDiskAt: path, limits: pipeline.limits)
            let project = layouts.last { $0.project.isSame(as: own) }?.project ?? own
            let survey = try project.survey(of: path)
            layouts += (survey?.layouts ?? [path]).map { ($0, project) }
            skipped += survey?.skipped ?? []
            if let survey, survey.layouts.isEmpty, survey.skipped.isEmpty, paths.count > 1 {
                skipped.append(SkippedFile(file: path, reason: .empty, message: "the folder has no iOS layout"))
            }
        }
        return (layouts, skipped)
    }

    /// Takes steps on several threads, this one among them, until none is left.
    func everyCore(atMost count: Int) throws(Problem) -> Crew {
        guard case let helpers = min(WorkerPool.coreCount, count) - 1, helpers > 0 else { return .alone }
        return Crew(isWanted: { true }, share: try pool(of: helpers).share)
    }
}
