import Expressions
import SourceText
import Templates

/// What a text's expression reads, as far as the template alone tells.
struct TextOrigin {
    private static let stringsPrefix = "strings."

    /// A term, and the view whose attribute it is.
    private struct Site: Hashable {
        let term: TermID
        let node: Int
    }

    /// The keys of the strings that it may show.
    private(set) var keys: [String] = []
    /// The other names that it reads, which are state or constants.
    private(set) var names: [String] = []
    /// Where it is set. For a text that is only a parameter, that is where the parameter is set.
    private(set) var position: SourcePosition?

    /// A text that the sources leave to the app.
    init() {}

    init(of term: TermID, on node: Int, in template: Template, budget: Budget) throws(Diagnostic) {
        var pending = [Site(term: term, node: node)]
        var seen = Set(pending)
        while let site = pending.popLast() {
            try budget.spend()
            var next: [Site] = []
            switch template.graph[site.term].term {
            case .input(let index): note(template.inputs[index])
            case .apply(_, let operands): next = operands.map { Site(term: $0, node: site.node) }
            case .choose(_, let first, let second): next = [first, second].map { Site(term: $0, node: site.node) }
            case .binding(let ordinal, let path):
                guard let owner = template.node(at: path, from: site.node) else { break }
                let binding = template.bindings[template.nodes[owner].firstBinding + ordinal]
                // Fonts and colours reach a text too, when it is attributed.
                guard template.graph[binding.term].type.mayHoldText else { break }
                position = position ?? binding.origin.position
                next = [Site(term: binding.term, node: owner)]
            case .item(let unit):
                guard let block = template.blocks[unit] else { break }
                // An item of a list that is written out is as fixed as any literal.
                next = [Site(term: block.subject, node: block.place.parent)]
            case .constant, .itemIndex, .isBound, .condition, .frame, .metric, .invalid: break
            }
            pending += next.reversed().filter { seen.insert($0).inserted }
        }
    }

    private mutating func note(_ input: Input) {
        guard input.namespace == .values || input.namespace == .rowState else { return }
        if input.name.hasPrefix(Self.stringsPrefix) {
            let key = String(input.name.dropFirst(Self.stringsPrefix.count))
            if input.namespace == .values, !keys.contains(key) { keys.append(key) }
        } else if input.namespace == .values, LocalFormat(rawValue: input.name) == nil {
            names.append(input.name)
        }
    }
}

extension ValueType {
    fileprivate var mayHoldText: Bool { self != .font && self != .color }
}
