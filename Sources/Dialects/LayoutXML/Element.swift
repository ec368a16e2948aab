import Documents
import Expressions
import SourceText
import Templates

/// A view's element, with its content sorted by kind. Imports change it in place.
final class Element {
    var className: String
    var position: SourcePosition
    var id: String?
    var attributes: [ViewDraft.Attribute] = []
    var parameters: [ViewDraft.Parameter] = []
    var macros: [ViewDraft.Attribute] = []
    var children: [Element] = []
    var constraintTexts: [ConstraintText] = []
    /// Where among the children `<children/>` stands.
    var insertionIndex: Int?
    var body: BodyText?
    /// The attributes of those who import the body's file, which win over it.
    var overridesOfBody: [String] = []
    var xml: XMLAttribute?
    var template: XMLAttribute?
    /// The class of the other side of an import, which is the best guess at an unknown class's base.
    var importedClassName: String?
    /// Set if this is a `<for>`, an `<if>` or an `<else>`, which has children and nothing more.
    var block: BlockDraft?

    init(className: String, position: SourcePosition) {
        self.className = className
        self.position = position
    }

    /// A tree that can be changed while this one stays as it is.
    func copy() -> Element {
        let copy: Element = Element(className: className, position: position)
        (copy.id, copy.attributes, copy.parameters, copy.macros) = (id, attributes, parameters, macros)
        (copy.children, copy.insertionIndex) = (children.map { $0.copy() }, insertionIndex)
        (copy.constraintTexts, copy.body, copy.overridesOfBody) = (constraintTexts, body, overridesOfBody)
        (copy.xml, copy.template, copy.importedClassName, copy.block) = (xml, template, importedClassName, block)
        return copy
    }
}

/// What a tag is, going by its name.
package enum TagKind {
    case view, parameter, macro, children, constraints, html
    /// A `<for>`, an `<if>` or an `<else>`. No name alone has this kind, since each may be HTML too.
    case block

    package init(of tag: XMLTag) {
        self = tag.isBlockOfViews ? .block : TagKind(name: tag.name)
    }

    package init(name: String) {
        self =
            switch name {
            case "param": .parameter
            case "macro": .macro
            case "children": .children
            case "constraints": .constraints
            default: name.utf8.contains { (0x41...0x5A).contains($0) || $0 >= 0x80 } ? .view : .html
            }
    }
}

extension Element {
    convenience init?(root: XMLTag, compilation: Compilation) {
        guard TagKind(name: root.name) == .view else {
            let nearest = nearestName(to: root.name, among: compilation.catalog.classNames)
            let message = "<\(root.name)> cannot be the root, which must be a view or a controller"
            compilation.report(.error(.misplacedElement, message, suggestion: nearest, at: root.position))
            return nil
        }
        self.init(root, compilation: compilation)
    }

    private convenience init(_ tag: XMLTag, isBlock: Bool = false, compilation: Compilation) {
        self.init(className: tag.name, position: tag.position)
        var stated: [ViewDraft.Attribute] = []
        stated.reserveCapacity(tag.attributes.count)
        for attribute in tag.attributes where !isBlock { read(attribute, into: &stated, compilation: compilation) }
        attributes = stated
        if !tag.content.isEmpty { readContent(of: tag, isBlock: isBlock, compilation: compilation) }
    }

    private func readContent(of tag: XMLTag, isBlock: Bool, compilation: Compilation) {
        children.reserveCapacity(tag.children.count)
        var body = BodyText()
        var blockTags = BlockTags(compilation: compilation)
        let takesBlocks: Bool =
            tag.children.contains(where: \.isNamedAsBlock)
            && (isBlock || Self.takesBlocks(tag, in: compilation.catalog))
        for content in tag.content {
            switch content {
            case .comment, .directive: break
            case .text(let text): body.append(text)
            case .element(let child) where takesBlocks && child.isNamedAsBlock:
                body.dropTrailingSpace()
                if let block = blockTags.block(of: child) { add(child, as: block, compilation: compilation) }
            case .element(let child):
                blockTags.passOtherElement()
                read(child, body: &body, compilation: compilation)
            }
        }
        // A web page indents the code that it shows with no-break spaces.
        self.body = body.isEmpty || body.isBlank && !tag.children.isEmpty ? nil : body
    }

    /// Where a view takes text, the tags of blocks are HTML, unless one of them shows otherwise by holding a view.
    private static func takesBlocks(_ tag: XMLTag, in catalog: Catalog) -> Bool {
        tag.children.contains(where: \.isBlockOfViews)
            || catalog.viewClass(named: tag.name).map { $0.bodyProperty == nil } == true && tag["xml"] == nil
    }

