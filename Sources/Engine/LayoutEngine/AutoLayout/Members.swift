/// A view whose frame is among the unknowns of a system.
struct Member {
    let view: ViewID
    /// Its place among the system's members.
    let index: Int
}

/// The views that are solved together: the members of some groups, in one stamp.
struct Members {
    let groups: [GroupID]
    let mapping: NodeMapping
    let all: [Member]
    private let firstGroup: GroupID?
    /// The index of each other group's first member.
    private let firstIndexes: [GroupID: Int]

    init(of groups: [GroupID], among known: ConstraintGroups, mapping: NodeMapping) {
        var all: [Member] = []
        var firstIndexes: [GroupID: Int] = [:]
        for group in groups {
            if group != groups.first { firstIndexes[group] = all.count }
            for node in known[group].members { all.append(Member(view: mapping.view(of: node), index: all.count)) }
        }
        self.groups = groups
        self.mapping = mapping
        self.all = all
        firstGroup = groups.first
        self.firstIndexes = firstIndexes
    }

    /// `nil` for a view that is not one of them, whose frame the system can only read.
    @inline(__always)
    func member(_ view: ViewID, in tree: borrowing ViewTree) -> Member? {
        guard let membership = tree[view].membership, tree.mapping(of: view) == mapping,
            let first = membership.group == firstGroup ? 0 : firstIndex(in: membership.group)
        else { return nil }
        return Member(view: view, index: first &+ Int(membership.place))
    }

    @inline(never)
    private func firstIndex(in group: GroupID) -> Int? { firstIndexes[group] }
}
