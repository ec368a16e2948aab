import Buffers
import Expressions
import Templates

/// Reads a stack's properties. Stacks that have the same expressions, and read no frames in them, share the results.
/// Any other stack's are read one at a time, so that its `spacing` may depend on a size that its `axis` decides.
struct StackSettings: ~Copyable {
    struct Shared {
        /// The stamp whose inputs they were worked out with.
        var stamp: StampID = .unset
        var rules: StackRules = StackRules(axis: nil, distribution: nil, alignment: nil)
        var margins: Insets = .zero
        var avoidsSafeArea: Bool = false
        var spacing: Double = 0
        var spacesBaselines: Bool = false
    }

    private var memos: FlatBuffer<Shared> = FlatBuffer()

    init(memoCount: Int) { memos.pad(to: memoCount, with: Shared()) }

    @inline(__always)
    static func rules(of stack: ViewID, in context: inout LayoutContext) throws -> StackRules {
        guard let memo = try memo(of: stack, in: &context) else { return try statedRules(of: stack, in: &context) }
        return context.stackSettings.memos[memo].rules
    }

    @inline(__always)
    static func spacing(of stack: ViewID, in context: inout LayoutContext) throws -> Double {
        guard let memo = try memo(of: stack, in: &context) else { return try statedSpacing(of: stack, in: &context) }
        return context.stackSettings.memos[memo].spacing
    }

    /// Whether the spacing runs from one child's last baseline to the next one's first.
    @inline(__always)
    static func spacesBaselines(_ stack: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard let memo = try memo(of: stack, in: &context) else {
            return try statesBaselineSpacing(stack, in: &context)
        }
        return context.stackSettings.memos[memo].spacesBaselines
    }

    /// The margins that the children stand inside, without the safe area.
    @inline(__always)
    static func margins(of stack: ViewID, in context: inout LayoutContext) throws -> Insets {
        guard let memo = try memo(of: stack, in: &context) else { return try statedMargins(of: stack, in: &context) }
        return context.stackSettings.memos[memo].margins
    }

    /// The margins on one axis, with the part of the safe area that the stack overlaps.
    @inline(__always)
    static func margins(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws
        -> (start: Double, total: Double)
    {
        let stated = try margins(of: stack, in: &context)
        guard try marginsGrow(axis, of: stack, in: &context) else {
            return (stated.start(on: axis), stated.total(on: axis))
        }
        let start = try SafeArea.overlap(.start(of: axis), of: stack, in: &context)
        let end = try SafeArea.overlap(.end(of: axis), of: stack, in: &context)
        return (stated.start(on: axis) + start, stated.total(on: axis) + start + end)
    }

    /// Whether the safe area adds to a stack's margins. It does not where a container measures the stack before it
    /// places it, since the stack's size and its position would then depend on each other.
    @inline(__always)
    static func marginsGrow(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.mayHaveSafeArea && takesInSafeArea(axis, of: stack, in: &context)
    }

    private static func takesInSafeArea(_ axis: Axis, of stack: ViewID, in context: inout LayoutContext) throws -> Bool
    {
        let avoids =
            if let memo = try memo(of: stack, in: &context) { context.stackSettings.memos[memo].avoidsSafeArea } else {
                try statesAvoidingSafeArea(stack, in: &context)
            }
        let placement = context.tree[stack].placement
        guard avoids, placement == .stacked else { return avoids && placement != .arranged }
        let outer = try rules(of: context.tree.parent(of: stack), in: &context)
        return outer.axis != axis && outer.fills
    }

    @inline(__always)
    private static func memo(of stack: ViewID, in context: inout LayoutContext) throws -> Int? {
        guard let memo = context.tree[stack].settingsMemo?.index else { return nil }
        if context.stackSettings.memos[memo].stamp != context.tree[stack].inputStamp {
            try fill(memo, from: stack, in: &context)
        }
        return memo
    }

    @inline(never)
    private static func fill(_ memo: Int, from stack: ViewID, in context: inout LayoutContext) throws {
        context.stackSettings.memos[memo] = try Shared(
            stamp: context.tree[stack].inputStamp, rules: statedRules(of: stack, in: &context),
            margins: statedMargins(of: stack, in: &context),
            avoidsSafeArea: statesAvoidingSafeArea(stack, in: &context),
            spacing: statedSpacing(of: stack, in: &context), spacesBaselines: statesBaselineSpacing(stack, in: &context)
        )
    }

    private static func statedRules(of stack: ViewID, in context: inout LayoutContext) throws -> StackRules {
        try StackRules(
            axis: context.choice(.axis, of: stack), distribution: context.choice(.distribution, of: stack),
            alignment: context.choice(.alignment, of: stack))
    }

    private static func statedMargins(of stack: ViewID, in context: inout LayoutContext) throws -> Insets {
        try context.flag(.arrangesInMargins, of: stack) == true
            ? Margins.stated(by: stack, else: .zero, in: &context) : .zero
    }

    private static func statesAvoidingSafeArea(_ stack: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.flag(.arrangesInMargins, of: stack) == true
            && context.flag(.marginsAvoidSafeArea, of: stack) ?? true
    }

    private static func statedSpacing(of stack: ViewID, in context: inout LayoutContext) throws -> Double {
        let spacing = try context.number(.spacing, of: stack) ?? 0
        // `UIStackView.spacingUseSystem` is the least normal float.
        return spacing == Double(Float.leastNormalMagnitude) ? context.metrics.siblingSpacing : spacing
    }

    private static func statesBaselineSpacing(_ stack: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.flag(.arrangesByBaselines, of: stack) == true && context.choice(.axis, of: stack) == "vertical"
    }
}
