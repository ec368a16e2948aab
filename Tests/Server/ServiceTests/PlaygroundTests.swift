import LoopbackClient
import TestSupport
import Testing

@Suite struct PlaygroundTests {
    private static let folder = "Sources/Playground/Page"

    @Test(arguments: [
        ("/", "\(folder)/index.html", "text/html"), ("/playground/main.js", "\(folder)/main.js", "text/javascript"),
        ("/playground/examples/Login.xml", "Examples/Login.xml", "text/plain"),
    ])
    func aFileIsServedAsItIsAndRevalidated(path: String, file: String, mediaType: String) throws {
        try LiveService.run { service in
            let response = try service.curl.get(path)
            #expect(try response.text == Repository.text(of: file))
            #expect(response.headers["content-type"] == "\(mediaType); charset=utf-8")
            let tag = try #require(response.headers["etag"])
            #expect(try service.curl.send("GET", path, headers: ["If-None-Match: \(tag)"]).status == 304)
        }
    }

    @Test(arguments: [("GET", "/playground/tsconfig.json", 404), ("GET", "/playground/", 404), ("DELETE", "/", 405)])
    func nothingElseIsServed(method: String, path: String, status: Int) throws {
        try LiveService.run { service in
            let response = try service.curl.send(method, path)
            #expect(response.status == status)
        }
    }
}
