import Buffers
import Expressions
import SourceText
import Templates

/// Runs the postfix code of expressions.
struct Interpreter: ~Copyable {
    /// The last result of code that gives every view of a stamp the same value.
    struct SharedResult {
        var stamp: StampID = .unset
        var slotValue: Double = 0
        var marks: Marks = []
    }

    /// What an expression gives after a fault. Every operation takes it.
    private static var placeholder: Value { .assumed("") }

    private let program: Program
    private let code: [Instruction]
    private var numbers: FlatBuffer<Double> = FlatBuffer()
    private var values: [Value] = []
    /// The values that slots refer to, apart from the program's constants.
    private var results: [Value] = []
    private var memos: [SharedResult]

    init(program: Program) {
        self.program = program
        code = program.code
        memos = Array(repeating: SharedResult(), count: program.memoReadsInputs.count)
    }

    /// Drops what interrupted code has left on the stacks.
    mutating func discardOperands() {
        numbers.truncate(to: 0)
        values.removeAll(keepingCapacity: true)
    }

    /// Runs code, and gives the number that it leaves. Code that gives another value leaves it on `values`.
    static func number(from start: Int32, for view: ViewID, in context: inout LayoutContext) throws -> Double {
        // The top of the stack of numbers is kept out of it. Each run pushes the 0 that it starts with.
        var top = 0.0
        var next = Int(start)
        let base = context.interpreter.numbers.count
        while true {
            let instruction = context.interpreter.code[next]
            next &+= 1
            var pushed = 0.0
            switch instruction {
            case .number(let number): pushed = number
            case .frame(let attribute, let reading, let path):
                guard let target = try PathFollower.follow(path, from: view, in: &context) else { break }
                pushed = try FrameReader.frame(attribute, of: target, as: reading, in: &context)
            case .room(let axis, let path):
                guard let target = try PathFollower.follow(path, from: view, in: &context) else { break }
                pushed = try FrameReader.room(axis, of: target, in: &context)
            case .metric(let metric, let path):
                guard let target = try PathFollower.follow(path, from: view, in: &context) else { break }
                pushed = try FrameReader.metric(metric, of: target, in: &context)
            case .numberBinding(let ordinal, let path):
                guard let target = try PathFollower.follow(path, from: view, in: &context) else { break }
                pushed = try context.read(context.tree.plan(of: target).binding(Int(ordinal)), of: target)
            case .offset(let number):
                top += number
                continue
            case .add:
                top = context.interpreter.numbers.removeLast() + top
                continue
            case .subtract:
                top = context.interpreter.numbers.removeLast() - top
                continue
            case .multiply:
                top = context.interpreter.numbers.removeLast() * top
                continue
            case .divide:
                top = context.interpreter.numbers.removeLast() / top
                continue
            case .jump(let target):
                next = Int(target)
                continue
            case .jumpIfZero(let target):
                if top == 0 { next = Int(target) }
                top = context.interpreter.numbers.removeLast()
                continue
            case .end:
                context.interpreter.numbers.truncate(to: base)
                try context.spend(steps: next &- Int(start))
                return top
            case .infix, .negate, .not, .truncate, .truth, .select, .unary, .binary, .valueBinding, .numberInput,
                .valueInput, .isBound, .condition, .item, .itemIndex, .constant, .apply, .boxNumber, .boxBoolean,
                .unbox, .fail:
                top = try performRare(instruction, top: top, for: view, in: &context)
                continue
            }
            context.interpreter.numbers.append(top)
            top = pushed
        }
    }

    static func value(from start: Int32, for view: ViewID, in context: inout LayoutContext) throws -> Value {
        _ = try number(from: start, for: view, in: &context)
        return context.interpreter.values.removeLast()
    }

    /// The value of a binding that is not a number. Its slot holds the index of a constant, or the complement of the
    /// index of a result.
    static func value(at key: SlotKey, of view: ViewID, in context: inout LayoutContext) throws -> Value {
        let index = Int(try context.read(key, of: view))
        return index < 0 ? context.interpreter.results[~index] : context.interpreter.program.constants[index]
    }

    /// Evaluates a binding that is not a number, and gives what its slot is to hold.
    static func storeValue(from start: Int32, memo: MemoID?, for view: ViewID, in context: inout LayoutContext) throws
        -> Double
    {
        var stamp = StampID.first
        if let memo {
            if context.interpreter.program.memoReadsInputs[memo.index] { stamp = context.tree[view].inputStamp }
            if case let shared = context.interpreter.memos[memo.index], shared.stamp == stamp {
                context.mark(shared.marks)
                return shared.slotValue
            }
        }
        let faultsBefore = context.faults.encounters
        let value = try value(from: start, for: view, in: &context)
        if let fault = context.typesetter.approximation(in: value) { context.warn(fault) }
        let slotValue = Double(~context.interpreter.results.count)
        context.interpreter.results.append(value)
        // A result with a fault is not shared, so that the fault is reported at each place that has it.
        if let memo, context.faults.encounters == faultsBefore {
            context.interpreter.memos[memo.index] = SharedResult(
                stamp: stamp, slotValue: slotValue, marks: context.marks)
        }
        return slotValue
    }

