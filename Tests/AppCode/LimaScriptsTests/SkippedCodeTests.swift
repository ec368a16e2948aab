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
            var label: UILabel!
            func loadView() {
                var gap = 4
                label = UILabel(text: "a")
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
        "let _ = style(label)", "gap += measure()", "if isWide { gap = 20 }", "grow(by: 2)", "let spare = UILabel()",
        "sections = [Section(cells: [LMTableViewCell()])]", "NSLayoutConstraint.activate(pins)",
        #"label.text = String(format: "%d items", count)"#, "items.forEach { label.text = $0 }",
        "for item in items { gap += 1 }", "UIView.animate { label.isHidden = true }", "label.titleLabel.sizeToFit()",
        "var gaps = [9, 1]\ngaps.sort()\ngap = gaps[0]", "var size = CGSize()\nsize.width = 3\ngap = size.width",
        "for text in [\"b\", \"c\"] { if isWide { continue }\nlabel.text = text }",
        "(isWide ? label : nil)?.text = \"b\"",
        "if isWide { view = LMRowView() }", "switch kind { case .one: gap = 1\ndefault: break }",
        "let field = UITextField(leftView: label)", "let gap = 1 << 4",
    ])
    func whatCouldMoveAFrameIsRefused(statements: String) {
        let reply = reply(running: statements)
        #expect(
            reply.status == 422 && reply.codes.contains { ["unsupported-swift", "unknown-function"].contains($0) },
            "\(reply.text)"
        )
    }

    @Test(arguments: [
        "print(label)", "title = \"Home\"", "if isWide { label.textColor = .red }", "track(.opened)",
        "label.addGestureRecognizer(tap)", "guard isReady else { return }", "label.delegate = self",
        "UIView.animate { label.alpha = 0 }", "navigationItem.title = name", "button.on(.tap) { label.text = name }",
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
