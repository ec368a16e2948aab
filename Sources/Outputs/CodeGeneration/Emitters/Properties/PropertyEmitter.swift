import Expressions
import SourceText
import Templates

/// Sets a view's properties, one `PropertyTask` at a time.
enum PropertyEmitter {
    static func emit(_ task: PropertyTask, in context: inout EmitterContext) throws(Diagnostic) -> [Contribution] {
        let (node, view) = (task.node, context.views.view(task.node))
        switch task.kind {
        case .presence: return [.assign(view["isHidden"], try context.shouldHide(node))]
        case .plainConfiguration: return [.assign(view["configuration"], buttonConfiguration("plain"))]
        case .limaMargins: return [.assign(view["directionalLayoutMargins"], try limaMargins(of: node, in: &context))]
        case .systemItem(let ordinal): return [try systemItem(ordinal, of: node, in: &context)]
        case .customKey(let ordinal): return [try customKey(ordinal, of: node, in: &context)]
        case .structure(let name):
            let value = try structure(name, of: node, in: &context)
            return try SetterEmitter.set(name, of: node, to: value, in: &context)
        case .property(let ordinal):
            if let contributions = try AddressEmitter.address(ordinal, of: node, in: &context) { return contributions }
            if let contributions = try compound(ordinal, of: node, in: &context) { return contributions }
            let (name, value) = (context.tree.shape(node).targets[ordinal].name, try context.binding(ordinal, of: node))
            return try SetterEmitter.set(name, of: node, to: value, in: &context)
        }
    }

