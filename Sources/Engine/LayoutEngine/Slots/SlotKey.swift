import Templates

/// Which of a view's slots is meant. A view has these, in this order:
///
/// 1. Its origin, its size and its `auto`, on each axis.
/// 2. If it is a container, its arrangement on each axis, and then the slots that its `ContainerLayout` asks for.
/// 3. If it scrolls, those of `ScrollSlot`.
/// 4. One for each of its bindings, and one for each group of constraints that it leads.
struct SlotKey: Equatable, Comparable {
    /// How many slots every view has.
    static var commonCount: Int { 6 }

    private let raw: Int32

    init(offset: Int) { raw = Int32(truncatingIfNeeded: offset) }

    static func origin(_ axis: Axis) -> SlotKey { SlotKey(offset: axis.index) }
    static func size(_ axis: Axis) -> SlotKey { SlotKey(offset: 2 + axis.index) }
    static func auto(_ axis: Axis) -> SlotKey { SlotKey(offset: 4 + axis.index) }
    /// Reading it has a container place its children.
    static func arrangement(_ axis: Axis) -> SlotKey { SlotKey(offset: 6 + axis.index) }
    /// A slot whose meaning only the view's `ContainerLayout` knows.
    static func own(_ index: Int) -> SlotKey { SlotKey(offset: 8 &+ index) }

    /// How far it is from the view's first slot.
    var offset: Int { Int(raw) }

    /// Whether it is an origin or a size.
    var isInFrame: Bool { raw < 4 }

    /// What a message calls one of the slots that every view has. A size and its `auto` are one attribute to a user.
    var attribute: FrameAttribute? {
        offset < Self.commonCount ? FrameAttribute.allCases[isInFrame ? offset : offset - 2] : nil
    }

    func advanced(by distance: Int) -> SlotKey { SlotKey(offset: offset &+ distance) }

    static func < (left: SlotKey, right: SlotKey) -> Bool { left.raw < right.raw }
}

/// The slots that a scrolling view has on each axis.
enum ScrollSlot: UInt8, CaseIterable {
    /// Its size inside its insets.
    case room
    /// How far its content reaches.
    case extent
    /// 1 if its stated content size exceeds its own, and otherwise 0.
    case overflows
}
