import Expressions
import Templates

extension Axis {
    var index: Int { self == .horizontal ? 0 : 1 }
}

extension Edge {
    var index: Int {
        switch self {
        case .top: 0
        case .left: 1
        case .bottom: 2
        case .right: 3
        }
    }
}

extension Size {
    subscript(axis: Axis) -> Double { axis == .horizontal ? width : height }
}

extension Insets {
    subscript(edge: Edge) -> Double {
        switch edge {
        case .top: top
        case .left: left
        case .bottom: bottom
        case .right: right
        }
    }

    func start(on axis: Axis) -> Double { axis == .horizontal ? left : top }
    func end(on axis: Axis) -> Double { axis == .horizontal ? right : bottom }
    func total(on axis: Axis) -> Double { axis == .horizontal ? left + right : top + bottom }

    func combined(with other: Insets, by combine: (Double, Double) -> Double) -> Insets {
        Insets(
            top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
            right: combine(right, other.right))
    }
}

/// Where a rectangle lies on one axis.
struct Span {
    var start: Double
    var length: Double

    /// The frame round an alignment rectangle that lies here.
    @inline(__always)
    func outset(by insets: Insets, on axis: Axis) -> Span {
        Span(start: start - insets.start(on: axis), length: length + Swift.max(insets.total(on: axis), -abs(length)))
    }
}

extension Rect {
    subscript(axis: Axis) -> Span {
        axis == .horizontal ? Span(start: x, length: width) : Span(start: y, length: height)
    }

    /// The same rectangle with no negative side, as UIKit reports it.
    @inline(__always) var standardized: Rect {
        Rect(x: x + min(width, 0), y: y + min(height, 0), width: abs(width), height: abs(height))
    }
}

/// Which ends of its parent a view is tied to, on one axis.
struct Pins: OptionSet {
    static var start: Pins { Pins(rawValue: 1) }
    static var end: Pins { Pins(rawValue: 2) }
    static var both: Pins { Pins(rawValue: 3) }

    let rawValue: UInt8
}
