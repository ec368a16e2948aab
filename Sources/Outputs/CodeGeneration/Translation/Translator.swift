import Expressions
import SourceText
import Templates

/// Writes the body of one method. It walks terms as the engine does, but gives code where the engine gives numbers,
/// and declares a constant where the engine fills a slot, so that constants come out in the order of dependency.
final class Translator {
    enum Slot: Hashable {
        case origin(Axis)
        case size(Axis)
        case auto(Axis)
        case binding(Int)
    }

    struct Key: Hashable {
        let node: Int
        let slot: Slot
    }

    /// For each axis, the condition under which a value follows from its parent's size.
    typealias Marks = [Axis: Code]

    private struct Entry {
        let value: TypedCode
        let marks: Marks
        /// The outermost trial that the value rests on.
        let level: Int
    }

    private static let depthLimit = 200
    private static let sizeLimit = 1000

    let scope: Scope
    /// Whether the method is offered a size, and so may change no view.
    let isFitting: Bool
    var statements: [Statement] = []
    /// The node whose term is being translated.
    var current: Int
    var marks: Marks = [:]
    /// The views whose content is being measured, which count as empty meanwhile.
    var trials: [(node: Int, axis: Axis)] = []
    var level = Int.max
    var placed: Set<Int> = []
    var settled: Set<Int> = []
    private var entries: [Key: Entry] = [:]
    private var trail: [Key] = []
    private var open: [Key: Int] = [:]
    private var constants: [Code: String] = [:]
    /// The part of a frame that is being worked out.
    var wanted: (node: Int, attribute: FrameAttribute)?
    /// The constants for lengths that HTLL's views share, until one proves to be a view's own and takes its name.
    private var sharedLengths: Set<String> = []
    private var newNames: [String: String] = [:]
    private lazy var namer = scope.namer
    private var depth = 0

    var template: Template { scope.template }

    init(_ scope: Scope, isFitting: Bool) {
        self.scope = scope
        self.isFitting = isFitting
        current = scope.root
    }

    /// Declares a constant, unless the code is as short as a name or has one already.
    func declare(_ code: Code, as name: String, type: String = "CGFloat") -> Code {
        switch code {
        case .local(let shared) where sharedLengths.remove(shared) != nil:
            newNames[shared] = namer.name(name)
            return code
        case .number, .boolean, .local, .member(.local, _): return code
        default: break
        }
        if let known = constants[code] { return .local(known) }
        let name = namer.name(name)
        constants[code] = name
        statements.append(.constant(name, type: type, code))
        return .local(name)
    }

    func body(endingWith ending: [Statement]) -> [Statement] {
        (statements + ending).pruned.map { $0.renaming(newNames) }
    }

    /// Declares a length that has no name in the source, and names it for the first view that needs it.
    private func declareShared(_ code: Code) -> Code {
        guard let (node, attribute) = wanted, !code.operands.isEmpty else { return code }
        let role = attribute.isSize ? "area \(attribute.name)" : "offset \(attribute.axis.originName)"
        let count = statements.count
        let local = declare(code, as: name(role, of: node))
        if statements.count > count { sharedLengths.formUnion(local.locals) }
        return local
    }

    /// A name for something of a view's, as in `titleWidth`.
    func name(_ what: String, of node: Int) -> String {
        "\(level < trials.count ? "fitted" : "") \(scope.names[node] ?? "") \(what)"
    }

    func nested<Result>(_ work: () throws(Diagnostic) -> Result) throws(Diagnostic) -> Result {
        try scope.budget.allocate(bytes: 48)
        guard depth < Self.depthLimit else {
            throw .inexpressible("an expression that depends on others \(Self.depthLimit) levels deep")
        }
        depth += 1
        defer { depth -= 1 }
        return try work()
    }

    /// Works out a slot once, or once for each trial that it depends on.
    func read(_ slot: Slot, of node: Int, _ work: () throws(Diagnostic) -> TypedCode) throws(Diagnostic) -> TypedCode {
        let key = Key(node: node, slot: slot)
        let entry = if let known = entries[key] { known } else { try fill(key, work) }
        // What has no constant of its own is written out for each reader.
        try scope.budget.allocate(bytes: entry.value.code.size * 48)
        level = min(level, entry.level)
        if node == current { marks.merge(entry.marks) { $0.applying(.or, $1) } }
        return entry.value
    }

