public struct Rect: Decodable, Sendable, Equatable {
    public let x: Double
    public let y: Double
    public let width: Double
    public let height: Double
}

public struct Size: Decodable, Sendable, Equatable {
    public let width: Double
    public let height: Double
}

public struct Insets: Decodable, Sendable, Equatable {
    public let top: Double
    public let left: Double
    public let bottom: Double
    public let right: Double
}

/// A stretch of a list's content, in points from its top.
public struct Window: Decodable, Sendable, Equatable {
    public let top: Double
    public let height: Double

    public init(top: Double, height: Double) {
        self.top = top
        self.height = height
    }

    /// The window that covers what shows, and about a screen before and after it. It changes once for each screen
    /// that is scrolled, so that caches can share it.
    public init(around offset: Double, screenHeight: Double) {
        let step: Double = max((screenHeight / 100).rounded(.up), 1) * 100
        self.init(top: max((offset / step).rounded(.down) - 1, 0) * step, height: 4 * step)
    }
}
