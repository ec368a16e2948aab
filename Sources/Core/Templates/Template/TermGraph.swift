import Expressions

/// Every expression of a template, with equal terms stored once and constant ones folded.
package struct TermGraph: Sendable {
    package struct Entry: Sendable {
        package let term: Term
        package let type: ValueType
        /// How many terms evaluating it visits. Shared terms count each time, so this can far exceed the graph.
        package let cost: Int
        /// Whether every view gets the same value from it.
        package let isUniform: Bool
        /// What it reads of its own view.
        let ownReads: OwnReads
    }

    private var entries: [Entry] = []
    private var ids: [Term: TermID] = [:]
    /// The numbers that were last added, by a few of their bits. A layout repeats a handful, and a term is slow to hash.
    private var recentNumbers: [(number: Double, id: TermID)] = Array(repeating: (.nan, TermID(index: 0)), count: 64)
    /// The bytes of the constants that folding has made.
    private(set) var foldedBytes = 0

    package var count: Int { entries.count }

    package subscript(id: TermID) -> Entry { entries[id.index] }

    package func constantValue(of id: TermID) -> Value? {
        if case .constant(let value) = entries[id.index].term { value } else { nil }
    }

    /// Drops what only adding terms needs.
    mutating func seal() {
        ids = [:]
    }

    package mutating func constant(_ value: Value) -> TermID {
        // Texts are not shared: Swift's equality would merge two spellings of an accented letter.
        if case .string = value { return append(.constant(value), type: .string) }
        if case .number(let amount) = value { return number(amount) }
        return add(.constant(value), type: value.staticType)
    }

    package mutating func number(_ number: Double) -> TermID {
        let place: Int = Int((number.bitPattern &* 0x9E37_79B9_7F4A_7C15) >> 58)
        if recentNumbers[place].number != number {
            recentNumbers[place] = (number, add(.constant(.number(number)), type: Value.number(number).staticType))
        }
        return recentNumbers[place].id
    }

    package mutating func frame(_ attribute: FrameAttribute, of path: NodePath = [], as reading: FrameReading = .raw)
        -> TermID
    {
        add(.frame(attribute, of: path, as: reading), type: .points)
    }

    package mutating func metric(_ metric: Metric, of path: NodePath = []) -> TermID {
        add(.metric(metric, of: path), type: metric == .isRightToLeft ? .boolean : .points)
    }

    package mutating func invalid() -> TermID {
        add(.invalid, type: .any)
    }

    /// Arithmetic on terms that are known to be numbers, and so cannot fail.
    package mutating func arithmetic(_ left: TermID, _ infix: InfixOperator, _ right: TermID) -> TermID {
        if let left = constantValue(of: left)?.numberValue, let right = constantValue(of: right)?.numberValue {
            return infix.isPredicate
                ? constant(.boolean(infix.apply(left, right) != 0)) : number(infix.apply(left, right))
        }
        return add(.apply(.infix(infix), [left, right]), type: infix.isPredicate ? .boolean : .points)
    }

    package mutating func choose(_ condition: TermID, then first: TermID, else second: TermID) -> TermID {
        if let decided = constantValue(of: condition)?.numberValue { return decided != 0 ? first : second }
        return add(.choose(condition, then: first, else: second), type: commonType(first, second))
    }

    /// Adds an operation, or its result if the operands are constant. Throws what is certain to go wrong.
    package mutating func apply(_ operation: Operation, to operands: [TermID], byteLimit: Int) throws(ValueFault)
        -> TermID
    {
        if operands.contains(where: { if case .invalid = entries[$0.index].term { true } else { false } }) {
            return invalid()
        }
        if case .convert(let type) = operation, self[operands[0]].type.isRepresented(as: type) { return operands[0] }
        let constants = operands.compactMap(constantValue)
        if constants.count == operands.count {
            do {
                let result = try operation.apply(to: constants, in: ConstantContext(byteLimit: byteLimit))
                foldedBytes += result.byteCount(upTo: byteLimit)
                return constant(result)
            } catch {
                guard error == ConstantContext.refusal else { throw error }
            }
        }
        try checkTypes(of: operands, for: operation)
        return add(.apply(operation, operands), type: resultType(of: operation, operands))
    }

    package mutating func add(_ term: Term, type: ValueType) -> TermID {
        // One ordinal holds different types in different views, and a term has one type.
        if let id = ids[term], entries[id.index].type == type { return id }
        let id = append(term, type: type)
        ids[term] = id
        return id
    }

    /// Adds a term without looking for its equal. The caller sees to it that each is added once.
    mutating func append(_ term: Term, type: ValueType) -> TermID {
        var (cost, isUniform, reads) = (1, true, OwnReads())
        func include(_ operand: TermID) {
            cost = min(cost + entries[operand.index].cost, 1 << 40)
            isUniform = isUniform && entries[operand.index].isUniform
            reads.formUnion(entries[operand.index].ownReads)
        }
        switch term {
        case .constant, .input, .isBound, .condition, .invalid: break
        case .metric, .item, .itemIndex: isUniform = false
        case .binding(let ordinal, let path): (isUniform, reads) = (false, path.isEmpty ? .binding(ordinal) : [])
        case .frame(let attribute, let path, _): (isUniform, reads) = (false, path.isEmpty ? .frame(attribute) : [])
        case .apply(_, let operands): for operand in operands { include(operand) }
        case .choose(let condition, let first, let second):
            include(condition)
            include(first)
            include(second)
        }
        entries.append(Entry(term: term, type: type, cost: cost, isUniform: isUniform, ownReads: reads))
        return TermID(index: entries.count - 1)
    }
}

/// A set of one view's frame attributes and bindings. Bindings past the last bit share it.
struct OwnReads: OptionSet {
    let rawValue: UInt64

    static func frame(_ attribute: FrameAttribute) -> OwnReads { OwnReads(rawValue: 1 << attribute.rawValue) }
    static func binding(_ ordinal: Int) -> OwnReads { OwnReads(rawValue: 1 << min(16 + ordinal, 63)) }
}
