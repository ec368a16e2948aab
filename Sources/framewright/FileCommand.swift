import Dispatch
import FoundationEssentials
import FramewrightKit
import Glibc
import HTTPServer
import Locking
import SourceText
import SourceTools

/// A command that does a route's job on files, with no server.
struct FileCommand: Sendable {
    /// The operand that stands for standard input.
    static let standardInput = "-"

    let arguments: Arguments
    let pipeline: Pipeline

    /// Runs the work on a thread of its own, since the main thread's stack is as small as `ulimit -s` says.
    static func run(
        _ arguments: Arguments, _ work: @escaping @Sendable (FileCommand) throws(Problem) -> ExitStatus
    ) throws(Problem) -> ExitStatus {
        let command = FileCommand(arguments: arguments, pipeline: try arguments.pipeline())
        let pool = try command.pool(of: 1)
        let (outcome, done) = (Locked<Result<ExitStatus, Problem>>(.success(.fault)), DispatchSemaphore(value: 0))
        pool.submit {
            let result = Result { () throws(Problem) in try work(command) }
            outcome.withLock { $0 = result }
            done.signal()
        } orRefuse: { refusal in
            outcome.withLock { $0 = .failure(.failure(refusal.message)) }
            done.signal()
        }
        done.wait()
        return try outcome.withLock { $0 }.get()
    }

    func pool(of workers: Int) throws(Problem) -> WorkerPool {
        do { return try WorkerPool(workers: workers, stackBytes: pipeline.limits.stackBytes) } catch {
            throw .failure(error.description)
        }
    }

    func layOut(_ route: Route) throws(Problem) -> ExitStatus {
        let paths = try operands()
        guard paths.count == 1 else { throw .wrongCall("'\(route)' takes one file, not \(paths.count)") }
        var fields = try fields(for: route)
        try fields.addSource(Self.contents(of: paths[0]), at: paths[0])
        return try printAnswer(to: Project(onDiskAt: paths[0], limits: pipeline.limits).completing(fields))
    }

    func printCatalog() throws(Problem) -> ExitStatus {
        try printAnswer(to: fields(for: .catalog))
    }

    func printStrings() throws(Problem) -> ExitStatus {
        let common = try fields(for: .strings)
        let requests = try layoutFiles().map { path throws(Problem) in
            var fields = common
            try fields.addSource(Self.contents(of: path), at: path)
            return fields
        }
        return try Console.print(pipeline.stringsFile(for: requests))
    }

    func list() throws(Problem) -> ExitStatus {
        try Console.print(
            Self.layoutFiles(in: arguments.operands.isEmpty ? ["."] : arguments.operands).map { $0 + "\n" }.joined())
    }

    private func printAnswer(to fields: Fields) throws(Problem) -> ExitStatus {
        try print(pipeline.answer(fields))
    }

    func print(_ answer: Answer) throws(Problem) -> ExitStatus {
        let endsLine = answer.body.last == UInt8(ascii: "\n") || answer.mediaType == "image/png"
        _ = try Console.print(bytes: endsLine ? answer.body : answer.body + [UInt8(ascii: "\n")])
        return answer.hasFailed ? .fault : .success
    }

    /// The request that the flags describe. JSON may stand in place of the name of a file that holds it.
    func fields(for route: Route, except omitted: Field? = nil) throws(Problem) -> Fields {
        var fields = Fields(for: route, limits: pipeline.limits)
        for flag in arguments.flags {
            guard let field = flag.field, field != omitted, route.takes(field) else { continue }
            for value in arguments.values(of: flag) {
                if !field.kind.isFile {
                    try fields.set(field, text: value)
                } else if value.hasPrefix("{") || value.hasPrefix("[") {
                    try fields.add(field, bytes: Array(value.utf8), fileName: nil)
                } else {
                    let isFolder = field == .files && FileManager.default.isFolder(value)
                    for path in isFolder ? try Self.layoutFiles(in: [value]) : [value] {
                        try fields.add(field, contentsOf: path)
                    }
                }
            }
        }
        return fields
    }

    /// The files that the operands name, and the layouts in the folders that they name.
    func layoutFiles() throws(Problem) -> [String] {
        let paths = try operands()
        return paths == [Self.standardInput] ? paths : try Self.layoutFiles(in: paths)
    }

    static func contents(of path: String) throws(Problem) -> [UInt8] {
        try path == standardInput ? Fields.contents(ofDescriptor: STDIN_FILENO, named: path) : Fields.contents(of: path)
    }

    func operands() throws(Problem) -> [String] {
        guard arguments.operands.isEmpty else { return arguments.operands }
        guard isatty(STDIN_FILENO) == 0 else { throw .wrongCall("name a file, or '-' to read standard input") }
        return [Self.standardInput]
    }

    private static func layoutFiles(in paths: [String]) throws(Problem) -> [String] {
        do { return try LayoutFinder.layoutFiles(in: paths) } catch { throw .badRequest(error.kind, error.message) }
    }
}

extension Fields {
    mutating func addSource(_ bytes: [UInt8], at path: String) throws(Problem) {
        try add(route.subject, bytes: bytes, fileName: path == FileCommand.standardInput ? "<stdin>" : path)
    }
}
