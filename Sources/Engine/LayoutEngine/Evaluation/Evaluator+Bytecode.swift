import Expressions
import Templates

/// The last result of code that gives every view of a stamp the same value.
struct Memo {
    var stamp = -1
    var index: Double = 0
    var marks = Marks()
}

/// Running code.
extension Evaluator {
    /// Runs code, and gives the number that it leaves. Code that gives another value leaves it on `values`.
    mutating func number(from start: Int32, in view: Int) throws -> Double {
        // The top of the stack of numbers is kept out of it. Each run pushes the 0 that it starts with.
        var top = 0.0
        var next = Int(start)
        let base = numbers.count
        while true {
            let instruction = code[next]
            next &+= 1
            let pushed: Double
            switch instruction {
            case .number(let number): pushed = number
            case .frame(let attribute, let reading, let route):
                let target = try follow(route, from: view)
                pushed = target < 0 ? 0 : try frame(attribute, of: target, as: reading)
            case .container(let axis, let route):
                let target = try follow(route, from: view)
                pushed = target < 0 ? 0 : try containerRead(axis, of: target)
            case .metric(let metric, let route):
                let target = try follow(route, from: view)
                pushed = target < 0 ? 0 : try self.metric(metric, of: target)
            case .numberBinding(let ordinal, let route):
                let target = try follow(route, from: view)
                pushed = try read(plan(of: target).firstBindingSlot + Int(ordinal), of: target)
            case .numberInput(let input): pushed = unboxed(value(ofInput: Int(input), in: view))
            case .isBound(let input): pushed = isBound(Int(input), in: view) ? 1 : 0
            case .condition(let index): pushed = program.guards[Int(index)].holds(for: traits) ? 1 : 0
            case .unbox: pushed = unboxed(values.removeLast())
            case .offset(let number):
                top += number
                continue
            case .add:
                top = numbers.removeLast() + top
                continue
            case .subtract:
                top = numbers.removeLast() - top
                continue
            case .multiply:
                top = numbers.removeLast() * top
                continue
            case .divide:
                top = numbers.removeLast() / top
                continue
            case .jump(let target):
                next = Int(target)
                continue
            case .jumpIfZero(let target):
                if top == 0 { next = Int(target) }
                top = numbers.removeLast()
                continue
            case .end:
                numbers.truncate(to: base)
                try spend(steps: next &- Int(start))
                return top
            default:
                top = try perform(instruction, top: top, in: view)
                continue
            }
            numbers.append(top)
            top = pushed
        }
    }

    /// Performs one of the rarer instructions, and gives the new top of the numbers.
    @inline(never)
    private mutating func perform(_ instruction: Instruction, top: Double, in view: Int) throws -> Double {
        switch instruction {
        case .infix(let infix): return infix.apply(numbers.removeLast(), top)
        case .negate: return -top
        case .not: return top == 0 ? 1 : 0
        case .truth: return top == 0 ? 0 : 1
        case .truncate: return top.rounded(.towardZero)
        case .unary(let function): return function.apply(top, 0)
        case .binary(let function): return function.apply(numbers.removeLast(), top)
        case .select:
            let first = numbers.removeLast()
            return numbers.removeLast() != 0 ? first : top
        case .boxNumber:
            values.append(.number(top))
            return numbers.removeLast()
        case .boxBoolean:
            values.append(.boolean(top != 0))
            return numbers.removeLast()
        case .constant(let index): values.append(program.constants[Int(index)])
        case .valueInput(let input): values.append(value(ofInput: Int(input), in: view))
        case .valueBinding(let ordinal, let route):
            let target = try follow(route, from: view)
            values.append(try value(at: plan(of: target).firstBindingSlot + Int(ordinal), of: target))
        case .apply(let operation, let count): try apply(program.operations[Int(operation)], count: Int(count))
        case .fail:
            marks.insert(.failed)
            values.append(Self.placeholder)
        default: break
        }
        return top
    }

    /// What an expression gives after a fault. Every operation takes it.
    static var placeholder: Value { .assumed("") }

    private mutating func unboxed(_ value: Value) -> Double {
        if let number = value.numberValue { return number }
        report(.mismatch(expected: "a number", found: value))
        return 0
    }

    private mutating func apply(_ operation: Operation, count: Int) throws {
        let operands = Array(values.suffix(count))
        values.removeLast(count)
        var result = Self.placeholder
        do throws(ValueFault) {
            if !marks.contains(.failed) { result = try operation.apply(to: operands, in: resources) }
        } catch {
            report(error)
        }
        if !resources.absences.isEmpty { reportAbsences() }

        let limit = resources.byteLimit
        switch operation {
        case .element: if case .range? = operands.last { try budget.allocate(bytes: result.byteCount(upTo: limit)) }
        case .convert(.array), .convert(.attributedText): try budget.allocate(bytes: result.byteCount(upTo: limit))
        case .member, .conditional, .convert, .infix(.coalesce), .infix(.equal), .infix(.notEqual): break
        default: try budget.allocate(bytes: result.byteCount(upTo: limit))
        }
        // One may go through megabytes of state and make nothing of it, so none waits with the cheap steps.
        try budget.spend(steps: 8)
        values.append(result)
    }

    mutating func value(from start: Int32, in view: Int) throws -> Value {
        _ = try number(from: start, in: view)
        return values.removeLast()
    }

    /// The value of a binding that is not a number.
    mutating func value(at offset: Int, of view: Int) throws -> Value {
        let index = Int(try read(offset, of: view))
        return index < 0 ? computedValues[~index] : program.constants[index]
    }

    /// Evaluates a binding that is not a number, and gives what its slot holds.
    mutating func storeValue(from start: Int32, memo: Int, in view: Int) throws -> Double {
        let stamp = memo >= 0 && program.memoReadsInputs[memo] ? views[view].stamp : 0
        if memo >= 0, memos[memo].stamp == stamp {
            marks.formUnion(memos[memo].marks)
            return memos[memo].index
        }
        let faultsBefore = faultCount
        let value = try value(from: start, in: view)
        if let fault = program.typesetter.approximation(in: value) { warn(fault) }
        let index = Double(~computedValues.count)
        computedValues.append(value)
        // A fault is reported at each place that has it.
        if memo >= 0, faultCount == faultsBefore { memos[memo] = Memo(stamp: stamp, index: index, marks: marks) }
        return index
    }
}
