import Expressions
import SourceText
import Templates

/// Turns loops and conditions into what UIKit has for them. A view in a condition hides itself, and a cell in a block
/// becomes a class for its list's data source to fill.
package struct BlockPass: DraftPass {
    package init() {}

    package func apply(to drafts: inout Drafts, compilation: Compilation) throws(Diagnostic) {
        try Self.replaceBlocks(in: &drafts.root, compilation: compilation)
        for index in drafts.rows.indices {
            try Self.replaceBlocks(in: &drafts.rows.values[index], compilation: compilation)
        }
    }

    /// What the app's data source has to do for a cell in these blocks.
    static func note(for blocks: [BlockDraft]) -> String {
        let clauses: [String] = blocks.map { block in
            // A line break in the source would end the comment.
            let subject = String(block.subject.text.prefix(80).map { $0.isASCII && $0 >= " " ? $0 : "?" })
            guard case .condition(let holds) = block.kind else { return "for each item of `\(subject)`" }
            return "\(holds ? "if" : "unless") `\(subject)`"
        }
        return "Have the data source give one of these \(clauses.joined(separator: ", "))."
    }

    /// The nesting limit bounds this recursion.
    private static func replaceBlocks(in parent: inout ViewDraft, compilation: Compilation) throws(Diagnostic) {
        let parentClass: ViewClass = parent.viewClass.viewClass ?? parent.viewClass
        var identifiers: Namer = Namer()
        for index in parent.children.indices {
            try compilation.budget.spend()
            try replaceBlocks(in: &parent.children[index], compilation: compilation)
            var child: ViewDraft = parent.children[index]
            let blocks: [BlockDraft] = child.blocks
            guard let outermost = blocks.first else { continue }
            child.blocks = []
            if parentClass.kind.holdsRows, child.viewClass.kind.isRow {
                let name: String = identifiers.name(
                    child.id ?? blocks.compactMap(\.itemName).last ?? "row", noun: "Row")
                makeRowTemplate(of: &child, named: name, in: blocks)
            } else if let loop = blocks.first(where: { $0.itemName != nil }) {
                let fault: Diagnostic = .inexpressible(
                    "a <for> that repeats anything but a list's cells", advice: "use a table or a collection")
                compilation.report(fault.located(at: loop.subject.position))
            } else if parentClass.kind.holdsRows
                || [.tabBarController, .navigationController].contains(parent.viewClass.kind)
            {
                let fault: Diagnostic = .inexpressible("an <if> round this child of a \(parent.className)")
                compilation.report(fault.located(at: outermost.subject.position))
            } else {
                hide(
                    &child, unless: blocks, inLimaContainer: parent.viewClass.arrangesChildren, compilation: compilation
                )
            }
            parent.children[index] = child
        }
    }

    private static func makeRowTemplate(of cell: inout ViewDraft, named name: String, in blocks: [BlockDraft]) {
        cell.codeNotes.append(.repeated(by: blocks))
        guard !cell.attributes.contains(where: { $0.name == "reuseIdentifier" }) else { return }
        cell.attributes.append(
            ViewDraft.Attribute(name: "reuseIdentifier", origin: .derived(name, from: cell.position)))
    }

    /// A hidden view takes no room in a plain view or a stack. In one of Lima's containers it must not be displayable either.
    private static func hide(
        _ view: inout ViewDraft, unless conditions: [BlockDraft], inLimaContainer: Bool, compilation: Compilation
    ) {
        let tests: [String] = conditions.map { block in
            if case .condition(false) = block.kind { "!\(operand(block.subject))" } else { operand(block.subject) }
        }
        let isPresent: String = "(\(tests.joined(separator: " && ")))"
        let changes: [(name: String, own: String, infix: String)] =
            [("isHidden", "!" + isPresent, "||")] + (inLimaContainer ? [("isDisplayable", isPresent, "&&")] : [])
        for (name, own, infix) in changes {
            var text: String = own
            if let stated = view.attributes.last(where: { $0.name == name && !$0.isAbsent }) {
                guard case .attribute = stated.origin else {
                    let fault: Diagnostic = .inexpressible("a stylesheet's \(quoted(name)) on a view in an <if>")
                    compilation.report(fault.located(at: stated.origin.position))
                    continue
                }
                text += " \(infix) \(operand(stated.origin))"
            }
            view.attributes.removeAll { $0.name == name }
            view.attributes.append(
                ViewDraft.Attribute(name: name, origin: .derived(text, from: conditions[0].subject.position)))
        }
    }

    /// An expression in brackets, without the braces and the comment that it may have.
    private static func operand(_ origin: AttributeOrigin) -> String {
        let text: String = origin.text
        guard let syntax = try? ParsedExpression.parse(text, nestingLimit: Limits().nesting).syntax else {
            return "(\(text))"
        }
        let bytes: [UInt8] = Array(text.utf8)
        // The line break ends a comment inside the expression.
        return "(\(String(decoding: bytes[syntax.range], as: UTF8.self))\n)"
    }
}

extension AppFacts {
    /// These facts, with an example of each loop's item among the values that rows read.
    func addingItems(ofLoopsIn template: Template) -> AppFacts {
        var facts: AppFacts = self
        for (_, notes) in template.codeNotes.sorted(by: { $0.key < $1.key }) {
            for case .repeated(let blocks) in notes {
                for block in blocks { facts.addItem(of: block) }
            }
        }
        return facts
    }

    private mutating func addItem(of block: BlockDraft) {
        guard case .loop(let item, let index, _) = block.kind else { return }
        if let index { rowValues[index] = .number(0) }
        let list: Substring = block.subject.text.trimmed[...]
        guard
            case .array(let items)? = [rowValues, values].lazy.compactMap({ Value.object($0).optionalMember(at: list) })
                .first
        else { return }
        rowValues[item] = items.prefix(100).reduce(nil, Self.merged)
    }

    /// A member that the first item lacks, or has as an empty list, may show its type in a later one.
    private static func merged(_ known: Value?, _ next: Value) -> Value {
        switch (known, next) {
        case (.object(let members)?, .object(let others)): .object(members.merging(others, uniquingKeysWith: merged))
        case (nil, _), (.null?, _), (.array([])?, _): next
        case (let known?, _): known
        }
    }
}
