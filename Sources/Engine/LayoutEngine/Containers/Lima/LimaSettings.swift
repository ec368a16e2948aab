import Buffers
import Expressions
import SourceText
import Templates

/// Reads the properties of Lima's containers and of their children. Containers that have the same expressions, and read
/// no frames in them, share the results.
struct LimaSettings: ~Copyable {
    typealias Ends = (start: Double, end: Double)

    struct Shared {
        /// The stamp whose inputs they were worked out with.
        var stamp: StampID = .unset
        var packedPins: Int = 0
        var horizontalMargins: Ends = (0, 0)
        var verticalMargins: Ends = (0, 0)
        var avoidsSafeArea: Bool = false
    }

    private var memos: FlatBuffer<Shared> = FlatBuffer()

    init(memoCount: Int) { memos.pad(to: memoCount, with: Shared()) }

    /// Whether a container states both `margin` and an edge's, which it is warned of.
    static func hasRivalMargins(_ settings: SettingSet) -> Bool {
        settings.contains(.margin) && Setting.edgeMargins.contains(where: settings.contains)
    }

    // MARK: Containers

    /// The ends of a container that its children are tied to. With neither, they are centred.
    @inline(__always)
    static func pins(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Pins {
        let packed =
            if let memo = try memo(of: container, in: &context) { context.limaSettings.memos[memo].packedPins } else {
                Int(try LimaSlot.pins.read(of: container, in: &context))
            }
        return Pins(rawValue: UInt8(truncatingIfNeeded: packed &>> (2 &* axis.index) & 3))
    }

    /// A container's pins on both axes as one number, for a slot to hold.
    static func packedPins(of container: ViewID, in context: inout LayoutContext) throws -> Int {
        if hasRivalMargins(context.tree[container].statedSettings), LimaLayout.deservesWarning(container, in: context) {
            let name = quoted(context.tree.name(of: container))
            let message = "in \(name): an edge's margin wins over 'margin' here, but not in Lima's code"
            context.faults.add(.warning(.marginPrecedence, message, at: context.tree.position(of: container)))
        }
        let role = context.tree[container].limaRole
        var packed = 0
        for axis in Axis.allCases {
            var pins = Pins.both
            if role == .scroll {
                if try context.flag(axis == .horizontal ? .fitsWidth : .fitsHeight, of: container) != true {
                    pins = .start
                }
            } else if let name = try context.choice(
                axis == .horizontal ? .horizontalAlignment : .verticalAlignment, of: container)
            {
                pins = Pins(name, isRightToLeft: try context.isRightToLeft(container))
            }
            if pins.isEmpty, role?.axis == axis {
                context.report(
                    ValueFault(.invalidValue, "'\(axis)Alignment' cannot be center along a box's own axis"))
            }
            packed |= Int(pins.rawValue) << (2 * axis.index)
        }
        return packed
    }

    /// A container's own margins, without the safe area.
    @inline(__always)
    static func margins(_ axis: Axis, of container: ViewID, in context: inout LayoutContext) throws -> Ends {
        guard let memo = try memo(of: container, in: &context) else {
            return try statedMargins(axis, of: container, in: &context)
        }
        return axis == .horizontal
            ? context.limaSettings.memos[memo].horizontalMargins : context.limaSettings.memos[memo].verticalMargins
    }

    @inline(__always)
    static func avoidsSafeArea(_ container: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard let memo = try memo(of: container, in: &context) else {
            return try statesAvoidingSafeArea(container, in: &context)
        }
        return context.limaSettings.memos[memo].avoidsSafeArea
    }

    /// Whether the safe area may add to a container's margins. It cannot where the parent has kept clear of it.
    @inline(__always)
    static func overlapsSafeArea(_ container: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard context.mayHaveSafeArea, try avoidsSafeArea(container, in: &context) else { return false }
        let parent = context.tree.parent(of: container)
        return try !(context.tree[parent].container == .lima && avoidsSafeArea(parent, in: &context))
    }

    // MARK: Children

    @inline(__always)
    static func pins(_ axis: Axis, ofChild child: ViewID, in context: inout LayoutContext) throws -> Pins {
        let parent = context.tree.parent(of: child)
        return try context.tree[parent].limaRole == .anchor
            ? anchors(axis, of: child, in: &context) : pins(axis, of: parent, in: &context)
    }

    /// Whether a child takes room in its container. Unlike in a stack, a hidden one does.
    @inline(__always)
    static func isDisplayable(_ child: ViewID, in context: inout LayoutContext) throws -> Bool {
        try context.flag(.isDisplayable, of: child) ?? true
    }

    static func displayableChildren(of container: ViewID, in context: inout LayoutContext) throws -> [ViewID] {
        try context.tree.children(of: container).filter { child in
            try context.spend(steps: 8)
            return try isDisplayable(child, in: &context)
        }
    }

    /// 0 where the child has none.
    @inline(__always)
    static func weight(of child: ViewID, in context: inout LayoutContext) throws -> Double {
        guard let weight = try context.number(.weight, of: child), !weight.isNaN else {
            return context.tree[child].limaRole == .spacer ? 1 : 0
        }
        return (1e-9...1e9).contains(weight) ? weight : refuse(weight: weight, in: &context)
    }

    @inline(never)
    private static func refuse(weight: Double, in context: inout LayoutContext) -> Double {
        context.report(ValueFault(.invalidValue, "a 'weight' must be positive, from 1e-9 to 1e9, not \(weight.text)"))
        return 0
    }

    private static func anchors(_ axis: Axis, of child: ViewID, in context: inout LayoutContext) throws -> Pins {
        guard case .array(let anchors)? = try context.value(.anchor, of: child) else { return [] }
        var pins: Pins = []
        for case .enumCase(let name, _) in anchors
        where name == "all" || (name == "top" || name == "bottom") == (axis == .vertical) {
            pins.formUnion(Pins(name, isRightToLeft: try context.isRightToLeft(context.tree.parent(of: child))))
        }
        return pins
    }

    // MARK: Sharing

    @inline(__always)
    private static func memo(of container: ViewID, in context: inout LayoutContext) throws -> Int? {
        guard let memo = context.tree[container].settingsMemo?.index else { return nil }
        if context.limaSettings.memos[memo].stamp == context.tree[container].inputStamp { return memo }
        return try fill(memo, from: container, in: &context) ? memo : nil
    }

    /// Settings that are at fault are not shared, so that each container reports its own.
    @inline(never)
    private static func fill(_ memo: Int, from container: ViewID, in context: inout LayoutContext) throws -> Bool {
        let shared = try Shared(
            stamp: context.tree[container].inputStamp, packedPins: Int(LimaSlot.pins.read(of: container, in: &context)),
            horizontalMargins: statedMargins(.horizontal, of: container, in: &context),
            verticalMargins: statedMargins(.vertical, of: container, in: &context),
            avoidsSafeArea: statesAvoidingSafeArea(container, in: &context))
        guard !context.marks.contains(.failed) else { return false }
        context.limaSettings.memos[memo] = shared
        return true
    }

    private static func statedMargins(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws -> Ends {
        if context.tree[view].limaRole == .cell {
            let insets = try context.flag(.ignoresMargins, of: view) == true ? .zero : Margins.ofCell(in: context)
            return (insets.start(on: axis), insets.end(on: axis))
        }
        let all = try context.number(.margin, of: view) ?? 0
        let start = try context.number(axis == .horizontal ? .leadingMargin : .topMargin, of: view) ?? all
        let end = try context.number(axis == .horizontal ? .trailingMargin : .bottomMargin, of: view) ?? all
        return try axis == .horizontal && start != end && context.isRightToLeft(view) ? (end, start) : (start, end)
    }

    private static func statesAvoidingSafeArea(_ view: ViewID, in context: inout LayoutContext) throws -> Bool {
        guard context.tree[view].limaRole != .root else { return false }
        return try context.flag(.marginsAvoidSafeArea, of: view) ?? true
            && context.flag(.ignoresMargins, of: view) != true
    }
}

extension Pins {
    /// An alignment or an anchor, by its name.
    fileprivate init(_ name: String, isRightToLeft: Bool) {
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
