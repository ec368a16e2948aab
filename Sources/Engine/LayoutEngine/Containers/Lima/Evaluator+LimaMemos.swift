import Expressions
import Templates

/// A Lima container's settings, remembered for the containers that have the same expressions and read no frames in them.
struct LimaSettings {
    /// The stamp whose inputs they were worked out with, or -1 before that.
    var stamp = -1
    var packedPins = 0
    var horizontalMargins = (start: 0.0, end: 0.0)
    var verticalMargins = (start: 0.0, end: 0.0)
    var avoidsSafeArea = false
}

/// Reading the settings that each child of a container asks about.
extension Evaluator {
    @inline(__always)
    mutating func alignment(_ axis: Axis, of container: Int) throws -> Pins {
        let packed =
            if let memo = try limaMemo(of: container) {
                limaSettings[memo].packedPins
            } else { Int(try read(SlotOffset.style, of: container)) }
        return Pins(rawValue: packed &>> (2 &* axis.index) & 3)
    }

    /// A container's own margins at the start and the end of an axis.
    @inline(__always)
    mutating func limaMargins(_ axis: Axis, of view: Int) throws -> (start: Double, end: Double) {
        guard let memo = try limaMemo(of: view) else { return try statedLimaMargins(axis, of: view) }
        return axis == .horizontal ? limaSettings[memo].horizontalMargins : limaSettings[memo].verticalMargins
    }

    @inline(__always)
    mutating func avoidsSafeArea(lima view: Int) throws -> Bool {
        guard let memo = try limaMemo(of: view) else { return try statesAvoidingSafeArea(lima: view) }
        return limaSettings[memo].avoidsSafeArea
    }

    @inline(__always)
    private mutating func limaMemo(of view: Int) throws -> Int? {
        let memo = views[view].settingsMemo
        guard memo >= 0 else { return nil }
        return try limaSettings[memo].stamp == views[view].stamp || remember(limaSettingsOf: view, at: memo)
            ? memo : nil
    }

    /// Settings that are at fault are not remembered, so that each container reports its own.
    @inline(never)
    private mutating func remember(limaSettingsOf view: Int, at memo: Int) throws -> Bool {
        let settings = LimaSettings(
            stamp: views[view].stamp, packedPins: Int(try read(SlotOffset.style, of: view)),
            horizontalMargins: try statedLimaMargins(.horizontal, of: view),
            verticalMargins: try statedLimaMargins(.vertical, of: view),
            avoidsSafeArea: try statesAvoidingSafeArea(lima: view))
        guard !marks.contains(.failed) else { return false }
        limaSettings[memo] = settings
        return true
    }
}
