// As much of UIKit as generated code needs to compile and to run its arithmetic. It solves no constraints and
// arranges no stacks: it only records them. Sizes of text come from the engine, through `ask`.
@_exported import Foundation

/// Puts a question to the program that runs this one, and reads the two numbers of its answer.
@MainActor func ask(_ words: [String]) -> CGSize {
    say((["?"] + words).joined(separator: "\t"))
    let numbers = (readLine() ?? "").split(separator: " ").compactMap { Double($0) }
    return CGSize(width: numbers[0], height: numbers[1])
}

public func say(_ line: String) { FileHandle.standardOutput.write(Data((line + "\n").utf8)) }

func encoded(_ text: String?) -> String { Data((text ?? "").utf8).base64EncodedString() }

public struct Selector { let name: String }
// swift-format-ignore: AlwaysUseLowerCamelCase
public func NSSelectorFromString(_ name: String) -> Selector { Selector(name: name) }

public struct UIEdgeInsets {
    public let top: CGFloat
    public let left: CGFloat
    public var bottom: CGFloat
    public let right: CGFloat

    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        (self.top, self.left, self.bottom, self.right) = (top, left, bottom, right)
    }
}

public struct NSDirectionalEdgeInsets {
    let top: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) { self.top = top }
}

public struct CGAffineTransform: Sendable {
    public static let identity = CGAffineTransform()

    public func rotated(by angle: CGFloat) -> CGAffineTransform { self }
}

public enum NSTextAlignment { case left, center, right, justified, natural }
public enum NSLineBreakMode { case byWordWrapping, byTruncatingTail, byTruncatingMiddle }
public enum UIKeyboardType { case `default`, emailAddress }
public enum UIUserInterfaceSizeClass { case unspecified, compact, regular }
public enum UIUserInterfaceLayoutDirection { case leftToRight, rightToLeft }

public final class UITraitCollection {
    public var horizontalSizeClass = UIUserInterfaceSizeClass.compact
}

public final class CGColor {}

public final class UIColor: Sendable {
    public static let (white, black, gray, red) = (UIColor(), UIColor(), UIColor(), UIColor())
    public static let (label, secondaryLabel, lightGray, tintColor) = (UIColor(), UIColor(), UIColor(), UIColor())
    public static let (systemBackground, systemGroupedBackground) = (UIColor(), UIColor())
    public static let secondarySystemGroupedBackground = UIColor()
    public var cgColor: CGColor { CGColor() }

    init() {}
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {}
}

public final class UIImage {
    public enum SymbolScale { case small, medium, large }
    public typealias SymbolWeight = UIFont.Weight

    public final class SymbolConfiguration {
        public init(pointSize: CGFloat) {}
        public init(textStyle: UIFont.TextStyle) {}
        public init(scale: SymbolScale) {}
        public init(weight: SymbolWeight) {}

        public func applying(_ other: SymbolConfiguration?) -> Self { self }
    }

    let name: String

    public init?(named name: String) { self.name = name }
    public init?(systemName name: String, withConfiguration: SymbolConfiguration? = nil) { self.name = name }
}

open class CALayer {
    public var frame = CGRect.zero
    public var (cornerRadius, borderWidth): (CGFloat, CGFloat) = (0, 0)
    public var borderColor: CGColor?

    public init() {}
    public func insertSublayer(_ layer: CALayer, at index: UInt32) {}
}

public final class CAGradientLayer: CALayer {
    public var colors: [Any]?
}

@MainActor open class UIView {
    public enum ContentMode { case scaleToFill, scaleAspectFit, scaleAspectFill, center, left }

    public static let layoutFittingCompressedSize = CGSize.zero

    public var frame: CGRect
    public var bounds: CGRect {
        get { CGRect(origin: .zero, size: frame.standardized.size) }
        set { frame.size = newValue.size }
    }
    public var center: CGPoint {
        get { CGPoint(x: frame.midX, y: frame.midY) }
        set { frame.origin = CGPoint(x: newValue.x - frame.size.width / 2, y: newValue.y - frame.size.height / 2) }
    }
    public var transform = CGAffineTransform.identity
    public var tintColor: UIColor?
    public var alpha: CGFloat = 1
    public var directionalLayoutMargins = NSDirectionalEdgeInsets(top: 8, leading: 8, bottom: 8, trailing: 8) {
        didSet { record.append("margin=\(directionalLayoutMargins.top)") }
    }
    var controller: UIViewController?
    /// The views that the engine has as this one's children.
    var children: [UIView] { subviews }
    public private(set) var subviews: [UIView] = []
    public private(set) weak var superview: UIView?
    public var (isHidden, clipsToBounds, isOpaque, isUserInteractionEnabled) = (false, false, true, true)
    public var translatesAutoresizingMaskIntoConstraints = true
    public var contentMode = ContentMode.scaleToFill
    public var backgroundColor: UIColor?
    public var layoutMargins = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
    public let layer = CALayer()
    public let traitCollection = UITraitCollection()
    public var safeAreaInsets = UIEdgeInsets(top: 0, left: 0, bottom: 0, right: 0)
    public var effectiveUserInterfaceLayoutDirection = UIUserInterfaceLayoutDirection.leftToRight
    public var safeAreaLayoutGuide: UILayoutGuide { UILayoutGuide(item: address + ":safeArea") }
    public var layoutMarginsGuide: UILayoutGuide { UILayoutGuide(item: address + ":margins") }
    /// A frame tree has margins that follow the readable width, where code has this guide.
    public var readableContentGuide: UILayoutGuide { layoutMarginsGuide }
    /// What the view has been given beside subviews, such as targets.
    public var record: [String] = []
    open var intrinsicContentSize: CGSize { ask(["\(type(of: self))", "0", "", "", "1"]) }

