import Templates

/// What the engine needs of a shape, as plain numbers.
struct ViewPlan {
    /// How many entries a plan has in the program's `statedSlots`.
    static var statedSlotCount: Int { Int(FrameAttribute.lastBaseline.rawValue) + 1 }
    /// The plan of the screen round the root, which states nothing.
    static var viewport: ViewPlan { ViewPlan() }

    /// For a controller, the kind of its view.
    private(set) var kind: ViewKind = .view
    /// `nil` for a view.
    private(set) var controllerKind: ViewKind?
    private(set) var container: ContainerKind = .plain
    private(set) var placement: Placement = .free
    private(set) var limaRole: LimaRole?
    private(set) var part: SystemPart?
    /// The frame attributes that it states, a bit for each.
    private(set) var statedFrame: UInt16 = 0
    private var firstScrollSlot: SlotKey = SlotKey(offset: SlotKey.commonCount)
    private var firstBindingSlot: SlotKey = SlotKey(offset: SlotKey.commonCount)

    private init() {}

    init(_ shape: Shape) {
        let viewClass = shape.laidOutClass
        kind = viewClass.kind
        controllerKind = shape.viewClass.isController ? shape.viewClass.kind : nil
        container = shape.container
        part = shape.part
        placement = shape.placement
        limaRole = viewClass.limaRole
        for target in shape.targets {
            if case .frame(let attribute) = target.role { statedFrame |= 1 << UInt16(attribute.rawValue) }
        }
        if container != .plain { firstScrollSlot = .own(container.withLayout { $0.ownSlotCount }) }
        firstBindingSlot = firstScrollSlot.advanced(by: kind.scrolls ? ScrollSlot.allCases.count * 2 : 0)
    }

    @inline(__always)
    func slot(_ slot: ScrollSlot, _ axis: Axis) -> SlotKey {
        firstScrollSlot.advanced(by: Int(slot.rawValue) * 2 + axis.index)
    }

    /// The slot of the shape's nth binding.
    @inline(__always)
    func binding(_ ordinal: Int) -> SlotKey { firstBindingSlot.advanced(by: ordinal) }

    /// Which of the shape's bindings a slot holds; negative for a slot that comes before them.
    func ordinal(ofBinding key: SlotKey) -> Int { key.offset - firstBindingSlot.offset }

    /// The slot of the binding that states each frame attribute.
    func statedSlots(among targets: [Shape.Target]) -> [SlotKey?] {
        var slots = [SlotKey?](repeating: nil, count: Self.statedSlotCount)
        for (ordinal, target) in targets.enumerated() {
            if case .frame(let attribute) = target.role { slots[Int(attribute.rawValue)] = binding(ordinal) }
        }
        return slots
    }

    /// The recipes of the slots that come before the bindings. A term or a constraint may overrule the frame's.
    var recipes: [Recipe] {
        let axes = Axis.allCases
        var recipes = axes.map(Recipe.placedOrigin) + axes.map(Recipe.placedSize) + axes.map(Recipe.auto)
        guard container != .plain else { return recipes }
        recipes += axes.map(Recipe.arrangement)
        recipes += (0..<firstScrollSlot.offset - recipes.count).map { .own(UInt8($0)) }
        if kind.scrolls { recipes += ScrollSlot.allCases.flatMap { slot in axes.map { .scrolling(slot, $0) } } }
        return recipes
    }
}

/// Where a view's setting comes from.
enum SettingSource {
    case absent
    case numberSlot(SlotKey)
    case valueSlot(SlotKey)
    case numberCode(Int32)
    case valueCode(Int32)
}

/// Which settings a view states. Most state none of those that layout asks about, and this tells it in one step.
struct SettingSet {
    private var words: (low: UInt64, high: UInt64) = (0, 0)

    init() {}

    init(_ settings: some Sequence<Setting>) {
        for setting in settings {
            if setting.rawValue < 64 {
                words.low |= 1 << setting.rawValue
            } else {
                words.high |= 1 << (setting.rawValue - 64)
            }
        }
    }

    @inline(__always)
    func contains(_ setting: Setting) -> Bool {
        (setting.rawValue < 64 ? words.low : words.high) &>> UInt64(setting.rawValue) & 1 != 0
    }
}

extension Setting {
    /// How many sources a plan has in the program's `settings`.
    static let sourceCount: Int = allCases.count * 4

    func sourceIndex(member: Int) -> Int { Int(rawValue) * 4 + member }
}
