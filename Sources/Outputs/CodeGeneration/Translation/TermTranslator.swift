import Expressions
import SourceText
import Templates

/// Translates terms, which are dynamically typed in a template and statically typed in code. It hands each kind of
/// term to the translator for it.
enum TermTranslator {
    /// A term of the context's `reader`.
    static func translate(_ term: TermID, as type: ValueType = .any, in method: inout MethodContext) throws(Diagnostic)
        -> TypedCode
    {
        try method.nested { method throws(Diagnostic) in
            let value = try unconverted(term, for: type, in: &method)
            return try method.literals.convert(value, to: type)
        }
    }

    static func number(_ term: TermID, in method: inout MethodContext) throws(Diagnostic) -> Code {
        try translate(term, as: .points, in: &method).code
    }

    /// The value of one of a view's attributes. A length gets a constant, so that its readers share it.
    static func binding(_ ordinal: Int, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> TypedCode {
        try method.read(.binding(ordinal), of: node) { method throws(Diagnostic) in
            let (binding, target) = (method.tree.binding(ordinal, of: node), method.tree.shape(node).targets[ordinal])
            let value: TypedCode
            do throws(Diagnostic) { value = try translate(binding.term, as: target.type, in: &method) } catch {
                throw error.located(at: binding.origin.position)
            }
            var label = target.name
            if case .frame(let attribute) = target.role {
                if attribute == .origin(on: attribute.axis) { label = attribute.axis.originName }
            } else if target.role == .property || target.type != .points || value.code.stage != .layout {
                return value
            } else if case .formula = binding.origin, let length = method.declareUnnamed(value.code) {
                return TypedCode(length, .points)
            }
            return TypedCode(method.declare(value.code, as: label, of: node), .points)
        }
    }

    /// `nil` if the view does not state it.
    static func setting(
        _ setting: Setting, _ member: Int = 0, of node: Int, as type: ValueType = .points,
        in method: inout MethodContext
    ) throws(Diagnostic) -> Code? {
        guard node != UnitTree.container,
            let term = method.tree.shape(node).settings[Setting.Key(setting: setting, member: member)]
        else { return nil }
        return try method.reading(from: node) { method throws(Diagnostic) in
            try translate(term, as: type, in: &method).code
        }
    }

    /// A term's value, if it reads nothing but constants and its view's own constant properties.
    static func constant(_ term: TermID, of node: Int, in method: inout MethodContext) throws(Diagnostic) -> Value? {
        try method.nested { method throws(Diagnostic) -> Value? in
            switch method.template.graph[term].term {
            case .constant(let value): return value
            case .binding(let ordinal, []):
                return try constant(method.tree.binding(ordinal, of: node).term, of: node, in: &method)
            case .apply(let operation, let operands):
                let values = try operands.map { term throws(Diagnostic) in try constant(term, of: node, in: &method) }
                return values.contains(nil) ? nil : method.literals.result(of: operation, on: values.compactMap { $0 })
            default: return nil
            }
        }
    }

    private static func unconverted(_ term: TermID, for type: ValueType, in method: inout MethodContext)
        throws(Diagnostic) -> TypedCode
    {
        let (tree, reader) = (method.tree, method.reader)
        switch tree.template.graph[term].term {
        case .constant(let value):
            return try method.literals.literal(value, as: type, hasMarkup: tree.hasMarkup(reader))
        case .input(let index): return try InputTranslator.input(tree.template.inputs[index], for: type, in: &method)
        case .isBound(let index):
            return TypedCode(.boolean(InputTranslator.isBound(tree.template.inputs[index], in: method)), .boolean)
        case .condition(let condition): return TypedCode(try GuardTranslator.test(condition, in: &method), .boolean)
        case .binding(let ordinal, let path):
            return try following(path[...], from: reader, in: &method) { node, method throws(Diagnostic) in
                try binding(ordinal, of: node, in: &method)
            }
        case .frame(let attribute, let path, let reading):
            return try following(path[...], from: reader, in: &method) { node, method throws(Diagnostic) in
                TypedCode(try FrameTranslator.attribute(attribute, of: node, as: reading, in: &method), .points)
            }
        case .metric(let metric, let path):
            return try following(path[...], from: reader, in: &method) { node, method throws(Diagnostic) in
                TypedCode(try MetricTranslator.metric(metric, of: node, in: &method), tree.template.graph[term].type)
            }
        case .choose(let test, let first, let second): return try choice(test, first, second, for: type, in: &method)
        case .apply(let operation, let operands):
            return try OperationTranslator.apply(operation, to: operands, for: type, in: &method)
        case .item, .itemIndex: throw .inexpressible("a loop's item")
        case .invalid: throw .inexpressible("an expression with a fault")
        }
    }

    private static func choice(
        _ test: TermID, _ first: TermID, _ second: TermID, for type: ValueType, in method: inout MethodContext
    ) throws(Diagnostic) -> TypedCode {
        let template = method.template
        // "The translation if there is one, or else this text" is one call of Foundation's.
        if case .isBound(let index) = template.graph[test].term, let key = template.inputs[index].stringKey,
            case .string(let fallback)? = template.graph.constantValue(of: second)
        {
            return method.literals.localized(key, else: fallback, notes: method.tree.notes(method.reader))
        }
        let holds = try translate(test, as: .boolean, in: &method).code
        return try method.branch(on: holds) { method throws(Diagnostic) in
            try translate(first, as: type, in: &method)
        } else: { method throws(Diagnostic) in
            try translate(second, as: type, in: &method)
        }
    }

    /// Translates something of the view at the end of a path. Where state may hide a sibling, that is a choice.
    private static func following(
        _ path: ArraySlice<NodeStep>, from node: Int, in method: inout MethodContext,
        _ work: (Int, inout MethodContext) throws(Diagnostic) -> TypedCode
    ) throws(Diagnostic) -> TypedCode {
        guard let step = path.first else { return try work(node, &method) }
        guard node != UnitTree.container else { return TypedCode(.zero, .points) }
        let (tree, rest) = (method.tree, path.dropFirst())
        switch step {
        case .parent: return try following(rest, from: tree.parent(node), in: &method, work)
        case .offset(let distance): return try following(rest, from: node + distance, in: &method, work)
        case .outer(let other): return try following(rest, from: other, in: &method, work)
        case .previousVisible, .nextVisible:
            var found = tree.sibling(of: node, isNext: step == .nextVisible)
            while let sibling = found, try GuardTranslator.isHidden(sibling, in: &method) == .boolean(true) {
                try method.budget.spend()
                found = tree.sibling(of: sibling, isNext: step == .nextVisible)
            }
            guard let sibling = found else { return TypedCode(.zero, .points) }
            let isHidden = try GuardTranslator.isHidden(sibling, in: &method)
            return try method.branch(on: isHidden) { method throws(Diagnostic) in
                try following(path, from: sibling, in: &method, work)
            } else: { method throws(Diagnostic) in
                try following(rest, from: sibling, in: &method, work)
            }
        }
    }
}
