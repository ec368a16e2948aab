import Documents
import FoundationEssentials
import RequestSupport
import SourceText
import TestSupport
import Testing

/// A source in a page of the manual, and the `frames` block after it. The source's fence may carry fields as JSON, and
/// a `css` block between the two is its stylesheet.
struct Example: Sendable, CustomTestStringConvertible {
    let testDescription: String
    let source: String
    let fields: String
    let stylesheet: String?
    /// A node's address, then its x, y, width and height.
    let lines: [[String]]

    static func pages() throws -> [String] {
        try ["README.md"]
            + FileManager.default.contentsOfDirectory(atPath: Repository.root.appending(path: "docs").path)
            .filter { $0.hasSuffix(".md") }.sorted().map { "docs/\($0)" }
    }

    static func all() throws -> [Example] {
        try pages().flatMap { page in
            let blocks = try Repository.text(of: page).matches(of: /(?ms)^```([a-z]*) ?([^\n]*)\n(.*?)^```$/)
                .map { (language: $0.1, fields: String($0.2), text: String($0.3)) }
                .filter { $0.language != "sh" }
            return blocks.indices.dropFirst().filter { blocks[$0].language == "frames" }.map { index in
                let isStyled = index > 1 && blocks[index - 1].language == "css"
                let source = blocks[index - (isStyled ? 2 : 1)]
                return Example(
                    testDescription: "\(page), block \(index)", source: source.text, fields: source.fields,
                    stylesheet: isStyled ? blocks[index - 1].text : nil,
                    lines: blocks[index].text.split(separator: "\n").map { $0.split(separator: " ").map(String.init) })
            }
        }
    }
}

@Test(arguments: try Example.all())
func exampleGivesItsFrames(_ example: Example) throws {
    let text = example.fields.isEmpty ? "{}" : example.fields
    var fields = try #require(JSONValue.parse(SourceFile(name: "fields", text: text), nesting: 32).object)
    fields["stylesheet"] = example.stylesheet.map(JSONValue.string)
    let reply = Reply(example.source, .object(fields))
    #expect(reply.messages == [])
    #expect(!example.lines.isEmpty)
    for line in example.lines {
        let (found, wanted) = (reply.frame(line[0]), line.dropFirst().compactMap(Double.init))
        #expect(found.elementsEqual(wanted) { abs($0 - $1) < 0.01 }, "\(line[0]) is at \(found)")
    }
}

@Test(arguments: try Example.pages())
func linksLeadToFiles(page: String) throws {
    let folder = Repository.root.appending(path: page).deletingLastPathComponent()
    for link in try Repository.text(of: page).matches(of: /\]\(([A-Za-z.][\w.\/-]*)(#[\w-]*)?\)/) {
        #expect(FileManager.default.fileExists(atPath: folder.appending(path: link.1).path), "\(link.1)")
    }
}
