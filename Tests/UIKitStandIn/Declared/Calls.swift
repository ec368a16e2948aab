// The calls that an extension in place of a XIB makes, to type-check it against. None of them does anything.
// Tests/EndToEnd/generated_code/declarations.py adds the classes, properties and cases of the catalogue.
@_exported import Foundation

public struct Selector {}
// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSelectorFromString(_ name: String) -> Selector { Selector() }

public struct UILayoutPriority: Sendable {
    public static let (required, defaultHigh, defaultLow) = (Self(1000), Self(750), Self(250))

    public init(_ rawValue: Float) {}
}

public protocol UITraitDefinition {}
public typealias UITrait = any UITraitDefinition.Type
public struct UITraitHorizontalSizeClass: UITraitDefinition {}
public struct UITraitVerticalSizeClass: UITraitDefinition {}

public struct UITraitCollection {
    public let horizontalSizeClass: UIUserInterfaceSizeClass
    public let verticalSizeClass: UIUserInterfaceSizeClass
    public let userInterfaceIdiom: UIUserInterfaceIdiom
}

public class NSLayoutAnchor<Kind> {
    public func constraint(equalTo: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint { .init() }
    public func constraint(lessThanOrEqualTo: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint { .init() }
    public func constraint(greaterThanOrEqualTo: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint {
        .init()
    }
}

public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}

public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    public typealias Other = NSLayoutDimension
    public typealias Made = NSLayoutConstraint

    public func constraint(equalToConstant: CGFloat) -> Made { .init() }
    public func constraint(lessThanOrEqualToConstant: CGFloat) -> Made { .init() }
    public func constraint(greaterThanOrEqualToConstant: CGFloat) -> Made { .init() }
    public func constraint(equalTo: Other, multiplier: CGFloat, constant: CGFloat = 0) -> Made { .init() }
    public func constraint(lessThanOrEqualTo: Other, multiplier: CGFloat, constant: CGFloat = 0) -> Made { .init() }
    public func constraint(greaterThanOrEqualTo: Other, multiplier: CGFloat, constant: CGFloat = 0) -> Made { .init() }
}

public final class NSLayoutConstraint: NSObject {
    public enum Relation { case lessThanOrEqual, equal, greaterThanOrEqual }
    public enum Attribute {
        case left, right, leading, trailing, centerX, top, bottom, centerY, firstBaseline, lastBaseline, width, height
    }

    public var constant: CGFloat = 0
    public var priority: UILayoutPriority = .required
    public var identifier: String?
    public var isActive: Bool = false

    public convenience init(
        item: Any, attribute: Attribute, relatedBy: Relation, toItem: Any?, attribute second: Attribute,
        multiplier: CGFloat, constant: CGFloat
    ) { self.init() }

    public static func activate(_ constraints: [NSLayoutConstraint]) {}
}

public protocol Anchored {}
public final class UILayoutGuide: NSObject, Anchored {}

extension Anchored {
    public var leftAnchor: NSLayoutXAxisAnchor { .init() }
    public var rightAnchor: NSLayoutXAxisAnchor { .init() }
    public var leadingAnchor: NSLayoutXAxisAnchor { .init() }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init() }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init() }
    public var topAnchor: NSLayoutYAxisAnchor { .init() }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init() }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init() }
    public var widthAnchor: NSLayoutDimension { .init() }
    public var heightAnchor: NSLayoutDimension { .init() }
}

public final class UIColor: NSObject {
    public convenience init?(named: String) { nil }
    public convenience init(white: CGFloat, alpha: CGFloat) { self.init() }
    public convenience init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) { self.init() }
    public convenience init(displayP3Red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) { self.init() }
}

public final class UIFont: NSObject {
    public convenience init?(name: String, size: CGFloat) { nil }

    public static func systemFont(ofSize: CGFloat) -> UIFont { UIFont() }
    public static func systemFont(ofSize: CGFloat, weight: Weight) -> UIFont { UIFont() }
    public static func italicSystemFont(ofSize: CGFloat) -> UIFont { UIFont() }
    public static func preferredFont(forTextStyle: TextStyle) -> UIFont { UIFont() }
}

public final class UIImage: NSObject {
    public enum RenderingMode { case alwaysTemplate, alwaysOriginal }
    public enum SymbolScale { case `default`, small, medium, large }
    public typealias SymbolWeight = UIFont.Weight

    public final class SymbolConfiguration {
        public init(pointSize: CGFloat) {}
        public init(scale: SymbolScale) {}
        public init(weight: SymbolWeight) {}
        public init(font: UIFont) {}

