import Expressions
import SourceText

/// Lowers the formulas that readers and passes have made.
struct FormulaLowering {
    private let names: NameResolver
    private let expressions: ExpressionLowering
    private let terms: TermBuilder
    private let compilation: Compilation

    init(names: NameResolver, expressions: ExpressionLowering, terms: TermBuilder, compilation: Compilation) {
        self.names = names
        self.expressions = expressions
        self.terms = terms
        self.compilation = compilation
    }

    func lower(_ formula: Formula, at site: inout AttributeSite) throws(Diagnostic) -> TermID {
        var stack: [TermID] = []
        var offset: Int?
        func pop(_ count: Int) -> [TermID] {
            defer { stack.removeLast(count) }
            return Array(stack.suffix(count))
        }
        for step in formula.steps {
            let known = terms.count
            switch step {
            case .position(let start): offset = start
            case .constant(let value): stack.append(terms.constant(value))
            case .name(let name, let type):
                stack.append(names.resolveValue(NameUse(text: name, expected: type), at: site))
            case .localized(let key, let text): stack.append(terms.localized(key, else: text ?? key))
            case .supplied(let name):
                stack.append(terms.input(NameUse(text: name, expected: .any), in: .values, else: stack.removeLast()))
            case .appColor(let name):
                let fallback = site.apply(.convert(.color), pop(1), at: offset)
                stack.append(terms.input(NameUse(text: name, expected: .color), in: .appColors, else: fallback))
            case .symbol: stack.append(symbol(named: stack.removeLast()))
            case .frame(let attribute, let path): stack.append(terms.frame(attribute, of: path))
            case .metric(let metric, let path): stack.append(terms.metric(metric, of: path))
            case .parameter(let name, let ofParent):
                stack.append(names.resolveParameter(name, ofParent: ofParent, at: site))
            case .choose(let test):
                let (second, first) = (stack.removeLast(), stack.removeLast())
                stack.append(terms.choose(terms.condition(test), then: first, else: second))
            case .condition(let test): stack.append(terms.condition(test))
            case .finalSize(let axis):
                let ordinal = site.shape.shape.targets.firstIndex { $0.role == .finalFrame(.size(on: axis)) }
                stack.append(ordinal.map { terms.binding($0, type: .points) } ?? terms.frame(.size(on: axis)))
            case .call(let name, let count):
                guard let function = compilation.options.functions[name] else { return terms.invalid() }
                let call = ExpressionLowering.InlinedCall(name: name, arguments: pop(count))
                stack.append(try expressions.inline(function, as: call, offset: offset ?? 0, at: &site))
            case .apply(.builtin(let builtin), let count):
                let arguments = pop(count)
                stack.append(site.call(builtin, with: arguments, at: offset))
            case .apply(let operation, let count):
                let operands = pop(count)
                stack.append(site.apply(operation, operands, at: offset))
            }
            // Each step is charged by itself, since folding one may make a constant of a megabyte.
            try terms.charge(bytes: 16 + (terms.count - known) * 96)
        }
        return site.apply(.convert(site.target.type), stack, at: nil)
    }

    /// The request's image of a name, or else the symbol. One whose name is computed has the size of a typical symbol.
    private func symbol(named name: TermID) -> TermID {
        let symbol: TermID
        if case .string(let known)? = terms.constantValue(of: name) {
            symbol = terms.constant(.image(SymbolTable.standard.image(named: known)))
        } else {
            let typical = SymbolTable.standard.image(named: "").size
            let members = [name, terms.number(typical.width), terms.number(typical.height)]
            symbol = terms.apply(.convert(.image), [terms.apply(.object(["name", "width", "height"]), members)])
        }
        return terms.choose(terms.apply(.hasImage, [name]), then: terms.apply(.convert(.image), [name]), else: symbol)
    }
}
