import SourceText

/// Calling procedures.
extension Machine {
    /// Calls the operand at `base` with those after it, and takes them all off.
    mutating func call(from base: Int, at offset: Int) throws(Diagnostic) -> State {
        let count = operands.count - base - 1
        switch operands[base].datum {
        case .closure(let index): return try enter(closures[index], from: base, at: offset)
        case .primitive(let index):
            let primitive = Primitive.all[index]
            try heap.checkCount(count, in: primitive.argumentCounts, of: primitive.name, at: offset)
            let call = Call(arguments: Array(operands[(base + 1)...]), offset: offset, heap: heap)
            operands.removeSubrange(base...)
            switch primitive.body {
            case .function(let function): return .give(try function(call))
            case .action(let action): return try action(&self, call)
            }
        default: throw heap.mismatch(operands[base], expected: "a procedure to call")
        }
    }

    private mutating func enter(_ closure: Closure, from base: Int, at offset: Int) throws(Diagnostic) -> State {
        let (count, needed) = (operands.count - base - 1, closure.parameters.count)
        if count != needed {
            let name = closure.name.map { heap.names[$0.index] } ?? Keyword.lambda.rawValue
            try heap.checkCount(count, in: needed...(closure.rest == nil ? needed : .max), of: name, at: offset)
        }
        let caller = pending.last
        let live = caller?.scope ?? Variables.global
        if case .call? = caller?.kind {
            // A tail call takes the place of the call that makes it.
        } else {
            let limit = heap.budget.limits.callDepth
            guard callDepth < limit else {
                throw .limitExceeded("calls nest too deeply", limit: "\(limit) calls", at: heap.file.position(offset))
            }
            callDepth += 1
            pending.append(Continuation(kind: .call, rest: .empty, scope: live, base: base, offset: offset))
        }
        scope = variables.open(in: closure.scope, live: live)
        if let rest = closure.rest { variables.define(rest, as: try popList(from: base + 1 + needed), in: scope) }
        var index = 0
        while index < needed {
            variables.define(closure.parameters[index], as: operands[base + 1 + index].datum, in: scope)
            index += 1
        }
        operands.removeLast(operands.count - base)
        return evaluate(body: closure.body)
    }

    /// Has the loop in `run` make a call, since `apply` and `map` may be given each other without end.
    private mutating func schedule(_ procedure: Located, with arguments: [Located], at offset: Int) -> State {
        var waiting = continuation(.operand, at: offset)
        let last = arguments.last ?? procedure
        operands += ([procedure] + arguments).dropLast()
        waiting.awaited = last.offset
        pending.append(waiting)
        return .give(last.datum)
    }

    mutating func apply(_ call: Call) throws(Diagnostic) -> State {
        let spread = try heap.elements(of: call[call.arguments.count - 1])
        return schedule(call[0], with: call.arguments.dropFirst().dropLast() + spread, at: call.offset)
    }

    mutating func map(_ call: Call) throws(Diagnostic) -> State {
        let listCount = call.arguments.count - 1
        let waiting = continuation(.mapping(listCount: listCount), at: call.offset)
        for list in call.arguments.dropFirst() { _ = try heap.elements(of: list) }
        operands += call.arguments
        return try mapNext(waiting, listCount: listCount)
    }

    /// Goes on with a `map`, whose operands are the procedure, what is left of each list, and the results so far.
    mutating func mapNext(_ waiting: Continuation, listCount: Int) throws(Diagnostic) -> State {
        let lists = waiting.base + 1..<waiting.base + 1 + listCount
        var arguments: [Located] = []
        for index in lists {
            guard let next = heap.pair(operands[index].datum) else {
                let results = try popList(from: lists.upperBound)
                operands.removeSubrange(waiting.base...)
                return .give(results)
            }
            arguments.append(next.first)
            operands[index].datum = next.rest
        }
        pending.append(waiting)
        return schedule(operands[waiting.base], with: arguments, at: waiting.offset)
    }
}
