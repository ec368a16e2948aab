import Foundation

public final class UIFont {
    public enum Weight { case ultraLight, thin, light, regular, medium, semibold, bold, heavy, black }
    public enum TextStyle { case body, footnote, headline, subheadline, largeTitle, title1, title2 }

    /// The font as a layout's `font` attribute would have it.
    let words: String
    @MainActor public var pointSize: CGFloat { ask(["font", words]).width }
    public var fontDescriptor: UIFontDescriptor { UIFontDescriptor(words) }

    init(_ words: String) { self.words = words }

    public init(descriptor: UIFontDescriptor, size: CGFloat) {
        words = size == 0 ? descriptor.words : "\(descriptor.words) \(size)"
    }

    public static func systemFont(ofSize size: CGFloat) -> UIFont { UIFont("\(size)") }
    public static func systemFont(ofSize size: CGFloat, weight: Weight) -> UIFont { UIFont("\(size) \(weight)") }
    public static func italicSystemFont(ofSize size: CGFloat) -> UIFont { UIFont("\(size) italic") }
    public static func preferredFont(forTextStyle style: TextStyle, compatibleWith: UITraitCollection?) -> UIFont {
        UIFont("\(style)")
    }
}

public final class UIFontDescriptor {
    public enum AttributeName { case family, traits }
    public enum TraitKey { case weight }

    let words: String
    public let symbolicTraits = SymbolicTraits()

    init(_ words: String) { self.words = words }
    public init(fontAttributes: [AttributeName: Any]) { words = "'\(fontAttributes[.family] ?? "")'" }

    public func addingAttributes(_ attributes: [AttributeName: Any]) -> UIFontDescriptor {
        let weight = (attributes[.traits] as? [TraitKey: UIFont.Weight])?[.weight]
        return UIFontDescriptor(weight.map { "\(words) \($0)" } ?? words)
    }

    public func withSymbolicTraits(_ traits: SymbolicTraits) -> UIFontDescriptor? {
        UIFontDescriptor(traits.contains(.traitItalic) ? words + " italic" : words)
    }
}

extension UIFontDescriptor {
    public struct SymbolicTraits: OptionSet, Sendable {
        public static let traitItalic = SymbolicTraits(rawValue: 1)

        public let rawValue: UInt32

        public init(rawValue: UInt32) { self.rawValue = rawValue }
    }
}

public enum NSUnderlineStyle: Int { case single = 1 }

public final class NSMutableParagraphStyle {
    public var (lineHeightMultiple, minimumLineHeight, maximumLineHeight): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    public var (lineSpacing, paragraphSpacing): (CGFloat, CGFloat) = (0, 0)
    public var (firstLineHeadIndent, headIndent): (CGFloat, CGFloat) = (0, 0)

    public init() {}
}

public final class NSShadow {
    public var shadowColor: Any?
    public var shadowOffset = CGSize.zero

    public init() {}
}

extension NSAttributedString.Key {
    public static let shadow = Self("shadow")
    public static let font = Self("font")
    public static let foregroundColor = Self("foregroundColor")
    public static let underlineStyle = Self("underlineStyle")
    public static let paragraphStyle = Self("paragraphStyle")
}

extension NSMutableAttributedString {
    public convenience init() { self.init(string: "") }
}

extension NSAttributedString {
    /// For each run: its text, its font and its paragraph's four lengths.
    var runs: [String] {
        var runs: [String] = []
        enumerateAttributes(in: NSRange(location: 0, length: length)) { attributes, range, _ in
            let style = attributes[.paragraphStyle] as? NSMutableParagraphStyle ?? NSMutableParagraphStyle()
            let words = [encoded(attributedSubstring(from: range).string), (attributes[.font] as? UIFont)?.words ?? ""]
            let lengths = [style.lineSpacing, style.paragraphSpacing, style.firstLineHeadIndent, style.headIndent]
            runs.append((words + lengths.map { "\($0)" }).joined(separator: ","))
        }
        return runs
    }
}
