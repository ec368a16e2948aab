import Documents
import Expressions
import SourceText
import Templates

/// Reads the `<for>`, `<if>` and `<else>` tags among one element's children.
struct BlockTags {
    /// The names that mean something already, where an item would be looked up.
    private static let reservedNames: Set<String> = [
        "true", "false", "nil", "pi", "auto", "parent", "previous", "next", "strings",
    ]

    private let compilation: Compilation
    /// The `<if>` that was the last element.
    private var openCondition: XMLTag?

    init(compilation: Compilation) { self.compilation = compilation }

    /// Notes an element that is no block, and so parts an `<else>` from its `<if>`.
    mutating func passOtherElement() { openCondition = nil }

    /// `nil` after a fault.
    mutating func block(of tag: XMLTag) -> BlockDraft? {
        let condition = openCondition
        openCondition = tag.name == "if" ? tag : nil
        switch tag.name {
        case "for": return loop(tag)
        case "if":
            refuseAttributes(of: tag, beyond: ["test"])
            return required("test", of: tag).map { BlockDraft(.condition(true), subject: .attribute($0)) }
        default:
            refuseAttributes(of: tag, beyond: [])
            if condition == nil { report("must directly follow an <if>", of: tag, kind: .misplacedElement) }
            return condition?["test"].map { BlockDraft(.condition(false), subject: .attribute($0)) }
        }
    }

    private func loop(_ tag: XMLTag) -> BlockDraft? {
        refuseAttributes(of: tag, beyond: ["each", "in", "index", "key"])
        let (item, list, index) = (required("each", of: tag), required("in", of: tag), stated("index", of: tag))
        for name in [item, index].compactMap(\.self) where !Self.canNameVariable(name.value) {
            report(
                "cannot use \(quoted(name.value)) as a name: it must be one word with no other meaning", of: tag,
                at: name.position)
        }
        guard let item, let list else { return nil }
        if index?.value == item.value { report("needs different names for 'each' and 'index'", of: tag) }
        let key: AttributeOrigin? = stated("key", of: tag).map(AttributeOrigin.attribute)
        return BlockDraft(.loop(item: item.value, index: index?.value, key: key), subject: .attribute(list))
    }

    private static func canNameVariable(_ name: String) -> Bool {
        guard case .name(name)? = try? ParsedExpression.parse(name, nestingLimit: 1).syntax?.kind else { return false }
        return !name.contains(".") && !name.hasPrefix("#") && !reservedNames.contains(name)
            && FrameAttribute(name: name) == nil
    }

    private func stated(_ name: String, of tag: XMLTag) -> XMLAttribute? {
        tag[name].flatMap { ParsedExpression.isAbsent($0.value) ? nil : $0 }
    }

    private func required(_ name: String, of tag: XMLTag) -> XMLAttribute? {
        let attribute = stated(name, of: tag)
        if attribute == nil { report("needs the attribute \(quoted(name))", of: tag) }
        return attribute
    }

    private func refuseAttributes(of tag: XMLTag, beyond names: [String]) {
        for stray in tag.attributes where !names.contains(stray.name) {
            let message = "<\(tag.name)> takes no attribute \(quoted(stray.name))"
            compilation.report(
                .error(
                    .malformedElement, message, suggestion: nearestName(to: stray.name, among: names),
                    at: stray.position))
        }
    }

    private func report(
        _ fault: String, of tag: XMLTag, kind: DiagnosticCode = .malformedElement, at position: SourcePosition? = nil
    ) {
        compilation.report(.error(kind, "<\(tag.name)> \(fault)", at: position ?? tag.position))
    }
}

extension XMLTag {
    /// Whether it has the name of a block. In a label's text, it may still be HTML.
    package var isNamedAsBlock: Bool { name == "for" || name == "if" || name == "else" }

    /// Whether it is a block that has a view in it, which HTML never has.
    package var isBlockOfViews: Bool {
        isNamedAsBlock
            && children.contains { [.view, .children].contains(TagKind(name: $0.name)) || $0.isBlockOfViews }
    }
}
