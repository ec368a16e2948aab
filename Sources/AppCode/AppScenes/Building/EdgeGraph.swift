import Expressions
import Templates

/// What constraints and stacks say of how far a root's edges may be apart on one axis, without solving anything.
///
/// An arrow from one edge to another says that the second is at most some way past the first. So a way from the root's
/// start to its end limits its size, and a way back through its content asks for some.
struct EdgeGraph {
    private struct Point: Hashable {
        enum Place { case start, center, end }

        let view: String
        let place: Place
    }

    private let axis: Axis
    private let root: String
    /// Those of required constraints, and those of all.
    private var limits: [Point: [Point]] = [:]
    private var demands: [Point: [Point]] = [:]
    /// Views whose size is limited if the other's is.
    private var followers: [(view: String, leader: String)] = []
    /// The views that have a length of their own.
    private var stated: [String] = []
    private var isPinched: Bool = false
    private var centered: Set<String> = []

    init(of root: ViewDraft, on axis: Axis) {
        (self.axis, self.root) = (axis, root.id ?? "")
        add(root)
        // A width that is limited with no length stated anywhere comes from a slip, such as `right` tied to `left`.
        isPinched = axis == .horizontal && isLimited(self.root)
        for view in stated { limit(view) }
        // A view's size limits its centre's way to its edges, and may limit another view's size in turn.
        for _ in 0..<3 {
            for view in centered.sorted().prefix(64) where isLimited(view) { limit(view) }
            for (view, leader) in followers.prefix(64) where isLimited(leader) { limit(view) }
        }
    }

    /// Whether required constraints keep the root from growing.
    var limitsRoot: Bool { !isPinched && isLimited(root) }

    /// Whether the root's content asks for a size.
    var fitsRoot: Bool {
        [(Point.Place.end, Point.Place.start), (.end, .center), (.center, .start)].contains {
            leads(from: Point(view: root, place: $0), to: Point(view: root, place: $1), by: demands)
        }
    }

    private func isLimited(_ view: String) -> Bool {
        [(Point.Place.start, Point.Place.center), (.center, .end)].contains {
            leads(from: Point(view: view, place: $0), to: Point(view: view, place: $1), by: limits)
        }
    }

    private func leads(from start: Point, to goal: Point, by arrows: [Point: [Point]]) -> Bool {
        var (pending, seen): ([Point], Set<Point>) = ([start], [start])
        while let point = pending.popLast() { pending += (arrows[point] ?? []).filter { seen.insert($0).inserted } }
        return seen.contains(goal)
    }

    private mutating func limit(_ view: String) {
        limits[Point(view: view, place: .start), default: []].append(Point(view: view, place: .end))
    }

    private static func order(_ view: String, in arrows: inout [Point: [Point]]) {
        arrows[Point(view: view, place: .end), default: []].append(Point(view: view, place: .center))
        arrows[Point(view: view, place: .center), default: []].append(Point(view: view, place: .start))
    }

    private mutating func relate(
        _ first: Point, _ relation: ConstraintRelation, _ second: Point, isRequired: Bool = true
    ) {
        let pairs =
            (relation == .greaterThanOrEqual ? [] : [(second, first)])
            + (relation == .lessThanOrEqual ? [] : [(first, second)])
        for (from, to) in pairs {
            demands[from, default: []].append(to)
            if isRequired { limits[from, default: []].append(to) }
        }
    }

    private mutating func add(_ draft: ViewDraft) {
        guard let id = draft.id else { return }
        Self.order(id, in: &limits)
        if draft.viewClass.sizesItself(on: axis) && draft.viewClass.kind != .imageView
            || draft.viewClass.kind == .textView || draft.viewClass.arrangesChildren
        {
            Self.order(id, in: &demands)
        }
        let scrolls = draft.viewClass.kind.scrolls
        for constraint in draft.constraints where !scrolls || constraint.second == nil { add(constraint, heldBy: id) }
        guard !scrolls else { return }
        for child in draft.children { add(child) }
        if draft.viewClass.kind == .stackView { addStack(draft, id) }
    }

    private mutating func add(_ constraint: ConstraintDraft, heldBy host: String) {
        func name(_ item: ConstraintDraft.Item) -> String? {
            if case .id(let id) = item.view { id } else { item.view == .host ? host : nil }
        }
        func point(_ item: ConstraintDraft.Item, _ view: String) -> Point {
            switch item.attribute {
            case .left, .leading, .top, .firstBaseline: Point(view: view, place: .start)
            case .centerX, .centerY: Point(view: view, place: .center)
            default: Point(view: view, place: .end)
            }
        }
        guard constraint.first.attribute.axis == axis, let first = name(constraint.first),
            case .literal(let priority) = constraint.priority
        else { return }
        let second = constraint.second.flatMap(name)
        guard constraint.first.attribute.isSize else {
            guard let item = constraint.second, let second else { return }
            relate(point(constraint.first, first), constraint.relation, point(item, second), isRequired: priority > 999)
            if [.centerX, .centerY].contains(item.attribute) { centered.formUnion([first, second]) }
            return
        }
        let isAlone = second == nil || constraint.second?.attribute.axis != axis
        if isAlone, constraint.relation != .lessThanOrEqual { Self.order(first, in: &demands) }
        guard priority > 999, constraint.relation != .greaterThanOrEqual else { return }
        if let second, !isAlone {
            followers += [(first, second)] + (constraint.relation == .equal ? [(second, first)] : [])
        } else if second == nil || axis == .vertical {
            stated.append(first)
        }
    }

    private mutating func addStack(_ stack: ViewDraft, _ id: String) {
        func setting(_ name: String, of draft: ViewDraft) -> String {
            draft.attributes.last { $0.name == name }?.text ?? ""
        }
        let children = stack.children.filter { setting("isHidden", of: $0) != "true" }.compactMap(\.id)
        guard (setting("axis", of: stack) == "vertical") == (axis == .vertical) else {
            let fills = ["", "fill"].contains(setting("alignment", of: stack))
            for child in children {
                relate(
                    Point(view: child, place: .start), fills ? .equal : .greaterThanOrEqual,
                    Point(view: id, place: .start))
                relate(Point(view: child, place: .end), fills ? .equal : .lessThanOrEqual, Point(view: id, place: .end))
            }
            return
        }
        guard let first = children.first, let last = children.last else { return }
        let distribution = setting("distribution", of: stack)
        relate(Point(view: first, place: .start), .equal, Point(view: id, place: .start))
        relate(Point(view: last, place: .end), .equal, Point(view: id, place: .end))
        for (before, after) in zip(children, children.dropFirst()) {
            relate(
                Point(view: after, place: .start), distribution.hasPrefix("equal") ? .greaterThanOrEqual : .equal,
                Point(view: before, place: .end))
            if distribution == "fillEqually" { followers += [(before, after), (after, before)] }
        }
        // A spacer among the children does not keep the others from asking for room.
        if children.contains(where: {
            leads(from: Point(view: $0, place: .end), to: Point(view: $0, place: .start), by: demands)
        }) {
            Self.order(id, in: &demands)
        }
    }
}
