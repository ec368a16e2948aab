import SourceText

/// Hands out identifiers that are valid in both languages, and unique.
struct Namer {
    private var taken: Set<String> = []
    private var lastNumbers: [String: Int] = [:]
    private let isInherited: (String) -> Bool

    /// - Parameter isInherited: Whether the class that will hold the names already has such a member.
    init(isInherited: @escaping (String) -> Bool = { _ in false }) { self.isInherited = isInherited }

    /// - Parameter noun: What is added to a name that cannot stand alone, as `Label` is to `default`.
    mutating func name(_ text: String, noun: String = "Value") -> String {
        var base = Self.identifier(text)
        if base.isEmpty || base.first?.isNumber == true { base = Self.identifier(noun) + base }
        // To Objective-C, a getter with one of these prefixes hands over ownership.
        let owns = ["new", "copy", "init", "alloc", "mutableCopy"].contains {
            base.hasPrefix($0) && base.dropFirst($0.count).first?.isLowercase != true
        }
        if owns { base = "the" + base.capitalizingFirst }
        if Self.reserved.contains(base) || isInherited(base) {
            base = base.lowercased() == noun.lowercased() ? "sub" + base.capitalizingFirst : base + noun
        }
        var name = base
        while isInherited(name) || Self.reserved.contains(name) || !taken.insert(name).inserted {
            lastNumbers[base, default: 1] += 1
            name = base + String(lastNumbers[base, default: 1])
        }
        return name
    }

    /// The ASCII letters and digits of a text, in lower camel case.
    static func identifier(_ text: String) -> String {
        let words = text.unicodeScalars.split {
            !$0.isASCII || !($0.properties.isAlphabetic || ("0"..."9").contains($0))
        }
        let joined = words.map { String($0).capitalizingFirst }.joined()
        return joined.prefix(1).lowercased() + joined.dropFirst()
    }

    /// Keywords, functions that generated code calls, and members that the catalogue does not list.
    private static let reserved = Set(
        """
        as associatedtype async auto await bool break case catch char class const continue default defer deinit do \
        double else enum extension extern fallthrough false fileprivate float for func goto guard id if import in \
        inline inout int internal is let long nil operator private protocol public register repeat restrict rethrows \
        return self short signed sizeof static struct subscript super switch throw throws true try typealias typedef \
        typeof union unsigned var void volatile where while asm linux unix errno \
        abs acos asin atan atan2 ceil cos fabs floor fmax fmin fmod max min pow round sin sqrt tan \
        addSubview addChild autorelease bounds center children constraints dealloc debugDescription \
        description editing frame hash hidden inputAccessoryView inputView layer layoutGuides layoutIfNeeded \
        layoutMarginsGuide layoutSubviews navigationController navigationItem next nextResponder opaque origin parent \
        release retain safeAreaLayoutGuide setNeedsLayout setUp size sizeThatFits sizeToFit state subviews superclass \
        superview tabBarController tabBarItem traitCollection undoManager update view window zone \
        topAnchor bottomAnchor leftAnchor rightAnchor leadingAnchor trailingAnchor widthAnchor heightAnchor \
        centerXAnchor centerYAnchor firstBaselineAnchor lastBaselineAnchor keyboardLayoutGuide readableContentGuide \
        contentLayoutGuide frameLayoutGuide arrangedSubviews visibleCells reloadData editButtonItem storyboard \
        nibName nibBundle loadView splitViewController inputViewController topViewController presentedViewController \
        presentingViewController keyCommands finalize focused enabled selected highlighted tracking dragging \
        viewState
        """.split(separator: " ").map(String.init))
}

extension String {
    /// Whether it can stand in code as the name of something, as `layer.cornerRadius` can.
    var isIdentifierPath: Bool {
        split(separator: ".", omittingEmptySubsequences: false).allSatisfy { word in
            word.first?.isNumber == false && word.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || $0 == "_") }
        }
    }

    /// A file's name without its folders and extensions.
    var fileStem: String { String(fileName.prefix { $0 != "." }) }
}
