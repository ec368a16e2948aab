import AppEvaluation
import Expressions
import SourceText

/// Operators on values that need the request, and on texts, lists and ranges, which the budget bounds.
struct TermOperators {
    let terms: Terms
    let ledger: Ledger

    /// `nil` where the evaluation has all that it needs.
    func apply(_ operation: ScriptOperation, to operands: [CallArgument], at offset: Int) -> AppValue? {
        func applying(_ operation: Operation) -> AppValue {
            formula(of: operands) { Computation(.operation(operation, $0, offset: offset)) }
        }
        let isKnown = operands.allSatisfy { $0.value.isKnown }
        switch operation {
        case .prefix("-"): return operands[0].value.number == nil ? applying(.negate) : nil
        case .prefix("!"): return isKnown ? nil : applying(.not)
        case .prefix: return nil
        case .conditional: return applying(.conditional)
        case .element: return isKnown ? nil : applying(.element)
        case .interpolation: return joining(operands, at: offset)
        case .infix(let symbol):
            if let list = list(operands[0].value, symbol, operands[1].value) { return list }
            guard let infix = InfixOperator(rawValue: symbol) else { return nil }
            if infix == .add, operands.allSatisfy({ $0.value.literal != nil }) { return joining(operands, at: offset) }
            let isEquality = infix == .equal || infix == .notEqual
            // An app may declare operators for its own types.
            let isPlain =
                operands.allSatisfy { $0.value.number != nil } && (infix != .divide || operands[1].value.number != 0)
                || operands.contains { $0.value.object != nil }
            guard !isPlain, !(isEquality && isKnown) else { return nil }
            return formula(of: operands) {
                $0[0].followed(by: (infix, $0[1], operands[1].offset), inExpressionAt: offset)
            }
        }
    }

    private func formula(of operands: [CallArgument], _ make: ([Computation]) -> Computation) -> AppValue {
        terms.term { () throws(Diagnostic) in
            make(
                try operands.map { operand throws(Diagnostic) in
                    try terms.computation(of: operand.value, at: operand.offset)
                })
        }.value
    }

    private func joining(_ pieces: [CallArgument], at offset: Int) -> AppValue {
        let texts = pieces.compactMap(\.value.knownText)
        guard texts.count == pieces.count else {
            return formula(of: pieces) { Computation($0[0], .add, Array($0.dropFirst()), at: offset) }
        }
        return hasRoom(for: texts.reduce(0) { $0 + $1.utf8.count }) ? .text(.literal(texts.joined())) : .anything
    }

    private func list(_ left: AppValue, _ symbol: String, _ right: AppValue) -> AppValue? {
        let stride = MemoryLayout<AppValue>.stride
        switch (left, symbol, right) {
        case (.array(let first), "+", .array(let second)):
            return hasRoom(for: (first.count + second.count) * stride) ? .array(first + second) : .anything
        case (.number(let first), "..<", .number(let last)), (.number(let first), "...", .number(let last)):
            guard let start = Int32(exactly: first), let end = Int32(exactly: last), start <= end else {
                return .anything
            }
            let range = Int(start)..<Int(end) + (symbol == "..." ? 1 : 0)
            return hasRoom(for: range.count * stride) ? .array(range.map { .number(Double($0)) }) : .anything
        default: return nil
        }
    }

    private func hasRoom(for bytes: Int) -> Bool {
        ledger.recording { () throws(Diagnostic) in try ledger.budget.allocate(bytes: bytes) } != nil
    }
}

extension AppValue {
    /// Whether it is one value, and needs nothing of the request's. Its elements may.
    var isKnown: Bool {
        switch self {
        case .unknown, .oneOf, .unset: false
        case .type(let type): !type.isExternal
        default: true
        }
    }
}
