import Expressions
import SourceText

/// The terms and the inputs of the template that is being built. Every stage of building adds to the same one.
final class TermBuilder {
    private let budget: Budget
    // The graph never calls back, so no access to it can overlap another.
    @exclusivity(unchecked) private var graph: TermGraph = TermGraph()
    private var chargedFoldedBytes: Int = 0
    private(set) var inputs: [Input] = []
    /// The inputs of the current unit.
    private var inputIndexes: [Input: Int] = [:]
    /// For each input, the terms that read it and that ask whether it is bound, once there are any.
    private var inputTerms: [(value: TermID?, isBound: TermID?)] = []

    init(budget: Budget) {
        self.budget = budget
    }

    var count: Int { graph.count }

    subscript(id: TermID) -> TermGraph.Entry { graph[id] }

    func constantValue(of id: TermID) -> Value? { graph.constantValue(of: id) }

    func constant(_ value: Value) -> TermID { graph.constant(value) }

    func number(_ number: Double) -> TermID { graph.number(number) }

    func invalid() -> TermID { graph.invalid() }

    func frame(_ attribute: FrameAttribute, of path: NodePath = [], as reading: FrameReading = .raw) -> TermID {
        graph.frame(attribute, of: path, as: reading)
    }

    func metric(_ metric: Metric, of path: NodePath = []) -> TermID { graph.metric(metric, of: path) }

    func binding(_ ordinal: Int, of path: NodePath = [], type: ValueType) -> TermID {
        graph.add(.binding(ordinal, of: path), type: type)
    }

    func condition(_ test: Guard) -> TermID { graph.add(.condition(test), type: .boolean) }

    func isBound(input index: Int) -> TermID {
        let term: TermID = inputTerms[index].isBound ?? graph.append(.isBound(index), type: .boolean)
        inputTerms[index].isBound = term
        return term
    }

    private func value(ofInput index: Int) -> TermID {
        let term: TermID = inputTerms[index].value ?? graph.append(.input(index), type: .any)
        inputTerms[index].value = term
        return term
    }

    func item(of unit: Int) -> TermID { graph.add(.item(unit), type: .any) }

    func itemIndex(of unit: Int) -> TermID { graph.add(.itemIndex(unit), type: .points) }

    /// The same term, but nil where it would fail for want of a member.
    func allowingAbsence(_ id: TermID) -> TermID {
        switch graph[id].term {
        case .apply(.member(let path), let operands): return apply(.optionalMember(path), operands)
        case .input(let index) where inputs[index].name.contains("."):
            var input = inputs[index]
            input.mayBeAbsent = true
            return value(ofInput: inputIndex(of: input))
        // A name with a fallback, such as one that may be a colour of the app's.
        case .choose(let condition, let first, let second):
            return choose(condition, then: first, else: allowingAbsence(second))
        default: return id
        }
    }

    func arithmetic(_ left: TermID, _ infix: InfixOperator, _ right: TermID) -> TermID {
        graph.arithmetic(left, infix, right)
    }

    func choose(_ condition: TermID, then first: TermID, else second: TermID) -> TermID {
        graph.choose(condition, then: first, else: second)
    }

    /// An operation on operands that a user wrote.
    /// - Throws: What is certain to go wrong with them.
    func checked(_ operation: Operation, _ operands: [TermID]) throws(ValueFault) -> TermID {
        try graph.apply(operation, to: operands, byteLimit: budget.limits.valueBytes)
    }

    /// An operation on operands of our own making, which therefore cannot be at fault.
    func apply(_ operation: Operation, _ operands: [TermID]) -> TermID {
        (try? checked(operation, operands)) ?? invalid()
    }

    /// What the request supplies under a name.
    /// - Parameter fallback: What counts if it supplies nothing. Without one, that is a fault when it is laid out.
    func input(_ name: NameUse, in namespace: Input.Namespace, else fallback: TermID?) -> TermID {
        let index = inputIndex(of: name, in: namespace)
        let value = value(ofInput: index)
        return fallback.map { choose(isBound(input: index), then: value, else: $0) } ?? value
    }

    /// The request's string with a key, or else a text.
    func localized(_ key: String, else text: String) -> TermID {
        input(NameUse(text: "strings.\(key)", expected: .string), in: .values, else: constant(.string(text)))
    }

    func inputIndex(of name: NameUse, in namespace: Input.Namespace) -> Int {
        inputIndex(
            of: Input(name: name.text, namespace: namespace, expected: name.expected, argumentCount: name.argumentCount)
        )
    }

    private func inputIndex(of input: Input) -> Int {
        if let index = inputIndexes[input] { return index }
        inputIndexes[input] = inputs.count
        inputs.append(input)
        inputTerms.append((nil, nil))
        return inputs.count - 1
    }

    /// Gives the inputs of the unit that has just been lowered. The next has its own, as each row binds them afresh.
    func endUnit() -> Range<Int> {
        defer { inputIndexes = [:] }
        return inputs.count - inputIndexes.count..<inputs.count
    }

    /// Charges the budget with some bytes, and with the constants that have been folded since the last charge.
    func charge(bytes: Int = 0) throws(Diagnostic) {
        try budget.allocate(bytes: bytes + graph.foldedBytes - chargedFoldedBytes)
        chargedFoldedBytes = graph.foldedBytes
    }

    /// The graph, once nothing more is to be added to it.
    func sealedGraph() -> TermGraph {
        graph.seal()
        return graph
    }
}
