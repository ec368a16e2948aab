import Documents
import RequestSupport
import Resources
import SourceText
import TestSupport
import Testing

@testable import FramewrightKit

/// Files as people save them give the answers that clean ones do.
struct SavedFormTests {
    enum Form: CaseIterable {
        case byteOrderMark, crlf, cr, utf16LittleEndian, utf16BigEndian, blankLines, tabs, commentOnTop,
            capitalExtension

        func bytes(of sample: Sample) -> [UInt8] {
            let windows = "\u{FEFF}" + sample.text.replacing("\n", with: "\r\n")
            return switch self {
            case .byteOrderMark: Array(("\u{FEFF}" + sample.text).utf8)
            case .crlf: Array(windows.utf8.dropFirst(3))
            case .cr: Array(((sample.comment ?? "") + "\n" + sample.text).replacing("\n", with: "\r").utf8)
            case .utf16LittleEndian: windows.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
            case .utf16BigEndian: windows.utf16.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xFF)] }
            case .blankLines: Array("\n \n\(sample.text)\n\n".utf8)
            case .tabs: Array(sample.text.replacing("  ", with: "\t").utf8)
            case .commentOnTop: Array("\(sample.comment ?? "")\n\(sample.text)".utf8)
            case .capitalExtension: Array(sample.text.utf8)
            }
        }
    }

    /// A file that gives a label its text, and the layout that shows it, if that is another file.
    struct Sample: CustomTestStringConvertible {
        let path: String
        let text: String
        var comment: String?
        var others: [String: String] = [:]
        /// Whether another file, or a convention, spells the file's name out.
        var hasFixedName = false

        var testDescription: String { path }
    }

    private static let word = "Grüße 你好 مرحبا 🚀"
    private static let translated = ["A.xml": #"<UILabel text="{strings.ключ}"/>"#]
    private static let xmlComment = "<!-- © Café <UIView> -->"
    private static let document = """
        <?xml version="1.0" encoding="UTF-8"?>
        <document><objects>
          <label id="a" text="\(word)"><rect key="frame" width="9" height="9"/></label>
        </objects></document>
        """

    private static let layouts = [
        Sample(
            path: "A.xml", text: "<UIView>\n  <UILabel id='имя'>\n  \(word)\n</UILabel></UIView>", comment: xmlComment),
        Sample(
            path: "A.htll", text: "(define 名 (label '((text . \"\(word)\")))) ; x\n  (in 名 'self.view)",
            comment: "#| © #| Café |#\n|#"),
        Sample(
            path: "A.swift", text: "LMRowView( // x\n  UILabel(text: \"\"\"\n  \(word)\\\n  \n  \"\"\")\n)",
            comment: "// © Café"),
        Sample(path: "A.xib", text: document, comment: xmlComment),
        Sample(path: "A.storyboard", text: document, comment: xmlComment),
    ]

    private static let companions = [
        Sample(
            path: "a.less", text: "UILabel { // x\n  text: '\(word)';\n}", comment: "@charset \"UTF-8\";\n/* © */",
            others: ["A.xml": "<UILabel/>", "framewright.json": #"{"stylesheet": "a.less"}"#], hasFixedName: true),
        Sample(
            path: "a.txt", text: "// x\n  имя.left == self.left + 5;\nимя.top == self.top;", comment: "/* © */",
            others: [
                "A.xml": "<UIView><UILabel id='имя' text='\(word)'/></UIView>",
                "framewright.json": #"{"constraints": "a.txt"}"#,
            ], hasFixedName: true),
        Sample(
            path: "framewright.json", text: "{\n  \"state\": {\"ключ\": \"\(word)\"}\n}",
            others: ["A.xml": #"<UILabel text="{ключ}"/>"#], hasFixedName: true),
        Sample(
            path: "en.lproj/Localizable.strings", text: "// x\n\"ключ\"  = \"\(word)\";\n", comment: "/* © */",
            others: translated),
        Sample(
            path: "en.lproj/Localizable.stringsdict",
            text: "<?xml version=\"1.0\"?>\n<plist><dict>\n  <key>ключ</key><string>\(word)</string></dict></plist>",
            comment: xmlComment, others: translated),
        Sample(
            path: "Localizable.xcstrings",
            text: #"{"strings": {"ключ":\#n  {"localizations": {"en": {"stringUnit": {"value": "\#(word)"}}}}}}"#,
            others: translated),
        Sample(
            path: "логотип.svg", text: "<svg\n  width='30' height='20'/>", comment: xmlComment,
            others: ["A.xml": "<UIButton image='логотип' title='\(word)'/>"]),
        Sample(
            path: "A.xcassets/ink.colorset/Contents.json",
            text: #"{"colors":\#n  [{"color": {"components": {"white": "0.5"}}}]}"#,
            others: ["A.xml": "<UILabel textColor='ink' text='\(word)'/>"], hasFixedName: true),
    ]

    private static let pipeline = Pipeline()

    private func frames(of sample: Sample, at path: String, saved bytes: [UInt8]) throws -> String {
        let folder = try ScratchFolder(sample.others)
        try folder.write(bytes, to: path)
        let project = Project(FolderTree(root: folder.url.path, fileLimit: FileLimit(1 << 20)), limits: Limits())
        let name = try #require(try project.survey()?.layouts.first)
        let fields = try project.fields(for: name, request: Fields(for: .frames, limits: Limits()))
        return String(decoding: try Self.pipeline.answer(fields).body, as: UTF8.self)
    }

    @Test(arguments: layouts + companions, Form.allCases)
    func inAProject(sample: Sample, form: Form) throws {
        let clean = try frames(of: sample, at: sample.path, saved: Array(sample.text.utf8))
        #expect(clean.contains(#""\#(Self.word)""#) && clean.contains(#""diagnostics":[]"#))
        let capitals = "\(sample.path.withoutFileExtension).\(sample.path.fileExtension.uppercased())"
        let path = form == .capitalExtension && !sample.hasFixedName ? capitals : sample.path
        #expect(try frames(of: sample, at: path, saved: form.bytes(of: sample)) == clean)
    }

    @Test(arguments: layouts, Form.allCases)
    func asABodyWithNoName(sample: Sample, form: Form) throws {
        var fields = Fields(for: .frames, limits: Limits())
        try fields.add(.source, bytes: form.bytes(of: sample), fileName: nil)
        #expect(
            String(decoding: try Self.pipeline.answer(fields).body, as: UTF8.self)
                == (try frames(of: sample, at: sample.path, saved: Array(sample.text.utf8))))
    }

    @Test(arguments: layouts)
    func utf16WithoutItsMarkIsNamed(sample: Sample) {
        var fields = Fields(for: .frames, limits: Limits())
        let bytes = Array(Form.utf16LittleEndian.bytes(of: sample).dropFirst(2))
        let problem = #expect(throws: Problem.self) { try fields.add(.source, bytes: bytes, fileName: nil) }
        #expect(problem?.detail.contains("UTF-16 without a byte order mark") == true)
    }

    @Test(arguments: ["\u{A0}", "\u{3000}", "\u{FEFF}"])
    func pastedSpacesAreSpaces(space: String) {
        let lima = Reply(" \(space)LMAnchorView(\(space)UIView(width\(space):\(space)7\(space)))")
        let scheme = Reply(" \(space)(in\(space)(view '((size 7\(space)7)))\(space)'self.view)")
        let constrained = Reply(
            "<UIView><UIView id='a'/></UIView>", ["constraints": "a.width\(space)==\(space)7\(space);"])
        for reply in [lima, scheme, constrained] { #expect(reply.frame("0").dropFirst(2).first == 7, "\(reply.text)") }
    }

    @Test func xmlIndentedByAWebPageKeepsItsText() {
        let label = "<UILabel text='a'>\n\u{A0}\u{A0}<macro name='m' value='1'/>\n</UILabel>"
        let reply = Reply("<UIView>\n\u{A0}\(label)<UILabel>&#160;</UILabel></UIView>")
        #expect(reply.node("0")?["properties"] == ["text": "a"])
        #expect(reply.property("attributedText", of: "1")?["string"] == "\u{A0}")
    }

    @Test(
        arguments: [
            ["source": "\u{1B}[1mUIView\u{1B}[0m()"], ["source": "(\u{1B}[1mview)"],
            ["source": "<UIView/>", "stylesheet": "\u{1B}[1ma {}"],
            ["source": "<UIView/>", "constraints": "\u{1B}[1ma"],
        ] as [Documents.JSONValue])
    func textFromATerminalIsNamed(request: Documents.JSONValue) {
        #expect(Reply(to: request).messages.first?.contains("a terminal's colour code") == true)
    }

    @Test func aFaultInConstraintsNamesTheirFile() throws {
        var fields = Fields(for: .frames, limits: Limits())
        try fields.set(.source, to: "<UIView/>")
        for name in ["a.txt", "b.txt"] {
            try fields.add(.constraints, bytes: Array("\r\n ==".utf8), fileName: name)
            let problem = #expect(throws: Problem.self) { try Self.pipeline.answer(fields) }
            #expect(problem?.text.hasPrefix("\(name):2:2: error") == true)
        }
    }

    @Test(
        arguments: [
            (.device, "ipad-10\r\n", "ipad-10"), (.width, " 320\n", 320), (.explain, "true\n", true),
            (.locales, "de , fr\r\nja\r\n", ["de", "fr", "ja"]),
        ] as [(Field, String, JSONValue)])
    func aFieldFromAFileLosesItsLineEnd(field: Field, text: String, expected: Documents.JSONValue) throws {
        var fields = Fields(for: .check, limits: Limits())
        try fields.add(field, bytes: Array(text.utf8), fileName: "field.txt")
        #expect(fields[field] == expected)
    }
}
