/// What tells a node from its siblings, and finds it again in a later tree.
public struct NodeIdentity: Hashable, Sendable {
    public let className: String
    public let id: String?
    public let key: String?
    /// The section and the row of a row that has no key.
    let place: [Int]
    /// How many siblings before it have all the same.
    fileprivate(set) var occurrence: Int = 0
}

/// One step from an earlier tree to a later one. A path has an identity for each node from the root down.
public enum TreeChange: Equatable, Sendable {
    public typealias Path = [NodeIdentity]

    /// The node is gone. Its descendants have been removed by earlier changes.
    case removed(Path)
    /// The node, which comes without its children, is now its parent's last child.
    case inserted(Path, Node)
    /// Something of the node itself differs.
    case updated(Path, Node)
    /// The node's children now stand in this order.
    case reordered(Path, [NodeIdentity])
}

extension FrameTree {
    /// The changes that turn an earlier tree into this one, in the order in which to make them.
    /// - Parameter earlier: `nil` to insert every node.
    public func changes(since earlier: FrameTree?) -> [TreeChange] {
        var changes: [TreeChange] = []
        Self.compare(earlier.map { [$0.root] } ?? [], with: [root], under: [], into: &changes)
        return changes
    }

    private static func compare(
        _ old: [Node], with new: [Node], under parent: TreeChange.Path, into changes: inout [TreeChange]
    ) {
        let (oldOrder, newOrder): ([NodeIdentity], [NodeIdentity]) = (identities(of: old), identities(of: new))
        let oldNodes: [NodeIdentity: Node] = Dictionary(uniqueKeysWithValues: zip(oldOrder, old))
        let kept: Set<NodeIdentity> = Set(newOrder)
        for (identity, node) in zip(oldOrder, old) where !kept.contains(identity) {
            compare(node.children, with: [], under: parent + [identity], into: &changes)
            changes.append(.removed(parent + [identity]))
        }
        for (identity, node) in zip(newOrder, new) {
            let (path, earlier): (TreeChange.Path, Node?) = (parent + [identity], oldNodes[identity])
            if earlier?.withoutChildren != node.withoutChildren {
                changes.append(
                    earlier == nil ? .inserted(path, node.withoutChildren) : .updated(path, node.withoutChildren))
            }
            compare(earlier?.children ?? [], with: node.children, under: path, into: &changes)
        }
        if oldOrder.filter(kept.contains) + newOrder.filter({ oldNodes[$0] == nil }) != newOrder {
            changes.append(.reordered(parent, newOrder))
        }
    }

    private static func identities(of nodes: [Node]) -> [NodeIdentity] {
        var counts: [NodeIdentity: Int] = [:]
        return nodes.map { node in
            let place: [Int] = node.key == nil ? [node.section, node.row].compactMap { $0 } : []
            var identity: NodeIdentity = NodeIdentity(
                className: node.className, id: node.id, key: node.key, place: place)
            let occurrence: Int = counts[identity, default: 0]
            counts[identity] = occurrence + 1
            identity.occurrence = occurrence
            return identity
        }
    }
}
