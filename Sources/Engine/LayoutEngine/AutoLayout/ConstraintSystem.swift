import Cassowary
import Expressions
import Templates

/// The system of some groups while it is written. This turns what a view has, such as an edge or the room in its parent,
/// into terms: unknowns where the view is a member, and constants where it is not. Positions count from the parent,
/// which keeps rows short.
struct ConstraintSystem {
    /// An attribute of one of a view's rectangles.
    struct Anchor {
        let view: ViewID
        let attribute: ConstraintAttribute
        let guide: LayoutGuide
        /// Whether it stands for a scroll view's content.
        var isContent: Bool = false
    }

    /// One edge of a rectangle in a view: so far from the view's start, plus so much of its size.
    private typealias Line = (offset: Double, share: Double)

    let members: Members
    var equations: Equations = Equations()
    var estimate: Estimate
    var sizes: MemberSizes
    /// Whether a row between views rests on an intrinsic size, and so changes when a text wraps.
    var readsSizesBetweenViews: Bool = false
    /// The size that is being fitted. The system has an unknown for it, and so does not rest on what the trial assumes.
    private let fitted: ViewAxis?
    /// For each member, whether any constraint that holds names it.
    private var named: [Bool] = []

    init(members: Members, fitting fitted: ViewAxis?, wrapWidths: [Double]) {
        self.members = members
        self.fitted = fitted
        estimate = Estimate(members: members)
        sizes = MemberSizes(wrapWidths: wrapWidths)
    }

    var usesFittedSize: Bool { fitted.flatMap(equations.fittedSize(of:)) != nil }

    mutating func beginPass() {
        equations.reset(memberCount: members.all.count)
        named = Array(repeating: false, count: members.all.count)
    }

    func isNamed(_ member: Member) -> Bool { named[member.index] }
    mutating func noteNamed(_ member: Member) { named[member.index] = true }

    /// Adds an anchor to the row, in the coordinates of `holder`, which is its view or one round that.
    mutating func add(_ anchor: Anchor, within holder: ViewID, times scale: Double, in context: inout LayoutContext)
        throws
    {
        let (attribute, axis) = (anchor.attribute, anchor.attribute.axis)
        var view = anchor.view
        if attribute == .firstBaseline || attribute == .baseline {
            view = try StackBaselines.source(of: attribute == .baseline ? .last : .first, for: view, in: &context)
        }
        let isPlain: Bool = anchor.guide == .view && !context.tree[view].mayHaveAlignmentInsets
        var (start, end): (Line, Line) = ((0, 0), (0, 1))
        if !isPlain { (start, end) = try edges(of: anchor.guide, axis, of: view, in: &context) }
        let line: Line =
            switch attribute {
            case .left, .leading, .top: start
            case .right, .trailing, .bottom: end
            case .centerX, .centerY: ((start.offset + end.offset) / 2, (start.share + end.share) / 2)
            case .width, .height: (end.offset - start.offset, end.share - start.share)
            case .firstBaseline: try Self.baseline(.first, of: view, in: &context) ?? start
            case .baseline: try Self.baseline(.last, of: view, in: &context) ?? end
            }
        equations.add(constant: line.offset * scale)
        if anchor.isContent {
            equations.add(equations.contentSize(of: ViewAxis(view: view, axis: axis)), times: line.share * scale)
        } else {
            try addSize(axis, of: view, times: line.share * scale, in: &context)
        }
        while view != holder, view != .viewport, !attribute.isSize {
            if let member = members.member(view, in: context.tree) {
                equations.add(equations.origin(axis, of: member), times: scale)
            } else {
                equations.add(constant: try context.origin(axis, of: view) * scale)
            }
            view = context.tree.parent(of: view)
        }
    }

