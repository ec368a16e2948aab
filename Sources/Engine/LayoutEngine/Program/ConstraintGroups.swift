import Templates

/// Solved views and constraints that have to be solved together.
struct ConstraintGroup {
    /// The node that has the slot which solves the group, and that slot.
    let leader: NodeID
    fileprivate(set) var slot: SlotKey = SlotKey(offset: 0)
    /// In source order.
    fileprivate(set) var members: [NodeID] = []
    /// The stacks whose children are members.
    fileprivate(set) var stacks: [NodeID] = []
    /// Indexes into the template's constraints.
    fileprivate(set) var constraints: [Int] = []
}

/// A template's constraints, split into the sets that do not touch.
struct ConstraintGroups {
    /// For a view that is not solved, the groups that have a say in its size if that is `auto`.
    private(set) var fitting: [NodeAxis: [GroupID]] = [:]
    /// For a scroll view, the group that decides its content's size.
    private(set) var content: [NodeAxis: GroupID] = [:]
    /// For each node, the constraints that it lists. It is empty if there are no groups.
    private(set) var held: [[Int]] = []
    private var groups: [ConstraintGroup] = []

    var isEmpty: Bool { groups.isEmpty }
    var ids: [GroupID] { groups.indices.map(GroupID.init) }

    subscript(group: GroupID) -> ConstraintGroup { groups[group.index] }

    mutating func assign(_ slot: SlotKey, to group: GroupID) { groups[group.index].slot = slot }

    init(_ template: Template) {
        guard !template.constraints.isEmpty || template.nodes.contains(where: \.isSolved) else { return }
        held = Array(repeating: [], count: template.nodes.count)
        // Each node has two elements: itself, and what it holds that is tied to no solved view.
        var sets = DisjointSets(count: template.nodes.count * 2)
        let elements = template.constraints.map { Self.connect($0, in: &sets, template: template) }
        func isStacked(_ node: Int) -> Bool { template.shapes[template.nodes[node].shape].placement == .stacked }
        for node in template.nodes.indices where template.nodes[node].isSolved && isStacked(node) {
            guard let stack = template.nodes[node].parent else { continue }
            sets.join(node * 2, template.nodes[stack].isSolved ? stack * 2 : stack * 2 + 1)
        }

        var indexes = Array(repeating: -1, count: template.nodes.count * 2)
        func group(of element: Int) -> Int {
            let root = sets.root(of: element)
            if indexes[root] < 0 {
                indexes[root] = groups.count
                groups.append(ConstraintGroup(leader: NodeID(element / 2)))
            }
            return indexes[root]
        }
        for node in template.nodes.indices where template.nodes[node].isSolved {
            let index = group(of: node * 2)
            groups[index].members.append(NodeID(node))
            guard isStacked(node), let stack = template.nodes[node].parent, stack + 1 == node else { continue }
            groups[index].stacks.append(NodeID(stack))
            for axis in Axis.allCases where !template.nodes[stack].isSolved { note(stack, axis, fittedBy: index) }
        }
        for (index, element) in elements.enumerated() {
            add(template.constraints[index], at: index, to: group(of: element), template: template)
        }
        fitting = fitting.mapValues { Set($0).sorted { $0.index < $1.index } }
    }

    /// Joins all that a constraint's value depends on, and gives one element of that set.
    private static func connect(_ installed: InstalledConstraint, in sets: inout DisjointSets, template: Template)
        -> Int
    {
        var first: Int?
        func include(_ element: Int) {
            if let first { sets.join(first, element) } else { first = element }
        }
        for item in installed.constraint.items {
            if installed.meansContent(item, in: template) { include(item.view * 2 + 1) }
            var node = item.view
            while true {
                if template.nodes[node].isSolved { include(node * 2) }
                guard node != installed.holder, !item.attribute.isSize, let parent = template.nodes[node].parent else {
                    break
                }
                node = parent
            }
        }
        return first ?? installed.holder * 2 + 1
    }

    private mutating func add(_ installed: InstalledConstraint, at index: Int, to group: Int, template: Template) {
        groups[group].constraints.append(index)
        if !installed.constraint.isImplicit { held[installed.holder].append(index) }
        for item in installed.constraint.items {
            let axis = item.attribute.axis
            if installed.meansContent(item, in: template) {
                content[NodeAxis(node: NodeID(item.view), axis: axis)] = GroupID(group)
            } else if !template.nodes[item.view].isSolved,
                ![.left, .leading, .top, .firstBaseline].contains(item.attribute)
            {
                note(item.view, axis, fittedBy: group)
            }
        }
    }

    private mutating func note(_ node: Int, _ axis: Axis, fittedBy group: Int) {
        fitting[NodeAxis(node: NodeID(node), axis: axis), default: []].append(GroupID(group))
    }
}

extension Constraint {
    var items: [Item] { second.map { [first, $0] } ?? [first] }
}

extension InstalledConstraint {
    /// Whether an item is a scroll view's content, as its edges and margins are to its descendants.
    func meansContent(_ item: ConstraintItem<Int>, in template: Template) -> Bool {
        if item.guide == .scrollContent { return true }
        guard item.view == holder, let second = constraint.second, constraint.first.view != second.view,
            item.guide == .view || item.guide == .margins, !constraint.isImplicit,
            template.shapes[template.nodes[holder].shape].laidOutClass.kind.scrolls
        else { return false }
        return ![.width, .height, .centerX, .centerY].contains(item.attribute)
    }
}
