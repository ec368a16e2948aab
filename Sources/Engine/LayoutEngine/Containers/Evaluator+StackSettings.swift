import Expressions
import Templates

/// Reading what a stack view says of its arrangement.
extension Evaluator {
    @inline(__always)
    mutating func style(of stack: Int) throws -> StackStyle {
        guard let memo = try settingsMemo(of: stack) else { return try statedStyle(of: stack) }
        return stackSettings[memo].style
    }

    @inline(__always)
    mutating func margins(of stack: Int) throws -> Insets {
        guard let memo = try settingsMemo(of: stack) else { return try arrangedMargins(of: stack) }
        return stackSettings[memo].margins
    }

    /// The margins on one axis, with the part of the safe area that the stack overlaps.
    @inline(__always)
    mutating func margins(_ axis: Axis, of stack: Int) throws -> (start: Double, total: Double) {
        let stated = try margins(of: stack)
        guard try marginsGrow(axis, of: stack) else { return (stated.start(on: axis), stated.total(on: axis)) }
        let (start, end) = (
            try safeAreaOverlap(.start(of: axis), of: stack), try safeAreaOverlap(.end(of: axis), of: stack)
        )
        return (stated.start(on: axis) + start, stated.total(on: axis) + start + end)
    }

    /// Whether the safe area adds to a stack's margins. It does not where a container measures the stack before it
    /// places it, since the stack's size and its position would then depend on each other.
    @inline(__always)
    mutating func marginsGrow(_ axis: Axis, of stack: Int) throws -> Bool {
        guard mayHaveSafeArea else { return false }
        let avoids =
            try settingsMemo(of: stack).map { stackSettings[$0].avoidsSafeArea } ?? statesAvoidingSafeArea(stack)
        guard avoids, plan(of: stack).placement == .stacked else { return avoids && plan(of: stack).placement != .lima }
        let outer = try style(of: views[stack].parent)
        return outer.axis != axis && outer.alignment == .fill
    }

    private mutating func statesAvoidingSafeArea(_ stack: Int) throws -> Bool {
        try flag(.arrangesInMargins, of: stack) == true && flag(.marginsAvoidSafeArea, of: stack) ?? true
    }

    @inline(__always)
    mutating func spacing(of stack: Int) throws -> Double {
        guard let memo = try settingsMemo(of: stack) else { return try statedSpacing(of: stack) }
        return stackSettings[memo].spacing
    }

    @inline(__always)
    mutating func arrangesByBaselines(_ stack: Int) throws -> Bool {
        guard let memo = try settingsMemo(of: stack) else { return try statesBaselineSpacing(stack) }
        return stackSettings[memo].arrangesByBaselines
    }

    mutating func statedMargins(of view: Int, else standard: Insets) throws -> Insets {
        var margins = try insets(.layoutMargins, of: view, else: standard)
        let isMirrored = try isRightToLeft(view)
        if isMirrored { swap(&margins.left, &margins.right) }
        margins = try insets(.directionalMargins, of: view, else: margins)
        if isMirrored { swap(&margins.left, &margins.right) }
        return margins
    }

    @inline(__always)
    private mutating func settingsMemo(of stack: Int) throws -> Int? {
        let memo = views[stack].settingsMemo
        guard memo >= 0 else { return nil }
        if stackSettings[memo].stamp != views[stack].stamp { try remember(settingsOf: stack, at: memo) }
        return memo
    }

    @inline(never)
    private mutating func remember(settingsOf stack: Int, at memo: Int) throws {
        stackSettings[memo] = StackSettings(
            stamp: views[stack].stamp, style: try statedStyle(of: stack), margins: try arrangedMargins(of: stack),
            avoidsSafeArea: try statesAvoidingSafeArea(stack), spacing: try statedSpacing(of: stack),
            arrangesByBaselines: try statesBaselineSpacing(stack))
    }

    private mutating func statedStyle(of stack: Int) throws -> StackStyle {
        StackStyle(
            axis: try choice(.axis, of: stack), distribution: try choice(.distribution, of: stack),
            alignment: try choice(.alignment, of: stack))
    }

    private mutating func arrangedMargins(of stack: Int) throws -> Insets {
        try flag(.arrangesInMargins, of: stack) == true ? statedMargins(of: stack, else: .zero) : .zero
    }

    private mutating func statedSpacing(of stack: Int) throws -> Double {
        let spacing = try number(.spacing, of: stack) ?? 0
        // `UIStackView.spacingUseSystem` is the least normal float.
        return spacing == Double(Float.leastNormalMagnitude) ? program.template.catalog.metrics.siblingSpacing : spacing
    }

    private mutating func statesBaselineSpacing(_ stack: Int) throws -> Bool {
        try flag(.arrangesByBaselines, of: stack) == true && choice(.axis, of: stack) == "vertical"
    }
}
