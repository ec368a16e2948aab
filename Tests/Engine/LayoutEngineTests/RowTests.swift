import Documents
import RequestSupport
import Testing

private func rows(_ states: [JSONValue]) -> JSONValue {
    .array(states.map { ["template": "cell", "state": $0] })
}

private func flow(_ attributes: String, widths: [Double], _ fields: [String: JSONValue] = [:]) -> Reply {
    var fields = fields
    fields["data"] = ["grid": rows(widths.map { ["w": .number($0)] })]
    let cell = #"<UICollectionViewCell reuseIdentifier="cell" width="w" height="20"/>"#
    return Reply(#"<UICollectionView id="grid" \#(attributes)>\#(cell)</UICollectionView>"#, .object(fields))
}

@Test(
    arguments: [
        ([90, 90, 90, 90, 90], [0, 115, 230, 0, 115]), ([90, 90], [0, 115]), ([200, 200], [60, 60]),
        ([100, 150, 100, 50], [0, 170, 0, 110]),
    ] as [([Double], [Double])])
func flowSpreadsItsFullLines(widths: [Double], lefts: [Double]) {
    #expect(flow("", widths: widths).childFrames().map { $0[0] } == lefts)
}

@Test func flowMirrorsInsideItsInsets() {
    let reply = flow(
        #"collectionViewLayout.sectionInset.left="10" collectionViewLayout.sectionInset.right="10" collectionViewLayout.sectionInset.top="5""#,
        widths: [140, 140, 140], ["direction": "rtl"])
    #expect(reply.childFrames() == [[170, 5, 140, 20], [10, 5, 140, 20], [170, 35, 140, 20]])
    #expect(reply.node("root")?["contentSize"] == ["width": 320, "height": 55])
}

@Test func horizontalFlowRunsDownFirst() {
    let reply = flow(#"height="50" collectionViewLayout.scrollDirection="horizontal""#, widths: [30, 30, 30])
    #expect(reply.childFrames() == [[0, 0, 30, 20], [0, 30, 30, 20], [40, 0, 30, 20]])
    #expect(reply.node("root")?["contentSize"] == ["width": 70, "height": 50])
}

@Test func rowsStandBetweenTheTablesHeaderAndFooter() {
    let source = """
        <UITableView outlet="list" height="auto"><UIView height="10"/><UIView height="5"/>
        <UITableViewHeaderFooterView reuseIdentifier="head"/><UITableViewCell reuseIdentifier="cell" height="h"/>
        </UITableView>
        """
    let sections: JSONValue = [["header": ["template": "head"], "rows": rows([["h": 30], [:]])]]
    let reply = Reply(source, ["data": ["list": sections], "state": ["h": 7]])
    #expect(reply.childFrames().map { [$0[1], $0[3]] } == [[0, 10], [10, 28], [38, 30], [68, 7], [75, 5]])
    #expect(reply.frame("root")[3] == 80)
    #expect([reply.node("3")?["section"], reply.node("3")?["row"], reply.node("3")?["kind"]] == [0, 1, "row"])
}

@Test func rowsOfAnInnerListSeeTheOuterRowsState() {
    let source = """
        <UITableView id="outer"><UITableViewCell reuseIdentifier="cell"><UITableView id="inner">
        <UITableViewCell reuseIdentifier="cell" height="a + b"/></UITableView></UITableViewCell></UITableView>
        """
    let reply = Reply(source, ["data": ["outer": rows([["a": 1], ["a": 2]]), "inner": rows([["b": 10]])]])
    #expect([reply.frame("0.0.0")[3], reply.frame("1.0.0")[3]] == [11, 12])
}

@Test func dataThatFitsNothingIsNamed() {
    let source = #"<UITableView id="list"><UITableViewCell reuseIdentifier="cell"/></UITableView>"#
    #expect(Reply(source, ["data": ["lsit": rows([[:]])]]).diagnostics.map { $0["suggestion"] } == ["list"])
    #expect(Reply(source, ["data": ["list": [["template": "cel"]]]]).diagnostics.map { $0["suggestion"] } == ["cell"])
}

@Test func fileThatHoldsItsOwnTableIsRefused() {
    let table = #"<UITableView id="list"/>"#
    let files: JSONValue = ["Row.xml": .string("<UITableViewCell>\(table)</UITableViewCell>")]
    #expect(Reply(table, ["files": files, "data": ["list": [["template": "Row.xml"]]]]).codes == ["limit-exceeded"])
}
