import Expressions
import SourceText
import Templates

/// A call that makes a value rather than a view: a colour, a font, an image, a text or a structure.
struct ValueCall {
    /// The labels that are read, for the calls whose result another label could change.
    private static let knownLabels: [String: Set<String?>] = [
        "UIImage": ["named", "systemName", "in", "compatibleWith"], "systemFont": ["ofSize", "weight"],
        "preferredFont": ["forTextStyle"], "String": [nil], "Int": [nil], "CGFloat": [nil], "Double": [nil],
        "Float": [nil],
    ]

    private let name: String
    private let arguments: [Argument]
    /// Where its first token is, and its last.
    private let start: SourcePosition
    private let end: SourcePosition
    private let compilation: Compilation

    init(
        _ name: String, _ arguments: [Argument], from start: SourcePosition, to end: SourcePosition,
        in compilation: Compilation
    ) {
        self.name = (name == "init" ? Self.typeInitialized(with: arguments, in: compilation.catalog) : nil) ?? name
        self.arguments = arguments
        self.start = start
        self.end = end
        self.compilation = compilation
    }

    func value() throws(Diagnostic) -> Operand {
        let callee = String(name.trimmingPrefix("UIFont.").trimmingPrefix("UIButton.Configuration."))
        if let known = Self.knownLabels[callee], let stray = arguments.first(where: { !known.contains($0.label) }) {
            let message = "\(quoted(name)) cannot be read with '\(stray.label ?? "_"):'"
            throw .error(.unsupportedSwift, message, at: stray.position)
        }
        switch callee {
        case "NSLocalizedString":
            guard case .string(let key)? = arguments[label: nil] else {
                throw .error(.invalidValue, "NSLocalizedString needs a literal key", at: start)
            }
            guard case .string(let text)? = arguments[label: "value"] else { return .localized(key: key, text: key) }
            return .localized(key: key, text: text)
        case "UIAction":
            // Actions inside actions would take as much stack to free as there are of them.
            for label in ["title", "image"] {
                if case .action? = arguments[label: label] { _ = try argument(label) }
            }
            return .action(title: arguments[label: "title"], image: arguments[label: "image"])
        case "plain", "gray", "tinted", "filled", "borderless", "bordered", "borderedTinted", "borderedProminent":
            return .member(String(name.trimmingPrefix("UIButton.Configuration.")))
        default: return .computed(try computation(calling: callee))
        }
    }

    /// A font is given as the words that a font attribute takes, and a named image or colour as its name.
    private func computation(calling callee: String) throws(Diagnostic) -> Computation {
        switch callee {
        case "UIImage" where has("systemName"): return Computation(.symbol(named: try argument("systemName")))
        case "UIImage": return try argument("named")
        case "UIColor": return has("named") ? try argument("named") : try color()
        case "systemFont":
            let weight = try argument("weight", else: .text(""))
            return joining(.text("System "), weight, .text(" "), try argument("ofSize"))
        case "boldSystemFont": return joining(.text("SystemBold "), try argument("ofSize"))
        case "italicSystemFont": return joining(.text("SystemItalic "), try argument("ofSize"))
        case "UIFont": return joining(try argument("name"), .text(" "), try argument("size"))
        case "preferredFont": return try argument("forTextStyle")
        case "String": return joining(.text(""), try argument(nil))
        case "CGFloat", "Double", "Float": return try argument(nil)
        case "Int":
            let number = try argument(nil)
            return arithmetic(number, .subtract, applying(.builtin(.mod), to: [number, .number(1)]))
        case "CGAffineTransform" where has("rotationAngle"):
            let angle = try argument("rotationAngle")
            let (cosine, sine) = (applying(.builtin(.cos), to: [angle]), applying(.builtin(.sin), to: [angle]))
            return try structure(of: [cosine, sine, applying(.negate, to: [sine]), cosine, .number(0), .number(0)])
        case "CGAffineTransform" where has("scaleX"):
            let (x, y) = (try argument("scaleX"), try argument("y"))
            return try structure(of: [x, .number(0), .number(0), y, .number(0), .number(0)])
        case "CGAffineTransform" where has("translationX"):
            let (x, y) = (try argument("translationX"), try argument("y"))
            return try structure(of: [.number(1), .number(0), .number(0), .number(1), x, y])
        case _ where compilation.options.functions[callee] != nil:
            return Computation(.call(callee, try allArguments(), offset: start.offset))
        default:
            if let builtin = Builtin(rawValue: callee) { return applying(.builtin(builtin), to: try allArguments()) }
            let members = try structureType().fields.map { field throws(Diagnostic) in
                arguments.isEmpty ? Computation.number(field.defaultValue) : try argument(field.name)
            }
            return try structure(of: members)
        }
    }

    /// From channels between 0 and 1, or from one number such as `0xff8800`.
    private func color() throws(Diagnostic) -> Computation {
        var channels: [Computation] = []
        for (label, unit) in [("red", 65536.0), ("green", 256), ("blue", 1)] {
            if has(nil) {
                let shifted = applying(.builtin(.floor), to: [arithmetic(try argument(nil), .divide, .number(unit))])
                channels.append(applying(.builtin(.mod), to: [shifted, .number(256)]))
            } else {
                channels.append(arithmetic(try argument(has("white") ? "white" : label), .multiply, .number(255)))
            }
        }
        return applying(.builtin(.rgba), to: channels + [try argument("alpha", else: .number(1))])
    }

    private func structureType() throws(Diagnostic) -> StructureType {
        if case .structure(let type)? = compilation.catalog.type(named: name) { return type }
        throw .error(.unknownFunction, "unknown class or function \(quoted(name))", at: start)
    }

    /// - Parameter members: In the order of the structure's fields.
    private func structure(of members: [Computation]) throws(Diagnostic) -> Computation {
        applying(.object(try structureType().fields.map(\.name)), to: members)
    }

    private func has(_ label: String?) -> Bool { arguments[label: label] != nil }

    private func argument(_ label: String?, else fallback: Computation? = nil) throws(Diagnostic) -> Computation {
        if let value = arguments[label: label] { return try value.computation(at: end, budget: compilation.budget) }
        if let fallback { return fallback }
        throw .error(.unknownFunction, "\(quoted(name)) needs '\(label ?? "_"):'", at: start)
    }

    private func allArguments() throws(Diagnostic) -> [Computation] {
        try arguments.map { each throws(Diagnostic) in try each.value.computation(at: end, budget: compilation.budget) }
    }

    private func applying(_ operation: Operation, to operands: [Computation]) -> Computation {
        Computation(.operation(operation, operands, offset: start.offset))
    }

    private func arithmetic(_ left: Computation, _ infix: InfixOperator, _ right: Computation) -> Computation {
        Computation(left, infix, [right], at: start.offset)
    }

    private func joining(_ first: Computation, _ others: Computation...) -> Computation {
        Computation(first, .add, others, at: start.offset)
    }

    /// The type that `.init(…)` makes, going by its labels.
    private static func typeInitialized(with arguments: [Argument], in catalog: Catalog) -> String? {
        let labels = arguments.map(\.label)
        if labels.first == "red" || labels.first == "white" { return "UIColor" }
        return ["CGPoint", "CGSize", "CGRect", "UIOffset", "UIEdgeInsets", "NSDirectionalEdgeInsets"].first { name in
            guard case .structure(let type)? = catalog.type(named: name) else { return false }
            return type.fields.map(\.name) == labels
        }
    }
}
