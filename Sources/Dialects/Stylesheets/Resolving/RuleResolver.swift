import Expressions
import SourceText
import Templates

/// Turns blocks into rules: their selectors, their directives and their includes.
struct RuleResolver {
    private struct SelectorKey: Hashable {
        let subject: Subject
        let hasWhere: Bool
    }

    private let blocks: [BlockSyntax]
    private let compilation: Compilation
    private var rules: [Rule] = []
    /// The rules of each selector, the winner first.
    private var indexes: [SelectorKey: [Int]] = [:]
    /// For each rule whose includes are in: how many blocks and declarations it stands for, counting repeats.
    private var weights: [Int: (count: Int, depth: Int)] = [:]
    private var path: [Int] = []

    /// The rules by rising rank, and then in source order.
    static func rules(of blocks: [BlockSyntax], values: inout ValueResolver) throws(Diagnostic) -> [Rule] {
        var resolver = RuleResolver(blocks: blocks, compilation: values.compilation)
        for block in blocks { resolver.rules.append(try resolver.rule(of: block, values: &values)) }
        let order = blocks.indices.sorted { resolver.rules[$0].rank < resolver.rules[$1].rank }
        for index in order.reversed() {
            let key = SelectorKey(subject: resolver.rules[index].subject, hasWhere: blocks[index].selector.hasWhere)
            resolver.indexes[key, default: []].append(index)
        }
        for index in blocks.indices { try resolver.expand(index) }
        return order.map { resolver.rules[$0] }
    }

    private func subject(of selector: SelectorSyntax) -> Subject {
        let (first, trait) = (selector.names[0], selector.names.dropFirst().first?.camelCased)
        if let known = compilation.catalog.viewClass(named: first) {
            return Subject(className: known.name, trait: trait)
        }
        guard let trait else { return Subject(trait: first.camelCased) }
        if let base = compilation.catalog.viewClass(named: "UIView") {
            compilation.reportUnknownClass(first, takenFor: base, at: selector.position)
        }
        return Subject(className: first, trait: trait)
    }

    private func rule(of block: BlockSyntax, values: inout ValueResolver) throws(Diagnostic) -> Rule {
        var rule = Rule(selector: block.selector, subject: subject(of: block.selector))
        for (name, syntax, isImportant, position) in block.declarations {
            guard let value = try values.value(syntax) else { continue }
            try compilation.budget.allocate(bytes: 64 + value.byteCount, at: position)
            do throws(ValueFault) {
                switch name {
                case "__condition": rule.condition = try values.condition(value, at: syntax.position)
                case "applyToSubclasses", "__subclasses":
                    guard case .boolean(let isOn)? = value.constant else {
                        throw value.mismatch(expected: "true or false")
                    }
                    rule.matchesSubclasses = isOn
                default:
                    let isImportant = isImportant || value.hasPercentage || value.hasGradient
                    rule.declarations.append(
                        Declaration(name: name, value: value, isImportant: isImportant, position: position))
                }
            } catch {
                values.report(error, at: syntax.position)
            }
        }
        if block.selector.hasWhere, !block.declarations.contains(where: { $0.name == "__condition" }) {
            let fault = ValueFault(.missingCondition, "\(quoted(block.selector.text)) needs a '__condition'")
            values.report(fault, at: block.selector.position)
        }
        rule.declarations.reverse()
        return rule
    }

    private mutating func expand(_ index: Int) throws(Diagnostic) {
        guard weights[index] == nil else { return }
        let budget = compilation.budget
        let limit = budget.limits.valueBytes / 16
        var (copies, depth) = (0, 0)
        path.append(index)
        for include in blocks[index].includes {
            for other in included(by: include) {
                if let start = path.firstIndex(of: other) {
                    let cycle = (path[start...] + [other]).map { blocks[$0].selector.text }.joined(separator: " → ")
                    throw .error(.cycle, "blocks include each other: \(cycle)", at: include.position)
                }
                try budget.checkNesting(path.count, of: "includes", at: include.position)
                try expand(other)
                copies += weights[other]?.count ?? 0
                depth = max(depth, 1 + (weights[other]?.depth ?? 0))
                try budget.checkNesting(depth, of: "includes", at: include.position)
                guard copies <= limit else {
                    throw .limitExceeded("a block includes too much", limit: "\(limit) copies", at: include.position)
                }
                let (declarations, test) = (rules[other].declarations, rules[other].condition?.test)
                try budget.allocate(bytes: 16 + declarations.count * 96, at: include.position)
                rules[index].declarations += declarations.map { $0.requiring(test) }
            }
        }
        path.removeLast()
        weights[index] = (1 + blocks[index].declarations.count + copies, depth)
        rules[index].declarations = rules[index].declarations.withoutLosers { $0 }
    }

    private func included(by include: SelectorSyntax) -> [Int] {
        let subject = subject(of: include)
        if let found = indexes[SelectorKey(subject: subject, hasWhere: include.hasWhere)] { return found }
        if let trait = subject.trait, compilation.diagnostics.hasRoom(for: .error) {
            let other = indexes[SelectorKey(subject: subject, hasWhere: !include.hasWhere)]?.first
            compilation.report(
                .error(
                    .unknownTrait, "no block has the selector \(quoted(include.text))",
                    suggestion: other.map { blocks[$0].selector.text }
                        ?? nearestName(to: trait, among: indexes.keys.compactMap(\.subject.trait)), at: include.position
                ))
        }
        return []
    }
}
