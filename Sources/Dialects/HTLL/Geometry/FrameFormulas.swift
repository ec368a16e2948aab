import Expressions
import Templates

/// An arrangement as formulas. The engine writes a shared term out for each of its readers, so every length that is
/// used twice gets a slot: a view's own origin or fitted size if it is one, and otherwise a parameter of the parent.
struct FrameFormulas {
    private enum Home: Equatable {
        case frame(FrameAttribute, node: Int)
        case parameter(Int)
    }

    /// A deeper term is cut up, which keeps a formula readable and bounds the recursion of whatever walks it.
    private static let depthLimit = 6

    /// For each view, in the arrangement's order.
    private(set) var spans: [(origin: Formula, length: Formula)] = []
    /// Each reads only those before it, and views' frames.
    private(set) var parameters: [(name: String, formula: Formula)] = []
    /// The parent's natural length, if it was asked for.
    private(set) var extent: Formula?

    private let terms: [Lengths.Term]
    private let size: FrameAttribute
    private let parent: Int
    private let prefix: String
    private var homes: [Home?]

    init(_ arrangement: Arrangement, parent: Int, withExtent: Bool) {
        (terms, size, self.parent) = (arrangement.lengths.terms, .size(on: arrangement.axis), parent)
        prefix = withExtent ? "fittedHeight" : size.name
        homes = Array(repeating: nil, count: terms.count)
        let origin = FrameAttribute.origin(on: arrangement.axis)
        var uses = Array(repeating: 0, count: terms.count)
        if withExtent { uses[arrangement.extent] += 1 }
        for span in arrangement.spans {
            uses[span.origin] += 1
            uses[span.length] += 1
            if isMeasurement(span.length, of: span.node) { homes[span.length] = .frame(size, node: span.node) }
        }
        for id in terms.indices.reversed() where uses[id] > 0 {
            guard let (left, right) = terms[id].operands else { continue }
            uses[left] += 1
            uses[right] += 1
        }
        let sharedLengths = Set(arrangement.spans.lazy.map(\.length))
        for span in arrangement.spans where !sharedLengths.contains(span.origin) && isWorthSharing(span.origin) {
            homes[span.origin] = homes[span.origin] ?? .frame(origin, node: span.node)
        }
        makeParameters(uses: uses)

        spans = arrangement.spans.map { span in
            (
                formula(span.origin, in: span.node, for: .frame(origin, node: span.node)),
                formula(span.length, in: span.node, for: .frame(size, node: span.node))
            )
        }
        if withExtent { extent = formula(arrangement.extent, in: parent, for: nil) }
    }

    private func isMeasurement(_ id: Lengths.ID, of node: Int) -> Bool {
        if case .larger(let length, Lengths.zero) = terms[id] { return terms[length] == .intrinsic(node) }
        return terms[id] == .intrinsic(node)
    }

    private func isWorthSharing(_ id: Lengths.ID) -> Bool {
        switch terms[id] {
        case .number, .whole: false
        case .intrinsic, .infix, .larger: true
        }
    }

    private mutating func makeParameters(uses: [Int]) {
        var depths = Array(repeating: 0, count: terms.count)
        for id in terms.indices where uses[id] > 0 && homes[id] == nil && isWorthSharing(id) {
            let depth = 1 + (terms[id].operands.map { max(depths[$0], depths[$1]) } ?? 0)
            guard uses[id] > 1 || depth >= Self.depthLimit else {
                depths[id] = depth
                continue
            }
            parameters.append(("\(prefix)\(parameters.count + 1)", formula(id, in: parent, for: nil)))
            homes[id] = .parameter(parameters.count - 1)
        }
    }

    private func formula(_ id: Lengths.ID, in node: Int, for slot: Home?) -> Formula {
        var formula = Formula()
        write(id, in: node, isAtHome: homes[id] == slot, to: &formula.steps)
        return formula
    }

    private func write(_ id: Lengths.ID, in node: Int, isAtHome: Bool = false, to steps: inout [Formula.Step]) {
        func path(to other: Int) -> NodePath {
            other == node ? [] : other == parent ? [.parent] : [.offset(other - node)]
        }
        switch (isAtHome ? nil : homes[id], terms[id]) {
        case (.frame(let attribute, let owner)?, _): steps.append(.frame(attribute, of: path(to: owner)))
        case (.parameter(let index)?, _): steps.append(.parameter(parameters[index].name, ofParent: node != parent))
        case (nil, .number(let number)): steps.append(.constant(.number(number)))
        case (nil, .whole): steps.append(.frame(size, of: path(to: parent)))
        case (nil, .intrinsic(let owner)): steps.append(.metric(.intrinsic(size.axis), of: path(to: owner)))
        case (nil, .infix(let infix, let left, let right)):
            for operand in [left, right] { write(operand, in: node, to: &steps) }
            steps.append(.apply(.infix(infix), operandCount: 2))
        case (nil, .larger(let left, let right)):
            for operand in [left, right] { write(operand, in: node, to: &steps) }
            steps.append(.apply(.builtin(.max), operandCount: 2))
        }
    }
}
