import Expressions
import SourceText
import Templates

/// Turns terms into postfix code, once for each distinct term.
struct Assembler {
    private enum Work {
        case term(TermID, asNumber: Bool)
        case emit(Instruction)
        /// The three joints of a `choose`: after its condition, between its branches, and at its end.
        case branch, otherwise, join
    }

    private(set) var code: [Instruction] = []
    /// The first is what a failed expression gives.
    private(set) var constants: [Value] = [.assumed("")]
    private(set) var operations: [Operation] = []
    private(set) var guards: [Guard] = []
    private(set) var paths: [NodePath] = []
    /// For each memo, whether its code reads an input, and so may differ from row to row.
    private(set) var memoReadsInputs: [Bool] = []

    private let graph: TermGraph
    private let budget: Budget
    /// Two for each term: as a value, and as a number.
    private var recipes: [Recipe?]
    private var constantIndexes: [Int32]
    private var work: [Work] = []
    private var openJumps: [Int] = []

    init(graph: TermGraph, budget: Budget) {
        self.graph = graph
        self.budget = budget
        recipes = Array(repeating: nil, count: graph.count * 2)
        constantIndexes = Array(repeating: -1, count: graph.count)
    }

    mutating func recipe(for term: TermID, asNumber: Bool) throws(Diagnostic) -> Recipe {
        let key = term.index * 2 + (asNumber ? 1 : 0)
        if let recipe = recipes[key] { return recipe }
        // Shared terms are written out each time, so the cost bounds the code, and with it the time to run it.
        try budget.allocate(bytes: graph[term].cost * 2 * MemoryLayout<Instruction>.stride)
        let start = code.count
        assemble(term, asNumber: asNumber)
        let recipe: Recipe =
            asNumber
            ? .number(Int32(start)) : .value(Int32(start), memo: graph[term].isUniform ? memo(from: start) : nil)
        recipes[key] = recipe
        return recipe
    }

    mutating func index(ofConstant value: Value, of term: TermID) -> Int32 {
        if constantIndexes[term.index] < 0 {
            constantIndexes[term.index] = Int32(constants.count)
            constants.append(value)
        }
        return constantIndexes[term.index]
    }

    private mutating func memo(from start: Int) -> MemoID {
        memoReadsInputs.append(
            code[start...].contains {
                switch $0 {
                case .numberInput, .valueInput, .isBound: true
                default: false
                }
            })
        return MemoID(memoReadsInputs.count - 1)
    }

    /// Works from a list, since a long sum is as deep as it is long.
    private mutating func assemble(_ root: TermID, asNumber: Bool) {
        work = [.emit(.end), .term(root, asNumber: asNumber)]
        while let next = work.popLast() {
            switch next {
            case .emit(let instruction): code.append(instruction)
            case .term(let term, let asNumber): expand(term, asNumber: asNumber)
            case .branch:
                openJumps.append(code.count)
                code.append(.end)
            case .otherwise:
                code[openJumps.removeLast()] = .jumpIfZero(Int32(code.count + 1))
                openJumps.append(code.count)
                code.append(.end)
            case .join: code[openJumps.removeLast()] = .jump(Int32(code.count))
            }
        }
    }

