import FoundationEssentials
import LoopbackClient

/// Cached answers for each second of the server's CPU time, beside nginx serving the same bytes from a file.
struct CacheHits: Scenario {
    let name = "hits"

    private let target = 1.2
    /// Each server gets the same one core.
    private let pinning = LoopbackServer.pinning(to: 0...0)

    func run(reportingTo report: inout Report) throws {
        let source = try String(contentsOfFile: "Examples/Login.xml", encoding: .utf8)
        let framewright = try LoopbackServer.framewright(under: pinning)
        try framewright.frames(for: source)
        let hit = try framewright.frames(for: source)
        guard hit.headers["cache-status"] == "framewright; hit" else { throw Failure("not a hit: \(hit.headers)") }

        let nginx = try nginx(serving: hit.body)
        guard try CurlClient(port: nginx.port).get("/v1/frames").body == hit.body else {
            throw Failure("nginx serves other bytes")
        }

        // nginx takes no POST for a file, so it is spared the request's body.
        let post = LoopbackServer.script(posting: source)
        let costs = try lowestCosts(of: [(framewright, post), (nginx, "")], rounds: 5) {
            try $0.0.secondsPerRequest(at: "/v1/frames", script: $0.1)
        }
        report.table(
            "Cache hits for each second of server CPU",
            columns: ["request bytes", "response bytes", "Framewright", "nginx", "ratio"])
        report.row([
            "\(source.utf8.count)", "\(hit.body.count)", (1 / costs[0]).whole, (1 / costs[1]).whole,
            (costs[1] / costs[0]).hundredths,
        ])
        report.target("at least \(target.tenths) times as many as nginx", isMet: costs[1] / costs[0] >= target)
    }

    /// nginx at its cheapest: one process, no log, the file kept open, and connections never recycled.
    private func nginx(serving body: [UInt8]) throws -> LoopbackServer {
        try LoopbackServer { port, folder in
            let temporaryPaths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map { "\($0)_temp_path \($0);" }
            let configuration = """
                daemon off;
                master_process off;
                pid nginx.pid;
                events {}
                http {
                    \(temporaryPaths.joined(separator: " "))
                    access_log off;
                    open_file_cache max=16;
                    keepalive_requests 100000000;
                    server {
                        listen 127.0.0.1:\(port);
                        location = /v1/frames {
                            alias \(folder.path)/frames.gz;
                            default_type application/json;
                            add_header Content-Encoding gzip;
                        }
                    }
                }
                """
            try Data(body).write(to: folder.appending(path: "frames.gz"))
            try configuration.write(to: folder.appending(path: "nginx.conf"), atomically: false, encoding: .utf8)
            return pinning + ["/usr/sbin/nginx", "-p", folder.path, "-c", "nginx.conf", "-e", "stderr"]
        }
    }
}
