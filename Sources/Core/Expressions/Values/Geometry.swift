/// A width and a height, in points.
public struct Size: Sendable, Hashable {
    public var width: Double
    public var height: Double

    @inlinable
    public init(width: Double, height: Double) {
        self.width = width
        self.height = height
    }

    @inlinable public static var zero: Size { Size(width: 0, height: 0) }
}

/// A position and a size, in points.
public struct Rect: Sendable, Hashable, BitwiseCopyable {
    public var x: Double
    public var y: Double
    public var width: Double
    public var height: Double

    @inlinable
    public init(x: Double, y: Double, width: Double, height: Double) {
        self.x = x
        self.y = y
        self.width = width
        self.height = height
    }

    @inlinable public static var zero: Rect { Rect(x: 0, y: 0, width: 0, height: 0) }
}

/// Distances inward from the four edges, in points.
public struct Insets: Sendable, Hashable, BitwiseCopyable {
    public var top: Double
    public var left: Double
    public var bottom: Double
    public var right: Double

    @inlinable
    public init(top: Double, left: Double, bottom: Double, right: Double) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    @inlinable public static var zero: Insets { Insets(top: 0, left: 0, bottom: 0, right: 0) }
}

extension Double {
    /// The next pixel boundary at or above this length. The slack keeps an exact boundary from moving up.
    @inlinable
    package func roundedUpToPixel(scale: Double) -> Double {
        (self * scale - 0.000001).rounded(.up) / scale + 0
    }

    /// The nearest pixel boundary, halves up.
    @inlinable
    package func roundedToPixel(scale: Double) -> Double {
        (self * scale + 0.500001).rounded(.down) / scale
    }
}
