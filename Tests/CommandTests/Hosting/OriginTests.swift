import Foundation
import LoopbackClient
import TestSupport
import Testing

struct OriginTests {
    @Test func frontsNginxOverHTTPS() throws {
        let site = try ScratchFolder([
            "www/app/Main.xml": "<UILabel template='../Part.xml' text='{strings.hi}'/>", "www/Part.xml": view(1),
            "www/de.lproj/Localizable.strings": #""hi" = "Hallo";"#, "www/framewright.json": #"{"locale": "de"}"#,
            "headers": "X-Key: s3cret\r\n",
        ])
        let request =
            "req -x509 -newkey ed25519 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        _ = try Run(request.split(separator: " ").map(String.init), program: "/usr/bin/openssl", in: site).finish()
        let nginx = try Nginx {
            """
            log_format brief '$connection $status $uri';
            server {
                listen \($0) ssl; ssl_certificate \(site.path(of: "cert")); ssl_certificate_key \(site.path(of: "key"));
                root \(site.path(of: "www")); access_log access.log brief;
                if ($http_x_key != s3cret) { return 401; }
            }
            """
        }
        let mount = ["--mount", "cms=https://127.0.0.1:\(nginx.port)", "--origin-headers", "cms=headers"]
        let server = try Replica(mount + ["--origin-ca-file", "cert", "--poll-interval", "0.02"], in: site)
        #expect(try server.curl.get("/v1/frames/cms/app/Main.xml").text.contains("Hallo"))
        #expect(try server.width(of: "cms/app/Main.xml") == 1)
        #expect(try server.curl.get("/v1/frames/cms/None.xml").status == 404)
        let lines = try nginx.accessLog().split(separator: "\n")
        #expect(lines.contains { $0.hasSuffix("304 /Part.xml") })
        #expect(Set(lines.map { $0.prefix { $0 != " " } }).count < lines.count, "connections are reused")

        let watcher = try RawClient(watching: "cms/app/Main.xml", port: server.port)
        #expect(try watcher.readText(through: "\n\n").rootWidth == 1)
        try site.write(view(22), to: "www/Part.xml", byRenaming: true)
        #expect(try watcher.readText(through: "\n\n").rootWidth == 22)

        let wary = try Replica(mount + ["--access-log"], in: site)
        let refusal = try wary.curl.get("/v1/frames/cms/app/Main.xml")
        #expect(refusal.status == 502 && refusal.text.contains("certificate"))
        wary.run.sendTermination()
        #expect(try !(wary.run.finish().errors + refusal.text).contains("s3cret"))
    }

