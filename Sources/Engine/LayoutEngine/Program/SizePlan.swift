import Expressions
import Templates

/// What a shape's class says of its size on one axis, in one release of iOS.
struct SizePlan {
    // In `fixed`, these stand for a length that the view's content decides, and for having none at all.
    private static var measured: Double { -1 }
    private static var absent: Double { -2 }

    /// The plan of the screen round the root.
    static var viewport: SizePlan { SizePlan() }

    /// How far inside its frame its alignment rectangle starts and ends.
    private(set) var startInset: Double = 0
    private(set) var endInset: Double = 0
    private(set) var hugging: Double = 0
    private(set) var resistance: Double = 0
    private var fixed: Double = SizePlan.measured

    private init() {}

    init(_ shape: Shape, on axis: Axis, in system: SystemVersion) {
        let viewClass: ViewClass = shape.laidOutClass
        let geometry: FixedGeometry = viewClass.geometry(in: system)
        let isAcross: Bool = axis == .horizontal
        startInset = geometry.alignmentInsets.start(on: axis)
        endInset = geometry.alignmentInsets.end(on: axis)
        hugging = isAcross ? viewClass.hugging.horizontal : viewClass.hugging.vertical
        resistance = isAcross ? viewClass.compressionResistance.horizontal : viewClass.compressionResistance.vertical
        if let stated = isAcross ? shape.intrinsicSize.width : shape.intrinsicSize.height {
            fixed = stated < 0 ? Self.absent : stated + (startInset + endInset)
        } else if ![.activityIndicator, .datePicker, .progressView].contains(viewClass.kind) || viewClass.isCustom {
            // Those three have a size for each of their styles.
            fixed = geometry.length(on: axis) ?? Self.measured
        }
    }

    /// Two for each shape, and then the viewport's.
    static func all(of shapes: [Shape], in system: SystemVersion) -> [SizePlan] {
        shapes.flatMap { [SizePlan($0, on: .horizontal, in: system), SizePlan($0, on: .vertical, in: system)] }
            + [.viewport, .viewport]
    }

    /// Whether its content decides its intrinsic size, as opposed to its class or its source.
    @inline(__always) var isMeasured: Bool { fixed == Self.measured }

    /// The intrinsic size of a view that is not measured; `nil` if it has none.
    @inline(__always) var fixedLength: Double? { fixed == Self.absent ? nil : fixed }

    var hasInsets: Bool { startInset != 0 || endInset != 0 }
}