    /// The code for a value that UIKit has no one object for; `nil` for any other.
    private static func compound(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> [Contribution]?
    {
        let tree = context.tree
        let (target, term) = (tree.shape(node).targets[ordinal], tree.binding(ordinal, of: node).term)
        switch (target.name, target.type) {
        case ("minimumFontSize", _) where tree.kind(node) == .label:
            return [try minimumScale(ordinal, of: node, in: &context)]
        case (_, .attributedText) where tree.hasMarkup(node):
            return try MarkupEmitter.text(ordinal, of: node, in: &context)
        case ("backgroundColor", .color):
            guard case .object(let members)? = try context.constant(term, of: node),
                case .array(let stops)? = members["gradient"]
            else { return nil }
            return try gradient(stops, behind: node, in: &context)
        case ("layoutMarginsFollowReadableWidth", _):
            // Constraints use the view's `readableContentGuide` instead, which a stack cannot do for its children.
            guard let isOn = try context.constant(term, of: node) else { throw .leftToApp(target.name) }
            guard isOn == .boolean(true), tree.kind(node) == .stackView else { return [] }
            return [.note("Pin \(context.views.names[node] ?? "the stack") to a readableContentGuide.")]
        case ("titleLabel.font", _), ("subtitleLabel.font", _):
            guard tree.shape(node).targets.contains(where: { $0.name.hasPrefix("configuration") }) else { return nil }
            return [try configuredFont(ordinal, of: node, in: &context)]
        case ("configuration", _) where tree.kind(node) == .button:
            guard case .string(let style)? = try context.constant(term, of: node), style.isIdentifierPath else {
                return nil
            }
            // It goes before all attributes, since the other properties change it.
            let assignment = Statement.assign(context.views.view(node)["configuration"], buttonConfiguration(style))
            return [.statements([assignment], in: .hierarchy)]
        default: return nil
        }
    }

    static func buttonConfiguration(_ style: String) -> Code {
        Code(".\(style)()", "[UIButtonConfiguration \(style)ButtonConfiguration]")
    }

    /// A configuration overwrites the fonts of a button's labels, and takes them only as a change to its attributes.
    private static func configuredFont(_ ordinal: Int, of node: Int, in context: inout EmitterContext)
        throws(Diagnostic)
        -> Contribution
    {
        let isTitle = context.tree.shape(node).targets[ordinal].name == "titleLabel.font"
        let font = try context.binding(ordinal, of: node).code
        return .run(configuring(context.views.view(node), font: font, ofTitle: isTitle))
    }

    /// - Parameter isConstant: Whether the font reads nothing of the view's, which the closure would then keep alive.
    static func configuring(_ button: Code, font: Code, ofTitle isTitle: Bool, isConstant: Bool = false) -> Code {
        let member = (isTitle ? "title" : "subtitle") + "TextAttributesTransformer"
        let swift =
            "$0.configuration?.\(member) = UIConfigurationTextAttributesTransformer { \(isConstant ? "" : "[font = $1] ")"
            + "attributes in attributes.merging(AttributeContainer([.font: \(isConstant ? "$1" : "font")])) }"
        let objectiveC =
            "({ UIFont *statedFont = $1; UIButtonConfiguration *changed = $0.configuration; "
            + "changed.\(member) = ^NSDictionary *(NSDictionary *attributes) { "
            + "NSMutableDictionary *merged = [attributes mutableCopy]; merged[NSFontAttributeName] = statedFont; "
            + "return merged; }; $0.configuration = changed; })"
        return Code(swift, objectiveC, button, font)
    }

    /// Lima's margins are UIKit's, under names that only its initializers all have.
    private static func limaMargins(of node: Int, in context: inout EmitterContext) throws(Diagnostic) -> Code {
        let targets = context.tree.shape(node).targets
        let ordinals = PropertyTask.limaMargins.map { name in targets.firstIndex { $0.name == name } }
        var edges: [(name: String, code: Code)] = []
        for (edge, own) in zip(["top", "leading", "bottom", "trailing"], ordinals.dropFirst()) {
            let ordinal = own ?? ordinals[0]
            let margin = if let ordinal { try context.binding(ordinal, of: node).code } else { Code.zero }
            edges.append((edge, margin))
        }
        return .structure("NSDirectionalEdgeInsets", edges)
    }

    private static func systemItem(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> Contribution
    {
        let path = context.tree.shape(node).targets[ordinal].name
        let kind = try context.binding(ordinal, of: node).code
        guard kind.stage == .setUp else { throw .leftToApp(path) }
        let item = path.split(separator: ".").dropLast().reduce(context.views.object(node)) { $0[String($1)] }
        let creation =
            path.hasPrefix("tabBarItem")
            ? Code(
                "UITabBarItem(tabBarSystemItem: $0, tag: 0)",
                "[[UITabBarItem alloc] initWithTabBarSystemItem:$0 tag:0]", kind)
            : Code(
                "UIBarButtonItem(barButtonSystemItem: $0, target: nil, action: nil)",
                "[[UIBarButtonItem alloc] initWithBarButtonSystemItem:$0 target:nil action:NULL]", kind)
        return .part(item, creation: creation)
    }

    private static func customKey(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> Contribution
    {
        let (key, value) = (context.tree.shape(node).targets[ordinal].name, try context.binding(ordinal, of: node))
        guard value.code.stage == .setUp, value.code != .null, context.home.isOwnClass else {
            throw .inexpressible("the custom key \(quoted(key)), which is no constant", advice: "set it in the app")
        }
        let name = context.newName("\(context.views.names[node] ?? "") \(key)", noun: "Value")
        return .constant(.init(name: name, holding: value))
    }

    /// Swift has no `minimumFontSize` for a label.
    private static func minimumScale(_ ordinal: Int, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> Contribution
    {
        let size: Code =
            if case .font(let font)? = context.tree.constant(.font, of: node) { .number(font.size) } else {
                try context.setting(.font, of: node, as: .font)?["pointSize"] ?? .number(Font.standard.size)
            }
        var scale = try context.binding(ordinal, of: node).code.applying(.divide, size)
        if case .number(let number) = scale { scale = .ratio(number) }
        return .assign(context.views.view(node)["minimumScaleFactor"], scale)
    }

    private static func gradient(_ stops: [Value], behind node: Int, in context: inout EmitterContext)
        throws(Diagnostic) -> [Contribution]
    {
        guard !context.home.isCellFragment else { throw .inexpressible("a gradient in a cell's part") }
        let name = context.newName("\(context.views.names[node] ?? "background") gradient", noun: "Gradient")
        let (gradient, layer) = (context.home.member(name), context.views.view(node)["layer"])
        let colors = try stops.map { stop throws(Diagnostic) in
            Code("$0.cgColor", "(id)$0.CGColor", try context.literals.literal(stop, as: .color).code)
        }
        let frame = Code.rectangle(
            width: try context.size(.horizontal, of: node), height: try context.size(.vertical, of: node))
        let fitting: [Statement] = [
            .assign(gradient["frame"], frame), .assign(gradient["cornerRadius"], layer["cornerRadius"]),
        ]
        return [
            .view(.init(name: name, type: "CAGradientLayer", value: .new("CAGradientLayer"), isPrivate: true)),
            .assign(gradient["colors"], .array(colors)),
            .run(layer.call("insertSublayer($0, at: 0)", "insertSublayer:$0 atIndex:0", gradient)),
            .statements(fitting, in: .afterLayout),
        ]
    }

    /// A structure from its members, since Objective-C can assign only the whole.
    private static func structure(_ whole: String, of node: Int, in context: inout EmitterContext) throws(Diagnostic)
        -> TypedCode
    {
        let shape = context.tree.shape(node)
        guard let property = shape.viewClass.property(whole), case .structure(let type) = property.type,
            case .object(let defaults) = property.defaultValue
        else { throw .inexpressible("the members of \(quoted(whole))") }
        var fields = type.fields.map { (name: $0.name, code: Code.number(defaults[$0.name]?.numberValue ?? 0)) }
        if let ordinal = shape.targets.firstIndex(where: { $0.name == whole }) {
            let codes = try context.binding(ordinal, of: node).code.operands
            guard codes.count == fields.count else {
                throw .inexpressible("a member of a \(quoted(whole)) that comes from state")
            }
            fields = zip(fields, codes).map { ($0.name, $1) }
        }
        // The members that no one field holds, such as a transform's rotation.
        var derived: [String: Code] = [:]
        for (ordinal, target) in shape.targets.enumerated() where target.role == .property {
            guard let member = shape.viewClass.property(target.name)?.member, member.whole == whole else { continue }
            let code = try context.binding(ordinal, of: node).code
            if let index = fields.firstIndex(where: { $0.name == member.field }), !member.path.hasPrefix("scale") {
                fields[index].code = code
            } else {
                derived[member.path] = code
            }
        }
        let code = Code.structure(type.name, fields)
        guard type.name == "CGAffineTransform" else {
            guard derived.isEmpty else { throw .inexpressible("these members of \(quoted(whole))") }
            return TypedCode(code, property.type)
        }
        let isIdentity = fields.map(\.code) == type.fields.map { .number($0.defaultValue) }
        let base = isIdentity ? Code("CGAffineTransform.identity", "CGAffineTransformIdentity") : code
        return TypedCode(transform(base, by: derived), property.type)
    }

    private static func transform(_ base: Code, by members: [String: Code]) -> Code {
        var code = base
        if let angle = members["rotation"] {
            code = Code("$0.rotated(by: $1)", "CGAffineTransformRotate($0, $1)", code, angle)
        }
        guard members.keys.contains(where: { $0.hasPrefix("scale") }) else { return code }
        let both = members["scale"] ?? .number(1)
        return Code(
            "$0.scaledBy(x: $1, y: $2)", "CGAffineTransformScale($0, $1, $2)", code, members["scale.x"] ?? both,
            members["scale.y"] ?? both)
    }
}
