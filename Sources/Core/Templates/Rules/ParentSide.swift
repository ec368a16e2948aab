/// The side of its parent from which a view's position is measured.
@usableFromInline
package enum ParentSide: UInt8, Sendable {
    /// The left or the top, where coordinates start.
    case start
    /// The right or the bottom. Distances from there count inward.
    case end
    case leading, trailing

    /// Whether it changes places from right to left.
    @inlinable @inline(__always) package var followsDirection: Bool { self == .leading || self == .trailing }

    @inlinable @inline(__always) package func isEnd(isRightToLeft: Bool) -> Bool {
        switch self {
        case .start: false
        case .end: true
        case .leading: isRightToLeft
        case .trailing: !isRightToLeft
        }
    }

    /// What a constraint calls this side.
    package func constraintAttribute(on axis: Axis) -> ConstraintAttribute {
        switch self {
        case .start: axis == .horizontal ? .left : .top
        case .end: axis == .horizontal ? .right : .bottom
        case .leading: .leading
        case .trailing: .trailing
        }
    }
}

extension FrameAttribute {
    /// The side that this attribute counts from. In a parent 320 wide, `right="20"` puts a view's right edge at 20 in
    /// the legacy layout, and otherwise at 300. A size is no distance from any side, and answers `start`.
    @inlinable @inline(__always) package func countedFrom(isLegacy: Bool) -> ParentSide {
        switch self {
        case .right, .bottom: isLegacy ? .start : .end
        case .leading: .leading
        case .trailing: .trailing
        case .left, .top, .centerX, .centerY, .firstBaseline, .lastBaseline, .width, .height: .start
        }
    }

    /// Whether it is the view's right or bottom edge, which lies the view's size beyond its origin.
    @inlinable package func isFarEdge(isRightToLeft: Bool) -> Bool {
        countedFrom(isLegacy: false).isEnd(isRightToLeft: isRightToLeft)
    }

    /// What a constraint calls the same part of a view.
    package var constraintAttribute: ConstraintAttribute {
        switch self {
        case .left: .left
        case .top: .top
        case .width: .width
        case .height: .height
        case .right: .right
        case .bottom: .bottom
        case .leading: .leading
        case .trailing: .trailing
        case .centerX: .centerX
        case .centerY: .centerY
        case .firstBaseline: .firstBaseline
        case .lastBaseline: .baseline
        }
    }
}
