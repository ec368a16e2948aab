import Expressions
import Templates

/// A stretch of a list's content, from its top down.
package struct RowWindow: Sendable {
    package let top: Double
    package let height: Double

    package init(top: Double, height: Double) {
        self.top = top
        self.height = height
    }

    /// A row that only touches an end is outside. One with no height is inside where it starts.
    fileprivate func meets(_ frame: Rect) -> Bool {
        frame.y < top + height && (frame.y + frame.height > top || frame.y >= top)
    }
}

extension FrameTree {
    /// The same tree, in which the outermost list has only the rows that meet a window.
    package func showing(_ window: RowWindow) -> FrameTree {
        guard let list = outermostList else { return self }
        var kept = Array(nodes[...list])
        func keep(_ range: Range<Int>) {
            let shift = kept.count - range.lowerBound
            for var node in nodes[range] {
                node.end += shift
                kept.append(node)
            }
        }
        for child in children(of: list) where window.meets(nodes[child].frame) || !isRow(child) {
            keep(child..<nodes[child].end)
        }
        let dropped = nodes[list].end - kept.count
        for index in 0...list where kept[index].end > list { kept[index].end -= dropped }
        keep(nodes[list].end..<nodes.count)
        var tree = self
        tree.nodes = kept
        tree.window = (list, window)
        return tree
    }

    private func isRow(_ index: Int) -> Bool { nodes[index].hasDetail && details[nodes[index].detail].row != nil }

    /// The table or collection that scrolls downward and has the fewest views round it. Of several, the first.
    private var outermostList: Int? {
        var level: [Int] = [0]
        while !level.isEmpty {
            level.removeAll { nodes[$0].isHidden }
            if let list = level.first(where: isVerticalList) { return list }
            level = level.flatMap(children)
        }
        return nil
    }

    private func isVerticalList(_ index: Int) -> Bool {
        guard template.shapes[template.nodes[nodes[index].source].shape].laidOutClass.kind.holdsRows else {
            return false
        }
        return !([""] + ViewClass.viewPrefixes).contains {
            property($0 + "collectionViewLayout.scrollDirection", of: index)?.text == "horizontal"
        }
    }
}
