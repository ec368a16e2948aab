import Documents
import Expressions
import LayoutXML
import SourceText
import Templates

/// How an attribute's text is read, as far as one file can tell.
enum AttributeKind {
    /// Holds no expression at all.
    case literal
    /// Text, with expressions between braces.
    case text
    /// An expression, or the name of an asset that need not parse as one.
    case color
    /// The name of an image, text with braces, or an expression that picks an image.
    case image
    case expression
    /// An expression that is formatted only between braces.
    case macroValue
    case unknown(isNamedLikeText: Bool)
}

/// What decides the kinds of one element's attributes.
struct AttributeKinds {
    private let tagKind: TagKind
    private let viewClass: ViewClass?
    private var parameterTypes: [String: String] = [:]

    /// - Parameter imports: The roots of the files that the element takes in, whose parameters it has too.
    init(of tag: XMLTag, named name: String, importing imports: [XMLTag] = []) {
        // An `<if>` may hold nothing, and leave the views to its `<else>`.
        tagKind =
            tag.isBlockOfViews || tag.isNamedAsBlock && tag.text.trimmed.isEmpty && tag.children.isEmpty
            ? .block : TagKind(name: name)
        let base = name.hasSuffix("Controller") ? "UIViewController" : "UIView"
        viewClass = Catalog.standard.viewClass(named: name) ?? Catalog.standard.viewClass(named: base)
        for case .element(let child) in (imports + [tag]).flatMap(\.content)
        where TagKind(name: child.name) == .parameter {
            if let name = child["name"] { parameterTypes[name.value] = child["type"]?.value }
        }
    }

    subscript(name: String) -> AttributeKind {
        switch tagKind {
        case .view: kind(ofViewAttribute: name)
        case .html: .text
        case .macro where name == "value": .macroValue
        case .block where ["in", "key", "test"].contains(name): .expression
        case .macro, .parameter, .children, .constraints, .block: .literal
        }
    }

    /// The type of a property of the element's class, if the catalogue has it.
    func type(ofProperty name: String) -> ValueType? {
        (viewClass?.property(name) ?? viewClass?.viewClass?.property(name))?.type
    }

    private func kind(ofViewAttribute name: String) -> AttributeKind {
        if ["id", "xml", "template"].contains(name) || name.hasPrefix("xmlns") || name.hasPrefix("xsi:") {
            return .literal
        }
        if FrameAttribute(name: name) != nil { return .expression }
        let known =
            parameterTypes[name].map { Catalog.standard.type(named: $0) ?? .any }
            ?? type(ofProperty: name)
        switch known {
        case nil: return Self.guess(from: name)
        case .string, .attributedText, .url, .selector, .font: return .text
        case .color: return .color
        case .image: return .image
        default: return .expression
        }
    }

    private static func guess(from path: String) -> AttributeKind {
        let name = path.split(separator: ".").last ?? ""
        func ends(in words: [String]) -> Bool { words.contains { name.hasSuffix($0) || name == $0.lowercased() } }
        let takesPercentage = ["left", "right", "x", "width", "top", "bottom", "y", "height"].contains(name)
        if name.readsAsFlag || takesPercentage || name == "dataSource" || ends(in: ["Size", "Delegate", "DataSource"]) {
            return .expression
        }
        if ends(in: ["Color"]) { return .color }
        let isAction = Catalog.standard.viewClass(named: "UIControl")?.property(path)?.type == .selector
        return .unknown(isNamedLikeText: isAction || ends(in: textWords))
    }

    private static let textWords = [
        "Title", "Text", "String", "Label", "Name", "Identifier", "Key", "Font", "Image", "Icon", "Path",
        "ID", "Id", "UUID", "UDID", "GUID", "URL", "Url",
    ]
}
