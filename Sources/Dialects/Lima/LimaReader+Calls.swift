import Expressions
import SourceText
import Templates

/// Initializers of views, and the properties that they set.
extension LimaReader {
    /// The properties that hold a view which takes no room from any other.
    private static let heldViews: Set = [
        "backgroundView", "selectedBackgroundView", "multipleSelectionBackgroundView", "inputView",
        "inputAccessoryView",
        "mask", "refreshControl",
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
            let call = ValueCall(name, arguments, from: position(start), to: position(index - 1), in: compilation)
            return Self.deferringFault(call.value)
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
                throw .error(.invalidValue, "'with' takes a closure, or a 'let' of one", at: callback.position)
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
        case ("primaryAction"?, .name("nil", _)): break
        case ("primaryAction"?, _) where nodes[view].draft.viewClass.kind == .button:
            let message = "this action may give the button its title, and cannot be read"
            throw .error(.unsupportedSwift, message, at: argument.position)
        case ("primaryAction"?, _), ("action"?, _), ("menu"?, _), ("frame"?, .member("zero")): break
        case (let label?, let value): try set(label, of: view, to: value, at: argument.start)
        }
    }

    mutating func adopt(_ value: Operand, by parent: Int, at start: Int) throws(Diagnostic) {
        var child: Int?
        if case .view(let view) = value { child = view }
        if case .unreadable(let fault) = value {
            let name = token(at: start).text
            guard fault.kind == .unknownFunction, name.first?.isUppercase == true,
                let base = compilation.catalog.viewClass(named: "UIView")
            else { throw fault }
            compilation.reportUnknownClass(name, takenFor: base, at: position(start))
            child = try makeView(name, of: base, at: start)
        }
        guard let child, child != parent, !nodes[child].hasParent else {
            let reason = child == nil ? "is not a view" : "already has its place"
            throw .error(.misplacedView, "\(quoted(token(at: start).text)) \(reason)", at: position(start))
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
        case .member("nan"), .name("nil", _): origin = nil
        case .member("zero"): origin = .value(isNumber ? .number(0) : .object([:]), from: place)
        case .member(let member) where isNumber:
            origin = try self.origin(
                of: Computation(.name(member, offset: place.offset)), as: name, of: viewClass, at: place)
        case .string(let text), .member(let text): origin = .value(.string(text), from: place)
        case .localized(let key, let text): origin = .localized(key: key, text: text, from: place)
        case .view where !Self.heldViews.contains(label):
            throw .error(.unsupportedSwift, "\(quoted(label)) cannot be laid out, and takes room", at: place)
        case .view, .closure:
            if case .view(let held) = value { nodes[held].isHeld = true }
            return faults.add(.warning(.skippedStatement, "\(quoted(label)) is not laid out", at: place))
        default: origin = try self.origin(of: computation(of: value), as: name, of: viewClass, at: place)
        }
        try budget.spend(steps: nodes[view].draft.attributes.count)
        nodes[view].draft.attributes.removeAll { $0.name == name }
        if let origin { nodes[view].draft.attributes.append(ViewDraft.Attribute(name: name, origin: origin)) }
    }

    private func origin(of value: Computation, as name: String, of viewClass: ViewClass, at place: SourcePosition)
        throws(Diagnostic) -> AttributeOrigin
    {
        let spelling = value.spelling
        let declared: ValueType? =
            FrameAttribute(name: name) == nil
            ? viewClass.spellings(of: name).lazy.compactMap(viewClass.property).first?.type : .points
        do {
            let formula = try value.formula(
                as: declared ?? ValueType(guessedFor: name, setTo: spelling), budget: budget)
            return .expression(formula, spelling: spelling, from: place)
        } catch {
            throw error.located(at: place)
        }
    }
}
