import Expressions
import SourceText
import Templates

/// Turns a finished scene into a tree of drafts.
struct Drafting {
    /// Holds where the request gives no height. The root's layout is then another one, in which ratios play no part.
    fileprivate static let heightFits = Guard.viewport(.vertical, .equal, .infinity)

    private let scene: Scene
    private let hierarchy: Hierarchy
    private var drafts: [ViewDraft]

    static func root(of scene: Scene) throws(Diagnostic) -> ViewDraft {
        let hierarchy = try Hierarchy(of: scene)
        guard let host = hierarchy.host else {
            let message = "nothing is laid out: the source needs an 'in', as in (in (view '()) 'self.view)"
            throw scene.heap.error(.missingLayout, message, at: 0)
        }
        var drafting = Drafting(scene: scene, hierarchy: hierarchy, drafts: scene.views.map(\.draft))
        var root = try scene.draft(ofClass: "UIView", at: host.offset)
        root.codeNotes = [.host(host.parentName, isCell: host.isCell)] + drafting.noteHeldViews()
        for view in hierarchy.unplaced {
            let zero = AttributeOrigin.value(.number(0), from: drafting.drafts[view].position)
            drafting.drafts[view].attributes += ["width", "height"].map { ViewDraft.Attribute(name: $0, origin: zero) }
            drafting.drafts[view].codeNotes.append(.unplaced)
        }
        for view in hierarchy.order.reversed() where hierarchy.contents[view] != nil {
            drafting.drafts[view] = try drafting.filled(drafting.drafts[view], as: view)
        }
        return try drafting.filled(root, as: Hierarchy.root)
    }

    /// Notes the views that are values of properties, and describes those of them that are no nodes.
    private mutating func noteHeldViews() -> [CodeNote] {
        var (holders, indexes): ([Int], [Int: Int]) = (hierarchy.order, [:])
        var next = 0
        while next < holders.count {
            let holder = holders[next]
            next += 1
            for (property, view) in scene.views[holder].heldViews {
                guard hierarchy.nodes[view] < 0 else {
                    drafts[holder].codeNotes.append(.node(hierarchy.nodes[view], property: property))
                    continue
                }
                let index = indexes[view] ?? indexes.count
                if indexes.updateValue(index, forKey: view) == nil { holders.append(view) }
                drafts[holder].codeNotes.append(.detachedView(index, property: property))
            }
        }
        return holders.dropFirst(hierarchy.order.count).map { view in
            var draft = drafts[view]
            if let (width, height) = scene.views[view].size {
                draft.attributes += [("width", width), ("height", height)].map {
                    ViewDraft.Attribute(name: $0, origin: .value(.number($1), from: draft.position))
                }
            }
            return .detached(draft)
        }
    }

    /// A parent with its children, which have been filled already, and with the lengths that they share.
    private mutating func filled(_ empty: ViewDraft, as parent: Int) throws(Diagnostic) -> ViewDraft {
        var draft = empty
        let contents = hierarchy.contents[parent] ?? Hierarchy.Contents()
        for axis in Axis.allCases {
            let offered = try formulas(of: contents, in: parent, on: axis, fits: false)
            let fitted =
                parent == Hierarchy.root && axis == .vertical
                ? try formulas(of: contents, in: parent, on: axis, fits: true) : nil
            for (index, view) in contents.views.enumerated() {
                let (span, other) = (offered.spans[index], fitted?.spans[index])
                drafts[view].state(FrameAttribute.origin(on: axis).name, span.origin, orFitted: other?.origin)
                drafts[view].state(FrameAttribute.size(on: axis).name, span.length, orFitted: other?.length)
            }
            for (name, formula) in offered.parameters { draft.share(name, formula) }
            for (name, formula) in fitted?.parameters ?? [] {
                draft.share(name, .zero, orFitted: formula)
            }
            if let extent = fitted?.extent {
                draft.state("height", Formula([.metric(.container(.vertical), of: [.parent])]), orFitted: extent)
            }
        }
        draft.children = hierarchy.children(of: parent).map { drafts[$0] }
        return draft
    }

    private func formulas(of contents: Hierarchy.Contents, in parent: Int, on axis: Axis, fits: Bool) throws(Diagnostic)
        -> FrameFormulas
    {
        let arrangement = try Arrangement(of: contents, on: axis, fits: fits, in: scene, nodes: hierarchy.nodes)
        try scene.heap.budget.allocate(bytes: arrangement.lengths.terms.count * 32 + arrangement.spans.count * 128)
        return FrameFormulas(
            arrangement, parent: parent == Hierarchy.root ? 0 : hierarchy.nodes[parent], withExtent: fits)
    }
}

extension ViewDraft {
    fileprivate mutating func state(_ name: String, _ formula: Formula, orFitted fitted: Formula?) {
        var formula = formula
        if let fitted, fitted != formula {
            formula.steps = fitted.steps + formula.steps + [.choose(Drafting.heightFits)]
        }
        // A view starts at its parent's corner unless it says otherwise.
        guard formula != .zero || FrameAttribute(name: name)?.isEdge != true else { return }
        attributes.append(Attribute(name: name, origin: .formula(formula, from: position)))
    }

    fileprivate mutating func share(_ name: String, _ formula: Formula, orFitted fitted: Formula? = nil) {
        parameters.append(Parameter(name: name, type: .points))
        state(name, formula, orFitted: fitted)
    }
}

extension Formula {
    fileprivate static let zero = Formula([.constant(.number(0))])
}
