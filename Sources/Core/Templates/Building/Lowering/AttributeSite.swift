import Expressions
import SourceText

/// The attribute that is being lowered, and how far lowering has got. Faults in it are reported here.
struct AttributeSite {
    /// A call of one of the request's functions, whose body is being lowered.
    struct ActiveCall {
        let name: String
        let arguments: [String: TermID]
        /// Where the call stands in the text that makes it.
        let offset: Int
    }

    let node: Int
    let shape: ShapeTable.Entry
    let ordinal: Int
    let target: Shape.Target
    /// For an attribute of a block, the unit whose loop variables it sees. `node` is then the block's parent.
    let blockScope: Int?
    /// The text that the syntax at hand came from: the attribute, or a macro.
    var origin: AttributeOrigin
    /// How many expressions the one at hand is inside, through all macros and functions.
    var depth: Int = 0
    /// Whether the term would differ for another view of this shape, or came with a diagnostic.
    var isParticular: Bool = false
    /// Whether the text may be a resource's name rather than an expression, so that its faults are not reported.
    var isTentative: Bool = false
    /// The inputs that have no fallback.
    var requiredInputs: [Int] = []
    /// The macros that are being expanded, outermost first, each with the node that declares it.
    var activeMacros: [(name: String, declarer: Int)] = []
    var expandedMacros: [String: TermID] = [:]
    var activeCalls: [ActiveCall] = []
    private let terms: TermBuilder
    private let compilation: Compilation

    init(
        node: Int, shape: ShapeTable.Entry, ordinal: Int, origin: AttributeOrigin, terms: TermBuilder,
        compilation: Compilation, ofBlock block: (target: Shape.Target, scope: Int)? = nil
    ) {
        self.node = node
        self.shape = shape
        self.ordinal = ordinal
        self.origin = origin
        self.terms = terms
        self.compilation = compilation
        target = block?.target ?? shape.shape.targets[ordinal]
        blockScope = block?.scope
    }

    var isInBlockTag: Bool { blockScope != nil }

    /// Adds an operation on the user's operands, or reports why it cannot work.
    mutating func apply(_ operation: Operation, _ operands: [TermID], at offset: Int?) -> TermID {
        do { return try terms.checked(operation, operands) } catch { return report(error, at: offset) }
    }

    mutating func call(_ builtin: Builtin, with arguments: [TermID], at offset: Int?) -> TermID {
        if let fault = builtin.arityFault(count: arguments.count) { return report(fault, at: offset) }
        return apply(.builtin(builtin), arguments, at: offset)
    }

    /// A term as a value of the attribute's own type.
    mutating func converting(_ term: TermID) -> TermID { apply(.convert(target.type), [term], at: nil) }

    /// Reports a fault at a byte of the text at hand, or else at the attribute, and gives the term that stands for it.
    mutating func report(_ fault: ValueFault, at offset: Int?) -> TermID {
        isParticular = true
        guard !isTentative, compilation.diagnostics.hasRoom(for: .error) else { return terms.invalid() }
        var (fault, offset) = (fault, offset)
        if let outermost = activeCalls.first, let innermost = activeCalls.last {
            let message = "in the function \(quoted(innermost.name)): \(fault.message)"
            (fault, offset) = (ValueFault(fault.kind, message, suggestion: fault.suggestion), outermost.offset)
        }
        let position = offset.flatMap(origin.position(at:)) ?? origin.position
        compilation.report(.fault(fault, in: target.name, at: position))
        return terms.invalid()
    }
}
