import Expressions

/// An expression to emit, in neither language.
indirect enum Code: Hashable, Sendable {
    case number(Double)
    case boolean(Bool)
    case string(String)
    /// Text that is the same in both languages.
    case word(String)
    case local(String)
    /// A property of the generated class.
    case own(String)
    /// A property, by its name in Swift.
    case member(Code, String)
    /// An object that Swift holds as an optional.
    case optional(Code)
    case infix(Code, InfixOperator, Code)
    case prefix(String, Code)
    case ternary(Code, Code, Code)
    case array([Code])
    /// Strings, and numbers to be written out, joined.
    case text([TextPiece])
    /// What the languages spell differently. `$0` in a pattern stands for the first argument.
    case idiom(swift: String, objectiveC: String, [Code])

    struct TextPiece: Hashable, Sendable {
        let code: Code
        var isNumber = false
    }

    static let null = word("nil")
    static let this = word("self")
    static let zero = number(0)

    init(_ swift: String, _ objectiveC: String, _ arguments: Code...) {
        self = .idiom(swift: swift, objectiveC: objectiveC, arguments)
    }

    subscript(name: String) -> Code { self == .this ? .own(name) : .member(self, name) }

    var operands: [Code] {
        switch self {
        case .number, .boolean, .string, .word, .local, .own: []
        case .member(let base, _), .optional(let base), .prefix(_, let base): [base]
        case .infix(let left, _, let right): [left, right]
        case .ternary(let test, let first, let second): [test, first, second]
        case .array(let codes), .idiom(_, _, let codes): codes
        case .text(let pieces): pieces.map(\.code)
        }
    }

    func contains(where matches: (Code) -> Bool) -> Bool {
        matches(self) || operands.contains { $0.contains(where: matches) }
    }

    func renaming(_ names: [String: String]) -> Code {
        func renamed(_ code: Code) -> Code { code.renaming(names) }
        return switch self {
        case .number, .boolean, .string, .word, .own: self
        case .local(let name): .local(names[name] ?? name)
        case .member(let base, let name): .member(renamed(base), name)
        case .optional(let base): .optional(renamed(base))
        case .prefix(let sign, let base): .prefix(sign, renamed(base))
        case .infix(let left, let infix, let right): .infix(renamed(left), infix, renamed(right))
        case .ternary(let test, let first, let second): .ternary(renamed(test), renamed(first), renamed(second))
        case .array(let codes): .array(codes.map(renamed))
        case .idiom(let swift, let objectiveC, let codes):
            .idiom(swift: swift, objectiveC: objectiveC, codes.map(renamed))
        case .text(let pieces): .text(pieces.map { TextPiece(code: renamed($0.code), isNumber: $0.isNumber) })
        }
    }

    var size: Int { operands.reduce(1) { $0 + $1.size } }

    var locals: [String] { if case .local(let name) = self { [name] } else { operands.flatMap(\.locals) } }

    /// Whether a compiler would take it for an integer, since only literals give it a type.
    var isUntyped: Bool {
        switch self {
        case .number: true
        case .ternary(_, let first, let second): first.isUntyped && second.isUntyped
        case .infix(_, let infix, _): !infix.isPredicate && operands.allSatisfy(\.isUntyped)
        case .idiom(let swift, _, _) where swift.first?.isUppercase == true && swift.hasPrefix("CG"): false
        case .prefix, .idiom: !operands.isEmpty && operands.allSatisfy(\.isUntyped)
        default: false
        }
    }

    var stage: Stage {
        !locals.isEmpty ? .layout : contains(where: Self.changing.contains) ? .update : .setUp
    }

    private static let changing: [Code] = [.own("state"), .own("viewState"), .own("traitCollection")]
}

/// When a value can be worked out: once, after each change of state or traits, or only during layout.
enum Stage {
    case setUp, update, layout
}