    @inline(__always)
    mutating func addSize(_ axis: Axis, of view: ViewID, times scale: Double, in context: inout LayoutContext) throws {
        guard scale != 0 else { return }
        if let member = members.member(view, in: context.tree) {
            equations.add(equations.size(axis, of: member), times: scale)
        } else {
            try addSize(axis, ofOutsider: view, times: scale, in: &context)
        }
    }

    @inline(never)
    private mutating func addSize(
        _ axis: Axis, ofOutsider view: ViewID, times scale: Double, in context: inout LayoutContext
    ) throws {
        if fitted == ViewAxis(view: view, axis: axis) || context.isSizeOnTrial(axis, of: view) {
            equations.add(try fittedSize(axis, of: view, in: &context), times: scale)
        } else {
            equations.add(constant: abs(try context.size(axis, of: view)) * scale)
        }
    }

    /// Adds what `100%` is to a view.
    mutating func addRoom(_ axis: Axis, around view: ViewID, times scale: Double, in context: inout LayoutContext)
        throws
    {
        let parent = context.tree.parent(of: view)
        guard members.member(parent, in: context.tree) != nil else {
            return equations.add(constant: try context.room(axis, in: parent) * scale)
        }
        try addSize(axis, of: parent, times: scale, in: &context)
        guard context.tree[parent].scrolls else { return }
        let overlap = try estimate.safeArea(of: parent, in: &context)
        for edge in [Edge.start(of: axis), .end(of: axis)] {
            let inset = try Scrolling.adjustedInset(edge, of: parent, overlap: overlap[edge], in: &context)
            equations.add(constant: -inset * scale)
        }
    }

    private mutating func fittedSize(_ axis: Axis, of view: ViewID, in context: inout LayoutContext) throws
        -> LinearVariable
    {
        let key = ViewAxis(view: view, axis: axis)
        if let variable = equations.fittedSize(of: key) { return variable }
        let extent =
            context.tree[view].container == .stack
            ? 0 : try PlainLayout.childrenExtent(axis, of: view, skipsSolved: true, in: &context)
        return equations.addFittedSize(of: key, covering: extent)
    }

    @inline(never)
    private mutating func edges(of guide: LayoutGuide, _ axis: Axis, of view: ViewID, in context: inout LayoutContext)
        throws
        -> (start: Line, end: Line)
    {
        let insets: Insets =
            switch guide {
            case .view: try AlignmentInsets.of(view, in: &context)
            case .margins: try estimate.margins(of: view, in: &context)
            case .safeArea, .aboveSafeArea, .belowSafeArea: try estimate.safeArea(of: view, in: &context)
            case .scrollContent, .scrollFrame: .zero
            }
        let (start, end): (Line, Line) = ((insets.start(on: axis), 0), (-insets.end(on: axis), 1))
        if axis == .vertical, guide == .aboveSafeArea { return ((0, 0), start) }
        if axis == .vertical, guide == .belowSafeArea { return (end, (0, 1)) }
        return (start, end)
    }

    @inline(never)
    private static func baseline(_ line: Baselines.Line, of view: ViewID, in context: inout LayoutContext) throws
        -> Line?
    {
        if let symbol = try Baselines.ofSymbol(in: view, in: &context) {
            let insets = try AlignmentInsets.of(view, in: &context)
            return line == .first ? (insets.top + symbol.first, 0) : (-insets.bottom - symbol.last, 1)
        }
        guard let baselines = try Baselines.ofText(in: view, height: 0, in: &context) else { return nil }
        // A control's text is centred, so its baselines move by half of what its height does.
        let isCentred = context.tree[view].kind.centresText
        return line == .first ? (baselines.first, isCentred ? 0.5 : 0) : (-baselines.last, isCentred ? 0.5 : 1)
    }
}

extension ConstraintAttribute {
    /// `left` or `right`, in place of `leading` or `trailing`.
    @inline(__always)
    func physical(isMirrored: Bool) -> ConstraintAttribute {
        !isDirectional ? self : (self == .leading) != isMirrored ? .left : .right
    }
}