    public init(frame: CGRect) { self.frame = frame }
    public convenience init() { self.init(frame: .zero) }
    public required init?(coder: NSCoder) { nil }

    public func addSubview(_ view: UIView) {
        subviews.append(view)
        view.superview = self
    }

    open func layoutSubviews() {}
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? { nil }
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
    public func setNeedsLayout() {}
    public func layoutIfNeeded() {}
    public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {}
    public func setContentCompressionResistancePriority(
        _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
    ) {}
    public func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize { .zero }
    public func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority: UILayoutPriority, verticalFittingPriority: UILayoutPriority
    ) -> CGSize { .zero }
}

open class UILabel: UIView {
    public var text: String?
    // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
    public var font: UIFont! = UIFont("17")
    public var attributedText: NSAttributedString?
    public var textColor: UIColor?
    public var highlightedTextColor: UIColor?
    public var numberOfLines = 1
    public var adjustsFontSizeToFitWidth: Bool = false
    public var textAlignment = NSTextAlignment.natural
    public var lineBreakMode = NSLineBreakMode.byTruncatingTail

    override open func sizeThatFits(_ size: CGSize) -> CGSize {
        ask(["UILabel", "\(size.width)", encoded(text), font.words, "\(numberOfLines)"] + (attributedText?.runs ?? []))
    }
}

open class UIImageView: UIView {
    public var image: UIImage?
    public var highlightedImage: UIImage?
    override open var intrinsicContentSize: CGSize { ask(["UIImageView", "0", encoded(image?.name), "", "1"]) }
}

open class UIControl: UIView {
    public enum State { case normal, highlighted, disabled, selected }
    public enum Event { case touchUpInside, valueChanged }

    public func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
        record.append("action=\(action.name)")
    }

    public func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
        record.removeAll { $0.hasPrefix("action=") }
    }
}

open class UIButton: UIControl {
    public enum ButtonType { case custom, system }

    public struct Configuration {
        public var title: String?
        public var subtitle: String?
        public var image: UIImage?
        public var imagePadding: CGFloat = 0

        public static func plain() -> Self { Self() }
        public static func gray() -> Self { Self() }
        public static func tinted() -> Self { Self() }
        public static func filled() -> Self { Self() }
    }

    public var configuration: Configuration?
    public private(set) var titleLabel: UILabel? = UILabel()
    private var (title, type): (String?, ButtonType) = (nil, .custom)
    override open var intrinsicContentSize: CGSize { ask(["UIButton", "0", encoded(title), "\(type)", "1"]) }

    public convenience init(type: ButtonType) {
        self.init(frame: .zero)
        self.type = type
    }

    public func setTitle(_ title: String?, for state: State) { self.title = title }
    public func setTitleColor(_ color: UIColor?, for state: State) {}
}

open class UITextField: UIControl {
    public enum BorderStyle { case none, roundedRect }

    public var borderStyle = BorderStyle.none
    public var keyboardType = UIKeyboardType.default
    public var placeholder: String?
    public var isSecureTextEntry = false
}

open class UISegmentedControl: UIControl {
    private var titleAttributes: [State: [NSAttributedString.Key: Any]] = [:]

    public convenience init(items: [Any]?) { self.init(frame: .zero) }

    public func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { titleAttributes[state] }

    public func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        titleAttributes[state] = attributes
    }
}

open class UISwitch: UIControl {
    public var isOn = false
}

open class UIPageControl: UIControl {
    public var numberOfPages = 0
    override open var intrinsicContentSize: CGSize { ask(["UIPageControl", "0", "", "", "\(numberOfPages)"]) }
}

open class UISlider: UIControl {
    public var (value, maximumValue): (Float, Float) = (0, 1)
}

open class UIStackView: UIView {
    public enum Distribution { case fill, fillEqually }

    public enum Alignment { case fill, leading }

    public var alignment = Alignment.fill { didSet { record.append("alignment=\(alignment)") } }
    public var axis = NSLayoutConstraint.Axis.horizontal { didSet { record.append("axis=\(axis)") } }
    public var distribution = Distribution.fill { didSet { record.append("distribution=\(distribution)") } }
    public var spacing: CGFloat = 0 { didSet { record.append("spacing=\(spacing)") } }

    public func addArrangedSubview(_ view: UIView) {
        addSubview(view)
        view.record.append("arranged")
    }
}
