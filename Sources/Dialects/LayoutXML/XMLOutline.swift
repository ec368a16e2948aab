import SourceText
import Templates

/// What can be told of XML that may be broken, or cut short.
struct XMLOutline {
    /// How the names of UIKit's classes end, and by custom those of an app's own views.
    private static let viewSuffixes = ["View", "ViewController", "Cell", "Label", "Button"]

    /// The name of the first element, past comments, declarations and the markers of a merge conflict.
    let firstName: String?
    private let bytes: [UInt8]

    init(of file: SourceFile) {
        bytes = file.bytes
        var rest = file.bytes[...]
        while let bracket = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[(bracket + 1)...]
            if rest.starts(with: "!--".utf8) {
                rest = rest[(rest.firstRange(of: "-->".utf8)?.upperBound ?? rest.endIndex)...]
            } else if let first = rest.first, Unicode.Scalar(first).properties.isAlphabetic {
                firstName = Self.name(startingAt: rest)
                return
            }
        }
        firstName = nil
    }

    /// Whether it starts with an element that no class could be, as a property list does, and shows no view.
    var isOfAnotherKind: Bool {
        guard let firstName else { return false }
        return (firstName.first?.isUppercase != true || firstName.contains(":")) && !showsView
    }

    /// Whether the first element is named as an app's own views are.
    var startsWithView: Bool {
        firstName.map { $0.first?.isUppercase == true && Self.viewSuffixes.contains(where: $0.hasSuffix) } ?? false
    }

    /// Whether it starts with a view, or any element is one of UIKit's.
    var showsView: Bool {
        var rest = bytes[...]
        while let bracket = rest.firstIndex(of: UInt8(ascii: "<")) {
            rest = rest[(bracket + 1)...]
            if rest.starts(with: "UI".utf8), Catalog.standard.viewClass(named: Self.name(startingAt: rest)) != nil {
                return true
            }
        }
        return startsWithView
    }

    private static func name(startingAt tag: ArraySlice<UInt8>) -> String {
        String(decoding: tag.prefix(256).prefix { $0 > UInt8(ascii: " ") && !"/<>".utf8.contains($0) }, as: UTF8.self)
    }
}
