import Expressions
import SourceText
import Templates

/// Initializers of views, and the calls that make colours, fonts, images and text.
extension LimaReader {
    /// The properties that hold a view which takes no room from any other.
    private static let heldViews: Set = [
        "backgroundView", "selectedBackgroundView", "multipleSelectionBackgroundView", "inputView",
        "inputAccessoryView",
        "mask", "refreshControl",
    ]
    /// The labels that are read, for the calls whose result another label could change.
    private static let knownLabels: [String: Set<String?>] = [
        "UIImage": ["named", "systemName", "in", "compatibleWith"], "systemFont": ["ofSize", "weight"],
        "preferredFont": ["forTextStyle"], "String": [nil], "Int": [nil], "CGFloat": [nil], "Double": [nil],
        "Float": [nil],
    ]

    mutating func call(_ name: String, at start: Int) throws(Diagnostic) -> Operand {
        var viewClass = compilation.catalog.viewClass(named: name == "setContent" ? "LMTableViewCell" : name)
        let looksLikeView = name.hasPrefix("LM") || name.hasSuffix("View") && name.first?.isUppercase == true
        if viewClass == nil, looksLikeView, let base = compilation.catalog.viewClass(named: "UIView") {
            compilation.reportUnknownClass(name, takenFor: base, at: position(start))
            viewClass = base
        }
        // A view is numbered before its children, so that the first without a parent is the first in the source.
        let view = try viewClass.map { known throws(Diagnostic) in
            try makeView(name == "setContent" ? known.name : name, of: known, at: start)
        }
        let arguments = token.isSign("(") ? try arguments() : []
        let closure = token.isSign("{") && !token.startsLine ? index : nil
        if let closure { index = after(closure) }
        guard let view else {
            let callee = (name == "init" ? typeInitialized(with: arguments) : nil) ?? name
            return Self.deferringFault { () throws(Diagnostic) in try value(calling: callee, arguments, at: start) }
        }
        if name == "setContent" { root = root ?? view }
        for argument in arguments where argument.label != "with" {
            do throws(Diagnostic) {
                try apply(argument, to: view)
            } catch {
                if error.isForLimit { throw error }
                faults.add(error)
            }
        }
        if let closure {
            let listsChildren = viewClass?.limaRole?.isContainer == true && header(ofClosure: closure).parameter == nil
            try run(closure, on: view, listsChildren: listsChildren)
        }
        if let callback = arguments.first(where: { $0.label == "with" }) {
            guard case .closure(let brace) = callback.value else {
                throw .error("invalid-value", "'with' takes a closure, or a 'let' of one", at: position(callback.start))
            }
            try run(brace, on: view)
        }
        return .view(view)
    }

    private mutating func makeView(_ name: String, of viewClass: ViewClass, at start: Int) throws(Diagnostic) -> Int {
        try budget.checkViewCount(nodes.count + 1, at: position(start))
        try budget.allocate(bytes: 512)
        nodes.append(Node(draft: ViewDraft(className: name, viewClass: viewClass, position: position(start))))
        return nodes.count - 1
    }

    private mutating func apply(_ argument: Argument, to view: Int) throws(Diagnostic) {
        switch (argument.label, argument.value) {
        case (nil, _), ("content"?, _): try adopt(argument.value, by: view, at: argument.start)
        case (_, .action(let title, let image)):
            guard nodes[view].draft.viewClass.kind == .button else { return }
            if let title { try set("title", of: view, to: title, at: argument.start) }
            if let image { try set("image", of: view, to: image, at: argument.start) }
        case ("primaryAction"?, .name("nil")): break
        case ("primaryAction"?, _) where nodes[view].draft.viewClass.kind == .button:
            let message = "this action may give the button its title, and cannot be read"
            throw .error("unsupported-swift", message, at: position(argument.start))
        case ("primaryAction"?, _), ("action"?, _), ("menu"?, _), ("frame"?, .member("zero")): break
        case (let label?, let value): try set(label, of: view, to: value, at: argument.start)
        }
    }

    mutating func adopt(_ value: Operand, by parent: Int, at start: Int) throws(Diagnostic) {
        var child: Int?
        if case .view(let view) = value { child = view }
        if case .unreadable(let fault) = value {
            let name = token(at: start).text
            guard fault.code == "unknown-function", name.first?.isUppercase == true,
                let base = compilation.catalog.viewClass(named: "UIView")
            else { throw fault }
            compilation.reportUnknownClass(name, takenFor: base, at: position(start))
            child = try makeView(name, of: base, at: start)
        }
        guard let child, child != parent, !nodes[child].hasParent else {
            let reason = child == nil ? "is not a view" : "already has its place"
            throw .error("misplaced-view", "\(quoted(token(at: start).text)) \(reason)", at: position(start))
        }
        nodes[child].hasParent = true
        nodes[parent].children.append(child)
    }