/// Arithmetic and logic that leave out what a person would not write.
extension Code {
    func applying(_ infix: InfixOperator, _ right: Code) -> Code {
        switch (self, infix, right) {
        case (.number(let left), _, .number(let right)):
            infix.isPredicate ? .boolean(infix.apply(left, right) != 0) : .number(infix.apply(left, right))
        case (_, .add, .zero), (_, .subtract, .zero), (_, .multiply, .number(1)), (_, .divide, .number(1)): self
        case (.zero, .add, _), (.number(1), .multiply, _): right
        case (_, .add, .number(let number)) where number < 0: .infix(self, .subtract, .number(-number))
        case (.local, .subtract, self): .zero
        case (_, .add, .infix(let first, .add, let second)): self + first + second
        case (.infix(let whole, .multiply, .number(let percent)), .divide, .number(100)): whole * .number(percent / 100)
        case (_, .multiply, .number(0.5)): .infix(self, .divide, .number(2))
        case (.number(0.5), .multiply, _): .infix(right, .divide, .number(2))
        case (.boolean(let flag), .and, _): flag ? right : self
        case (.boolean(let flag), .or, _): flag ? self : right
        case (_, .and, .boolean), (_, .or, .boolean): right.applying(infix, self)
        case (_, .and, self), (_, .or, self): self
        case (_, .remainder, _): .function("fmod", [self, right])
        default: .infix(self, infix, right)
        }
    }

    static func + (left: Code, right: Code) -> Code { left.applying(.add, right) }
    static func - (left: Code, right: Code) -> Code { left.applying(.subtract, right) }
    static func * (left: Code, right: Code) -> Code { left.applying(.multiply, right) }

    var negated: Code {
        switch self {
        case .boolean(let flag): .boolean(!flag)
        case .prefix("!", let operand): operand
        case .infix(let left, .equal, let right): .infix(left, .notEqual, right)
        case .infix(let left, .notEqual, let right): .infix(left, .equal, right)
        default: .prefix("!", self)
        }
    }

    func choosing(_ first: Code, else second: Code) -> Code {
        switch (self, first, second) {
        case (.boolean(let flag), _, _): flag ? first : second
        case (_, second, _): first
        case (_, .boolean(true), .boolean(false)): self
        case (_, .boolean(false), .boolean(true)): negated
        default: .ternary(self, first, second)
        }
    }

    /// A number such as 16 / 9 as that division, and not as its endless decimals.
    static func ratio(_ number: Double) -> Code {
        func isWhole(times factor: Int) -> Bool {
            abs(number * Double(factor) - (number * Double(factor)).rounded()) < 1e-9
        }
        guard !isWhole(times: 10_000), let divisor = (3...1000).first(where: isWhole) else { return .number(number) }
        return .infix(.number((number * Double(divisor)).rounded()), .divide, .number(Double(divisor)))
    }

    static func function(_ name: String, _ arguments: [Code]) -> Code {
        let list = "(" + arguments.indices.map { "$\($0)" }.joined(separator: ", ") + ")"
        return .idiom(swift: name + list, objectiveC: (name == "abs" ? "fabs" : name) + list, arguments)
    }

    static func builtin(_ function: Builtin, _ left: Code, _ right: Code? = nil) -> Code {
        if case .number(let first) = left, case .number(let second) = right ?? .zero {
            return .number(function.apply(first, second))
        }
        if let right, function == .min || function == .max { return extreme(function.rawValue, left, right) }
        return .function(function == .mod ? "fmod" : function.rawValue, [left] + (right.map { [$0] } ?? []))
    }

    /// One call of `min` or `max` for nested ones, without repeats. C's functions take only two arguments.
    private static func extreme(_ name: String, _ left: Code, _ right: Code) -> Code {
        var seen: Set<Code> = []
        let operands = [left, right].flatMap { code in
            if case .idiom(let swift, _, let inner) = code, swift.hasPrefix(name + "(") { inner } else { [code] }
        }.filter { seen.insert($0).inserted }
        guard operands.count > 1 else { return operands[0] }
        let slots = operands.indices.map { "$\($0)" }
        return .idiom(
            swift: "\(name)(\(slots.joined(separator: ", ")))",
            objectiveC: slots.dropFirst().reduce(slots[0]) { "f\(name)(\($0), \($1))" }, operands)
    }
}
