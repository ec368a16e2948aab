import SourceText
import Templates

/// The views of some draft trees, numbered with parents first, and the blocks of constraint text among them.
struct ViewIndex {
    private var parents: [Int?] = []
    /// For each view, one past its last descendant.
    private var ends: [Int] = []
    private var viewsByID: [String: [Int]] = [:]
    /// In source order.
    private(set) var blocks: [(host: Int, text: ConstraintText)] = []
    /// What a dialect has made without any text.
    private(set) var constraints: [(host: Int, draft: ConstraintDraft)] = []

    init(_ trees: [ViewDraft]) {
        for tree in trees { add(tree, in: nil) }
    }

    var ids: some Sequence<String> { viewsByID.keys }

    /// The first view with an id among the host and its descendants, else its parent's, and so on outward.
    func view(withID id: String, near host: Int) -> Int? {
        guard let candidates = viewsByID[id] else { return nil }
        for ancestor in sequence(first: host, next: { parents[$0] }) {
            let first = candidates.partitionPoint { $0 >= ancestor }
            if first < candidates.count, candidates[first] < ends[ancestor] { return candidates[first] }
        }
        return nil
    }

    func view(_ reference: ViewReference, beside other: ViewReference = .superview, host: Int) -> Int? {
        switch reference {
        case .host: host
        case .superviewOfHost: parents[host]
        case .id(let id): view(withID: id, near: host)
        case .superview: other == .superview ? nil : view(other, host: host).flatMap { parents[$0] }
        }
    }

    private mutating func add(_ draft: ViewDraft, in parent: Int?) {
        let view = parents.count
        parents.append(parent)
        ends.append(view)
        if let id = draft.id { viewsByID[id, default: []].append(view) }
        constraints += draft.constraints.map { (view, $0) }
        var texts = draft.constraintTexts[...]
        for (index, child) in draft.children.enumerated() {
            while let text = texts.first, text.childrenBefore <= index { blocks.append((view, texts.removeFirst())) }
            add(child, in: view)
        }
        blocks += texts.map { (view, $0) }
        ends[view] = parents.count
    }
}
