import RequestSupport
import Testing

/// Swift that is not understood is either harmless, or refused.
struct SkippedCodeTests {
    private func reply(_ members: String) -> Reply {
        Reply("class Screen: UIViewController {\n\(members)\n}", ["dialect": "lima"])
    }

    private func reply(running statements: String) -> Reply {
        reply(
            """
            func loadView() {
                var gap = 4
                let label = UILabel(text: "a")
                \(statements)
                view = LMColumnView(margin: gap, label)
            }
            func grow(by lines: Int) { content.addSubview(extra) }
            func rename() { label.text = "b" }
            """)
    }

    @Test(arguments: [
        "if isWide { label.text = title }", "label.setContentHuggingPriority(.required, for: .vertical)",
        "style(label)",
        "let _ = style(label)", "gap += 4", "if isWide { gap = 20 }", "grow(by: 2)", "let spare = UILabel()",
        "sections = [Section(cells: [LMTableViewCell()])]", "NSLayoutConstraint.activate(pins)",
        "#if DEBUG\nlabel.text = \"c\"\n#endif", #"label.text = String(format: "%d items", 2)"#,
        "let field = UITextField(leftView: label)", "let gap = 1 << 4",
    ])
    func whatCouldMoveAFrameIsRefused(statements: String) {
        let reply = reply(running: statements)
        #expect(
            reply.status == 422 && ["unsupported-swift", "malformed-swift"].contains(reply.codes.first), "\(reply.text)"
        )
    }

    @Test(arguments: [
        "print(label)", "title = \"Home\"", "if isWide { label.textColor = .red }", "track(.opened)",
        "label.addGestureRecognizer(tap)", "guard isReady else { return }",
    ])
    func whatCannotIsSkipped(statements: String) {
        let reply = reply(running: statements)
        #expect(reply.status == 200 && reply.codes.contains("skipped-statement"), "\(reply.text)")
    }

    @Test func assignmentsAndOwnFunctionsAreRun() {
        let reply = reply(running: "gap = 10\nrename()")
        #expect(reply.frame("#label").first == 10 && reply.property("text", of: "#label") == "b", "\(reply.text)")
    }

    @Test func functionsRunInTheOrderThatUIKitCallsThem() {
        let reply = reply(
            """
            func makeBadge() -> UIView { return UIView() }
            func viewDidLoad() { label.text = "loaded" }
            func loadView() { view = LMColumnView(UILabel(text: "made") { label = $0 }) }
            func tapped() { label.text = "tapped" }
            """)
        #expect(reply.property("text", of: "#label") == "loaded", "\(reply.text)")
    }

    @Test(arguments: ["", "addSubview(caption)"])
    func aStoredViewDoesNotBecomeTheScreen(statement: String) {
        let reply = reply("let caption = UILabel()\nfunc setUp() { caption.text = \"a\"\n\(statement) }")
        #expect(reply.codes == ["unsupported-swift"])
    }
}
