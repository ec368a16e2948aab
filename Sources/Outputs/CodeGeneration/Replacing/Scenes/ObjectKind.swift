import Documents
import Expressions
import InterfaceBuilder
import SourceText
import Templates

/// What class an element makes, and which properties that has.
struct ObjectKind {
    /// The objects that the catalogue knows only as parts of another class, each with the path to it.
    private static let parts: [String: (owner: String, path: String)] = [
        "barButtonItem": ("UIViewController", "navigationItem.leftBarButtonItem."),
        "navigationItem": ("UIViewController", "navigationItem."), "tabBarItem": ("UIViewController", "tabBarItem."),
        "collectionViewFlowLayout": ("UICollectionView", "collectionViewLayout."),
    ]
    private static let irregularClasses: [String: String] = [
        "pongPressGestureRecognizer": "UILongPressGestureRecognizer", "customObject": "NSObject",
        "collectionViewLayout": "UICollectionViewLayout", "avPlayerViewController": "AVPlayerViewController",
        "glkViewController": "GLKViewController", "collectionReusableView": "UICollectionReusableView",
    ]
    /// The saved names of properties that move no frame, where they are not UIKit's.
    private static let propertyNames: [String: String] = [
        "highlightedColor": "highlightedTextColor", "pointerInteraction": "isPointerInteractionEnabled",
        "adjustsLetterSpacingToFitWidth": "allowsDefaultTighteningForTruncation", "largeTitles": "prefersLargeTitles",
        "contentViewInsetsToSafeArea": "insetsContentViewsToSafeArea", "selectedImageTintColor": "tintColor",
        "contentSizeForViewInPopover": "preferredContentSize", "multipleTouch": "isMultipleTouchEnabled",
    ]
    private static let gestureProperties: [Property] =
        ["isEnabled", "cancelsTouchesInView", "delaysTouchesBegan", "delaysTouchesEnded"].map {
            Property(name: $0, type: .boolean)
        }
        + [
            "numberOfTapsRequired", "numberOfTouchesRequired", "minimumPressDuration", "allowableMovement",
            "minimumNumberOfTouches", "maximumNumberOfTouches",
        ].map { Property(name: $0, type: .points) } + [
            Property(
                name: "direction",
                type: .enumeration(
                    EnumType(name: "UISwipeGestureRecognizer.Direction", cases: ["right", "left", "up", "down"])))
        ]

    /// The system's class; `nil` for an element that is not known.
    let systemClass: String?
    /// The class that code names, which is the app's if the element has one.
    let className: String
    /// For a view or a controller.
    let viewClass: ViewClass?
    let isGesture: Bool
    private let part: (owner: String, path: String)?

    init(of element: XMLTag) {
        let (catalog, regular): (Catalog, String) = (.standard, "UI" + element.name.capitalizingFirst)
        let isController: Bool = element.name.hasSuffix("Controller")
        isGesture = element.name.hasSuffix("GestureRecognizer") && regular.isIdentifier
        part = Self.parts[element.name]
        let isRegular: Bool = isGesture || part != nil || isController && catalog.viewClass(named: regular) != nil
        systemClass =
            Self.irregularClasses[element.name] ?? InterfaceArchive.viewClassName(of: element)
            ?? (isRegular ? regular : nil)
        let fallback: String? = isController ? "UIViewController" : element.rootView != nil ? "UIView" : nil
        viewClass = systemClass.flatMap(catalog.viewClass(named:)) ?? fallback.flatMap(catalog.viewClass(named:))
        className = element.customClass ?? systemClass ?? fallback ?? "NSObject"
    }

    var isView: Bool { viewClass?.isController == false }

    /// The property that a name in the file sets.
    /// - Parameter prefix: A button's state, or `configuration.`.
    func property(_ saved: String, prefix: String = "") -> Property? {
        let name: String = Self.propertyNames[saved] ?? saved
        if isGesture {
            return Self.gestureProperties.first { [name, "is" + name.capitalizingFirst].contains($0.name) }
        }
        if let viewClass { return InterfaceArchive.property(name, prefix: prefix, of: viewClass) }
        guard let part, let owner = Catalog.standard.viewClass(named: part.owner),
            let found = [name, "is" + name.capitalizingFirst].lazy.compactMap({ owner.property(part.path + $0) }).first
        else { return nil }
        return Property(name: String(found.name.dropFirst(part.path.count)), type: found.type)
    }
}