    /// Performs an instruction that is kept out of the main loop to keep that small, and gives the new top number.
    @inline(never)
    private static func performRare(
        _ instruction: Instruction, top: Double, for view: ViewID, in context: inout LayoutContext
    ) throws -> Double {
        func push(_ number: Double) -> Double {
            context.interpreter.numbers.append(top)
            return number
        }
        func push(value: Value) -> Double {
            context.interpreter.values.append(value)
            return top
        }
        func pop() -> Double { context.interpreter.numbers.removeLast() }

        switch instruction {
        case .infix(let infix): return infix.apply(pop(), top)
        case .negate: return -top
        case .not: return top == 0 ? 1 : 0
        case .truth: return top == 0 ? 0 : 1
        case .truncate: return top.rounded(.towardZero)
        case .unary(let function): return function.apply(top, 0)
        case .binary(let function): return function.apply(pop(), top)
        case .select:
            let first = pop()
            return pop() != 0 ? first : top
        case .boxNumber:
            context.interpreter.values.append(.number(top))
            return pop()
        case .boxBoolean:
            context.interpreter.values.append(.boolean(top != 0))
            return pop()
        case .unbox: return push(unboxed(context.interpreter.values.removeLast(), in: &context))
        case .numberInput(let input):
            return push(unboxed(InputBindings.value(of: Int(input), for: view, in: &context), in: &context))
        case .valueInput(let input): return push(value: InputBindings.value(of: Int(input), for: view, in: &context))
        case .isBound(let input): return push(context.inputs.isBound(Int(input), in: context.tree[view].stamp) ? 1 : 0)
        case .condition(let index):
            return push(context.interpreter.program.guards[Int(index)].holds(for: context.tree.traits) ? 1 : 0)
        case .item(let unit): return push(value: LoopItems.item(ofUnit: Int(unit), for: view, in: &context).value)
        case .itemIndex(let unit): return push(Double(LoopItems.item(ofUnit: Int(unit), for: view, in: &context).index))
        case .constant(let index): return push(value: context.interpreter.program.constants[Int(index)])
        case .valueBinding(let ordinal, let path):
            guard let target = try PathFollower.follow(path, from: view, in: &context) else {
                return push(value: placeholder)
            }
            let key = context.tree.plan(of: target).binding(Int(ordinal))
            return push(value: try value(at: key, of: target, in: &context))
        case .apply(let index, let count):
            let operation = context.interpreter.program.operations[Int(index)]
            return push(value: try apply(operation, count: Int(count), in: &context))
        case .fail:
            context.mark(.failed)
            return push(value: placeholder)
        case .number, .frame, .room, .metric, .numberBinding, .offset, .add, .subtract, .multiply, .divide, .jump,
            .jumpIfZero, .end:
            return top
        }
    }

    private static func unboxed(_ value: Value, in context: inout LayoutContext) -> Double {
        if let number = value.numberValue { return number }
        context.report(.mismatch(expected: "a number", found: value))
        return 0
    }

    private static func apply(_ operation: Operation, count: Int, in context: inout LayoutContext) throws -> Value {
        let (resources, budget) = (context.inputs.resources, context.budget)
        let operands = Array(context.interpreter.values.suffix(count))
        context.interpreter.values.removeLast(count)
        var result = placeholder
        do throws(ValueFault) {
            if !context.marks.contains(.failed) { result = try operation.apply(to: operands, in: resources) }
        } catch {
            context.report(error)
        }
        if !resources.absences.isEmpty { InputBindings.reportAbsences(in: &context) }

        if operation.makesNewValue(of: operands) {
            try budget.allocate(bytes: result.byteCount(upTo: resources.byteLimit))
        }
        // One operation may go through megabytes of state and make nothing of it, so the budget hears of each at once.
        try budget.spend(steps: 8)
        return result
    }
}

extension Operation {
    /// Whether the result takes memory of its own, as opposed to being one of the operands or a part of one.
    fileprivate func makesNewValue(of operands: [Value]) -> Bool {
        switch self {
        case .element: if case .range? = operands.last { true } else { false }
        case .convert(.array), .convert(.attributedText): true
        case .member, .optionalMember, .conditional, .convert, .infix(.coalesce), .infix(.equal), .infix(.notEqual):
            false
        default: true
        }
    }
}
