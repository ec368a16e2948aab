import Foundation

public struct UILayoutPriority: Sendable {
    public static let required = UILayoutPriority(1000)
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

    init(_ view: UIView, _ attribute: String) { words = "\(view.address) \(attribute)" }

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
    var owner: UIView { get }
}

public struct UILayoutGuide: Anchored {
    public let owner: UIView
}

extension UIView: Anchored {
    public var owner: UIView { self }

    /// The indexes that lead from the root to this view.
    var address: String {
        guard let superview, let index = superview.subviews.firstIndex(where: { $0 === self }) else { return "root" }
        return "\(superview.address).\(index)"
    }
}

extension Anchored {
    public var leftAnchor: NSLayoutXAxisAnchor { .init(owner, "left") }
    public var rightAnchor: NSLayoutXAxisAnchor { .init(owner, "right") }
    public var leadingAnchor: NSLayoutXAxisAnchor { .init(owner, "leading") }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init(owner, "trailing") }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init(owner, "centerX") }
    public var topAnchor: NSLayoutYAxisAnchor { .init(owner, "top") }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init(owner, "bottom") }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init(owner, "centerY") }
    public var widthAnchor: NSLayoutDimension { .init(owner, "width") }
    public var heightAnchor: NSLayoutDimension { .init(owner, "height") }
}
