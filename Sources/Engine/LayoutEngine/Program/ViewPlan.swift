import Expressions
import Templates

/// What the engine needs of a shape, as plain numbers.
struct ViewPlan {
    /// A `fixedSize` that leaves the intrinsic size to the view's content, and one that denies it any.
    static var measured: Double { -1 }
    static var absent: Double { -2 }
    /// How many a plan has in the program's `statedSlots`.
    static var statedSlotCount: Int { Int(FrameAttribute.lastBaseline.rawValue) + 1 }

    /// For a controller, the kind of its view.
    let kind: ViewKind
    /// `nil` for a view.
    let controllerKind: ViewKind?
    let placement: Placement
    let scrolls: Bool
    let limaRole: LimaRole?
    let firstBindingSlot: Int
    /// Where its settings start in the program's `settings`.
    let firstSetting: Int
    let statesFrame: Bool
    /// A length, `measured` or `absent` on each axis.
    let fixedSize: Size
    let alignmentInsets: Insets
    let hugging: Size
    let resistance: Size

    init(_ shape: Shape, firstSetting: Int) {
        let viewClass = shape.laidOutClass
        kind = viewClass.kind
        controllerKind = shape.viewClass.isController ? shape.viewClass.kind : nil
        placement = shape.placement
        scrolls = kind.scrolls
        limaRole = viewClass.limaRole
        firstBindingSlot =
            limaRole?.isContainer == true
            ? SlotOffset.limaCount : scrolls || kind == .stackView ? SlotOffset.containerCount : SlotOffset.leafCount
        self.firstSetting = firstSetting
        // These have a size for each style.
        let isStyled = [.activityIndicator, .datePicker, .progressView].contains(kind) && !viewClass.isCustom
        let stated = [shape.intrinsicSize.width, shape.intrinsicSize.height]
        let lengths = Axis.allCases.map { axis in
            stated[axis.index].map { $0 < 0 ? Self.absent : $0 + viewClass.alignmentInsets.total(on: axis) }
                ?? (isStyled ? nil : viewClass.fixedIntrinsicSize(on: axis)) ?? Self.measured
        }
        fixedSize = Size(width: lengths[0], height: lengths[1])
        alignmentInsets = viewClass.alignmentInsets
        hugging = Size(width: viewClass.hugging.horizontal, height: viewClass.hugging.vertical)
        resistance = Size(
            width: viewClass.compressionResistance.horizontal, height: viewClass.compressionResistance.vertical)
        statesFrame = FrameAttribute.allCases.contains { shape.ordinal(of: $0) != nil }
    }

    /// The plan of the screen round the root, which states nothing.
    init(viewportWithFirstSetting firstSetting: Int) {
        (kind, controllerKind, placement, scrolls, limaRole) = (.view, nil, .free, false, nil)
        (firstBindingSlot, self.firstSetting, statesFrame) = (SlotOffset.leafCount, firstSetting, false)
        (fixedSize, alignmentInsets, hugging, resistance) = (Size(width: -1, height: -1), .zero, .zero, .zero)
    }

    /// The slot of the binding that states each frame attribute, or -1.
    func statedSlots(of shape: Shape?) -> [Int32] {
        var slots = [Int32](repeating: -1, count: Self.statedSlotCount)
        for (ordinal, target) in (shape?.targets ?? []).enumerated() {
            guard case .frame(let attribute) = target.role else { continue }
            slots[Int(attribute.rawValue)] = Int32(firstBindingSlot + ordinal)
        }
        return slots
    }

    /// The job of a slot that comes before the bindings, unless a term gives its value.
    func job(at offset: Int) -> Job {
        let axis: Axis = offset % 2 == 0 ? .horizontal : .vertical
        let isStack = kind == .stackView
        let isLimas =
            switch offset {
            case ..<SlotOffset.auto(.horizontal): placement == .lima
            case SlotOffset.auto(axis), SlotOffset.arrangement(axis), SlotOffset.style...: limaRole?.isContainer == true
            default: false
            }
        return switch offset {
        case _ where isLimas: .lima(UInt8(offset))
        case SlotOffset.origin(axis): placement == .stacked ? .stacked(.origin(on: axis)) : .rowOrigin(axis)
        case SlotOffset.size(axis): placement == .stacked ? .stacked(.size(on: axis)) : .rowSize(axis)
        case SlotOffset.auto(axis): .auto(axis)
        case SlotOffset.container(axis): .scrollContainer(axis)
        case SlotOffset.extent(axis): .contentExtent(axis)
        case SlotOffset.arrangement(axis): .arrangement(axis)
        default: isStack ? .stackCurve(axis) : .overflows(axis)
        }
    }
}

/// Where a view's setting comes from.
enum SettingSource {
    case absent
    case numberSlot(Int32)
    case valueSlot(Int32)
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

    /// Whether a Lima container states both `margin` and an edge's, which it is warned of.
    var hasRivalMargins: Bool { contains(.margin) && Setting.edgeMargins.contains(where: contains) }

    @inline(__always)
    func contains(_ setting: Setting) -> Bool {
        (setting.rawValue < 64 ? words.low : words.high) &>> UInt64(setting.rawValue) & 1 != 0
    }
}

extension Setting {
    /// How many sources a plan has in the program's `settings`.
    static let sourceCount = allCases.count * 4

    func sourceIndex(member: Int) -> Int { Int(rawValue) * 4 + member }
}
