import Foundation
import LoopbackClient
import TestSupport
import Testing

struct OperationTests {
    @Test func asksForItsTokenAndKnowsItsNames() throws {
        let server = try Replica(
            ["--token-file", "token", "--allow-host", "Layouts.test", "--cors-origin", "https://cms.test"],
            in: ScratchFolder(["token": "\u{FEFF}s3cret\r\n"]))
        let (curl, token) = (server.curl, "Authorization: bearer s3cret")
        for (target, headers, status) in [
            ("/v1/catalog", [token], 200), ("/v1/catalog", [], 401), ("/metrics", ["Authorization: Bearer s3cre"], 401),
            ("/readyz", ["Host: rebound.test"], 200), ("/v1/catalog", [token, "Host: rebound.test"], 403),
            ("/v1/catalog", [token, "Host: layouts.test:80"], 200), ("/metrics", [token, "Host: [::1]:80"], 200),
        ] {
            let response = try curl.get(target, headers: headers)
            #expect(response.status == status, "\(target) \(headers)")
            #expect((response.headers["www-authenticate"] != nil) == (status == 401))
        }
        for framing in [
            "Content-Length: 8000000\r\nExpect: 100-continue", "Content-Length: 1\r\nContent-Encoding: gzip",
        ] {
            let client = try RawClient(port: server.port)
            try client.send("POST /v1/frames HTTP/1.1\r\nHost: localhost\r\n\(framing)\r\n\r\nx")
            #expect(try client.readResponse().status == 401, "a stranger's body is neither awaited nor inflated")
        }
        let preflight = try curl.send("OPTIONS", "/v1/frames", headers: ["Origin: https://cms.test"])
        #expect(preflight.status == 204 && preflight.headers["access-control-allow-origin"] == "https://cms.test")
        let stranger = try curl.get("/v1/catalog", headers: [token, "Origin: https://other.test"])
        #expect(
            stranger.headers["access-control-allow-origin"] == nil
                && stranger.headers["vary"] == "Accept-Encoding, Origin")
    }

    @Test func countsLogsAndDrains() throws {
        let server = try Replica(["--access-log", "--drain-delay", "1000"])
        for _ in 0..<2 {
            _ = try server.curl.post("/v1/frames?width=4321", .text(view(1)), headers: ["X-Request-Id: a\"b"])
        }
        let metrics = try server.curl.get("/metrics")
        #expect(metrics.text.contains(#"framewright_requests_total{route="frames",code="200"} 2"#))
        #expect(metrics.text.contains(#"lookups_total{result="hit"} 1"#) && metrics.headers["x-request-id"] != nil)
        server.run.sendTermination()
        #expect(try eventually { try server.curl.get("/readyz").status == 503 })
        #expect(try server.curl.get("/readyz").headers["retry-after"] == "1")
        #expect(try server.curl.post("/v1/frames", .text(view(1))).status == 200)

        #expect(try eventually { try server.run.errorsSoFar().contains("draining") })
        let first = try #require(try server.run.errorsSoFar().split(separator: "\n").first)
        let line = try JSONSerialization.jsonObject(with: Data(first.utf8)) as? [String: Any]
        #expect(line?["requestId"] as? String == "a\"b" && line?["status"] as? Int == 200)
        #expect(!first.contains("width"))
    }

    @Test func noRequestFailsWhenOneOfTwoReplicasStops() throws {
        let folder = try ScratchFolder(["A.xml": view(1)])
        let replicas = try (0..<2).map { _ in try Replica(["--mount", "app=."], in: folder) }
        let tags = try replicas.map { try $0.curl.get("/v1/frames/app/A.xml", compressed: true).headers["etag"] }
        #expect(tags[0] != nil && tags[0] == tags[1])
        let nginx = try Nginx(before: replicas)
        #expect(try RawClient(watching: "app/A.xml", port: nginx.port).readText(through: "\n\n").rootWidth == 1)

        let load = Load(port: nginx.port)
        #expect(
            try eventually { try replicas.allSatisfy { try $0.curl.get("/metrics").text.contains(#"route="frames""#) } }
        )
        replicas[0].run.sendTermination()
        #expect(try replicas[0].run.finish().status == 0)
        #expect(load.finish() == [200])
        withExtendedLifetime((nginx, replicas)) {}
    }

    /// The other build is a copy with one letter of the catalogue changed, and the linker's hash of it if it has one.
    @Test(arguments: [false, true])
    func onlyAnotherBuildHasOtherTags(isRebuilt: Bool) throws {
        var binary = try Data(contentsOf: Run.binary)
        if isRebuilt {
            let note = try #require(binary.range(of: Data(#""note": ""#.utf8)))
            binary[note.upperBound] ^= 0x20
            if let hash = binary.prefix(4096).range(of: Data("\u{3}\0\0\0GNU\0".utf8)) { binary[hash.upperBound] ^= 1 }
        }
        let (folder, elsewhere) = (try ScratchFolder(["A.xml": view(1)]), try ScratchFolder([:]))
        try binary.write(to: elsewhere.url.appending(path: "bytes"))
        // A file that this process wrote may still be open in another test's child, and then cannot be run.
        try #require(try Run(["bytes", "copy"], program: "/usr/bin/install", in: elsewhere).finish().status == 0)
        let tags = try [nil, elsewhere.path(of: "copy")].map { program in
            let server = try Replica(["--mount", "app=."], program: program, in: folder)
            return try withExtendedLifetime(server) { try server.curl.get("/v1/frames/app/A.xml").headers["etag"] }
        }
        #expect(!tags.contains(nil) && (tags[0] != tags[1]) == isRebuilt)
    }

    @Test func aRefusalDoesNotTakeAReplicaOutOfService() throws {
        let replicas = try (0..<2).map { _ in try Replica(["--max-held-size", "1"]) }
        let nginx = try Nginx(before: replicas)
        let curl = CurlClient(port: nginx.port)
        #expect(try curl.post("/v1/frames", .raw(Array(repeating: 32, count: 2 << 20))).status == 503)
        #expect(try curl.post("/v1/frames", .text(view(1))).status == 200)
        withExtendedLifetime((nginx, replicas)) {}
    }
}

extension Nginx {
    /// The configuration that is shipped.
    fileprivate init(before replicas: [Replica]) throws {
        try self.init { address in
            try Repository.text(of: "Deploy/nginx.conf").replacing("listen 80;", with: "listen \(address);")
                .replacing("server 127.0.0.1:8080;", with: replicas.map { "server 127.0.0.1:\($0.port);" }.joined())
        }
    }
}

/// Four clients that ask without a pause.
private final class Load: @unchecked Sendable {
    private let (lock, clients) = (NSLock(), DispatchGroup())
    private var (statuses, requestsLeft) = (Set<Int>(), 100_000)

    init(port: UInt16) {
        for _ in 0..<4 {
            DispatchQueue(label: "load").async(group: clients) { [self] in
                let curl = CurlClient(port: port)
                while case let number = lock.withLock({
                    requestsLeft -= 1
                    return requestsLeft
                }), number > 0 {
                    let response =
                        try? number.isMultiple(of: 2)
                        ? curl.get("/v1/frames/app/A.xml") : curl.post("/v1/frames", .text(view(number)))
                    lock.withLock { _ = statuses.insert(response?.status ?? 0) }
                }
            }
        }
    }

    /// Sends a hundred more, and gives every status that was seen; 0 stands for no answer.
    func finish() -> Set<Int> {
        lock.withLock { requestsLeft = 100 }
        clients.wait()
        return statuses
    }
}
