import Documents
import RequestSupport
import SourceText
import TestSupport
import Testing

@Test(arguments: ["template", "xml"])
func missingFileIsTheOnlyFault(attribute: String) {
    let source = #"<UIView><UIView \#(attribute)="Card.xml" title="Hi" width="GAP">Text</UIView></UIView>"#
    #expect(Reply(source).codes == ["unknown-file"])
}

@Test func malformedRowFileIsTheOnlyFault() {
    let fields: JSONValue = ["files": ["Row.xml": "<UITableViewCell"], "data": ["list": [["template": "Row.xml"]]]]
    #expect(Reply(#"<UITableView id="list"/>"#, fields).codes == ["malformed-xml"])
}

@Test func refusedConstraintLeavesNoAmbiguityWarning() {
    let reply = Reply(#"<UIView><UIView id="a"/></UIView>"#, ["constraints": "a.height == 1; a.width == a.left"])
    #expect(reply.codes == ["invalid-constraint"])
}

/// Each limit stops the work at a different stage.
@Test(arguments: Array(stride(from: 4, through: 256, by: 12)))
func refusalForMemoryHasAPosition(kibibytes: Int) {
    var limits = Limits()
    limits.memoryBytes = kibibytes << 10
    let reply = Reply("(in (vseq \(String(repeating: "(view '()) ", count: 200))) 'v)", limits: limits)
    #expect(reply.codes == ["limit-exceeded"])
    #expect(reply.diagnostics.first?["line"]?.number == 1)
}

/// Views of every kind of container, which read each other at random, and so often in a cycle.
@Test(arguments: 0..<UInt64(150))
func tangledLayoutGivesFramesOrAnError(seed: UInt64) {
    var generator = SeededGenerator(seed: seed)
    var ids = ["a", "b", "c"].shuffled(using: &generator)
    let classes = ["UIView", "UIStackView", "LMRowView", "LMAnchorView", "UIScrollView", "UICollectionView", "UILabel"]
    let values = ["100%", "previous.width", "next.height", "#a.width", "#b.bottom", "#c.height", "10"]
    func element(depth: Int) -> String {
        let name = generator.pick(classes)
        var attributes = ids.popLast().map { #" id="\#($0)""# } ?? ""
        for attribute in ["width", "height", "top"] where generator.pick([true, false, false]) {
            attributes += #" \#(attribute)="\#(generator.pick(attribute == "top" ? values : values + ["auto"]))""#
        }
        let children = depth == 0 ? "" : element(depth: depth - 1) + element(depth: 0)
        return "<\(name)\(attributes)>\(children)</\(name)>"
    }
    let source = "<UIView>\(element(depth: generator.pick([0, 1, 2])))\(element(depth: 1))</UIView>"
    let constraints = generator.pick(["", "a.width == b.width", "c.top == a.bottom; b.height >= c.height ^ 400"])
    let reply = Reply(source, ["constraints": .string(constraints)])
    if reply.status == 200 {
        #expect(reply.frames.allSatisfy { $0.count == 4 }, "\(source)")
    } else {
        #expect(!Set(reply.codes).isDisjoint(with: ["cycle", "unsatisfiable-layout"]), "\(source): \(reply.messages)")
    }
}
