import Documents
import Expressions
import LayoutEngine
import LayoutXML
import SourceText
import Templates
import TestSupport
import Testing
import Typesetting

struct FormatPropertyTests {
    @Test func expressionsKeepTheirMeaningAndSettleAtOnce() throws {
        var random = SeededGenerator(seed: 1)
        var checked = 0
        for _ in 0..<2000 {
            let source = random.expression(depth: 3)
            guard let meaning = try? meaning(of: source) else { continue }
            let escaped = source.replacing("&", with: "&amp;").replacing("<", with: "&lt;")
            let formatted = try format("<UIView top=\"\(escaped)\"/>")
            let tree = try XMLTree.parse(SourceFile(name: "a.xml", text: formatted), budget: Budget())
            #expect(try tree.root.attributes.map { try self.meaning(of: $0.value) } == [meaning], "\(source)")
            #expect(try format(formatted) == formatted, "\(source)")
            checked += 1
        }
        #expect(checked > 1000)
    }

    @Test func filesSettleAtOnce() throws {
        var random = SeededGenerator(seed: 2)
        for _ in 0..<400 {
            let source = random.view(depth: 2)
            let formatted = try format(source)
            #expect(try format(formatted) == formatted, "\(source)")
        }
    }

    @Test func framesStayAsTheyAre() throws {
        var random = SeededGenerator(seed: 3)
        let typesetter = Typesetter()
        for _ in 0..<200 {
            let source = random.view(depth: 2)
            let before = try frames(of: source, typesetter: typesetter)
            #expect(try frames(of: format(source), typesetter: typesetter) == before, "\(source)")
        }
    }

    private func frames(of source: String, typesetter: Typesetter) throws -> [Rect] {
        let compilation = Compilation(budget: Budget())
        var reader = LayoutReader(files: SourceFiles(), compilation: compilation)
        let draft = try reader.draft(of: SourceFile(name: "a.xml", text: source))
        let template = try TemplateBuilder.template(root: #require(draft, "\(source)"), compilation: compilation)
        let outcome = try Program(template, typesetter: typesetter, budget: Budget())
            .layOut(in: Environment(width: 320, height: 480), budget: Budget())
        return try #require(outcome.tree, "\(outcome.diagnostics)").nodes.map(\.frame)
    }

    private func meaning(of text: String) throws -> String? {
        try ParsedExpression.parse(text, nestingLimit: 128).syntax?.shape
    }
}

extension Syntax {
    /// The tree, with every operation in brackets of its own.
    fileprivate var shape: String {
        func node(_ name: String, _ parts: [Syntax?]) -> String {
            "(\(name) \(parts.map { $0?.shape ?? "_" }.joined(separator: " ")))"
        }
        return switch kind {
        case .number(let number): String(number)
        case .string(let string): string.debugDescription
        case .name(let name): "`\(name)`"
        case .negation(let operand): node("negate", [operand])
        case .not(let operand): node("not", [operand])
        case .percentage(let operand): node("percent", [operand])
        case .chain(let first, let rest): rest.reduce(first.shape) { "(\($1.infix) \($0) \($1.operand.shape))" }
        case .range(let lower, let upper, let isClosed): node(isClosed ? "closed" : "open", [lower, upper])
        case .conditional(let condition, let first, let second): node("if", [condition, first, second])
        case .call(let callee, let arguments): node("call", [callee] + arguments)
        case .element(let base, let index): node("element", [base, index])
        case .member(let name, let base): node(".\(name)", [base])
        case .array(let items): node("array", items)
        case .list(let items): node("list", items)
        }
    }
}
