import Documents
import RequestSupport
import TestSupport
import Testing

private let views = #"<UIView id="screen"><UIView id="a" width="40" top="0"/><UIView id="b" left="0" height="9"/>"#

private func layOut(_ text: String, _ fields: JSONValue = [:]) -> Reply {
    Reply("\(views)<constraints><![CDATA[\n\(text)]]></constraints></UIView>", fields)
}

@Suite struct ConstraintTextTests {
    @Test(arguments: [
        ("b.width == (a.width + 1) * 2", 82.0), ("b.width == 90 - a.width", 50), ("-(-a.width - 2) / 2 == b.width", 21),
        ("b.width == a.width + a.width", 80), ("70 == b.width", 70), ("b.width == .5e2f", 50),
        ("b.width == 2 * (gap + a.width) - self.card.width", 79), ("b.width == StandardMargin", 3),
        ("b.width == 5 ^ gap; b.width == 6 ^ gap + 1", 6),
        (#"b.width == 5 ^ "x"; b.width == 6 ^ 9 ^ "x"; [[self constraintWithID:@"x"] remove]"#, 6),
        (#"b.width == 5 ^ "x"; b.width == 6 ^ "x"; [[a constraintsWithID:@"x"] remove]; b.width == 7"#, 7),
        ("b.width == a.width; b.width == 8 ^ 9; [[self.view constraintsReferencingView:_a] remove]", 8),
        ("NSArray *all = @[b.width == 4,]; [all install]; [all remove]; [View(self.b) addConstraints:all]", 4),
    ])
    func textGivesAWidth(text: String, width: Double) {
        let reply = layOut(text, ["constants": ["gap": 2, "card": ["width": 5], "StandardMargin": 3]])
        #expect(reply.frame("#b").dropFirst(2).first == width, "\(reply.messages)")
    }

    @Test(arguments: [
        ("a.left == 4", "a position to a number", "2:1"), ("a.left == b.top", "different axes", "2:1"),
        ("a.left == b.leading", "leading or trailing", "2:1"), ("View().top == View().top", "both sides", "2:1"),
        ("a.width == b.width * b.height", "does not reduce", "2:12"), ("a.width == 1 / 0", "not finite", "2:1"),
        ("a.left == ghost.left", "the id 'ghost'", "2:11"), ("a.lfet == b.left", "did you mean 'left'", "2:3"),
        ("a.width == 1 ^ 1001", "at most 1000", "2:16"), ("a.width = 1", "expected '=='", "2:9"),
        ("b.width == 1\nb.width == 1", "expected ';'", "3:1"), ("[c install]", "unknown variable 'c'", "2:2"),
        ("[a addConstrant:a.width == 1]", "did you mean 'addConstraint'", "2:4"), ("/* a", "not closed", "2:1"),
        (#"BeginConstraintGroup(@"g")"#, "no EndConstraintGroup", "2:1"), ("EndConstraintGroup", "no group", "2:1"),
    ])
    func faultIsNamedAndPlaced(text: String, message: String, position: String) {
        let reply = layOut(text)
        #expect(reply.status == 422)
        #expect(reply.messages.first?.contains(message) == true, "\(reply.messages)")
        #expect(reply.positions == [position])
    }

    @Test func positionsCountEscapesAndComments() {
        let text = "\r\na.width &lt;= 50; <!-- note --> a.left == 1;\r\n<![CDATA[b.top == 2]]>"
        #expect(Reply("\(views)<constraints>\(text)</constraints></UIView>").positions == ["2:33", "3:10"])
    }

    @Test(arguments: [("(", "1"), ("-", "1"), ("gap + ", "1"), ("@[", "")])
    func depthIsBounded(piece: String, end: String) {
        let start = piece == "@[" ? "NSArray *all = " : "a.width == "
        #expect(layOut(start + String(repeating: piece, count: 5000) + end).codes == ["limit-exceeded"])
    }

    @Test func blocksRunInSourceOrderAcrossFiles() {
        let base = """
            <UIView><constraints>NSLayoutConstraint *wide = box.width == 30</constraints>
            <UIView id="box" xml="inner.xml" height="5"/></UIView>
            """
        let inner = "<UIView><constraints>[wide install]</constraints></UIView>"
        let reply = Reply(
            #"<UIView template="base.xml"><constraints>box.left == self.left + 4</constraints></UIView>"#,
            ["files": ["base.xml": .string(base), "inner.xml": .string(inner)]])
        #expect(reply.frame("#box") == [4, 0, 30, 5])
    }

    @Test func rowFilesHaveConstraints() {
        let row = """
            <UITableViewCell><UIView id="dot" height="5"/><constraints>dot.width == side</constraints></UITableViewCell>
            """
        let reply = Reply(
            #"<UITableView id="list"/>"#,
            ["files": ["Row.xml": .string(row)], "data": ["list": [["template": "Row.xml", "state": ["side": 12]]]]])
        #expect(reply.frame("#dot") == [0, 0, 12, 5])
    }

    @Test func removalsComeFromAQueryAndWarnOfNoMatch() {
        let reply = Reply(
            #"\#(views)<constraints>b.width == 5 ^ "size.wide"; b.width == 6 ^ 9</constraints></UIView>"#,
            path: "/v1/frames?removeConstraints=size,size.wid")
        #expect(reply.frame("#b") == [0, 0, 6, 9])
        #expect(reply.codes == ["unknown-constraint"])
    }

    @Test func noMutationTraps() {
        let text = Array(
            #"BeginConstraintGroup(@"g") NSArray *c = @[View(_a).left() >= -(b.right + 2.f) / 3 ^ 5]; [c install];"#)
        var generator = SeededGenerator(seed: 4)
        for _ in 0..<300 {
            var mutant = text
            for _ in 0..<3 {
                mutant[Int.random(in: text.indices, using: &generator)] = text.randomElement(using: &generator) ?? " "
            }
            let reply = Reply("\(views)</UIView>", ["constraints": .string(String(mutant) + "EndConstraintGroup")])
            #expect(reply.status == 200 || reply.status == 422 && !reply.codes.isEmpty)
        }
    }
}
