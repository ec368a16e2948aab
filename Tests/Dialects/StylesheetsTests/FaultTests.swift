import Documents
import RequestSupport
import TestSupport
import Testing

@Test(arguments: [
    ("card {\n tag: 1;", "syntax-error", "1:6"), ("card { tag: 1;\nother { tag: 2 }", "syntax-error", "1:6"),
    ("card { }\n}", "syntax-error", "2:1"), ("card { tag: 1 alpha: 2 }", "syntax-error", "1:15"),
    ("card { a: 'b }", "syntax-error", "1:11"), ("/* card {}", "syntax-error", "1:1"),
    ("card { a: 1em }", "syntax-error", "1:11"), ("UIView:a:b {}", "syntax-error", "1:1"),
    ("card { a: “b” }", "syntax-error", "1:11"), ("card { a: @b }", "unknown-variable", "1:11"),
    ("@n { @a: @b; @b: @a }", "cycle", "1:18"), ("a { __include: b } b { __include: a }", "cycle", "1:35"),
    ("a:__where { }", "missing-condition", "1:1"), ("a { __condition: 'idiom = tv' }", "invalid-condition", "1:18"),
    ("a { __condition: '' }", "invalid-condition", "1:18"), ("a { b: vector(vector(1)) }", "invalid-value", "1:8"),
    ("a { b: rgb(1, 2) }", "argument-count", "1:8"), ("a { b: #12 }", "unknown-color", "1:8"),
    ("a { b: point('x', 1) }", "type-mismatch", "1:8"), ("card { alpha: true }", "type-mismatch", "1:8"),
    ("card { frame: 3 }", "type-mismatch", "1:8"), ("card { content-mode: centre }", "unknown-name", "1:8"),
    ("a { b: vfl-constraint('|-[_a') }", "invalid-constraint", "1:8"),
    ("a { b: constraint('_a.left == _b.top') }", "invalid-constraint", "1:8"),
    ("card { constraints: 1 }", "read-only-property", "1:8"),
    ("card { b: vfl-constraint('[_a(1)]') }", "unknown-id", "1:8"),
])
func faultHasItsPlace(sheet: String, code: String, position: String) {
    let reply = Reply(with: sheet)
    #expect(reply.status == 422)
    #expect(reply.codes == [code])
    #expect(reply.positions == [position])
    #expect(reply.diagnostics.first?["file"] == "stylesheet")
}

@Test func importCycleIsNamedWhereItCloses() {
    let files: JSONValue = ["a": "@import url('b');", "b": "\n@import url('a');"]
    let reply = Reply(with: "@import url('a');", ["files": files])
    #expect(reply.messages == ["stylesheets import each other: a → b → a"])
    #expect(reply.positions == ["2:13"])
    #expect(reply.diagnostics.first?["file"] == "b")
}

@Test func conflictNamesTheRulesValue() {
    let sheet = "card { width: 7 !important; w: constraint('__self.width == __constant', 5) }"
    #expect(Reply(with: sheet).messages.first?.contains("a.width = 7 (stylesheet:1)") == true)
}

@Test func fileImportedTwiceIsReadOnce() {
    let files: JSONValue = ["base": "card { tag: 1 }", "a": "@import url('base'); card { tag: 2 }"]
    #expect(Reply(with: "@import url('a'); @import url('base');", ["files": files]).property("tag", of: "#a") == 2)
}

@Test(arguments: [
    (0..<60).map { "t\($0) { __include: t\($0 + 1), t\($0 + 1) }\n" }.joined() + "t60 { tag: 1 }",
    (0..<60).map { "@n { @v\($0): f(@v\($0 + 1), @v\($0 + 1)) }\n" }.joined() + "@n { @v60: 1 }",
    (0..<999).map { "t\($0) { __include: t\($0 + 1) }\n" }.joined() + "t999 { }",
    "a { b: " + String(repeating: "f(", count: 999),
])
func runawayGrowthIsRefused(sheet: String) {
    let reply = Reply(with: sheet, ["functions": ["f": ["parameters": ["a", "b"], "body": "a + b"]]])
    #expect(reply.codes == ["limit-exceeded"])
    #expect(reply.diagnostics.first?["file"] == "stylesheet")
    #expect(reply.positions != ["0:0"])
}

@Test func noMutationTraps() {
    let sheet = """
        @n { @ink = hsla(120, 50%, 50%, 0.5); @wide: 'width >= 300 and ?on'; }
        base { font: font('system', 50%); shadow-offset: size(1px, -2pt); list: vector(1, #fff, locale('k')); }
        UIView:card:__where { __condition: @wide; __include: base; tint-color: @ink !important; frame: rect(1, 2, 9%, 90);
          a--transform: transform-rotate(1rad); pin: constraint("_a.top == __self.top", "-8px", 2); // note
          row: vfl-constraint("H:|-(>=8@750)-[_a(40)]-|"); autoresizing-mask: flexible-width, none; }
        """
    let view = #"<UIView trait="card"><UILabel id="a" trait="base" text="x"/></UIView>"#
    let pieces =
        Array("{}():;,@'\"%-_.#!/*\\|[]é0 \n").map(String.init) + ["99999999999999999999", "__where", "@ink", ""]
    #expect(Reply(view, sheet: sheet, ["conditions": ["on": true]]).status == 200)
    var random = SeededGenerator(seed: 5)
    for _ in 0..<500 {
        var characters = Array(sheet)
        for _ in 0..<Int.random(in: 1...2, using: &random) {
            let start = Int.random(in: 0..<characters.count - 3, using: &random)
            characters.replaceSubrange(start..<start + Int.random(in: 0...3, using: &random), with: random.pick(pieces))
        }
        let mutant = String(characters)
        let replies = [
            Reply(view, sheet: mutant, ["conditions": ["on": true], "explain": true]),
            Reply(to: ["stylesheet": .string(mutant)], path: "/v1/styles"),
        ]
        #expect(replies.allSatisfy { $0.status == 200 || $0.status == 422 && !$0.diagnostics.isEmpty }, "\(mutant)")
    }
}