        public func applying(_ other: SymbolConfiguration?) -> Self { self }
    }

    public convenience init?(named: String) { nil }
    public convenience init?(systemName: String, withConfiguration: SymbolConfiguration? = nil) { nil }

    public func withRenderingMode(_ mode: RenderingMode) -> UIImage { self }
}

public class UIVisualEffect {}

public final class UIBlurEffect: UIVisualEffect {
    public init(style: Style) {}
}

public final class UIVibrancyEffect: UIVisualEffect {
    public init(blurEffect: UIBlurEffect) {}
}

public final class NSMutableParagraphStyle: NSObject {
    public var (lineSpacing, paragraphSpacing, paragraphSpacingBefore): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    public var (headIndent, firstLineHeadIndent, tailIndent): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    public var (lineHeightMultiple, minimumLineHeight, maximumLineHeight): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
    public var alignment: NSTextAlignment = .natural
    public var lineBreakMode: NSLineBreakMode = .byWordWrapping
}

public struct UIListContentConfiguration {
    public var text: String?
    public var secondaryText: String?
}

public struct UIConfigurationTextAttributesTransformer {
    public init(_ transform: @escaping (AttributeContainer) -> AttributeContainer) {}
}

public final class UIStoryboard {
    public init(name: String, bundle: Bundle?) {}

    public func instantiateInitialViewController() -> UIViewController? { nil }
    public func instantiateViewController(withIdentifier: String) -> UIViewController { UIViewController() }
}

public final class UIStoryboardSegue {
    public init(identifier: String?, source: UIViewController, destination: UIViewController) {}
}

public final class UIPopoverPresentationController {
    public var sourceView: UIView?
}

open class UIGestureRecognizer: NSObject {
    public var (isEnabled, cancelsTouchesInView, delaysTouchesBegan, delaysTouchesEnded) = (true, true, false, true)
    public var delegate: (any UIGestureRecognizerDelegate)?

    public func addTarget(_ target: Any, action: Selector) {}
}

public protocol UIGestureRecognizerDelegate {}

open class UITapGestureRecognizer: UIGestureRecognizer {
    public var (numberOfTapsRequired, numberOfTouchesRequired) = (1, 1)
}

open class UIPanGestureRecognizer: UIGestureRecognizer {
    public var (minimumNumberOfTouches, maximumNumberOfTouches) = (1, 1)
}

open class UILongPressGestureRecognizer: UIGestureRecognizer {
    public var minimumPressDuration: TimeInterval = 0.5
    public var allowableMovement: CGFloat = 10
}

open class UICollectionViewLayout: NSObject {}

extension NSObject {
    public func awakeFromNib() {}
    public func setValue(_ value: Any?, forKey: String) {}
    public func setValue(_ value: Any?, forKeyPath: String) {}
}

extension IndexPath {
    public var section: Int { self[0] }
    public var row: Int { self[1] }
}

extension NSAttributedString.Key {
    public static let (font, foregroundColor, backgroundColor) = (Self("font"), Self("color"), Self("background"))
    public static let (kern, baselineOffset, paragraphStyle) = (Self("kern"), Self("offset"), Self("paragraph"))
    public static let (underlineStyle, strikethroughStyle) = (Self("underline"), Self("strikethrough"))
}

extension NSMutableAttributedString {
    public convenience init() { self.init(string: "") }
}

extension AttributeContainer {
    public init(_ attributes: [NSAttributedString.Key: Any]) { self.init() }
}

extension UIView: Anchored {
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { .init() }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { .init() }
    public var safeAreaLayoutGuide: UILayoutGuide { .init() }
    public var layoutMarginsGuide: UILayoutGuide { .init() }
    public var readableContentGuide: UILayoutGuide { .init() }
    public var keyboardLayoutGuide: UILayoutGuide { .init() }
    public var traitCollection: UITraitCollection { fatalError() }

    public func addSubview(_ view: UIView) {}
    public func addGestureRecognizer(_ recognizer: UIGestureRecognizer) {}
    public func setContentHuggingPriority(_ priority: UILayoutPriority, for: NSLayoutConstraint.Axis) {}
    public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for: NSLayoutConstraint.Axis) {}
    public func registerForTraitChanges<View: UIView>(_ traits: [UITrait], handler: (View, UITraitCollection) -> Void) {
    }
}

extension UIStackView {
    public static let spacingUseSystem: CGFloat = 0

    public func addArrangedSubview(_ view: UIView) {}
}

extension UIActivityIndicatorView {
    public func startAnimating() {}
}

