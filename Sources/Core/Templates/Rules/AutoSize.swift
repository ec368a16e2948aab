/// Where `auto` comes from, for a view that has no intrinsic size on the axis. Content is measured in a trial, in which
/// the view's own size reads as 0.
@usableFromInline
package enum AutoSize: UInt8, Sendable {
    /// It is 0, as for an image view with neither an image nor children.
    case zero
    /// Nothing in the view gives it a size, so it takes all the room in its parent.
    case parent
    /// The least size that suits the constraints inside it.
    case constraints
    /// The natural size of a stack's arranged views.
    case stack
    /// A scroll view's content, with its insets.
    case scrolledContent
    /// How far its children reach.
    case children
    /// How far a row's children reach, or the height of its built-in labels if that is more.
    case childrenOrLabels

    /// - Parameters:
    ///   - kind: The kind of the view that is laid out.
    ///   - axis: The axis that is measured.
    ///   - hasChildren: Whether it has any, hidden or not.
    ///   - isFittedByConstraints: Whether constraints among its children decide its size.
    ///   - rowAxis: The axis along which a table's or a collection's rows follow each other.
    @inlinable package init(
        of kind: ViewKind, on axis: Axis, hasChildren: Bool, isFittedByConstraints: Bool, rowAxis: Axis
    ) {
        if kind == .imageView, !hasChildren {
            self = .zero
        } else if isFittedByConstraints {
            self = .constraints
        } else if kind == .stackView {
            self = .stack
        } else if kind.holdsRows {
            // Rows take their breadth from their table, so they cannot give it one.
            self = axis == rowAxis ? .scrolledContent : .parent
        } else if kind.isRow, axis == .vertical {
            self = .childrenOrLabels
        } else if hasChildren {
            self = kind.scrolls ? .scrolledContent : .children
        } else {
            self = .parent
        }
    }

    /// How far one visible child reaches. A child whose size follows from its parent's does not count at all.
    /// - Parameters:
    ///   - origin: The child's left or top.
    ///   - size: Its width or height. A negative one reaches back from the origin, as in UIKit.
    ///   - floats: Whether its origin follows from its parent's size, as with `center.x="50%"`. It then needs only
    ///     room for itself.
    ///   - mayBeNegative: `false` spares the arithmetic for a negative size.
    /// - Returns: The least size of a parent that holds the child.
    @inlinable package static func reach<Length: LayoutLength>(
        from origin: Length, size: Length, floats: Length.Condition, mayBeNegative: Bool = true
    ) -> Length {
        .choose(
            floats, then: mayBeNegative ? size.magnitude : size,
            else: origin + (mayBeNegative ? size.atLeastZero : size))
    }
}

/// What the rules of layout compute with: a number, or the code that will work one out in an app.
@usableFromInline
package protocol LayoutLength {
    associatedtype Condition

    var magnitude: Self { get }
    var atLeastZero: Self { get }

    static func + (left: Self, right: Self) -> Self
    static func choose(_ condition: Condition, then first: Self, else second: Self) -> Self
}

extension Double: LayoutLength {
    @inlinable package var atLeastZero: Double { Swift.max(self, 0) }

    @inlinable package static func choose(_ condition: Bool, then first: Double, else second: Double) -> Double {
        condition ? first : second
    }
}
