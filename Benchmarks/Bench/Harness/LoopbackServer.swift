import FoundationEssentials
import Glibc
import LoopbackClient

/// A server in a process of its own, on a free loopback port.
struct LoopbackServer {
    let process: ChildProcess
    let port: UInt16

    /// Starts a server, and waits until it answers.
    init(command: (_ port: UInt16, _ folder: URL) throws -> [String]) throws {
        let port = try LoopbackListener().port
        self.port = port
        process = try ChildProcess { try command(port, $0) }
        for _ in 0..<10_000 {
            if (try? CurlClient(port: port).get("/healthz")) != nil { return }
            usleep(1000)
        }
        throw Failure("the server did not start:\n\(try process.output())")
    }

    /// The release build, with its default settings but for `flags`.
    static func framewright(flags: [String] = [], under launcher: [String] = []) throws -> LoopbackServer {
        try LoopbackServer { port, _ in
            launcher + [".build/release/framewright", "serve", "--host", "127.0.0.1", "--port", "\(port)"] + flags
        }
    }

    /// Asks for frames, and gives the answer as it was sent, gzipped.
    @discardableResult
    func frames(for body: String, type: String = "application/xml") throws -> ClientResponse {
        let response = try CurlClient(port: port)
            .post("/v1/frames", .text(body), headers: ["Content-Type: \(type)", "Accept-Encoding: gzip"])
        guard response.status == 200 else { throw Failure("the server answered \(response.status): \(response.text)") }
        return response
    }

    /// The server's CPU time for one of these JSON requests, on average.
    func meanSeconds(for requests: [String]) throws -> Double {
        let total = try cpuSeconds(of: process.id) {
            for request in requests { try frames(for: request, type: "application/json") }
        }
        return total / Double(requests.count)
    }
}
