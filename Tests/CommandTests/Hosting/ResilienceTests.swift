import Foundation
import LoopbackClient
import TestSupport
import Testing

/// What an editor saves, or the machine lacks, neither ends the server nor leaves a wrong answer behind.
struct ResilienceTests {
    @Test func aFontThatIsEmptiedInPlaceStillServes() throws {
        let folder = try ScratchFolder()
        let font = try Data(
            contentsOf: URL(filePath: "/usr/share/fonts/truetype/liberation2/LiberationMono-Regular.ttf"))
        try folder.write(Array(font), to: "Fonts/Mono.ttf")
        let server = try Replica(["--font-dir", "Fonts"], in: folder)
        func width(of text: String) throws -> Int? {
            let source = "<UILabel text='\(text)' font='Liberation Mono 20' width='floor(auto)'/>"
            return try server.curl.post("/v1/frames", .text(source)).text.rootWidth
        }
        #expect(try width(of: "iiiii") == 60)
        try folder.write([], to: "Fonts/Mono.ttf")
        #expect(try width(of: "жжжжжжжжжж") == 120)
    }

    @Test func aLackOfDescriptorsIsNotKeptAsAFilesFault() throws {
        let folder = try ScratchFolder(["A.xml": view(7)])
        let server = try Replica(["--mount", "app=."], in: folder)
        func limitDescriptors(to count: Int) throws {
            let words = ["--pid", "\(server.run.processID)", "--nofile=\(count):"]
            try #require(try Run(words, program: "/usr/bin/prlimit").finish().status == 0)
        }
        #expect(try server.curl.get("/healthz").status == 200)
        try limitDescriptors(to: 3)
        #expect(try server.curl.get("/v1/frames/app/A.xml").status == 503)
        try limitDescriptors(to: 1024)
        #expect(try server.width(of: "app/A.xml") == 7)
    }

    @Test(arguments: [
        (##"{"colors": {"ink": "#12"}}"##, "framewright.json"), (#"{"strings": {"a": 5}}"#, "framewright.json"),
        (#"{"state": "state.json"}"#, "state.json"),
    ])
    func aBrokenHostedFileIsNotTheClientsFault(settings: String, culprit: String) throws {
        let folder = try ScratchFolder(["A.xml": view(7), "framewright.json": settings, "state.json": "no JSON"])
        let server = try Replica(["--mount", "app=."], in: folder)
        let response = try server.curl.get("/v1/frames/app/A.xml")
        #expect(response.status == 422 && response.text.contains(#""file":"\#(culprit)""#), "\(response.text)")
    }

    @Test func aSaveReadsOnlyWhatChanged() throws {
        let catalogue = #"{"sourceLanguage": "en", "strings": {}}"# + String(repeating: " ", count: 13 << 20)
        let folder = try ScratchFolder(["A.xml": view(1), "Localizable.xcstrings": catalogue])
        let server = try Replica(["--mount", "app=."], in: folder)
        func bytesRead() throws -> Int {
            let counts = try String(contentsOfFile: "/proc/\(server.run.processID)/io", encoding: .utf8)
            return try #require(Int(counts.split(whereSeparator: \.isWhitespace)[1]))
        }
        #expect(try server.width(of: "app/A.xml") == 1)
        let before = try bytesRead()
        try folder.write(view(2), to: "A.xml", byRenaming: true)
        #expect(try server.width(of: "app/A.xml") == 2)
        #expect(try before > 13 << 20 && bytesRead() - before < 1 << 20)
    }

    @Test(arguments: [("\"other\"", 412), ("*", 200), ("OWN", 200), ("W/OWN", 412)])
    func ifMatchIsObeyed(condition: String, status: Int) throws {
        let folder = try ScratchFolder(["A.xml": view(7)])
        let server = try Replica(["--mount", "app=."], in: folder)
        let tag = try #require(try server.curl.get("/v1/frames/app/A.xml").headers["etag"])
        let header = "If-Match: " + condition.replacing("OWN", with: tag)
        #expect(try server.curl.get("/v1/frames/app/A.xml", headers: [header]).status == status)
    }
}
