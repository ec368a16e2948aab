import SourceText
import Templates

/// Which view holds which, once every `in` has run.
struct Hierarchy {
    /// What the calls of `in` have put in one parent.
    struct Contents {
        var roots: [Int] = []
        /// Every layout under the roots, each before its children.
        var parts: [Int] = []
        var views: [Int] = []
    }

    /// What stands for the root where a view's index is wanted.
    static let root = -1

    private(set) var contents: [Int: Contents] = [:]
    /// The first `in` that lays out in the root.
    private(set) var host: Scene.Placement?
    /// The views that have a name and no place.
    private(set) var unplaced: [Int] = []
    /// The views that are nodes, parents first.
    private(set) var order: [Int] = []
    /// For each view, its index in the template, where the root is 0; -1 if it is no node.
    private(set) var nodes: [Int]

    init(of scene: Scene) throws(Diagnostic) {
        nodes = Array(repeating: -1, count: scene.views.count)
        var isPlaced = Array(repeating: false, count: scene.views.count)
        let placed = try scene.placements.map { placement throws(Diagnostic) in
            try Self.contents(of: placement, in: scene, isPlaced: &isPlaced)
        }
        let named = Dictionary(
            placed.flatMap(\.views).compactMap { view in scene.views[view].draft.id.map { ($0, view) } }
        ) { first, _ in first }
        var parents: [Int] = []
        for (placement, added) in zip(scene.placements, placed) {
            let parent =
                placement.boundParent.flatMap { isPlaced[$0] ? $0 : nil } ?? named[placement.parentName] ?? Self.root
            if parent == Self.root {
                host = host ?? placement
            } else if scene.views[parent].draft.viewClass.kind.holdsRows {
                let message =
                    "\(quoted(placement.parentName)) is a table, which holds only rows; lay a row out with 'in-cell'"
                throw scene.heap.error(.misplacedView, message, at: placement.offset)
            }
            parents.append(parent)
            contents[parent, default: Contents()].roots += added.roots
            contents[parent, default: Contents()].parts += added.parts
            contents[parent, default: Contents()].views += added.views
        }
        unplaced = scene.views.indices.filter { !isPlaced[$0] && scene.views[$0].draft.id != nil }
        try number(in: scene)
        if let (placement, _) = zip(scene.placements, parents).first(where: { $1 != Self.root && nodes[$1] < 0 }) {
            let message = "\(quoted(placement.parentName)) never reaches the root: a view is laid out inside itself"
            throw scene.heap.error(.cycle, message, at: placement.offset)
        }
    }

    private static func contents(of placement: Scene.Placement, in scene: Scene, isPlaced: inout [Bool])
        throws(Diagnostic) -> Contents
    {
        var (contents, waiting) = (Contents(roots: [placement.layout]), [placement.layout])
        while let layout = waiting.popLast() {
            try scene.heap.budget.spend()
            contents.parts.append(layout)
            waiting += scene.layouts[layout].children.reversed()
            guard case .view(let view) = scene.layouts[layout].kind else { continue }
            guard !isPlaced[view] else {
                let draft = scene.views[view].draft
                let name = draft.id.map(quoted) ?? "the \(draft.className) from line \(draft.position?.line ?? 1)"
                throw scene.heap.error(.misplacedView, "\(name) is placed twice", at: placement.offset)
            }
            isPlaced[view] = true
            contents.views.append(view)
        }
        return contents
    }

    func children(of parent: Int) -> [Int] {
        (contents[parent]?.views ?? []) + (parent == Self.root ? unplaced : [])
    }

    private mutating func number(in scene: Scene) throws(Diagnostic) {
        var waiting = children(of: Self.root).reversed().map { (view: $0, depth: 2) }
        while let (view, depth) = waiting.popLast() {
            try scene.heap.budget.checkNesting(depth, of: "views", at: scene.views[view].draft.position)
            order.append(view)
            nodes[view] = order.count
            waiting += children(of: view).reversed().map { ($0, depth + 1) }
        }
    }
}
