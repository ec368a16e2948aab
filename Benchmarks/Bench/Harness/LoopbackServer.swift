import FoundationEssentials
import Glibc
import LoopbackClient

/// A server in a process of its own, on a free loopback port.
struct LoopbackServer {
    let process: ChildProcess
    let port: UInt16

    /// Starts a server, and waits until it answers.
    init(command: (_ port: UInt16, _ folder: URL) throws -> [String]) throws {
        let port = try Self.freePort()
        self.port = port
        process = try ChildProcess { try command(port, $0) }
        for _ in 0..<200 {
            if (try? CurlClient(port: port).get("/healthz")) != nil { return }
            usleep(50_000)
        }
        throw Failure("the server did not start:\n\(try process.output())")
    }

    /// The release build, with its default settings.
    static func framewright() throws -> LoopbackServer {
        try LoopbackServer { port, _ in
            [".build/release/framewright", "serve", "--host", "127.0.0.1", "--port", "\(port)"]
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

    private static func freePort() throws -> UInt16 {
        let descriptor = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
        defer { close(descriptor) }
        var address = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var length = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isBound = withUnsafeMutablePointer(to: &address) {
            $0.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(descriptor, $0, length) == 0 && getsockname(descriptor, $0, &length) == 0
            }
        }
        guard isBound else { throw Failure("there is no free port") }
        return address.sin_port.bigEndian
    }
}
