import Foundation
import FramewrightClient
import LoopbackClient
import TestSupport
import Testing

/// A mount whose screens come from content, as curl and the Swift client see it.
struct ContentTests {
    private let folder: ScratchFolder
    private let server: Replica

    init() throws {
        folder = try ScratchFolder([
            "app/framewright.json": #"{"publish": ["content"], "state": {"unit": 1}}"#,
            "app/List.xml":
                "<UITableView width='size * unit'><for each='h' in='rows'><UITableViewCell height='h'/></for></UITableView>",
            "app/Hello.xml": "<UILabel text='{strings.hello}/{strings.bye}'/>",
            "app/en.lproj/Localizable.strings": #""hello" = "Hello"; "bye" = "Bye";"#,
            "app/de.lproj/Localizable.strings": #""hello" = "Hallo";"#,
            "app/content/a+b.json": #"{"size": 7, "rows": [10, 20]}"#, "app/content/broken.json": "{\n]",
            "app/content/.hidden.json": "{}", "app/keys.json": #"{"size": 9, "rows": []}"#, "outside.json": "{}",
        ])
        server = try Replica(["--mount", "app=app"], in: folder)
    }

    private var request: ScreenRequest {
        ScreenRequest(layout: "app/List.xml", width: 320, height: 480, state: "content/a+b.json")
    }

    private func client() throws -> ScreenClient {
        ScreenClient(
            server: try #require(URL(string: "http://127.0.0.1:\(server.port)")),
            cacheFolder: folder.url.appending(path: "cache"))
    }

    @Test func stateComesFromAPublishedFileAndEveryWindowFollowsItsEdits() throws {
        let target = "app/List.xml?state=content/a%2Bb.json&window="
        #expect(try server.width(of: target + "0,5") == 7)
        #expect(
            try server.curl.post("/v1/frames/app/List.xml", .json(#"{"state": "content/a+b.json"}"#)).text.rootWidth
                == 7)
        try folder.write(#"{"size": 8, "rows": []}"#, to: "app/content/a+b.json", byRenaming: true)
        #expect(try server.width(of: target + "0,5") == 8 && server.width(of: target + "5,5") == 8)
        let broken = try server.curl.get("/v1/frames/app/List.xml?state=content/broken.json")
        #expect(broken.status == 422 && broken.text.contains(#""file":"content/broken.json","line":2"#))
        #expect(try server.curl.post("/v1/frames?state=content/a.json", .text("<UIView/>")).status == 400)
    }

    @Test(arguments: [
        "keys.json", "../outside.json", "content/../keys.json", "content/.hidden.json", "content", "content/none.json",
    ])
    func noOtherFileIsState(path: String) throws {
        #expect(try server.curl.get("/v1/frames/app/List.xml?state=\(path)").status == 404)
    }

    @Test func theAcceptedLanguageChoosesTheLocale() throws {
        let cases = [
            ("de-CH", "Hallo/Bye"), ("fr, de;q=0.4, en;q=0.5", "Hello/Bye"), ("fr", "Hello/Bye"),
            ("fr,de;q=0.1", "Hallo/Bye"),
        ]
        // The second round is answered from the caches.
        for (languages, text) in cases + cases {
            let answer = try server.curl.get(
                "/v1/frames/app/Hello.xml?locale=auto", headers: ["Accept-Language: \(languages)"])
            #expect(answer.text.contains(text) && answer.text.contains("missing-string") == (text == "Hallo/Bye"))
            #expect(answer.headers["vary"] == "Accept-Encoding, Accept-Language")
        }
        #expect(try server.curl.get("/v1/frames/app/Hello.xml?locale=de").headers["vary"] == "Accept-Encoding")
        let check = try server.curl.get("/v1/check/app/Hello.xml")
        #expect(check.status == 422 && check.text.contains("no string has the key 'bye'"))
    }

    @Test func theClientRevalidatesAndKeepsTheLastGoodScreen() async throws {
        let client = try client()
        #expect(client.cachedFrames(for: request) == nil)
        let first = try await client.frames(for: request)
        #expect(first.tree.root.children.map(\.frame.height) == [10, 20])
        let second = try await client.frames(for: request)
        #expect("\(first.origin) \(second.origin)" == "server confirmedCache")
        try folder.write("<UITableView", to: "app/List.xml", byRenaming: true)
        let broken = try await client.frames(for: request)
        #expect("\(broken.origin)".contains("malformed-xml") && broken.tree == first.tree)

        server.run.sendTermination()
        _ = try server.run.finish()
        #expect(try self.client().cachedFrames(for: request) == first.tree)
        #expect(try await self.client().frames(for: request).tree == first.tree)
    }

    @Test func theClientForgetsAScreenThatIsGone() async throws {
        let client = try client()
        _ = try await client.frames(for: request)
        try FileManager.default.removeItem(atPath: folder.path(of: "app/List.xml"))
        await #expect(throws: Problem.self) { try await client.frames(for: request) }
        #expect(client.cachedFrames(for: request) == nil)
    }

    @Test(.timeLimit(.minutes(2))) func theClientFollowsEdits() async throws {
        var edits = ["{", #"{"size": 8, "rows": []}"#]
        var seen: [String] = []
        for await update in try client().watch(request) {
            switch update {
            case .frames(let tree): seen.append("\(tree.root.frame.width)")
            case .problem(let problem): seen.append(problem.code)
            case .disconnected(let error): throw error
            }
            guard !edits.isEmpty else { break }
            try folder.write(edits.removeFirst(), to: "app/content/a+b.json", byRenaming: true)
        }
        #expect(seen == ["7.0", "invalid-source", "8.0"])
    }
}