    private func fill(_ key: Key, _ work: () throws(Diagnostic) -> TypedCode) throws(Diagnostic) -> Entry {
        guard open[key] != trials.count else {
            throw .error("cycle", "a value of \(quoted(template.name(of: key.node))) depends on itself", at: nil)
        }
        let outer = (current, marks, level, open.updateValue(trials.count, forKey: key))
        defer { (current, marks, level, open[key]) = outer }
        (current, marks, level) = (key.node, [:], .max)
        let value = try nested(work)
        guard value.code.size <= Self.sizeLimit else {
            throw .inexpressible("an expression of over \(Self.sizeLimit) terms")
        }
        let entry = Entry(
            value: value, marks: marks.mapValues { declare($0, as: "floats", type: "Bool") }, level: level)
        entries[key] = entry
        if level < trials.count { trail.append(key) }
        return entry
    }

    /// Measures a view's content while its own size counts as 0.
    func trying(_ node: Int, on axis: Axis, _ work: () throws(Diagnostic) -> Code) throws(Diagnostic) -> Code {
        let start = trail.count
        trials.append((node, axis))
        defer {
            trials.removeLast()
            for key in trail[start...] { entries[key] = nil }
            trail.removeSubrange(start...)
            if level >= trials.count { level = .max }
        }
        return try work()
    }

    /// Translates two branches of which only one will count.
    func branch(
        on test: Code, _ first: () throws(Diagnostic) -> TypedCode, else second: () throws(Diagnostic) -> TypedCode
    ) throws(Diagnostic) -> TypedCode {
        if case .boolean(let holds) = test { return try holds ? first() : second() }
        let before = marks
        var left = try nested(first)
        let leftMarks = marks
        marks = before
        var right = try nested(second)
        for axis in Axis.allCases where leftMarks[axis] != marks[axis] {
            marks[axis] = test.choosing(leftMarks[axis] ?? .boolean(false), else: marks[axis] ?? .boolean(false))
        }
        if left.code == .null { left = TypedCode(.null, right.type, isOptional: true) }
        if left.type != right.type { right = try convert(right, to: left.type) }
        return TypedCode(
            test.choosing(left.code, else: right.code), left.type, isOptional: left.isOptional || right.isOptional)
    }

    func binding(_ ordinal: Int, of node: Int) throws(Diagnostic) -> TypedCode {
        try read(.binding(ordinal), of: node) { () throws(Diagnostic) in
            let (binding, target) = (scope.binding(ordinal, of: node), scope.shape(node).targets[ordinal])
            do throws(Diagnostic) {
                let value = try translate(binding.term, as: target.type)
                var label = target.name
                if case .frame(let attribute) = target.role {
                    label = attribute == .origin(on: attribute.axis) ? attribute.axis.originName : label
                } else if target.role == .property || target.type != .points || value.code.stage != .layout {
                    return value
                } else if case .formula = binding.origin, wanted != nil {
                    return TypedCode(declareShared(value.code), .points)
                }
                return TypedCode(declare(value.code, as: name(label, of: node)), .points)
            } catch {
                throw error.located(at: binding.origin.position)
            }
        }
    }

    func test(_ condition: Guard) throws(Diagnostic) -> Code {
        let traits = Code.own("traitCollection")
        switch condition {
        case .viewport(.vertical, .equal, .infinity): return .boolean(isFitting)
        case .viewport(let axis, let comparison, let size):
            let bounds = Code(
                "($0 ?? $1).bounds", "($0 ?: $1).bounds", scope.view(scope.root)["window"], scope.view(scope.root))
            return declare(bounds.length(on: axis), as: "window \(axis.sizeName)").applying(comparison, .number(size))
        case .sizeClass(let axis, let sizeClass):
            return .infix(traits["\(axis)SizeClass"], .equal, .choice("\(sizeClass)", of: "UIUserInterfaceSizeClass"))
        case .idiom(let idiom):
            return .infix(traits["userInterfaceIdiom"], .equal, .choice("\(idiom)", of: "UIUserInterfaceIdiom"))
        case .flag(let name): return try flag(named: name)
        case .not(let other): return try test(other).negated
        case .all(let guards): return try joined(guards, by: .and)
        case .any(let guards): return try joined(guards, by: .or)
        }
    }

    private func joined(_ guards: [Guard], by infix: InfixOperator) throws(Diagnostic) -> Code {
        guard let last = guards.last else { return .boolean(infix == .and) }
        return try nested { () throws(Diagnostic) in
            try joined(guards.dropLast(), by: infix).applying(infix, test(last))
        }
    }
}
