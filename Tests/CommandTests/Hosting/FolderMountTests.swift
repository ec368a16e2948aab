import Foundation
import LoopbackClient
import TestSupport
import Testing

struct FolderMountTests {
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder([
            "app/Main.xml": "<UIView xml='parts/Part.xml' height='gap'/>", "app/parts/Part.xml": view(1),
            "app/framewright.json": #"{"state": {"gap": 2}}"#, "app/.env": view(9), "Secret.xml": view(9),
            "app/Prying.xml": "<UIView xml='../Secret.xml'/>", "app/Grüße 1.xml": view(3),
        ])
    }

    private func serve(_ flags: String...) throws -> Replica {
        try Replica(["--mount", "app=app"] + flags, in: folder)
    }

    @Test func servesSourcesListsAndEveryRoute() throws {
        let server = try serve("--cache-control", "public, max-age=60")
        let curl = server.curl
        #expect(try curl.get("/v1/layouts/app/parts/Part.xml").text == view(1))
        #expect(try curl.get("/v1/layouts/app/parts/").text == #"{"layouts":["parts/Part.xml"],"mount":"app"}"#)
        #expect(try server.width(of: "app/Gr%C3%BC%C3%9Fe%201.xml") == 3)
        #expect(
            try curl.post("/v1/frames/app/Main.xml", .json(#"{"state": {"gap": 77}}"#)).text.contains(#""height":77"#))
        for target in ["check/app/Main.xml", "preview/app/Main.xml", "code/app/Main.xml?target=swift"] {
            #expect(try curl.get("/v1/" + target).status == 200, "\(target)")
        }
        let head = try curl.send("HEAD", "/v1/frames/app/Main.xml")
        let again = try curl.get("/v1/frames/app/Main.xml", headers: ["If-None-Match: \(head.headers["etag"] ?? "")"])
        #expect(again.status == 304 && again.headers["cache-control"] == "public, max-age=60")
        #expect(head.headers["cache-control"] == "public, max-age=60")
    }

    @Test func servesNothingHiddenOrOutside() throws {
        try folder.link("app/Out.xml", to: "../Secret.xml")
        try folder.link("app/In.xml", to: ".env")
        let server = try serve()
        for path in ["../Secret.xml", "%2e%2e/Secret.xml", "..%2fSecret.xml", "a%00", ".env", "Out.xml", "In.xml"] {
            for route in ["layouts", "frames"] {
                #expect(try server.curl.get("/v1/\(route)/app/\(path)").status == 404, "\(path)")
            }
        }
        #expect(try server.curl.get("/v1/frames/app/Prying.xml").status == 422)
        #expect(try server.curl.get("/v1/frames/apq/Main.xml").text.contains("did you mean 'app'"))
    }

    @Test func neverServesAnAnswerAfterAFileThatItReadHasChanged() throws {
        let server = try serve()
        for width in 10..<40 {
            try folder.write(view(width), to: "app/parts/Part.xml", byRenaming: width.isMultiple(of: 2))
            #expect(try server.width(of: "app/Main.xml") == width)
            #expect(try server.curl.get("/v1/frames/app/Main.xml").headers["cache-status"] == "framewright; hit")
        }
        #expect(try server.width(of: "app/parts/Part.xml") == 39)
        try folder.write(#"{"stylesheet": 1}"#, to: "app/parts/framewright.json")
        #expect(try server.curl.get("/v1/frames/app/parts/Part.xml").status == 422)
    }

    @Test func watchersFollowEachChangeUntilTheServerStops() throws {
        let server = try serve("--poll-interval", "1000")
        let watchers = try ["", "", "?height=5"].map { try RawClient(watching: "app/Main.xml" + $0, port: server.port) }
        func expectEvent(_ isRight: (String) -> Bool) throws {
            for watcher in watchers { #expect(isRight(try watcher.readText(through: "\n\n"))) }
        }
        try expectEvent { $0.hasPrefix("event: frames\ndata: {") && $0.rootWidth == 1 }
        try folder.write("<UIView", to: "app/parts/Part.xml", byRenaming: true)
        try expectEvent { $0.hasPrefix("event: problem") && $0.contains("parts/Part.xml") }
        try folder.write(view(5), to: "app/parts/Part.xml", byRenaming: true)
        try expectEvent { $0.rootWidth == 5 }
        server.run.sendTermination()
        #expect(try watchers[0].isClosedByServer() && server.run.finish().status == 0)
    }

    @Test func followsTheSwappedLinksOfAConfigMap() throws {
        let volume = try ScratchFolder(["..1/a/A.xml": view(1), "..2/a/A.xml": view(2)])
        try volume.link("..data", to: "..1")
        try volume.link("a", to: "..data/a")
        let server = try Replica(["--mount", "app=.", "--poll-interval", "1000"], in: volume)
        #expect(try server.curl.get("/v1/layouts/app").text.contains(#"["a/A.xml"]"#))
        let watcher = try RawClient(watching: "app/a/A.xml", port: server.port)
        #expect(try watcher.readText(through: "\n\n").rootWidth == 1)
        try volume.link("..data", to: "..2")
        #expect(try watcher.readText(through: "\n\n").rootWidth == 2)
    }

    @Test func followsEveryLinkAndFolderOnTheWayToAFile() throws {
        let site = try ScratchFolder([
            "live/www/v1/A.xml": view(1), "live/www/v2/A.xml": view(2), "next/www/A.xml": view(3),
        ])
        try site.link("live/www/current", to: "v1")
        try site.link("live/www/A.xml", to: site.path(of: "live/www/current/A.xml"))
        try site.link("live/www/Loop.xml", to: "Loop.xml")
        let server = try Replica(["--mount", "app=live/www", "--poll-interval", "1000"], in: site)
        #expect(try server.width(of: "app/A.xml") == 1 && server.width(of: "app/Loop.xml") == nil)
        try site.link("live/www/current", to: "v2")
        #expect(try server.width(of: "app/A.xml") == 2)
        try site.write(view(22), to: "live/www/v2/A.xml")
        #expect(try server.width(of: "app/A.xml") == 22)
        for (old, new) in [("live", "old"), ("next", "live")] { rename(site.path(of: old), site.path(of: new)) }
        #expect(try server.width(of: "app/A.xml") == 3)
    }

    @Test func aNewWatcherNeverGetsAnOldEventAndAnOldOneGetsNoneTwice() throws {
        let server = try serve("--poll-interval", "1000")
        let first = try RawClient(watching: "app/Main.xml", port: server.port)
        #expect(try first.readText(through: "\n\n").rootWidth == 1)
        #expect(try RawClient(watching: "app/Main.xml", port: server.port).readText(through: "\n\n").rootWidth == 1)
        try folder.write(view(2), to: "app/parts/Part.xml", byRenaming: true)
        #expect(try RawClient(watching: "app/Main.xml", port: server.port).readText(through: "\n\n").rootWidth == 2)
        #expect(try first.readText(through: "\n\n").rootWidth == 2)
        #expect(try eventually { try server.curl.get("/metrics").text.contains("framewright_watchers 1\n") })
    }

    @Test func pollsWhereInotifyIsSilent() throws {
        // A write through a hard link elsewhere raises no event in the mounted folder.
        try #require(link(folder.path(of: "app/parts/Part.xml"), folder.path(of: "Twin.xml")) == 0)
        let server = try serve("--poll-folders", "--poll-interval", "0.02")
        #expect(try server.width(of: "app/Main.xml") == 1)
        try folder.write(view(22), to: "Twin.xml")
        #expect(try eventually { try server.width(of: "app/Main.xml") == 22 })
    }

    @Test func aWatcherThatDoesNotReadHoldsUpNobody() throws {
        let server = try serve()
        let stalled = try RawClient(watching: "app/Main.xml", port: server.port)
        let quick = try RawClient(watching: "app/Main.xml", port: server.port)
        let padding = String(repeating: "x", count: 500_000)
        for width in 10..<24 {
            _ = try quick.readText(through: "\n\n")
            try folder.write(
                "<UIView width='\(width)' accessibilityHint='\(padding)'/>", to: "app/parts/Part.xml", byRenaming: true)
        }
        #expect(try quick.readText(through: "\n\n").rootWidth == 23)
        #expect(try eventually { try stalled.readText(through: "\n\n").rootWidth == 23 })
    }
}

extension RawClient {
    /// Opens an event stream, and reads its head.
    convenience init(watching target: String, port: UInt16) throws {
        try self.init(port: port)
        try send("GET /v1/watch/\(target) HTTP/1.0\r\nHost: localhost\r\n\r\n")
        #expect(try readResponse().headers["content-type"] == "text/event-stream")
    }
}
