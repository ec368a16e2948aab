import Foundation
import LoopbackClient
import TestSupport
import Testing

/// The built command or another program, as a process in a folder of its own.
final class Run {
    struct Outcome {
        let status: Int32
        let output: String
        let errors: String
    }

    static let binary = URL(filePath: "/proc/self/exe").resolvingSymlinksInPath()
        .deletingLastPathComponent().appending(path: "framewright")

    private let process = Process()
    /// Files rather than pipes, which another test's child could inherit and hold open.
    private let streams: ScratchFolder

    init(
        _ words: [String], program: String? = nil, in folder: ScratchFolder? = nil, input: String = "",
        variables: [String: String] = [:]
    )
        throws
    {
        streams = try ScratchFolder(["in": input, "out": "", "errors": ""])
        process.executableURL = program.map { URL(filePath: $0) } ?? Self.binary
        process.arguments = words
        process.currentDirectoryURL = (folder ?? streams).url
        process.environment = ProcessInfo.processInfo.environment
            .filter { !$0.key.hasPrefix("FRAMEWRIGHT_") && $0.key != "PORT" }.merging(variables) { $1 }
        process.standardInput = FileHandle(forReadingAtPath: streams.path(of: "in"))
        process.standardOutput = FileHandle(forWritingAtPath: streams.path(of: "out"))
        process.standardError = FileHandle(forWritingAtPath: streams.path(of: "errors"))
        try process.run()
    }

    deinit { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }

    func outputSoFar() throws -> String { try streams.text(of: "out") }

    func errorsSoFar() throws -> String { try streams.text(of: "errors") }

    var isRunning: Bool { process.isRunning }

    var processID: Int32 { process.processIdentifier }

    func sendTermination() { kill(process.processIdentifier, SIGTERM) }

    func finish() throws -> Outcome {
        try #require(eventually { !process.isRunning }, "the command does not end")
        return Outcome(
            status: process.terminationStatus, output: try outputSoFar(), errors: try streams.text(of: "errors"))
    }
}

/// Runs the command to its end. Spaces part its words.
func framewright(
    _ line: String, in folder: ScratchFolder? = nil, input: String = "", variables: [String: String] = [:]
) throws -> Run.Outcome {
    try Run(line.split(separator: " ").map(String.init), in: folder, input: input, variables: variables).finish()
}
