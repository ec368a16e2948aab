import AppSyntax

/// The operators of a script. Its host sees their operands first, so that it can put off what needs a value that comes later.
struct HostedOperators {
    let host: any ScriptHost
    let evaluation: Evaluation
    let runner: ExpressionRunner
    let site: Site

    /// `nil` if the expression is no operator's.
    func value(of expression: Expression) -> AppValue? {
        func hosted(_ operation: ScriptOperation, _ operands: [CallArgument]) -> AppValue? {
            host.apply(operation, to: operands, at: expression.offset)
        }
        switch expression.kind {
        case .interpolation(let pieces): return hosted(.interpolation, pieces.map(operand)) ?? .anything
        case .prefix(let symbol, let inner):
            let only = operand(inner)
            return hosted(.prefix(symbol), [only])
                ?? (symbol == "-"
                    ? runner.apply(symbol, .number(0), only.value, at: expression.offset)
                    : Operators.apply(symbol, to: only.value))
        case .infix(let left, let symbol, let right): return infix(operand(left), symbol, right)
        case .assignment(let target, let symbol, let source):
            let new = symbol.map { infix(operand(target), $0, source) } ?? runner.value(of: source)
            runner.assign(host.review(new, of: expression), to: target)
            return new
        case .conditional(let test, let first, let second):
            let condition = operand(test)
            if let truth = condition.value.truth { return runner.value(of: truth ? first : second) }
            return hosted(.conditional, [condition, doubtful(first), doubtful(second)]) ?? .anything
        case .index(let base, let given) where given.count == 1:
            let (whole, key) = (operand(base), operand(given[0].value))
            return hosted(.element, [whole, key])
                ?? Calls(evaluation).result(
                    of: Call(
                        receiver: whole.value, name: "subscript", arguments: [key], site: site,
                        offset: expression.offset))
        default: return nil
        }
    }

    private func infix(_ first: CallArgument, _ symbol: String, _ right: Expression) -> AppValue {
        let isLazy = ["&&", "||", "??"].contains(symbol)
        if symbol == "??", !first.value.isUnknown, first.value.options.count == 1 {
            return first.value.isNull ? runner.value(of: right) : first.value
        }
        if isLazy, symbol != "??", let truth = first.value.truth {
            return truth == (symbol == "||") ? .boolean(truth) : runner.value(of: right)
        }
        var operands = [first, isLazy ? doubtful(right) : operand(right)]
        if ["+", "-", "*", "/"].contains(symbol) {
            for index in operands.indices { operands[index].value = runner.numeric(operands[index].value) }
        }
        return host.apply(.infix(symbol), to: operands, at: first.offset)
            ?? runner.apply(symbol, first.value, operands[1].value, at: first.offset)
    }

    private func operand(_ expression: Expression) -> CallArgument {
        CallArgument(runner.value(of: expression), at: expression.offset)
    }

    private func doubtful(_ expression: Expression) -> CallArgument { evaluation.doubting { operand(expression) } }
}
