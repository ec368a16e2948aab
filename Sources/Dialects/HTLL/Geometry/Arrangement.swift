import SourceText
import Templates

/// Where layouts put their views along one axis. No width depends on a height, so each axis is worked out alone.
struct Arrangement {
    /// A layout whose children are being placed.
    private struct Visit {
        let layout: Int
        /// `nil` asks for the natural length.
        let offer: Lengths.ID?
        var nextChild = 0
        /// Where the next child starts, and how much those before it and their margins have used.
        var cursor: Lengths.ID
        var taken = Lengths.zero
    }

    let axis: Axis
    private(set) var lengths = Lengths()
    /// Each view's origin and length, in the order of the layouts' expressions.
    private(set) var spans: [(node: Int, origin: Lengths.ID, length: Lengths.ID)] = []
    /// The natural length of all the layouts together.
    private(set) var extent = Lengths.zero

    private let scene: Scene
    private let nodes: [Int]
    private var natural: [Int: Lengths.ID] = [:]

    /// - Parameters:
    ///   - nodes: For each of the scene's views, its index in the template.
    ///   - fits: Whether the parent takes its length from the layouts, rather than offering them its own.
    init(of contents: Hierarchy.Contents, on axis: Axis, fits: Bool, in scene: Scene, nodes: [Int]) throws(Diagnostic) {
        (self.axis, self.scene, self.nodes) = (axis, scene, nodes)
        for layout in contents.parts.reversed() {
            try scene.heap.budget.spend(steps: 8)
            natural[layout] = measure(scene.layouts[layout])
        }
        for root in contents.roots {
            extent = lengths.larger(extent, naturalLength(root))
            try place(root, offer: fits ? nil : Lengths.whole)
        }
    }

    private func naturalLength(_ layout: Int) -> Lengths.ID { natural[layout] ?? Lengths.zero }

    private func fixedLength(of view: Int) -> Double? {
        scene.views[view].size.map { axis == .horizontal ? $0.width : $0.height }
    }

    /// The natural length of a layout whose children have been measured.
    private mutating func measure(_ layout: Layout) -> Lengths.ID {
        switch layout.kind {
        case .view(let view):
            if let fixed = fixedLength(of: view) { return lengths.number(fixed) }
            let viewClass = scene.views[view].draft.viewClass
            guard viewClass.sizesItself(on: axis) || viewClass.kind == .textView else { return Lengths.zero }
            return lengths.fitted(nodes[view], mayBeAbsent: viewClass.kind == .imageView)
        case .split(axis, let sharing):
            let margin = lengths.number(sharing.margin)
            return layout.children.dropFirst().reduce(naturalLength(layout.children[0])) { total, child in
                let start = lengths.sum(total, margin)
                return lengths.sum(start, naturalLength(child))
            }
        case .blank, .split, .center:
            let first = layout.children.first.map(naturalLength) ?? Lengths.zero
            return layout.children.dropFirst().reduce(first) { lengths.larger($0, naturalLength($1)) }
        }
    }

    /// Works from a list, since a loop can nest layouts as deeply as there are views.
    private mutating func place(_ root: Int, offer: Lengths.ID?) throws(Diagnostic) {
        var path = [Visit(layout: root, offer: offer, cursor: Lengths.zero)]
        while let visit = path.last {
            try scene.heap.budget.spend(steps: 8)
            let layout = scene.layouts[visit.layout]
            if visit.nextChild < layout.children.count {
                path.append(nextVisit(in: visit, of: layout))
                continue
            }
            path.removeLast()
            let used = lengthUsed(by: visit, of: layout)
            if case .view(let view) = layout.kind { spans.append((nodes[view], visit.cursor, used)) }
            if !path.isEmpty { advance(&path[path.count - 1], past: used) }
        }
    }

    private mutating func nextVisit(in visit: Visit, of layout: Layout) -> Visit {
        var (origin, offer) = (visit.cursor, visit.offer)
        let isLast = visit.nextChild == layout.children.count - 1
        switch (layout.kind, visit.offer) {
        case (.center(let horizontal, let vertical), let whole?):
            let share = axis == .horizontal ? horizontal : vertical
            let inset = lengths.scaled(whole, by: share)
            (origin, offer) = (lengths.sum(origin, inset), lengths.scaled(whole, by: 1 - 2 * share))
        case (.split(axis, let sharing), let whole?):
            switch sharing {
            case .ratio(let ratio): offer = lengths.scaled(whole, by: isLast ? 1 - ratio : ratio)
            case .equally: offer = lengths.share(whole, among: layout.children.count)
            case _ where isLast: offer = lengths.remainder(whole, less: visit.taken)
            case .fitFirst: offer = nil
            case .fitLast(let margin):
                let gap = lengths.number(margin)
                let reserved = lengths.sum(naturalLength(layout.children[1]), gap)
                offer = lengths.remainder(whole, less: reserved)
            }
        default: break
        }
        return Visit(layout: layout.children[visit.nextChild], offer: offer, cursor: origin)
    }

    private mutating func advance(_ visit: inout Visit, past used: Lengths.ID) {
        let layout = scene.layouts[visit.layout]
        visit.nextChild += 1
        guard case .split(axis, let sharing) = layout.kind else { return }
        let margin = lengths.number(visit.nextChild < layout.children.count ? sharing.margin : 0)
        let (end, taken) = (lengths.sum(visit.cursor, used), lengths.sum(visit.taken, used))
        (visit.cursor, visit.taken) = (lengths.sum(end, margin), lengths.sum(taken, margin))
    }

    private func lengthUsed(by visit: Visit, of layout: Layout) -> Lengths.ID {
        guard let offer = visit.offer else { return naturalLength(visit.layout) }
        switch layout.kind {
        case .view(let view) where fixedLength(of: view) != nil: return naturalLength(visit.layout)
        case .split(axis, .fitFirst), .split(axis, .fitLast): return visit.taken
        default: return offer
        }
    }
}

extension Layout.Sharing {
    fileprivate var margin: Double {
        switch self {
        case .ratio, .equally: 0
        case .fitFirst(let margin), .fitLast(let margin): margin
        }
    }
}
