import AppEvaluation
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

    private static let buttonStyles: Set<String> = [
        "plain", "gray", "tinted", "filled", "borderless", "bordered", "borderedTinted", "borderedProminent",
    ]

    private let name: String
    private let arguments: [CallArgument]
    private let start: SourcePosition
    /// How deep it lies in a larger value.
    private let depth: Int
    private let terms: Terms

    init(_ name: String, _ arguments: [CallArgument], at offset: Int, depth: Int = 0, terms: Terms) {
        self.name =
            (name == "init" ? Self.typeInitialized(with: arguments, in: terms.compilation.catalog) : nil) ?? name
        self.arguments = arguments
        start = terms.ledger.position(offset)
        self.depth = depth
        self.terms = terms
    }

    private var compilation: Compilation { terms.compilation }

    /// If the call is not known, its term says so.
    var value: AppValue {
        let callee = String(name.trimmingPrefix("UIFont.").trimmingPrefix("UIButton.").trimmingPrefix("Configuration."))
        if Self.buttonStyles.contains(callee) { return .implicit(callee, nil) }
        let term = terms.term { () throws(Diagnostic) in
            if let known = Self.knownLabels[callee], let stray = arguments.first(where: { !known.contains($0.label) }) {
                let message = "\(quoted(name)) cannot be read with '\(stray.label ?? "_"):'"
                throw .error(.unsupportedSwift, message, at: terms.ledger.position(stray.offset))
            }
            return try computation(calling: callee)
        }
        if case .failure(let fault) = term.reading, fault.kind == .unknownFunction { term.call = name }
        if callee == "UIAction" {
            term.action = ["title", "image"].filter(has).map { label in
                (label, terms.term { () throws(Diagnostic) in try argument(label) })
            }
        }
        return term.value
    }

    /// A font is given as the words that a font attribute takes, and a named image or colour as its name.
    private func computation(calling callee: String) throws(Diagnostic) -> Computation {
        switch callee {
        case "NSLocalizedString":
            guard let key = self[nil]?.value.literal else {
                throw .error(.invalidValue, "NSLocalizedString needs a literal key", at: start)
            }
            return Computation(.localized(key: key, text: self["value"]?.value.literal ?? key))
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

    private subscript(label: String?) -> CallArgument? { arguments.first { $0.label == label } }

    private func has(_ label: String?) -> Bool { self[label] != nil }

    private func computation(of argument: CallArgument) throws(Diagnostic) -> Computation {
        try terms.computation(of: argument.value, at: argument.offset, depth: depth)
    }

    private func argument(_ label: String?, else fallback: Computation? = nil) throws(Diagnostic) -> Computation {
        if let given = self[label] { return try computation(of: given) }
        if let fallback { return fallback }
        throw .error(.unknownFunction, "\(quoted(name)) needs '\(label ?? "_"):'", at: start)
    }

    private func allArguments() throws(Diagnostic) -> [Computation] {
        try arguments.map(computation(of:))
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
    private static func typeInitialized(with arguments: [CallArgument], in catalog: Catalog) -> String? {
        let labels = arguments.map(\.label)
        if labels.first == "red" || labels.first == "white" { return "UIColor" }
        return ["CGPoint", "CGSize", "CGRect", "UIOffset", "UIEdgeInsets", "NSDirectionalEdgeInsets"].first { name in
            guard case .structure(let type)? = catalog.type(named: name) else { return false }
            return type.fields.map(\.name) == labels
        }
    }
}
