import Templates
import Testing

struct LayoutRulesTests {
    @Test(arguments: [
        (FrameAttribute.right, true, false, false), (.right, false, false, true), (.bottom, false, true, true),
        (.left, false, true, false), (.centerX, false, true, false), (.leading, true, false, false),
        (.leading, true, true, true), (.trailing, true, false, true), (.trailing, true, true, false),
    ])
    func anEdgeCountsFromItsSide(edge: FrameAttribute, isLegacy: Bool, isRightToLeft: Bool, isFromEnd: Bool) {
        #expect(edge.countedFrom(isLegacy: isLegacy).isEnd(isRightToLeft: isRightToLeft) == isFromEnd)
    }

    @Test(arguments: [
        (ViewKind.view, Axis.vertical, false, AutoSize.parent), (.view, .vertical, true, .children),
        (.imageView, .vertical, false, .zero), (.stackView, .vertical, false, .stack),
        (.scrollView, .horizontal, true, .scrolledContent), (.tableView, .vertical, false, .scrolledContent),
        (.tableView, .horizontal, true, .parent), (.tableViewCell, .vertical, false, .childrenOrLabels),
    ])
    func autoComesFromWhatAViewHolds(kind: ViewKind, axis: Axis, hasChildren: Bool, expected: AutoSize) {
        let source = AutoSize(
            of: kind, on: axis, hasChildren: hasChildren, isFittedByConstraints: false, rowAxis: .vertical)
        #expect(source == expected)
    }

    @Test(arguments: [(30.0, false, 40.0), (-30, false, 10), (30, true, 30), (-30, true, 30)])
    func aChildThatFloatsNeedsRoomOnlyForItself(size: Double, floats: Bool, expected: Double) {
        #expect(AutoSize.reach(from: 10, size: size, floats: floats) == expected)
    }
}
