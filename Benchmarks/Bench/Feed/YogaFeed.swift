import CYoga
import Expressions
import Typesetting

/// The feed as a Yoga tree, written so that Yoga does the least work: one node for each view, fixed sizes where they
/// are known, a zero flex basis so that the column is not measured twice, and no rounding pass.
final class YogaFeed: Contender {
    private struct Label {
        let text: ShapedText
        let options: TextOptions
    }

    private let configuration = YGConfigNew()
    /// Parents first, so that reading frames out needs no walk of the tree.
    private var nodes: [YGNodeRef?] = []
    private var labels: [UnsafeMutablePointer<Label>] = []

    /// - Parameter hasSpacers: Whether the avatar and the button each stand above a spacer, as they must in Lima.
    init(_ feed: Feed, typesetter: Typesetter, hasSpacers: Bool = false) {
        YGConfigSetPointScaleFactor(configuration, 0)
        let root = addNode(to: nil)
        for post in feed.posts {
            let row = addNode(to: root)
            YGNodeStyleSetFlexDirection(row, YGFlexDirectionRow)
            YGNodeStyleSetAlignItems(row, hasSpacers ? YGAlignStretch : YGAlignFlexStart)
            YGNodeStyleSetPadding(row, YGEdgeAll, 12)
            YGNodeStyleSetGap(row, YGGutterColumn, 12)

            addBox(to: row, width: 48, height: 48, aboveSpacer: hasSpacers)
            let column = addNode(to: row)
            YGNodeStyleSetFlexGrow(column, 1)
            YGNodeStyleSetFlexBasis(column, 0)
            YGNodeStyleSetGap(column, YGGutterRow, 2)
            addLabel(typesetter.shape(post.author, font: Font(size: 15, weight: .semibold)), to: column)
            addLabel(typesetter.shape(post.message, font: Font(size: 15)), to: column, lines: 0)
            addLabel(typesetter.shape(post.footnote, font: Font(size: 13)), to: column)
            addBox(to: row, width: 72, height: 32, aboveSpacer: hasSpacers)
        }
    }

    deinit {
        YGNodeFreeRecursive(nodes[0])
        YGConfigFree(configuration)
        for label in labels { label.deinitialize(count: 1).deallocate() }
    }

    func layOut(width: Double, visit: (Rect) -> Void) {
        YGNodeCalculateLayout(nodes[0], Float(width), .nan, YGDirectionLTR)
        for node in nodes {
            visit(
                Rect(
                    x: Double(YGNodeLayoutGetLeft(node)), y: Double(YGNodeLayoutGetTop(node)),
                    width: Double(YGNodeLayoutGetWidth(node)), height: Double(YGNodeLayoutGetHeight(node))))
        }
    }

    private func addNode(to parent: YGNodeRef?) -> YGNodeRef? {
        let node = YGNodeNewWithConfig(configuration)
        if let parent { YGNodeInsertChild(parent, node, YGNodeGetChildCount(parent)) }
        nodes.append(node)
        return node
    }

    private func addBox(to parent: YGNodeRef?, width: Float, height: Float, aboveSpacer: Bool) {
        let holder = aboveSpacer ? addNode(to: parent) : parent
        let node = addNode(to: holder)
        YGNodeStyleSetWidth(node, width)
        YGNodeStyleSetHeight(node, height)
        guard aboveSpacer else { return }
        YGNodeStyleSetWidth(holder, width)
        YGNodeStyleSetFlexGrow(addNode(to: holder), 1)
    }

    private func addLabel(_ text: ShapedText, to parent: YGNodeRef?, lines: Int = 1) {
        let label = UnsafeMutablePointer<Label>.allocate(capacity: 1)
        label.initialize(to: Label(text: text, options: TextOptions(numberOfLines: lines, scale: Feed.scale)))
        labels.append(label)

        let node = addNode(to: parent)
        YGNodeSetContext(node, label)
        YGNodeSetMeasureFunc(node) { node, width, widthMode, _, _ in
            let label = YGNodeGetContext(node).assumingMemoryBound(to: Label.self)
            let limit = widthMode == YGMeasureModeUndefined ? 0 : Double(width)
            let size = label.pointee.text.measure(width: limit, options: label.pointee.options)
            return YGSize(width: Float(size.width), height: Float(size.height))
        }
    }
}
