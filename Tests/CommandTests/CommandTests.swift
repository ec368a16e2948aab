import Foundation
import LoopbackClient
import TestSupport
import Testing

@Suite(.serialized)
struct CommandTests {
    private let untidy = "<UIView  top='gap*2'></UIView>"
    private let tidy = "<UIView top=\"gap * 2\"/>\n"

    @Test(arguments: [
        ("--version", "framewright 0.1.0\n"), ("--help", "Usage: framewright COMMAND"),
        ("serve --help", "--cache-size MIB"),
        ("help frames", "--text-size"), ("catalog --format xsd", "UILabel"), ("frames --width=50 -", #""width":50"#),
        (#"catalog --views {"Badge":{"extends":"UIView"}}"#, #""Badge":"#),
        ("batch --variants [{}] -", #"{"results":[{"status":200"#),
    ])
    func prints(line: String, expected: String) throws {
        let outcome = try framewright(line, input: "<UIView/>")
        #expect(outcome.status == 0 && outcome.errors == "")
        #expect(outcome.output.contains(expected))
    }

    @Test(arguments: [
        ("", "Usage"), ("frame", "did you mean 'frames'?"), ("frames --devise x", "did you mean '--device'?"),
        ("frames --width", "needs a value"), ("frames --width wide -", "must be a number"),
        ("frames a.xml", "cannot read 'a.xml': No such file"), ("frames a b", "one file"),
        ("format nowhere", "no file or folder"), ("rename --from a .", "--to"), ("serve --port 70000", "65535"),
        ("serve --font-dir nowhere", "not a folder"), ("serve now", "only flags"),
    ])
    func aWrongCallExitsWith2(line: String, expected: String) throws {
        let outcome = try framewright(line)
        #expect(outcome.status == 2 && outcome.output == "")
        #expect(outcome.errors.contains(expected), "\(outcome.errors)")
    }

    @Test(arguments: ["styles app/main.less", "frames app/Main.xml --stylesheet app/main.less"])
    func aStylesheetsImportsAreReadFromBesideIt(line: String) throws {
        let folder = try ScratchFolder([
            "app/Main.xml": "<UIView/>", "app/main.less": "@import url('parts/base.less');",
            "app/parts/base.less": "UIView { tag: 7 }",
        ])
        #expect(try framewright(line, in: folder).output.contains(#""properties":{"tag":7}"#))
    }

    @Test func framesReadsFilesFlagsAndVariables() throws {
        let folder = try ScratchFolder([
            "app/Main.xml": "<UIView template='parts/Base.xml' width='50% + gap'><UIImageView image='logo'/></UIView>",
            "app/parts/Base.xml": "<UIView height='50%'/>", "state.json": #"{"gap": 4}"#,
            "art/logo.svg": #"<svg width="31" height="21"/>"#,
        ])
        let outcome = try framewright(
            "frames app/Main.xml --state state.json --width 200 --assets art", in: folder,
            variables: ["FRAMEWRIGHT_WIDTH": "1", "FRAMEWRIGHT_HEIGHT": "60"])
        #expect(outcome.output.contains(#""width":104,"height":30"#), "\(outcome)")
        #expect(outcome.output.contains(#""width":31,"height":21"#))
    }

    @Test func aFaultInASourceExitsWith1() throws {
        let folder = try ScratchFolder(["A.xml": "<UIView xml='B.xml'/>", "B.xml": "<UIView\n widht='1'/>"])
        let outcome = try framewright("frames A.xml", in: folder)
        #expect(outcome.status == 1 && outcome.output == "")
        #expect(outcome.errors.hasPrefix("B.xml:2:2: error: "), "\(outcome.errors)")
        let deep = try framewright("frames --max-views 1", input: "<UIView><UIView/></UIView>")
        #expect(deep.status == 1 && deep.errors.contains("the limit is 1 views"))
    }

    @Test func formatsAFolderInPlace() throws {
        let folder = try ScratchFolder([
            "A.xml": untidy, "Broken.xml": "<UIView>", "Tidy.xml": tidy, "Pods/B.xml": untidy, "sub/C.xml": untidy,
            ".layout-ignore": "Pods\n", "pom.xml": "<project  />",
        ])
        try FileManager.default.setAttributes([.posixPermissions: 0o640], ofItemAtPath: folder.path(of: "A.xml"))
        #expect(try framewright("list", in: folder).output == "./A.xml\n./Broken.xml\n./Tidy.xml\n./sub/C.xml\n")

        let check = try framewright("format --check A.xml Tidy.xml", in: folder)
        #expect(try check.status == 1 && check.output == "A.xml\n" && folder.text(of: "A.xml") == untidy)

        let outcome = try framewright("format .", in: folder)
        #expect(outcome.status == 1 && outcome.output == "./A.xml\n./sub/C.xml\n")
        #expect(outcome.errors.hasPrefix("./Broken.xml:1:"))
        let texts = try ["A.xml", "sub/C.xml", "Pods/B.xml", "Broken.xml", "pom.xml"].map(folder.text)
        #expect(texts == [tidy, tidy, untidy, "<UIView>", "<project  />"])
        let mode = try FileManager.default.attributesOfItem(atPath: folder.path(of: "A.xml"))[.posixPermissions]
        #expect((mode as? NSNumber)?.intValue == 0o640)
        #expect(try framewright("format --check A.xml sub", in: folder).status == 0)
    }

    @Test func formatsThroughALinkAndAsAFilter() throws {
        let folder = try ScratchFolder(["A.xml": untidy])
        try FileManager.default.createSymbolicLink(atPath: folder.path(of: "Link.xml"), withDestinationPath: "A.xml")
        #expect(try framewright("format Link.xml", in: folder).status == 0)
        #expect(try folder.text(of: "A.xml") == tidy)
        #expect(try framewright("format -", input: untidy).output == tidy)
    }

    @Test func renamesAndListsStringsOverFiles() throws {
        let label = "<UILabel  text='{strings.b} {strings.a}'/>"
        let folder = try ScratchFolder([
            "A.xml": untidy, "B.xml": label, "C.xml": "<UILabel text='{strings.a}'/>", "de.strings": #""b" = "B";"#,
        ])
        #expect(try framewright("rename --from gap --to space .", in: folder).output == "./A.xml\n")
        #expect(try ["A.xml", "B.xml"].map(folder.text) == ["<UIView top=\"space * 2\"/>\n", label])
        #expect(
            try framewright("strings . --strings de.strings", in: folder).output == "\"a\" = \"a\";\n\"b\" = \"B\";\n")
    }

    @Test func servesUntilTerminatedAndFinishesWhatIsInFlight() throws {
        let server = try Run(["serve", "--max-body-size", "1"], variables: ["PORT": "0"])
        #expect(try eventually { try server.outputSoFar().hasSuffix("\n") })
        let port = try #require(try server.outputSoFar().dropLast().split(separator: ":").last.flatMap { UInt16($0) })
        let curl = CurlClient(port: port)
        #expect(try curl.post("/v1/frames", .raw(Array(repeating: 32, count: 2 << 20))).status == 413)
        let second = try framewright("serve --port \(port)")
        #expect(second.status == 1 && second.errors.contains("in use"))

        let client = try RawClient(port: port)
        try client.send(
            "POST /v1/frames HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: 9\r\n\r\n")
        #expect(try client.readResponse().status == 100)
        server.sendTermination()
        #expect(eventually { (try? RawClient(port: port)) == nil })
        try client.send("<UIView/>")
        #expect(try client.readResponse().status == 200)
        client.finishSending()
        #expect(try server.finish().status == 0)
    }

    @Test func theManualNamesEveryFlagOfTheServer() throws {
        let manual = try Repository.text(of: "docs/command.md")
        let flags = try framewright("serve --help").output.split(whereSeparator: \.isWhitespace).filter {
            $0.hasPrefix("--")
        }
        #expect(flags.count > 20 && flags.filter { !manual.contains("`\($0)") } == [])
    }
}