    private mutating func expand(_ id: TermID, asNumber: Bool) {
        let type = graph[id].type
        switch graph[id].term {
        case .constant(let value):
            if asNumber, let number = value.numberValue { return code.append(.number(number)) }
            schedule(.constant(index(ofConstant: value, of: id)), gives: .any, asNumber: asNumber)
        case .input(let input):
            code.append(asNumber ? .numberInput(Int32(input)) : .valueInput(Int32(input)))
        case .isBound(let input):
            schedule(.isBound(Int32(input)), gives: type, asNumber: asNumber)
        case .item(let unit): schedule(.item(Int32(unit)), gives: type, asNumber: asNumber)
        case .itemIndex(let unit): schedule(.itemIndex(Int32(unit)), gives: type, asNumber: asNumber)
        case .condition(let condition):
            schedule(.condition(Int32(guards.count)), gives: type, asNumber: asNumber)
            guards.append(condition)
        case .binding(let ordinal, let path):
            let (ordinal, target) = (Int32(ordinal), pathID(of: path))
            let read: Instruction = type.isNumeric ? .numberBinding(ordinal, target) : .valueBinding(ordinal, target)
            schedule(read, gives: type, asNumber: asNumber)
        case .frame(let attribute, let path, let reading):
            schedule(.frame(attribute, reading, pathID(of: path)), gives: type, asNumber: asNumber)
        case .metric(.container(let axis), let path):
            schedule(.room(axis, pathID(of: path)), gives: type, asNumber: asNumber)
        case .metric(let metric, let path):
            schedule(.metric(metric, pathID(of: path)), gives: type, asNumber: asNumber)
        case .choose(let condition, let first, let second):
            work += [
                .join, .term(second, asNumber: asNumber), .otherwise, .term(first, asNumber: asNumber), .branch,
                .term(condition, asNumber: true),
            ]
        case .apply(let operation, let operands):
            expand(operation, operands, giving: type, asNumber: asNumber)
        case .invalid:
            schedule(.fail, gives: .any, asNumber: asNumber)
        }
    }

    private mutating func expand(_ operation: Operation, _ operands: [TermID], giving type: ValueType, asNumber: Bool) {
        let arithmetic = type.isNumeric ? arithmetic(for: operation, operands) : nil
        if let arithmetic {
            convert(type, asNumber: asNumber)
            if let offset = constantOffset(of: arithmetic, operands) {
                work += [.emit(.offset(offset)), .term(operands[0], asNumber: true)]
                return
            }
            work += arithmetic.map(Work.emit)
        } else {
            let instruction = Instruction.apply(operation: Int32(operations.count), operandCount: Int32(operands.count))
            schedule(instruction, gives: .any, asNumber: asNumber)
            operations.append(operation)
        }
        work += operands.reversed().map { .term($0, asNumber: arithmetic != nil) }
    }

    /// What a sum or a difference adds to its first operand, if that is a constant.
    private func constantOffset(of code: [Instruction], _ operands: [TermID]) -> Double? {
        guard operands.count == 2, let number = graph.constantValue(of: operands[1])?.numberValue else { return nil }
        return switch code.first {
        case .add: number
        case .subtract: -number
        default: nil
        }
    }

    /// The code for an operation on numbers, or `nil` if it has to look at its operands' types.
    private func arithmetic(for operation: Operation, _ operands: [TermID]) -> [Instruction]? {
        let areNumbers = operands.allSatisfy { graph[$0].type.isNumeric }
        switch operation {
        case .infix(.add): return areNumbers ? [.add] : nil
        case .infix(.subtract): return [.subtract]
        case .infix(.multiply): return [.multiply]
        case .infix(.divide): return [.divide]
        case .infix(.equal) where !areNumbers, .infix(.notEqual) where !areNumbers, .infix(.coalesce): return nil
        case .infix(let infix): return [.infix(infix)]
        case .negate: return [.negate]
        case .not: return [.not]
        case .conditional: return [.select]
        case .builtin(let function):
            return operands.count == 1
                ? [.unary(function)] : Array(repeating: .binary(function), count: operands.count - 1)
        case .convert(.number(let number)): return number.isInteger ? [.truncate] : []
        case .convert(.boolean): return areNumbers ? [.truth] : nil
        default: return nil
        }
    }

    private mutating func schedule(_ instruction: Instruction, gives type: ValueType, asNumber: Bool) {
        convert(type, asNumber: asNumber)
        work.append(.emit(instruction))
    }

    /// Schedules the move of a result to the stack where it is wanted.
    private mutating func convert(_ type: ValueType, asNumber: Bool) {
        guard type.isNumeric != asNumber else { return }
        work.append(.emit(asNumber ? .unbox : type == .boolean ? .boxBoolean : .boxNumber))
    }

    private mutating func pathID(of path: NodePath) -> PathID {
        switch (path.count, path.first) {
        case (0, _): return .own
        case (1, .parent?): return .parent
        case (1, .previousVisible?): return .previous
        case (1, .nextVisible?): return .next
        default:
            paths.append(path)
            return PathID(index: Int32(paths.count - 1))
        }
    }
}
