import Documents
import RequestSupport
import Testing

/// Swift's expressions, as the formulas that they become.
struct ComputationTests {
    private static let fields: JSONValue = [
        "state": ["n": 2, "height": 7, "gaps": [4, 9], "parent": ["width": 5]],
        "functions": ["twice": ["parameters": ["x"], "body": "x * 2"]],
    ]

    @Test(arguments: [
        ("1 + n * 3 - 4 / n", 5.0), ("20 - n - 3", 15), ("(1 + n) * 3", 9), ("- -n * 3", 6), ("7 % n + 1", 2),
        ("n > 1 && n + 1 < 3 || !false ? 8 : 9", 8), ("n < 2 ? 1 : n < 3 ? 2 : 3", 2), ("nil ?? n + 1", 3),
        ("gaps[n - 1]", 9), ("[3, 6][1]", 6), ("max(n, 1, twice(3))", 6), ("CGFloat(Int(7.9))", 7),
        // These are the request's values, where Layout's language would read views.
        ("height", 7), ("parent.width", 5),
    ])
    func valueIsComputed(expression: String, width: Double) {
        let reply = Reply("LMAnchorView(UIView(width: \(expression), height: 1))", Self.fields)
        #expect(reply.frame("0").dropFirst(2).first == width, "\(reply.messages)")
    }

    @Test(arguments: [
        ("UIView(alpha: (1 +\n  missing))", "unknown-name", "2:3"),
        ("let gap = n * missing\nUIView(alpha: gap)", "unknown-name", "1:15"),
        ("UIView(alpha: n *\n\"a\")", "type-mismatch", "2:1"),
        ("UIView(alpha: 1 + pow(n))", "argument-count", "1:19"),
        ("UIView(alpha: 1 + twice())", "argument-count", "1:19"),
    ])
    func faultIsWhereItWasWritten(source: String, code: String, position: String) {
        let reply = Reply(source, Self.fields)
        #expect(reply.codes == [code] && reply.positions == [position], "\(reply.text)")
    }

    @Test(arguments: [("a + a", 60), ("a + 1", 2000), ("-a", 2000), ("[a]", 2000)])
    func aValueThatGrowsIsBounded(step: String, count: Int) {
        let source = "var a = n\n" + String(repeating: "a = \(step)\n", count: count) + "UIView(alpha: a)"
        #expect(Reply(source, Self.fields).codes == ["limit-exceeded"])
    }
}
