import FoundationEssentials

extension LoopbackServer {
    static let loadSeconds = 2.0

    /// What holds a command to some cores.
    static func pinning(to cores: ClosedRange<Int>) -> [String] {
        ["taskset", "--cpu-list", "\(cores.lowerBound)-\(cores.upperBound)"]
    }

    /// What makes wrk send a source.
    static func script(posting source: String) -> String {
        """
        wrk.method = "POST"
        wrk.headers["Content-Type"] = "application/xml"
        wrk.body = [==[\(source)]==]
        """
    }

    /// The server's CPU time for each request, while wrk keeps it busy from the second core.
    func secondsPerRequest(at target: String, script: String) throws -> Double {
        var answered = 0.0
        return try cpuSeconds(of: process.id) {
            answered = try requestsAnswered(at: target, script: script, under: Self.pinning(to: 1...1))
        } / answered
    }

    /// How many requests wrk gets answered in `loadSeconds`.
    func requestsAnswered(at target: String, script: String, under launcher: [String]) throws -> Double {
        let summary = """

            done = function(run)
                local errors = run.errors
                print("completed", run.requests, "failed", errors.connect + errors.read + errors.write + errors.status)
            end
            """
        let output = try ChildProcess { folder in
            let file = folder.appending(path: "request.lua")
            try (script + summary).write(to: file, atomically: false, encoding: .utf8)
            return launcher + [
                "wrk", "--threads", "1", "--connections", "64", "--duration", "\(Self.loadSeconds.whole)s", "--script",
                file.path,
                "--header", "Accept-Encoding: gzip", "http://127.0.0.1:\(port)\(target)",
            ]
        }.finish()
        guard try output.number(after: "failed") == 0 else { throw Failure("requests failed:\n\(output)") }
        return try output.number(after: "completed")
    }
}
