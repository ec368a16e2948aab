import Documents
import Expressions
import RequestSupport
import SourceText
import Templates

@testable import HTLL

/// The value of a program's last form, as Scheme writes it.
func evaluated(_ source: String, limits: Limits = Limits()) throws -> String {
    let budget = Budget(limits)
    let heap = Heap(file: SourceFile(name: "Test.htll", text: source), budget: budget)
    var machine = Machine(heap: heap, compilation: Compilation(budget: budget))
    return try heap.written(Reader.read(into: heap).map { try machine.run($0) }.last ?? .unspecified)
}

/// A source's forms, written back.
func reread(_ source: String) throws -> String {
    let heap = Heap(file: SourceFile(name: "Test.htll", text: source), budget: Budget())
    return try Reader.read(into: heap).map { try heap.written($0.datum) }.joined(separator: " ")
}

func template(of source: String) throws -> Template {
    let compilation = Compilation(budget: Budget())
    let outcome = try HTLLFrontend().draft(
        of: SourceFile(name: "Test.htll", text: source), scene: nil, files: SourceFiles(), compilation: compilation)
    guard case .root(let root) = outcome else { throw Diagnostic.error(.missingLayout, "there is no root", at: nil) }
    return try TemplateBuilder.template(root: root, compilation: compilation)
}

func reply(to source: String, _ fields: JSONValue = [:], limits: Limits? = nil) -> Reply {
    var fields = fields.object ?? [:]
    fields["dialect"] = "htll"
    return Reply(source, .object(fields), limits: limits)
}

func limits(_ change: (inout Limits) -> Void) -> Limits {
    var limits = Limits()
    change(&limits)
    return limits
}

extension Heap {
    fileprivate func written(_ datum: Datum) throws -> String {
        switch datum {
        case .number(let number): return Value.number(number).text
        case .string(let index): return "\"\(strings[index])\""
        case .symbol(let symbol): return names[symbol.index]
        case .empty, .pair:
            let (elements, tail) = try split(Located(datum: datum, offset: 0))
            let parts = try elements.map { try written($0.datum) } + (tail.isEmpty ? [] : [".", written(tail)])
            return "(\(parts.joined(separator: " ")))"
        default: return describe(datum)
        }
    }
}
