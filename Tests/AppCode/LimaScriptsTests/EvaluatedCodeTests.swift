import Documents
import RequestSupport
import SourceText
import Testing

/// Loops, helpers and types in a Lima file, with names from `state`.
struct EvaluatedCodeTests {
    private static let fields: JSONValue = [
        "dialect": "lima", "state": ["n": 2, "user": ["name": "Ada"]], "constants": ["Theme": ["Gap": ["small": 5]]],
    ]

    /// Each source gives a column with no spacing, and the heights are its children's.
    @Test(arguments: [
        ("column { for h in [1, 2] { UIView(height: h * n) } }", [2.0, 4]),
        ("column { for i in 1...3 where i != 2 { UIView(height: i) } }", [1, 3]),
        ("let isTall = false\ncolumn { if isTall { UIView(height: 9) } else { UIView(height: 3) } }", [3]),
        ("func bar(_ h: CGFloat = 7) -> UIView { UIView(height: h + n) }\ncolumn { bar(); bar(1) }", [9, 3]),
        ("let c = column()\n[4, 5].forEach { c.addSubview(UIView(height: $0)) }", [4, 5]),
        ("var h = n\nh += 1\ncolumn { UIView(height: h) }", [3]),
        ("enum Size { static var bar: CGFloat = 6 }\ncolumn { UIView(height: Size.bar) }", [6]),
        (
            "extension CGFloat { static let bar: CGFloat = 6 }\ncolumn { UIView(height: .bar); UIView(height: .bar * 2) }",
            [6, 12]
        ),
        ("column { UIView(height: Theme.Gap.small) }", [5]),
        ("let size = CGSize(width: 1, height: n)\ncolumn { UIView(height: size.height) }", [2]),
        ("var h = 1\n#if DEBUG\nh = 2\n#endif\ncolumn { UIView(height: h) }", [1]),
        ("class Bar: UIView { init(_ h: Int) { super.init(frame: .zero); height = h * n } }\ncolumn { Bar(4) }", [8]),
        (
            "let c = column()\nfunc add(_ i: Int) { if i > 0 { c.addSubview(UIView(height: i)); add(i - 1) } }\nadd(3)",
            [3, 2, 1]
        ),
    ])
    func codeIsRun(source: String, heights: [Double]) {
        let start = "LMColumnView(verticalAlignment: .top, spacing: 0)"
        let reply = Reply(source.replacing("column()", with: start).replacing("column", with: start), Self.fields)
        #expect(reply.childFrames().map { $0[3] } == heights && reply.codes.isEmpty, "\(reply.text)")
    }

    @Test func aScreenIsFoundAfterItsHelpers() {
        let source = """
            private let margin: CGFloat = 3
            struct User { var name = "" }
            func makeLabel(_ text: String) -> UILabel { let label = UILabel(text: text); return label }
            class Row: LMRowView { init(of user: User) { super.init(frame: .zero); addSubview(makeLabel(user.name)) } }
            class Screen: UIViewController {
                var user: User!
                lazy var heading = makeLabel("Hi".uppercased())
                override func loadView() { view = LMColumnView(margin: margin) { heading; Row(of: user); Row(of: user) } }
            }
            """
        let reply = Reply(source, Self.fields)
        let texts = ["#heading", "#label", "#label_2"].map { reply.property("text", of: $0) }
        #expect(texts == ["HI", "Ada", "Ada"] && reply.frame("#heading").first == 3, "\(reply.text)")
    }

    @Test func aSubclassOfAContainerIsItsOwnRoot() {
        let source = "class Row: LMRowView { init() { super.init(frame: .zero); margin = n; addSubview(UIView()) } }"
        #expect(Reply(source, Self.fields).frame("0") == [2, 2, 316, 476])
    }

    private static let largeSources: [String] = [
        "LMColumnView(spacing: 0) {\n" + String(repeating: "UIView(height: n)\n", count: 3000) + "}",
        "LMColumnView(spacing: 0, " + String(repeating: "UIView(height: n), ", count: 3000) + ")",
        "let c = LMColumnView(spacing: 0)\n"
            + (0..<3000).map { "let v\($0) = UIView(height: n); c.addSubview(v\($0))\n" }.joined(),
        "LMColumnView(spacing: 0) { for _ in 0..<3000 { UIView(height: n) } }",
    ]

    @Test(arguments: largeSources.indices)
    func thousandsOfViewsAreAllMade(form: Int) {
        let reply = Reply(Self.largeSources[form], Self.fields)
        #expect(reply.frame("2999") == [0, 5998, 320, 2], "\(reply.messages)")
    }

    @Test(arguments: [
        "while true {}", "func f() { f() }\nf()", "for _ in 0..<2_000_000_000 {}",
        "var a = \"a\"\nwhile true { a += a }",
        "var a = [1]\nwhile true { a += a }", "while true { UIView() }",
    ])
    func endlessCodeMeetsALimit(source: String) {
        var limits = Limits()
        limits.memoryBytes = 2 << 20
        #expect(Reply(source, Self.fields, limits: limits).codes == ["limit-exceeded"])
    }
}
