/// Which ends of its parent a view is tied to, on one axis. With neither, it is centred.
struct Pins: OptionSet {
    static var start: Pins { Pins(rawValue: 1) }
    static var end: Pins { Pins(rawValue: 2) }
    static var both: Pins { Pins(rawValue: 3) }

    let rawValue: Int
}

extension Pins {
    /// An alignment or an anchor, by its name.
    init(_ name: String, isRightToLeft: Bool) {
        self =
            switch name {
            case "top", "left": .start
            case "bottom", "right": .end
            case "leading": isRightToLeft ? .end : .start
            case "trailing": isRightToLeft ? .start : .end
            case "center": []
            default: .both
            }
    }
}

/// What it costs to be a point off an intrinsic size, at each of the priorities that Lima sets.
struct LimaCosts {
    static var along: LimaCosts { LimaCosts(resistance: 1e8, hugging: 1e4) }
    static var yielding: LimaCosts { LimaCosts(resistance: 1, hugging: 1) }
    static var stretched: LimaCosts { LimaCosts(resistance: 1e4, hugging: 1) }
    static var natural: LimaCosts { LimaCosts(resistance: 1e8, hugging: 1e8) }
    /// The slope past a fixed size.
    static var fixed: Slope { Slope(cost: 1e12) }

    let resistance: Double
    let hugging: Double
}

extension Slope {
    /// Slopes of one priority add and compare as plain numbers.
    init(cost: Double) {
        self.init(priority: 1, weight: cost)
    }
}

/// A displayable child of a row or a column, while the box is measured or arranged along its axis.
struct LimaItem {
    let view: Int
    let curve: Curve
    let isFixed: Bool
    /// 0 where it has none.
    let weight: Double
    /// The distance from the item before.
    let gap: Double
    var size = 0.0
}