    private func add(_ tag: XMLTag, as block: BlockDraft, compilation: Compilation) {
        let element = Element(tag, isBlock: true, compilation: compilation)
        element.block = block
        let declaration = tag.children.first { [.macro, .parameter, .constraints].contains(TagKind(name: $0.name)) }
        if let stray = element.body?.position ?? declaration?.position {
            let message = "<\(tag.name)> holds only views; text and declarations go inside one of them"
            compilation.report(.error(.misplacedElement, message, at: stray))
        }
        children.append(element)
    }

    private func read(_ attribute: XMLAttribute, into stated: inout [ViewDraft.Attribute], compilation: Compilation) {
        switch attribute.name {
        case "id": id = Self.literal(attribute, compilation: compilation)?.value
        case "xml": xml = Self.literal(attribute, compilation: compilation)
        case "template": template = Self.literal(attribute, compilation: compilation)
        // These tie the file to a schema, for an editor.
        case let name where name.utf8.first == UInt8(ascii: "x") && ["xmlns", "xsi:"].contains(where: name.hasPrefix):
            break
        default: stated.append(ViewDraft.Attribute(name: attribute.name, origin: .attribute(attribute)))
        }
    }

    private static func literal(_ attribute: XMLAttribute, compilation: Compilation) -> XMLAttribute? {
        if ParsedExpression.isAbsent(attribute.value) { return nil }
        guard attribute.value.contains("{") else { return attribute }
        let message = "\(quoted(attribute.name)) must be a literal, not the expression \(quoted(attribute.value))"
        compilation.report(.error(.notALiteral, message, at: attribute.position))
        return nil
    }

    private func read(_ child: XMLTag, body: inout BodyText, compilation: Compilation) {
        switch TagKind(name: child.name) {
        case .view:
            body.dropTrailingSpace()
            children.append(Element(child, compilation: compilation))
        case .html, .block:
            body.append(html: child, compilation: compilation)
        case .children:
            if Self.values([], of: child, compilation: compilation) != nil {
                insertionIndex = insertionIndex ?? children.count
            }
        case .macro:
            guard let values = Self.values(["name", "value"], of: child, compilation: compilation) else { return }
            macros.append(ViewDraft.Attribute(name: values[0].value, origin: .attribute(values[1])))
        case .parameter:
            guard let values = Self.values(["name", "type"], of: child, compilation: compilation) else { return }
            parameters.append(
                ViewDraft.Parameter(name: values[0].value, type: Self.type(values[1], compilation: compilation)))
        case .constraints:
            if let stray = child.attributes.first?.position ?? child.children.first?.position {
                compilation.report(.error(.malformedElement, "<constraints> takes nothing but text", at: stray))
            }
            var text = ConstraintText(child.text, position: child.textPositions())
            text.childrenBefore = children.count
            constraintTexts.append(text)
        }
    }

    /// The attributes of a tag that takes exactly these, and no content.
    private static func values(_ names: [String], of tag: XMLTag, compilation: Compilation) -> [XMLAttribute]? {
        func fault(_ message: String, suggestion: String? = nil, at position: SourcePosition) {
            compilation.report(
                .error(.malformedElement, "<\(tag.name)> \(message)", suggestion: suggestion, at: position))
        }
        for stray in tag.attributes where !names.contains(stray.name) {
            fault(
                "takes no attribute \(quoted(stray.name))", suggestion: nearestName(to: stray.name, among: names),
                at: stray.position)
        }
        if !tag.children.isEmpty || !tag.text.allSatisfy(\.isWhitespace) { fault("takes no content", at: tag.position) }
        for name in names where tag[name] == nil { fault("needs the attribute \(quoted(name))", at: tag.position) }
        let values = names.compactMap { tag[$0] }
        return values.count == names.count ? values : nil
    }

    private static func type(_ attribute: XMLAttribute, compilation: Compilation) -> ValueType {
        if let type = compilation.catalog.type(named: attribute.value) { return type }
        let severity = compilation.options.unknownSeverity
        guard compilation.diagnostics.hasRoom(for: severity) else { return .any }
        compilation.report(
            Diagnostic(
                severity, kind: .unknownType, message: "unknown parameter type \(quoted(attribute.value))",
                suggestion: nearestName(to: attribute.value, among: compilation.catalog.typeNames),
                at: attribute.position(at: 0)))
        return .any
    }
}