extension UIControl {
    public enum Event {
        case touchDown, touchDownRepeat, touchDragInside, touchDragOutside, touchDragEnter, touchDragExit, touchUpInside
        case touchUpOutside, touchCancel, valueChanged, primaryActionTriggered, editingDidBegin, editingChanged
        case editingDidEnd, editingDidEndOnExit
    }

    public func addTarget(_ target: Any?, action: Selector, for: Event) {}
}

extension UIButton {
    public convenience init(type: ButtonType) { self.init(frame: .zero) }

    public func setTitle(_ title: String?, for: State) {}
    public func setAttributedTitle(_ title: NSAttributedString?, for: State) {}
    public func setTitleColor(_ color: UIColor?, for: State) {}
    public func setTitleShadowColor(_ color: UIColor?, for: State) {}
    public func setImage(_ image: UIImage?, for: State) {}
    public func setBackgroundImage(_ image: UIImage?, for: State) {}
    public func setPreferredSymbolConfiguration(_ configuration: UIImage.SymbolConfiguration?, forImageIn: State) {}
}

extension UIButton.Configuration {
    public var titleTextAttributesTransformer: UIConfigurationTextAttributesTransformer? {
        get { nil }
        set {}
    }

    public static func plain() -> UIButton.Configuration { .init() }
    public static func gray() -> UIButton.Configuration { .init() }
    public static func tinted() -> UIButton.Configuration { .init() }
    public static func filled() -> UIButton.Configuration { .init() }
}

extension UISegmentedControl {
    public func insertSegment(withTitle: String?, at: Int, animated: Bool) {}
    public func insertSegment(with image: UIImage?, at: Int, animated: Bool) {}
    public func setEnabled(_ isEnabled: Bool, forSegmentAt: Int) {}
}

extension UIScrollView {
    public var contentLayoutGuide: UILayoutGuide { .init() }
    public var frameLayoutGuide: UILayoutGuide { .init() }
}

extension UITableView {
    public static let automaticDimension: CGFloat = -1

    public convenience init(frame: CGRect, style: Style) { self.init(frame: frame) }

    public func register(_ type: AnyClass?, forCellReuseIdentifier: String) {}
}

extension UITableViewCell {
    public func defaultContentConfiguration() -> UIListContentConfiguration { .init() }
}

extension UICollectionView {
    public static let (elementKindSectionHeader, elementKindSectionFooter) = ("header", "footer")

    public convenience init(frame: CGRect, collectionViewLayout: UICollectionViewLayout) { self.init(frame: frame) }

    public func register(_ type: AnyClass?, forCellWithReuseIdentifier: String) {}
    public func register(_ type: AnyClass?, forSupplementaryViewOfKind: String, withReuseIdentifier: String) {}
}

extension UICollectionViewFlowLayout {
    public static let automaticSize: CGSize = .zero
}

extension UITextView {
    public convenience init(frame: CGRect, textContainer: NSTextContainer?) { self.init(frame: frame) }
}

extension UIVisualEffectView {
    public convenience init(effect: UIVisualEffect?) { self.init(frame: .zero) }
}

extension WKWebView {
    public convenience init(frame: CGRect, configuration: WKWebViewConfiguration) { self.init(frame: frame) }
}

extension UIBarButtonItem {
    public convenience init(barButtonSystemItem: SystemItem, target: Any?, action: Selector?) { self.init() }
}

extension UITabBarItem {
    public convenience init(tabBarSystemItem: SystemItem, tag: Int) { self.init() }
}

extension UIViewController {
    public var navigationController: UINavigationController? { nil }
    public var popoverPresentationController: UIPopoverPresentationController? { nil }

    public convenience init(nibName: String?, bundle: Bundle?) { self.init() }

    public func addChild(_ child: UIViewController) {}
    public func didMove(toParent: UIViewController?) {}
    public func prepare(for segue: UIStoryboardSegue, sender: Any?) {}
    public func show(_ controller: UIViewController, sender: Any?) {}
    public func showDetailViewController(_ controller: UIViewController, sender: Any?) {}
    public func present(_ controller: UIViewController, animated: Bool) {}
}

extension UINavigationController {
    public convenience init(navigationBarClass: AnyClass?, toolbarClass: AnyClass?) { self.init() }

    public func pushViewController(_ controller: UIViewController, animated: Bool) {}
}

extension UITableViewController: UITableViewDataSource, UITableViewDelegate {
    public convenience init(style: UITableView.Style) { self.init() }
}

extension UICollectionViewController: UICollectionViewDataSource, UICollectionViewDelegate {
    public convenience init(collectionViewLayout: UICollectionViewLayout) { self.init() }
}
