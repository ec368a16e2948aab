import FoundationEssentials
import Glibc

/// A program that the benchmark has started, with a scratch folder of its own. Both end with this object.
final class ChildProcess {
    let id: pid_t
    private let name: String
    private let folder: URL
    private var hasEnded = false

    /// - Parameter command: Writes any files that the program needs into the folder, and gives its arguments.
    init(command: (_ folder: URL) throws -> [String]) throws {
        folder = URL.temporaryDirectory.appending(path: "framewright-bench-\(UUID())")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: false)
        let arguments = try command(folder)
        name = arguments[0]

        var actions = posix_spawn_file_actions_t()
        posix_spawn_file_actions_init(&actions)
        defer { posix_spawn_file_actions_destroy(&actions) }
        posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, folder.path + "/output", O_WRONLY | O_CREAT, 0o600)
        posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
        let strings = arguments.map { strdup($0) }
        defer { for string in strings { free(string) } }

        var id = pid_t()
        let code = posix_spawnp(&id, name, &actions, nil, strings + [nil], environ)
        guard code == 0 else { throw Failure("cannot start \(name): \(String(cString: strerror(code)))") }
        self.id = id
    }

    deinit {
        if !hasEnded {
            kill(id, SIGTERM)
            waitpid(id, nil, 0)
        }
        try? FileManager.default.removeItem(at: folder)
    }

    /// What the program has printed so far.
    func output() throws -> String {
        try String(contentsOf: folder.appending(path: "output"), encoding: .utf8)
    }

    /// Waits for the program to succeed, and gives what it printed.
    func finish() throws -> String {
        var status: Int32 = 0
        hasEnded = waitpid(id, &status, 0) == id
        guard hasEnded, status == 0 else { throw Failure("\(name) failed:\n\(try output())") }
        return try output()
    }

    /// The most memory that the program has had resident, in MiB.
    func peakMemory() throws -> Double {
        try String(contentsOfFile: "/proc/\(id)/status", encoding: .utf8).number(after: "VmHWM:") / 1024
    }
}

extension String {
    /// The number that follows a label in a program's output.
    func number(after label: String) throws -> Double {
        let words = split(whereSeparator: \.isWhitespace)
        guard let number = words.drop(while: { $0 != label }).dropFirst().first.flatMap({ Double($0) }) else {
            throw Failure("no number follows '\(label)' in:\n\(self)")
        }
        return number
    }
}