    mutating func set(_ label: String, of view: Int, to value: Operand, at start: Int) throws(Diagnostic) {
        let (viewClass, place) = (nodes[view].draft.viewClass, position(start))
        // Lima's initializers name some properties of a button's or a cell's label, and some flags, in short.
        let spellings = [
            label, "titleLabel.\(label)", "textLabel.\(label)", "is\(label.capitalizingFirst)",
        ]
        let name = spellings.first { viewClass.property($0) != nil } ?? label
        let isNumber = viewClass.property(name)?.type.isNumeric ?? (FrameAttribute(name: name) != nil)
        let origin: AttributeOrigin?
        switch value {
        case .member("nan"), .name("nil"): origin = nil
        case .member("zero"): origin = .value(isNumber ? .number(0) : .object([:]), from: place)
        case .member(let member) where isNumber: origin = .expression(member, from: place)
        case .string(let text), .member(let text): origin = .value(.string(text), from: place)
        case .localized(let key, let text): origin = .localized(key: key, text: text, from: place)
        case .view where !Self.heldViews.contains(label):
            throw .error("unsupported-swift", "\(quoted(label)) cannot be laid out, and takes room", at: place)
        case .view, .closure:
            if case .view(let held) = value { nodes[held].isHeld = true }
            return faults.add(.warning("skipped-statement", "\(quoted(label)) is not laid out", at: place))
        default: origin = .expression(try code(of: value), from: place)
        }
        try budget.spend(steps: nodes[view].draft.attributes.count)
        nodes[view].draft.attributes.removeAll { $0.name == name }
        if let origin { nodes[view].draft.attributes.append(ViewDraft.Attribute(name: name, origin: origin)) }
    }

    private func value(calling name: String, _ arguments: [Argument], at start: Int) throws(Diagnostic) -> Operand {
        func text(_ label: String?, else fallback: String? = nil) throws(Diagnostic) -> String {
            if let value = arguments[label: label] { return try code(of: value) }
            if let fallback { return fallback }
            throw .error("unknown-function", "\(quoted(name)) needs '\(label ?? "_"):'", at: position(start))
        }
        func has(_ label: String?) -> Bool { arguments[label: label] != nil }
        let callee = String(name.trimmingPrefix("UIFont.").trimmingPrefix("UIButton.Configuration."))
        if let known = Self.knownLabels[callee], let stray = arguments.first(where: { !known.contains($0.label) }) {
            let message = "\(quoted(name)) cannot be read with '\(stray.label ?? "_"):'"
            throw .error("unsupported-swift", message, at: position(stray.start))
        }
        switch callee {
        case "UIImage": return .code(has("systemName") ? "UIImage(\(try text("systemName")))" : try text("named"))
        case "UIColor" where has("named"): return .code(try text("named"))
        case "UIColor":
            var channels: [String] = []
            for (label, unit) in [("red", 65536), ("green", 256), ("blue", 1)] {
                channels.append(
                    has(nil)
                        ? "mod(floor(\(try text(nil)) / \(unit)), 256)"
                        : "\(try text(has("white") ? "white" : label)) * 255")
            }
            return .code("rgba(\(channels.joined(separator: ", ")), \(try text("alpha", else: "1")))")
        case "systemFont": return .code("('System ' + \(try text("weight", else: "''")) + ' ' + \(try text("ofSize")))")
        case "boldSystemFont": return .code("('SystemBold ' + \(try text("ofSize")))")
        case "italicSystemFont": return .code("('SystemItalic ' + \(try text("ofSize")))")
        case "UIFont": return .code("(\(try text("name")) + ' ' + \(try text("size")))")
        case "preferredFont": return .code(try text("forTextStyle"))
        case "NSLocalizedString":
            guard case .string(let key)? = arguments[label: nil] else {
                throw .error("invalid-value", "NSLocalizedString needs a literal key", at: position(start))
            }
            guard case .string(let text)? = arguments[label: "value"] else { return .localized(key: key, text: key) }
            return .localized(key: key, text: text)
        case "String": return .code("('' + \(try text(nil)))")
        case "CGFloat", "Double", "Float": return .code(try text(nil))
        case "Int": return .code("(\(try text(nil)) - mod(\(try text(nil)), 1))")
        case "CGAffineTransform" where has("rotationAngle"):
            let angle = try text("rotationAngle")
            return .code("\(name)(cos(\(angle)), sin(\(angle)), -sin(\(angle)), cos(\(angle)), 0, 0)")
        case "CGAffineTransform" where has("scaleX"):
            return .code("\(name)(\(try text("scaleX")), 0, 0, \(try text("y")), 0, 0)")
        case "CGAffineTransform" where has("translationX"):
            return .code("\(name)(1, 0, 0, 1, \(try text("translationX")), \(try text("y")))")
        case "UIAction":
            // Actions inside actions would take as much stack to free as there are of them.
            for label in ["title", "image"] {
                if case .action? = arguments[label: label] { _ = try text(label) }
            }
            return .action(title: arguments[label: "title"], image: arguments[label: "image"])
        case "plain", "gray", "tinted", "filled", "borderless", "bordered", "borderedTinted", "borderedProminent":
            return .member(String(name.trimmingPrefix("UIButton.Configuration.")))
        case let function where Builtin(rawValue: function) != nil || compilation.options.functions[function] != nil:
            let codes = try arguments.map { argument throws(Diagnostic) in try code(of: argument.value) }
            return .code("\(function)(\(codes.joined(separator: ", ")))")
        default:
            guard case .structure(let type)? = compilation.catalog.type(named: name) else {
                throw .error("unknown-function", "unknown class or function \(quoted(name))", at: position(start))
            }
            let fields = try type.fields.map { field throws(Diagnostic) in
                arguments.isEmpty ? field.defaultValue.text : try text(field.name)
            }
            return .code("\(name)(\(fields.joined(separator: ", ")))")
        }
    }

    /// The type that `.init(…)` makes, going by its labels.
    private func typeInitialized(with arguments: [Argument]) -> String? {
        let labels = arguments.map(\.label)
        if labels.first == "red" || labels.first == "white" { return "UIColor" }
        return ["CGPoint", "CGSize", "CGRect", "UIOffset", "UIEdgeInsets", "NSDirectionalEdgeInsets"].first { name in
            guard case .structure(let type)? = compilation.catalog.type(named: name) else { return false }
            return type.fields.map(\.name) == labels
        }
    }
}
