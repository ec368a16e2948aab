import Documents
import RequestSupport
import Testing

private let notched: JSONValue = ["safeArea": ["top": 44, "left": 0, "bottom": 34, "right": 0]]

@Test(arguments: [
    (#"<UIScrollView id="list"/>"#, [44.0, 34]),
    (#"<UIScrollView id="list" top="200" height="100"/>"#, [0, 0]),
    (#"<UIScrollView id="list" top="30" height="430"/>"#, [14, 14]),
    (#"<UIView top="20" height="200"><UIScrollView id="list" top="10" height="50"/></UIView>"#, [14, 0]),
    (#"<UIScrollView><UIScrollView id="list"/></UIScrollView>"#, [0, 0]),
    (
        #"<UIStackView axis="vertical" height="100%"><UIView height="100"/><UITableView id="list"/></UIStackView>"#,
        [0, 34]
    ),
    (
        #"<UIStackView axis="vertical"><UIScrollView id="list" height="auto"><UIView height="90"/></UIScrollView></UIStackView>"#,
        [44, 0]
    ),
    (
        #"<UIScrollView id="list" height="90"><UIView id="page"/></UIScrollView><constraints>list.top == screen.top + 24; page.width == list.width</constraints>"#,
        [20, 0]
    ),
    (
        #"<UIViewController top="200" height="90" additionalSafeAreaInsets.top="5"><UIScrollView id="list"/></UIViewController>"#,
        [5, 0]
    ),
])
func insetIsThePartOfTheSafeAreaThatIsOverlapped(content: String, expected: [Double]) {
    let reply = Reply(#"<UIViewController id="screen">\#(content)</UIViewController>"#, notched)
    let inset = reply.node("#list")?["adjustedContentInset"]
    #expect([inset?["top"]?.number, inset?["bottom"]?.number] == expected, "\(reply.text)")
}

@Test(arguments: [(2, [220.0, 110]), (4, [330, 220, 110, 0])])
func horizontalCollectionStartsAtTheRightFromRightToLeft(count: Int, expected: [Double]) {
    let source = """
        <UICollectionView id="shelf" height="50" collectionViewLayout.scrollDirection="horizontal"
        collectionViewLayout.itemSize.width="100"><UICollectionViewCell reuseIdentifier="tile"/></UICollectionView>
        """
    let rows = JSONValue.array(Array(repeating: ["template": "tile"], count: count))
    #expect(Reply(source, ["direction": "rtl", "data": ["shelf": rows]]).childFrames().map { $0[0] } == expected)
}
