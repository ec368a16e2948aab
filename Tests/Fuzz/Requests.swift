import Documents
import SourceText

@testable import FramewrightKit

/// Whole requests, from their fields to their answers.
enum Requests {
    /// The limits are low, so that an input that reaches one costs little, and one that is slow has escaped them.
    private static let pipeline: Pipeline = {
        var limits = Limits()
        (limits.views, limits.schemeSteps, limits.variants, limits.pixels) = (2000, 50_000, 8, 400_000)
        (limits.valueBytes, limits.memoryBytes, limits.responseBytes) = (16 << 10, 8 << 20, 1 << 20)
        (limits.layoutSeconds, limits.batchSeconds) = (2, 4)
        (limits.archiveBytes, limits.archiveFiles) = (1 << 20, 100)
        // No template fits this cache. LeakSanitizer cannot follow a pointer in which an enum keeps its case.
        return Pipeline(limits: limits, cacheBytes: 4096)
    }()

    /// The input is a route, then the names and contents of a form's parts, with NUL between them all. A name may end
    /// in `=` and a file's name. Unlike JSON or multipart, nearly any mutation of this is still a request.
    static func answer(_ input: [UInt8]) {
        let pieces = input.split(separator: 0, omittingEmptySubsequences: false)
        guard let route = Route(rawValue: String(decoding: pieces[0], as: UTF8.self)) else { return }
        var fields = Fields(for: route, limits: pipeline.limits)
        for index in stride(from: 2, to: pieces.count, by: 2) {
            let (name, fileName) = Array(pieces[index - 1]).halves(at: "=")
            try? fields.add(
                Field(named: String(decoding: name, as: UTF8.self), on: route), bytes: Array(pieces[index]),
                fileName: fileName.isEmpty ? nil : String(decoding: fileName, as: UTF8.self))
        }
        answer(fields)
    }

    /// The input is a tar archive, plain or gzipped. Its headers get their checksums, which few mutations would keep.
    static func check(archive input: [UInt8]) {
        var packed = input
        for start in stride(from: 0, through: packed.count - 512, by: 512)
        where packed[(start + 257)...].starts(with: "ustar".utf8) {
            let checksum = start + 148..<start + 156
            packed.replaceSubrange(checksum, with: "        ".utf8)
            let digits = String(packed[start..<start + 512].reduce(0) { $0 + Int($1) }, radix: 8)
            packed.replaceSubrange(checksum, with: "000000\(digits)\0 ".utf8.suffix(8))
        }
        if let files = try? ArchiveTree(packed, limits: pipeline.limits) { check(project: files) }
    }

    /// The input is a file of a project, which may be broken or cut short. Each language says whether it is a layout.
    static func recognize(_ input: [UInt8]) {
        let text = String(decoding: input, as: UTF8.self)
        for frontend in Dialect.allCases.map(\.frontend) {
            let file = SourceFile(name: "A.\(frontend.fileExtensions[0])", text: text)
            _ = frontend.rulesOutFile(starting: file)
            _ = frontend.recognize(file, budget: Budget(pipeline.limits))
        }
    }

    static func check(project files: some FileTree) {
        let project = Project(files, limits: pipeline.limits)
        var fields = Fields(for: .check, limits: pipeline.limits)
        try? fields.set(.devices, to: ["iphone-15"])
        guard let survey = try? project.survey(),
            let check = try? ProjectCheck(
                layouts: survey.layouts.map { ($0, project) }, skipped: survey.skipped, request: fields,
                pipeline: pipeline)
        else { return }
        check.work()
        if let report = try? check.answer() { require(isJSON(report.body), "a report is JSON") }
    }

    static func answer(_ route: Route, _ request: JSONValue) {
        var fields = Fields(for: route, limits: pipeline.limits)
        require((try? fields.set(membersOf: request)) != nil, "the fuzzer's own fields are good")
        answer(fields)
    }

    private static func answer(_ fields: Fields) {
        do {
            let answer = try pipeline.answer(fields)
            if answer.mediaType.contains("json") { require(isJSON(answer.body), "an answer is JSON") }
            if answer.mediaType.contains("xml") { require(isXML(answer.body), "an answer is XML") }
        } catch {
            require(isJSON(error.json.bytes) && !error.text.isEmpty, "a problem is JSON and text")
        }
    }

    private static func isJSON(_ bytes: [UInt8]) -> Bool {
        (try? JSONValue.parse(SourceFile.decoding(bytes, name: "answer"), nesting: 1000)) != nil
    }

    private static func isXML(_ bytes: [UInt8]) -> Bool {
        var limits = Limits()
        limits.nesting = 1000
        return (try? XMLTree.parse(SourceFile.decoding(bytes, name: "answer"), budget: Budget(limits))) != nil
    }
}
