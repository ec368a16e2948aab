import Foundation

public struct UILayoutPriority: Sendable {
    public static let required = UILayoutPriority(1000)
    public static let (defaultHigh, defaultLow) = (UILayoutPriority(750), UILayoutPriority(250))
    public static let fittingSizeLevel = UILayoutPriority(50)

    let rawValue: Float

    public init(_ rawValue: Float) { self.rawValue = rawValue }
}

@MainActor public final class NSLayoutConstraint {
    public enum Axis { case horizontal, vertical }

    /// Every constraint that has been made since the last layout was described.
    static var all: [NSLayoutConstraint] = []

    let words: String
    public var constant: CGFloat
    public var priority = UILayoutPriority.required
    public var identifier: String?
    public var isActive = false

    init(_ words: String, constant: CGFloat) {
        (self.words, self.constant) = (words, constant)
        Self.all.append(self)
    }

    public static func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }
}

@MainActor public class NSLayoutAnchor<Kind> {
    let words: String

    init(_ item: String, _ attribute: String) { words = "\(item) \(attribute)" }

    public func constraint(equalTo anchor: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint("\(words) equal \(anchor.words) 1", constant: constant)
    }

    public func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint("\(words) greaterThanOrEqual \(anchor.words) 1", constant: constant)
    }

    public func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor, constant: CGFloat = 0) -> NSLayoutConstraint {
        NSLayoutConstraint("\(words) lessThanOrEqual \(anchor.words) 1", constant: constant)
    }
}

public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}

public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    public func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        NSLayoutConstraint("\(words) equal - - 1", constant: constant)
    }

    public func constraint(equalTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        NSLayoutConstraint("\(words) equal \(anchor.words) \(multiplier)", constant: constant)
    }
}

@MainActor public protocol Anchored {
    /// A view's address, and after a colon which of its guides this is.
    var item: String { get }
}

public struct UILayoutGuide: Anchored {
    public let item: String
}

extension UIView: Anchored {
    public var item: String { address }

    /// The indexes that lead from the root to this view.
    var address: String {
        guard let superview, let index = superview.subviews.firstIndex(where: { $0 === self }) else { return "root" }
        return "\(superview.address).\(index)"
    }
}

extension Anchored {
    public var leftAnchor: NSLayoutXAxisAnchor { .init(item, "left") }
    public var rightAnchor: NSLayoutXAxisAnchor { .init(item, "right") }
    public var leadingAnchor: NSLayoutXAxisAnchor { .init(item, "leading") }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init(item, "trailing") }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init(item, "centerX") }
    public var topAnchor: NSLayoutYAxisAnchor { .init(item, "top") }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init(item, "bottom") }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init(item, "centerY") }
    public var widthAnchor: NSLayoutDimension { .init(item, "width") }
    public var heightAnchor: NSLayoutDimension { .init(item, "height") }
}
