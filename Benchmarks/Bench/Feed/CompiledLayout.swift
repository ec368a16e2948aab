import ConstraintSyntax
import Expressions
import HTLL
import LayoutEngine
import LayoutXML
import SourceText
import Templates
import Typesetting

/// A source, compiled as the server compiles it.
struct CompiledLayout: Contender {
    private let program: Program

    init(xml: String, typesetter: Typesetter) throws {
        let compilation = Compilation(budget: Budget())
        var reader = LayoutReader(files: SourceFiles(), compilation: compilation)
        guard let root = try reader.draft(of: SourceFile(name: "Feed.xml", text: xml)) else {
            throw Failure("the source has faults: \(compilation.diagnostics.inSourceOrder)")
        }
        try self.init(root: root, compilation: compilation, typesetter: typesetter)
    }

    init(htll: String, typesetter: Typesetter) throws {
        let compilation = Compilation(budget: Budget())
        let root = try HTLLReader.draft(of: SourceFile(name: "Column.htll", text: htll), compilation: compilation)
        try self.init(root: root, compilation: compilation, typesetter: typesetter)
    }

    private init(root: ViewDraft, compilation: Compilation, typesetter: Typesetter) throws {
        var (root, rows): (ViewDraft, [String: ViewDraft]) = (root, [:])
        try ConstraintReader.read(root: &root, rows: &rows, removing: [], adding: nil, compilation: compilation)
        let template = try TemplateBuilder.template(root: root, compilation: compilation)
        program = try Program(template, typesetter: typesetter, budget: compilation.budget)
    }

    func layOut(width: Double, visit: (Rect) -> Void) throws {
        try layOut(width: width, height: nil, visit: visit)
    }

    func layOut(width: Double, height: Double?, visit: (Rect) -> Void) throws {
        var environment = Environment(width: width, height: height)
        environment.scale = Feed.scale
        let outcome = program.layOut(in: environment, includesText: false, budget: Budget())
        guard let tree = outcome.tree else { throw Failure("the layout has faults: \(outcome.diagnostics)") }
        for node in tree.nodes { visit(node.frame) }
    }
}
