import Documents
import Expressions
import LayoutXML
import Templates

/// What a name in one element's expressions could mean, apart from state.
struct ElementScope {
    private static let reservedWords: Set<Substring> = [
        "true", "false", "nil", "pi", "auto", "parent", "previous", "next", "safeAreaInsets", "topLayoutGuide",
        "bottomLayoutGuide", "containerSize",
    ]

    let kinds: AttributeKinds
    /// The element, and the roots that merge with it.
    let tags: [XMLTag]
    private let attributes: Set<String>
    let parameters: Set<String>
    let macros: Set<String>

    init(of tag: XMLTag, in graph: ImportGraph) {
        let imports = graph.roots(mergedWith: tag)
        kinds = AttributeKinds(of: tag, named: tag.name, importing: imports)
        tags = [tag] + imports
        attributes = TagKind(name: tag.name) == .view ? Set(tags.flatMap(\.attributes).map(\.name)) : []
        let children = tags.flatMap(\.children)
        parameters = Set(children.filter { TagKind(name: $0.name) == .parameter }.compactMap { $0["name"]?.value })
        macros = Set(children.filter { TagKind(name: $0.name) == .macro }.compactMap { $0["name"]?.value })
    }

    /// Whether the language gives a name its meaning, wherever it stands.
    static func isReserved(_ name: String) -> Bool {
        reservedWords.contains(name.prefix { $0 != "." }) || FrameAttribute(name: name) != nil || name.hasPrefix("#")
    }

    func states(_ name: String) -> Bool { attributes.contains(name) }

    func isProperty(_ name: String) -> Bool { kinds.type(ofProperty: name) != nil && !parameters.contains(name) }

    /// Whether a name in an attribute means another of the view's attributes, or a case of that attribute's type, such as
    /// `center` in `textAlignment`. Such a meaning comes before a parameter and before state.
    /// - Parameter attribute: `nil` in body text.
    func hasOwnMeaning(_ name: String, in attribute: String?) -> Bool {
        if name != attribute, states(name), isProperty(name) { return true }
        switch attribute.flatMap(kinds.type(ofProperty:)) {
        case .enumeration(let type)?, .options(let type)?, .visualEffect(let type)?: return type.cases.contains(name)
        case .color?: return Color(name: name) != nil
        case .number(let type)?: return type.constants[name] != nil
        default: return false
        }
    }
}
