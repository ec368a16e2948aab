import Expressions
import Testing

struct HTMLTextTests {
    private func set(_ markup: String) -> AttributedText {
        HTMLText.attributedText(from: [.markup(markup)], base: AttributedText.Style(font: Font(size: 12)))
    }

    @Test(arguments: [
        ("A <b>big </b>red<i> 🚌</i>", "A big red 🚌"), ("  two \r\n <b> words</b> ", "two words"),
        ("&amp;lt; &eacute;&#233;&#xE9;&nbsp;&bogus; R&D &#xD800;", "&lt; ééé\u{A0}&bogus; R&D \u{FFFD}"),
        ("1 < 2 <3 a<b", "1 < 2 <3 a<b"), ("<p>one</p>\n<p>two</p>", "one\ntwo"),
        ("a <br/> b<BR><br>c<br>", "a\nb\n\nc"),
        ("<ol start=4><li>a<li>b</ol>c", "\t4.\ta\n\t5.\tb\nc"), ("<ul><li><b>a</b></li></ul>", "\t•\ta"),
        ("<pre>a  b\n c</pre>", "a  b\n c"), ("a<!-- <b> -->b<style>p {}</style></i><x y='>'>c", "abc"), ("", ""),
    ])
    func text(markup: String, expected: String) {
        #expect(set(markup).string == expected)
    }

    @Test func tagsStyleTheirRuns() {
        let styles = set("a<b>b<i>c</b><u>d</u><a href='x?a&amp;b'>e</a><font color=#f00>f</font><h1>g").runs.map(
            \.style)
        #expect(styles.map(\.font.weight) == [.regular, .bold, .bold, .regular, .regular, .regular, .regular, .bold])
        #expect(styles[2].font.isItalic && styles[3].isUnderlined && styles[4].link == "x?a&b")
        #expect(styles[5].color.hex == "#ff0000ff" && styles[7].font.size == 24)
    }

    @Test func piecesJoinAndAttributedTextIsKept() {
        let kept = AttributedText.Run(" <i>  ", style: .init(font: Font(size: 40)))
        let text = HTMLText.attributedText(
            from: [.markup("<"), .markup("b>a"), .attributed(AttributedText(runs: [kept])), .markup("c")], base: .init()
        )
        #expect(text.runs.map(\.text) == ["a", " <i>  ", "c"])
        #expect(text.runs[1] == kept && text.runs[2].style.font.weight == .bold)
    }

    @Test func deepNestingKeepsAFiniteSize() {
        let text = set(String(repeating: "<big>", count: 5000) + String(repeating: "</i>", count: 5000) + "a")
        #expect(text.runs.map(\.style.font.size) == [10_000])
    }
}
