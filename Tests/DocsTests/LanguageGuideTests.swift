import Expressions
import SourceText
import Templates
import TestSupport
import Testing

/// The frontend of `docs/adding-a-language.md`, compiled and run.
struct LanguageGuideTests {
    private func template(of text: String) throws -> Template? {
        let compilation = Compilation(budget: Budget())
        let outcome = try ListFrontend().draft(
            of: SourceFile(name: "Shopping.list", text: text), scene: nil, files: SourceFiles(),
            compilation: compilation)
        guard case .root(let root) = outcome else { return nil }
        return try TemplateBuilder.template(root: root, compilation: compilation)
    }

    @Test func theGuideShowsThisCode() throws {
        let block = try #require(
            Repository.text(of: "docs/adding-a-language.md").firstMatch(of: /(?s)```swift\n(.*?)```/))
        #expect(try Repository.text(of: "Tests/DocsTests/LanguageGuideTests.swift").hasSuffix(block.1))
    }

    @Test func itsDraftsMakeATemplate() throws {
        let template = try #require(try template(of: "- Milk\r\n- Bread\n"))
        #expect(template.diagnostics.isEmpty)
        #expect(template.nodes.map(\.className) == ["UIStackView", "UILabel", "UILabel"])
        #expect(
            template.bindings.map { template.graph.constantValue(of: $0.term)?.text } == ["vertical", "Milk", "Bread"])
    }

    @Test func itsFaultsHavePositions() {
        let fault = #expect(throws: Diagnostic.self) { try template(of: "- Milk\nBread") }
        #expect(fault?.line == 2)
    }
}

/// A column of labels, one for each line of a file that starts with a dash.
struct ListFrontend: Frontend {
    let name: String = "list"
    let fileExtensions: [String] = ["list"]

    func confidence(inSourceStarting start: ArraySlice<UInt8>) -> Confidence {
        start.starts(with: "- ".utf8) ? .certain : .ruledOut
    }

    func draft(of source: SourceFile, scene: String?, files: SourceFiles, compilation: Compilation) throws(Diagnostic)
        -> DraftOutcome
    {
        func view(_ name: String, _ property: String, _ text: String, at offset: Int) throws(Diagnostic) -> ViewDraft {
            let position = source.position(offset)
            guard let viewClass = compilation.catalog.viewClass(named: name) else {
                throw .error(.unknownClass, "unknown view class \(quoted(name))", at: position)
            }
            var draft = ViewDraft(className: name, viewClass: viewClass, position: position)
            draft.attributes = [ViewDraft.Attribute(name: property, origin: .value(.string(text), from: position))]
            return draft
        }
        var column = try view("UIStackView", "axis", "vertical", at: 0)
        var cursor = ByteCursor(source.bytes)
        while cursor.take("- ") {
            let start = cursor.offset
            try compilation.budget.checkViewCount(column.children.count + 2, at: source.position(start))
            column.children.append(try view("UILabel", "text", cursor.text { !$0.endsLine }, at: start))
            cursor.skipWhiteSpace()
        }
        guard cursor.isAtEnd else {
            throw .error(.syntaxError, "a line starts with '- '", at: source.position(cursor.offset))
        }
        return column.children.isEmpty ? .noView : .root(column)
    }
}
