import FoundationEssentials

extension LoopbackServer {
    /// What makes wrk send a source.
    static func script(posting source: String) -> String {
        """
        wrk.method = "POST"
        wrk.headers["Content-Type"] = "application/xml"
        wrk.body = [==[\(source)]==]
        """
    }

    /// The server's CPU time for each request, while wrk keeps it busy.
    func secondsPerRequest(at target: String, script: String) throws -> Double {
        let summary = """

            done = function(run)
                local errors = run.errors
                print("completed", run.requests, "failed", errors.connect + errors.read + errors.write + errors.status)
            end
            """
        var output = ""
        let seconds = try cpuSeconds(of: process.id) {
            output = try ChildProcess { folder in
                let file = folder.appending(path: "request.lua")
                try (script + summary).write(to: file, atomically: false, encoding: .utf8)
                return [
                    "wrk", "--threads", "1", "--connections", "64", "--duration", "2s", "--script", file.path,
                    "--header", "Accept-Encoding: gzip", "http://127.0.0.1:\(port)\(target)",
                ]
            }.finish()
        }
        guard try output.number(after: "failed") == 0 else { throw Failure("requests failed:\n\(output)") }
        return try seconds / output.number(after: "completed")
    }
}
