import Expressions
import SourceText

extension TemplateBuilder {
    mutating func lower(_ formula: Formula, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        let known = graph.count
        var terms: [TermID] = []
        for step in formula.steps {
            switch step {
            case .constant(let value): terms.append(graph.constant(value))
            case .localized(let key, let text):
                let name = Name(text: "strings.\(key)", offset: 0, expected: .string)
                terms.append(input(name, in: .values, else: graph.constant(.string(text ?? key))))
            case .appColor(let name):
                let fallback = apply(.convert(.color), [terms.removeLast()], at: nil, in: &site)
                terms.append(input(Name(text: name, offset: 0, expected: .color), in: .appColors, else: fallback))
            case .frame(let attribute, let path): terms.append(graph.frame(attribute, of: path))
            case .metric(let metric, let path): terms.append(graph.metric(metric, of: path))
            case .parameter(let name, let ofParent):
                let owner = (ofParent ? nodes[site.node].node.parent : nil) ?? site.node
                let value = statedProperty(name, ofShape: nodes[owner].node.shape, at: ofParent ? [.parent] : [])
                terms.append(value ?? graph.invalid())
            case .choose(let condition):
                let (second, first) = (terms.removeLast(), terms.removeLast())
                terms.append(graph.choose(graph.add(.condition(condition), type: .boolean), then: first, else: second))
            case .condition(let test): terms.append(graph.add(.condition(test), type: .boolean))
            case .finalSize(let axis):
                let ordinal = shapes[site.shape].targets.firstIndex { $0.role == .finalFrame(.size(on: axis)) }
                terms.append(
                    ordinal.map { graph.add(.binding($0, of: []), type: .points) } ?? graph.frame(.size(on: axis)))
            case .call(let name, let count):
                let call = InlinedCall(name: name, arguments: terms.suffix(count))
                terms.removeLast(count)
                guard let function = compilation.options.functions[name] else { return graph.invalid() }
                terms.append(try inline(function, as: call, offset: 0, at: &site))
            case .apply(let operation, let count):
                let operands = Array(terms.suffix(count))
                terms.removeLast(count)
                terms.append(apply(operation, operands, at: nil, in: &site))
            }
        }
        try allocate(bytes: formula.steps.count * 16 + (graph.count - known) * 96)
        return apply(.convert(site.target.type), terms, at: nil, in: &site)
    }
}
