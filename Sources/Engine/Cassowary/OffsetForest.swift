/// Union-find in which each member is its root plus a number.
struct OffsetForest {
    private struct Node {
        @Narrow var parent: Int
        @Narrow var size = 1
        var offset = 0.0
    }

    private var nodes: [Node]

    init(count: Int) {
        nodes = (0..<count).map { Node(parent: $0) }
    }

    /// Paths are not compressed: joining by size keeps them short, and offsets gather less rounding.
    func find(_ member: Int) -> (root: Int, offset: Double) {
        var (root, offset) = (member, 0.0)
        while nodes[root].parent != root {
            offset += nodes[root].offset
            root = nodes[root].parent
        }
        return (root, offset)
    }

    /// Records `member = other + offset`, unless the two are joined already.
    /// - Parameter keepingRoot: Whether the root of `other` must stay one.
    mutating func join(_ member: Int, to other: Int, plus offset: Double = 0, keepingRoot: Bool = false) {
        let (left, right) = (find(member), find(other))
        guard left.root != right.root else { return }
        let difference = right.offset + offset - left.offset
        let hangsLeft = keepingRoot || nodes[left.root].size <= nodes[right.root].size
        let (child, parent) = hangsLeft ? (left.root, right.root) : (right.root, left.root)
        nodes[child].parent = parent
        nodes[child].offset = hangsLeft ? difference : -difference
        nodes[parent].size += nodes[child].size
    }
}
