import Buffers
import Templates

/// Finds the view that an expression names, such as `previous` or `#title`.
struct PathFollower: ~Copyable {
    enum Neighbour {
        case unknown
        case known(ViewID?)
    }

    private let paths: [NodePath]
    /// For each hidden view, its nearest visible sibling before it and after it.
    private var neighbours: FlatBuffer<Neighbour> = FlatBuffer()

    init(program: Program) { paths = program.paths }

    /// Gives `nil` where no sibling is left.
    @inline(__always)
    static func follow(_ path: PathID, from view: ViewID, in context: inout LayoutContext) throws -> ViewID? {
        if path == .own { return view }
        if path == .parent { return context.tree.parent(of: view) }
        if path.index < 0 { return try visibleSibling(of: view, isNext: path == .next, in: &context) }
        return try follow(context.paths.paths[Int(path.index)], from: view, in: &context)
    }

    @inline(never)
    private static func follow(_ steps: NodePath, from start: ViewID, in context: inout LayoutContext) throws -> ViewID?
    {
        try context.spend(steps: steps.count)
        var reached: ViewID? = start
        for step in steps {
            guard let view = reached else { break }
            reached =
                switch step {
                case .parent: context.tree.parent(of: view)
                case .previousVisible: try visibleSibling(of: view, isNext: false, in: &context)
                case .nextVisible: try visibleSibling(of: view, isNext: true, in: &context)
                case .offset(let distance): view.advanced(by: distance)
                case .outer(let node): context.tree.view(of: NodeID(node), around: view)
                }
        }
        return reached
    }

    @inline(__always)
    static func visibleSibling(of view: ViewID, isNext: Bool, in context: inout LayoutContext) throws -> ViewID? {
        guard let nearest = context.tree[view].sibling(isNext: isNext) else { return nil }
        return try context.isHidden(nearest) ? skipHidden(from: nearest, isNext: isNext, in: &context) : nearest
    }

    /// Each view in a run of hidden ones may ask where the run ends, so the answer is remembered for them all.
    @inline(never)
    private static func skipHidden(from first: ViewID, isNext: Bool, in context: inout LayoutContext) throws -> ViewID?
    {
        func entry(_ view: ViewID) -> Int { view.index * 2 + (isNext ? 1 : 0) }
        context.paths.neighbours.pad(to: context.tree.count * 2, with: .unknown)
        var end: ViewID? = first
        while let view = end, case .unknown = context.paths.neighbours[entry(view)], try context.isHidden(view) {
            try context.spend(steps: 4)
            end = context.tree[view].sibling(isNext: isNext)
        }
        var found = end
        if let end, case .known(let neighbour) = context.paths.neighbours[entry(end)] { found = neighbour }

        var hidden: ViewID? = first
        while let view = hidden, view != end, !context.restsOnTrial {
            context.paths.neighbours[entry(view)] = .known(found)
            hidden = context.tree[view].sibling(isNext: isNext)
        }
        return found
    }
}

extension ViewRecord {
    @inline(__always)
    fileprivate func sibling(isNext: Bool) -> ViewID? { isNext ? next : previous }
}
