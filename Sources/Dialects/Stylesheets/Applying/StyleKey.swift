import Expressions
import SourceText
import Templates

/// What a declaration's name means on one class.
enum StyleKey {
    case property(String, ValueType)
    case frame(FrameAttribute)
    case custom(String)

    static let frameKeys: KeyValuePairs<String, FrameAttribute> = [
        "x": .left, "y": .top, "width": .width, "height": .height,
    ]

    static let layerKeys = [
        "cornerRadius", "borderWidth", "borderColor", "shadowOpacity", "shadowRadius", "shadowOffset", "shadowColor",
    ]
    private static let buttonEndings = [
        ("text", "title"), ("textColor", "titleColor"), ("Text", "Title"), ("TextColor", "TitleColor"),
    ]

    init(_ name: String, on viewClass: ViewClass) {
        func real(_ path: String) -> StyleKey? {
            viewClass.spellings(of: path).lazy.compactMap { path in
                viewClass.property(path).map { .property(path, $0.type) }
            }.first
        }
        if let attribute = Self.frameKeys.first(where: { $0.key == name })?.value {
            self = .frame(attribute)
        } else {
            // To a stylesheet, Layout's other frame attributes are names like any other.
            let known = FrameAttribute(name: name) == nil ? real(name) : nil
            self = known ?? Self.aliases(of: name, on: viewClass).lazy.compactMap(real).first ?? .custom(name)
        }
    }

    private static func aliases(of name: String, on viewClass: ViewClass) -> [String] {
        let last = name.lastIndex(of: ".").map(name.index(after:)) ?? name.startIndex
        var aliases = ["\(name[..<last])is\(name[last...].capitalizingFirst)"]
        if layerKeys.contains(name.prefix(while: { $0 != "." }).description) { aliases.append("layer." + name) }
        guard viewClass.kind == .button else { return aliases }
        if name == "font" { aliases.append("titleLabel.font") }
        return aliases + buttonEndings.filter { name.hasSuffix($0.0) }.map { name.dropLast($0.count) + $1 }
    }

    /// The name of the attribute that it sets.
    var name: String {
        switch self {
        case .property(let name, _), .custom(let name): name
        case .frame(let attribute): attribute.name
        }
    }

    /// Whether an element's attribute sets the same thing, perhaps under another of its names.
    func isSet(by attribute: String, on viewClass: ViewClass) -> Bool {
        switch self {
        case .frame: attribute == name
        case .custom: attribute == name && FrameAttribute(name: name) == nil
        case .property:
            attribute == name || Self.synonyms[attribute] == name || Self.synonyms[name] == attribute
                || viewClass.isController && viewClass.property(attribute) == nil
                    && viewClass.spellings(of: attribute).contains(name)
        }
    }

    private static let synonyms = [
        "attributedText": "text", "attributedPlaceholder": "placeholder", "attributedTitle": "title",
        "normalAttributedTitle": "title", "normalTitle": "title", "normalTitleColor": "titleColor",
        "normalImage": "image", "normalBackgroundImage": "backgroundImage", "layer.masksToBounds": "clipsToBounds",
    ]
}
