import Foundation
import LoopbackClient
import TestSupport
import Testing

/// A project as an archive, and the check of all its layouts.
struct WholeProjectTests {
    private let folder: ScratchFolder

    init() throws {
        folder = try ScratchFolder([
            "MyApp/Buy.xml": "<UIView><UILabel top='99' width='150' text='{strings.buy}'/></UIView>",
            "MyApp/en.lproj/Localizable.strings": #""buy" = "Buy";"#,
            "MyApp/de.lproj/Localizable.strings": #""buy" = "Zahlungspflichtig bestellen";"#,
            "MyApp/parts/Grüße 1.xml": "<UIView width='gap'/>",
            "MyApp/parts/framewright.json": #"{"state": {"gap": 3}}"#,
            "MyApp/Pods/Other.xml": "<UIView width='nothing'/>", "large": String(repeating: " ", count: 2 << 20),
        ])
    }

    private func post(_ command: String, to target: String, on server: Replica) throws -> ClientResponse {
        try #require(try Run(["-c", "(\(command)) > packed"], program: "/bin/sh", in: folder).finish().status == 0)
        let packed = Array(try Data(contentsOf: folder.url.appending(path: "packed")))
        return try server.curl.post(target, .raw(packed), headers: ["Content-Type: application/gzip"])
    }

    @Test(arguments: ["text", "sarif", "junit"])
    func anArchiveIsCheckedAsTheCommandChecksItsFolder(format: String) throws {
        let sizes = "large,accessibilityMedium"
        let response = try post("tar cz MyApp", to: "/v1/check?format=\(format)&textSizes=\(sizes)", on: Replica([]))
        #expect(response.status == 422 && response.text.contains("MyApp/Buy.xml"))
        let command = try framewright("check MyApp --format \(format) --text-sizes \(sizes)", in: folder)
        #expect(response.text.split(separator: "\n") == command.output.split(separator: "\n"))
    }

    @Test func aHostedFolderIsCheckedAnewAfterEachChange() throws {
        let server = try Replica(["--mount", "app=MyApp"], in: folder)
        func check(_ path: String) throws -> String { try server.curl.get("/v1/check/\(path)?format=text").text }
        #expect(try check("app").contains("1 error, 0 warnings in 2 layouts"))
        #expect(try check("app/parts/").contains("0 errors, 0 warnings in 1 layout "))
        #expect(try check("app/de.lproj").contains("there is no iOS layout"))
        try folder.write(#""buy" = "Kaufen";"#, to: "MyApp/de.lproj/Localizable.strings")
        #expect(try check("app").contains("0 errors, 0 warnings in 2 layouts"))
        #expect(try server.curl.get("/v1/check/app?format=text").headers["cache-status"] == "framewright; hit")
        try folder.write("<UIView width='nothing'/>", to: "MyApp/parts/New.xml")
        #expect(try check("app").contains("parts/New.xml:1:"))
        #expect(try server.curl.get("/v1/frames/app/").text.contains("must follow the mount 'app'"))
    }

    @Test func anArchiveIsAProject() throws {
        try folder.link("MyApp/Link.xml", to: "Buy.xml")
        let server = try Replica(["--max-archive-size", "1", "--max-archive-files", "9"])
        let (entry, paddedAsOnMacOS) = ("frames?entry=Gr%C3%BC%C3%9Fe+1.xml", "tar cz MyApp; head -c 9000 /dev/zero")
        for (command, target, status, words) in [
            ("tar cz ./MyApp", "frames?entry=MyApp/Buy.xml", 200, "Buy"), ("tar c MyApp", entry, 200, #""width":3"#),
            (paddedAsOnMacOS, entry, 200, #""width":3"#),
            ("tar cz MyApp", "frames?entry=MyApp/Link.xml", 200, "Buy"),
            ("tar cz MyApp", "frames", 400, "needs 'entry'"), ("tar cz MyApp | gzip", "check", 400, "tar archive"),
            ("tar cz MyApp/de.lproj", "check", 400, "no iOS layout"), ("tar cz MyApp large", "check", 422, "coverage"),
            ("cp large Large.xib; tar cz Large.xib", "check", 413, "limit is 1 MiB"),
            ("truncate -s 1G hole; tar czS hole", "check", 413, "limit is 16 MiB"),
            ("touch $(seq -f %g.xib 10); tar cz ?.xib 10.xib", "check", 413, "too many files"),
            ("tar c MyApp | head -c 1536", "check", 400, "invalid-archive"),
        ] {
            let response = try post(command, to: "/v1/" + target, on: server)
            #expect(response.status == status && response.text.contains(words), "\(command): \(response.text)")
        }
    }
}
