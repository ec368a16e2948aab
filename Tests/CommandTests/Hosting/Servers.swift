import Foundation
import LoopbackClient
import TestSupport
import Testing

/// `framewright serve` on a free loopback port.
struct Replica {
    let run: Run
    let port: UInt16
    let curl: CurlClient

    init(_ flags: [String], program: String? = nil, in folder: ScratchFolder? = nil) throws {
        let run = try Run(["serve", "--port", "0"] + flags, program: program, in: folder, variables: ["no_proxy": "*"])
        try #require(try eventually { try run.outputSoFar().hasSuffix("\n") || !run.isRunning })
        let digits = try run.outputSoFar().dropLast().split(separator: ":").last
        let errors = try run.errorsSoFar()
        port = try #require(digits.flatMap { UInt16($0) }, "\(errors)")
        (self.run, curl) = (run, CurlClient(port: port))
    }

    func width(of target: String) throws -> Int? { try curl.get("/v1/frames/" + target).text.rootWidth }
}

/// A real nginx on a free loopback port.
struct Nginx {
    let port: UInt16
    private let run: Run
    private let folder: ScratchFolder

    /// - Parameter http: The inside of the `http` block, given the address to listen on.
    init(http: (String) throws -> String) throws {
        let port = try LoopbackListener().port
        let paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map { "\($0)_temp_path \($0);" }.joined()
        let main = "daemon off; master_process off; pid nginx.pid; events {}"
        folder = try ScratchFolder([
            "nginx.conf": "\(main) http { \(paths) access_log access.log; \(try http("127.0.0.1:\(port)")) }"
        ])
        let run = try Run(["-p", folder.url.path, "-c", "nginx.conf", "-e", "stderr"], program: "/usr/sbin/nginx")
        try #require(eventually { (try? RawClient(port: port)) != nil || !run.isRunning })
        let errors = try run.errorsSoFar()
        try #require(run.isRunning, "\(errors)")
        (self.port, self.run) = (port, run)
    }

    func accessLog() throws -> String { try folder.text(of: "access.log") }
}

/// An origin that sends whatever bytes a test gives it, and then closes the connection.
final class MockOrigin: @unchecked Sendable {
    private let listener: LoopbackListener
    private let lock = NSLock()
    private var replies: [String: String] = [:]
    private var received: [String] = []

    init() throws {
        listener = try LoopbackListener()
        Thread.detachNewThread { [listener, weak self] in
            while let accepted = listener.accept() {
                nonisolated(unsafe) let client = accepted
                Thread.detachNewThread { [weak self] in self?.serve(client) }
            }
        }
    }

    deinit { stop() }

    var url: String { "http://127.0.0.1:\(listener.port)" }

    func stop() { listener.stop() }

    /// An empty reply is held back until another takes its place.
    func answer(_ path: String, raw reply: String) { lock.withLock { replies[path] = reply } }

    func answer(_ path: String, _ status: Int = 200, headers: [String] = [], body: String = "") {
        let lines = ["HTTP/1.1 \(status) Mock", "Connection: close", "Content-Length: \(body.utf8.count)"] + headers
        answer(path, raw: (lines + ["", body]).joined(separator: "\r\n"))
    }

    var requestCount: Int { lock.withLock { received.count } }

    func requests(for path: String) -> [String] { lock.withLock { received.filter { $0.hasPrefix("GET \(path) ") } } }

    private func serve(_ client: RawClient) {
        guard let head = try? client.readText(through: "\r\n\r\n") else { return }
        lock.withLock { received.append(head) }
        let path = String(head.split(separator: " ")[1])
        _ = eventually { lock.withLock { replies[path] != "" } }
        try? client.send(lock.withLock { replies[path] } ?? "HTTP/1.1 404 Mock\r\nConnection: close\r\n\r\n")
    }
}

extension String {
    /// The width of the root in a frame tree, or in an event that holds one.
    var rootWidth: Int? {
        let json = try? JSONSerialization.jsonObject(with: Data(drop { $0 != "{" }.utf8)) as? [String: Any]
        return ((json?["root"] as? [String: Any])?["frame"] as? [String: Any])?["width"] as? Int
    }
}

extension ScratchFolder {
    func write(_ text: String, to name: String, byRenaming: Bool = false) throws {
        try text.write(toFile: path(of: name), atomically: byRenaming, encoding: .utf8)
    }

    /// Makes a link, or replaces one in a single step.
    func link(_ name: String, to target: String) throws {
        try #require(symlink(target, path(of: "..new")) == 0 && rename(path(of: "..new"), path(of: name)) == 0)
    }
}

func view(_ width: Int) -> String { "<UIView width='\(width)'/>" }