    @Test func anOriginsFaultNamesTheMount() throws {
        let (origin, elsewhere) = (try MockOrigin(), try MockOrigin())
        origin.answer("/a/Cut.xml", raw: "HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\n<UIView/>")
        origin.answer("/a/Long.xml", raw: "HTTP/1.1 200 OK\r\n\r\n" + String(repeating: " ", count: 2 << 20))
        origin.answer("/a/Broken.xml", 500)
        let redirects = [
            "Away": elsewhere.url + "/a/B.xml", "Up": "%2e%2e/B.xml", "Beside": "/ab/B.xml", "Loop": "Loop.xml",
            "Moved": "B.xml",
        ]
        for (name, place) in redirects { origin.answer("/a/\(name).xml", 302, headers: ["Location: \(place)"]) }
        origin.answer("/a/B.xml", body: view(2))
        let server = try Replica(["--mount", "cms=\(origin.url)/a", "--max-body-size", "1"])
        func expectFault(_ name: String, saying words: String) throws {
            let response = try server.curl.get("/v1/frames/cms/\(name).xml")
            #expect(
                response.status == 502 && response.text.contains("'cms'") && response.text.contains(words),
                "\(response.text)")
        }
        for name in ["Away", "Up", "Beside"] { try expectFault(name, saying: "out of the mount") }
        for (name, words) in ["Cut": "failed to send", "Long": "1 MiB", "Broken": "500", "Loop": "5 times"] {
            try expectFault(name, saying: words)
        }
        #expect(try server.width(of: "cms/Moved.xml") == 2)
        #expect(try server.curl.post("/v1/frames", .text("<UIView xml='\(origin.url)/a/B.xml'/>")).text.rootWidth == 2)
        #expect(try server.curl.post("/v1/frames", .text("<UIView xml='\(elsewhere.url)/a/B.xml'/>")).status == 422)
        #expect(elsewhere.requests(for: "/a/B.xml") == [])
        origin.stop()
        try expectFault("B", saying: "connect")
    }

    @Test func limitsTheTimeAndTheNumberOfFetches() throws {
        let origin = try MockOrigin()
        origin.answer("/Slow.xml", raw: "")
        origin.answer(
            "/Many.xml", body: "<UIView>" + (0..<5).map { "<UIView xml='\($0).xml'/>" }.joined() + "</UIView>")
        let hasty = try Replica(["--mount", "cms=\(origin.url)", "--fetch-timeout", "0.05"])
        #expect(try hasty.curl.get("/v1/frames/cms/Slow.xml").status == 504)
        let thrifty = try Replica(["--mount", "cms=\(origin.url)", "--max-fetches", "4"])
        #expect(try thrifty.curl.get("/v1/frames/cms/Many.xml").text.contains("too many fetches: the limit is 4"))
    }

    @Test func manyWaitForOneFetchAndHoldNoWorker() throws {
        let origin = try MockOrigin()
        origin.answer("/A.xml", raw: "")
        let server = try Replica(["--mount", "cms=\(origin.url)", "--workers", "1", "--fetch-timeout", "60"])
        let clients = try (0..<8).map { _ in try RawClient(port: server.port) }
        for client in clients { try client.send("GET /v1/frames/cms/A.xml HTTP/1.1\r\nHost: localhost\r\n\r\n") }
        #expect(eventually { origin.requests(for: "/A.xml").count == 1 })
        #expect(try server.curl.post("/v1/frames", .text(view(1))).status == 200)
        origin.answer("/A.xml", headers: ["Cache-Control: max-age=600"], body: view(2))
        for client in clients { #expect(try client.readResponse().text.rootWidth == 2) }
        #expect(origin.requests(for: "/A.xml").count == 1)
    }

    @Test func aSlowOriginCannotPileUpFetches() throws {
        let origin = try MockOrigin()
        let paths = (0..<1100).map { "/\($0).xml" }
        for path in paths { origin.answer(path, raw: "") }
        let server = try Replica(["--mount", "cms=\(origin.url)", "--max-fetches", "2000", "--fetch-timeout", "60"])
        // From here on the server knows that the origin has no settings, and waits for no fetch of them.
        #expect(try server.curl.get("/v1/frames/cms/First.xml").status == 404)
        let earlier = origin.requestCount
        let source = "<UIView>" + paths.map { "<UIView xml='\(origin.url)\($0)'/>" }.joined() + "</UIView>"
        let client = try RawClient(port: server.port)
        try client.send("POST /v1/frames HTTP/1.0\r\nContent-Length: \(source.utf8.count)\r\n\r\n\(source)")
        #expect(eventually { origin.requestCount == earlier + 64 })
        // The first fetches start while the worker is still asking for the rest.
        #expect(try eventually { try server.curl.get("/metrics").text.contains("framewright_busy_workers 0\n") })
        #expect(try server.curl.get("/v1/frames/cms/Other.xml").text.contains("limit of 1024 fetches"))
        #expect(origin.requestCount == earlier + 64)
        for path in paths { origin.answer(path, 404) }
        #expect(try client.readResponse().status == 503)
        #expect(try server.curl.get("/v1/frames/cms/Other.xml").status == 404)
    }

    @Test func eachLocaleOfACheckGetsItsOwnStrings() throws {
        let origin = try MockOrigin()
        for (path, text) in SampleApp.files.merging(
            ["App/de.lproj/Localizable.strings": SampleApp.long], uniquingKeysWith: { $1 })
        {
            origin.answer("/" + path, body: text)
        }
        let server = try Replica(["--mount", "cms=\(origin.url)/App"])
        let report = try server.curl.get("/v1/check/cms/Home.xml?locales=en,de&devices=iphone-15&format=text")
        #expect(report.status == 422 && report.text.contains("(on iphone-15 de)"), "\(report.text)")
    }

    @Test func obeysTheOriginsRulesForCaches() throws {
        let origin = try MockOrigin()
        let server = try Replica(["--mount", "cms=\(origin.url)"])
        let cases: [(headers: [String], next: Int, width: Int?)] = [
            (["Cache-Control: max-age=600"], 200, 1), (["Cache-Control: max-age=600", "Age: 601"], 200, 2),
            (["Cache-Control: max-age=600, s-maxage=0"], 200, 2), (["Cache-Control: no-store, max-age=600"], 200, 2),
            (["Expires: Fri, 01 Jan 2100 00:00:00 GMT"], 200, 1), (["Expires: 0"], 200, 2), (["ETag: \"a\""], 304, 1),
            (["Cache-Control: max-age=0, stale-if-error=600"], 503, 1), ([], 503, nil),
            (["Cache-Control: s-maxage=0, stale-if-error=600"], 503, nil),
            (["Cache-Control: max-age=0, stale-if-error=600, must-revalidate"], 503, nil),
            (["Cache-Control: max-age=0, stale-while-revalidate=600"], 200, 1),
        ]
        for (index, (headers, next, width)) in cases.enumerated() {
            origin.answer("/\(index).xml", headers: headers, body: view(1))
            #expect(try server.width(of: "cms/\(index).xml") == 1)
            origin.answer("/\(index).xml", next, body: next == 200 ? view(2) : "")
            #expect(try server.width(of: "cms/\(index).xml") == width, "\(headers)")
        }
        #expect(try eventually { try server.width(of: "cms/\(cases.count - 1).xml") == 2 })
    }
}
