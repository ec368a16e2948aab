import SourceText
import SourceTools
import Testing

func format(_ source: String) throws(ToolFailure) -> String {
    try SourceTools.format(SourceFile(name: "a.xml", text: source), budget: Budget())
}

struct FormatTests {
    @Test(arguments: [
        ("{(1+2)*3}", "(1 + 2) * 3"), ("((a*b))+max(c,2.50)", "a * b + max(c, 2.5)"), ("on ?1 :2", "on ? 1 : 2"),
        ("a % -b", "a% - b"), ("a%(-b)", "a % (-b)"), ("a%(b)", "a % b"), ("a%('x'[0])", "a % ('x'[0])"),
        ("(50%) (x)", "(50%)(x)"), ("50% (x)", "50 % x"), ("(-a)%", "(-a)%"), ("- -a", "-(-a)"),
        ("a-(b-c)", "a - (b - c)"), ("(a-b)-c", "a - b - c"), ("'a'+(1+2)", "'a' + (1 + 2)"),
        ("(a?b:c)?d:(e?f:g)", "(a ? b : c) ? d : e ? f : g"), ("(a>b)==c", "(a > b) == c"),
        ("x[1...2]+x[...1]+x[(1)...]", "x[1 ... 2] + x[...1] + x[1...]"), ("a...('b')", "a ... ('b')"),
        ("(a).b+x[0].c", "(a).b + x[0].c"), ("(1,2),[3,(4,5)]", "(1, 2), [3, (4, 5)]"),
        ("`a`+`b c`+`1`", "a + `b c` + `1`"), ("0x10+.50+1e3+1e300", "16 + 0.5 + 1000 + 1e+300"),
        (#"&quot;it's\u{41}\n\\\u{1}&quot;"#, #"'it\'sA\n\\\u{1}'"#), ("'a&#10;b&#9;'", #"'a\nb\t'"#),
        ("{2*x//twice}", "2 * x // twice"), ("{1 //a&#10;b}", "1 // a b"), (" //3+3 ", "// 3+3"),
    ])
    func expressionIsReprinted(source: String, expected: String) throws {
        #expect(try format(#"<UIView top="\#(source)"/>"#) == "<UIView top=\"\(expected)\"/>\n")
    }

    @Test(arguments: [
        (#"<UILabel text=" a+b {a+b} "/>"#, #"<UILabel text=" a+b {a + b} "/>"#),
        (#"<UILabel text="a&#10;b&#9;é"/>"#, #"<UILabel text="a&#xA;b&#x9;&#xE9;"/>"#),
        (#"<Gauge tintColor="sea-green"/>"#, #"<Gauge tintColor="sea-green"/>"#),
        (#"<Gauge rimColor="rgb(1,2,3)"/>"#, #"<Gauge rimColor="rgb(1, 2, 3)"/>"#),
        (#"<Gauge isLit="a>b"/>"#, #"<Gauge isLit="a > b"/>"#),
        (#"<Gauge issue="a-b"/>"#, #"<Gauge issue="a-b"/>"#),
        (#"<Gauge mood="'{a+b}'"/>"#, #"<Gauge mood="'{a+b}'"/>"#),
        ("\u{FEFF}<?xml version=\"1.0\"?>\r\n<UIView>\r\n</UIView>", "<UIView/>"),
        ("<UILabel>\n  Sum  {1+1} ]]&gt;\n</UILabel>", "<UILabel>Sum {1+1} ]]&gt;</UILabel>"),
        ("<!--a <b>--><UIView><!--b--></UIView><!--c-->", "<!-- a <b> -->\n<UIView><!-- b --></UIView>\n\n<!-- c -->"),
        ("<UILabel><b>a</b><i>b</i> <u> </u></UILabel>", "<UILabel>\n    <b>a</b><i>b</i> <u> </u>\n</UILabel>"),
        (
            "<!--<!DOCTYPE--><!DOCTYPE UIView [<!--a--><?b?>] ><?c d?><UIView><?e  f?></UIView><?g?>",
            "<!-- <!DOCTYPE -->\n<!DOCTYPE UIView [<!--a--><?b?>] >\n<?c d?>\n<UIView>\n    <?e  f?>\n</UIView>\n\n<?g?>"
        ),
        ("<!--a\n  <b>\n\n    <c/>\n  </b>--><UIView/>", "<!-- a\n<b>\n\n  <c/>\n</b> -->\n<UIView/>"),
        ("<UILabel>a<!--x-->b<UIView/>c</UILabel>", "<UILabel>\n    a<!-- x -->b\n    <UIView/>c\n</UILabel>"),
        (
            "<UILabel><ol><li>wash</li></ol><br/></UILabel>",
            "<UILabel>\n    <ol>\n        <li>wash</li>\n    </ol>\n    <br/>\n</UILabel>"
        ),
        (
            "<UIView><constraints>\r\n a.top>=b.top+1  // é\n\t<![CDATA[a<b]]></constraints></UIView>",
            "<UIView>\n    <constraints>\n a.top>=b.top+1  // é\n\t<![CDATA[a<b]]></constraints>\n</UIView>"
        ),
        (
            #"<Gauge n="a+b" alpha="1"><UIView/><macro value="8" name="M"/><!--n--><param type="Int" name="n"/></Gauge>"#,
            """
            <Gauge
                alpha="1"
                n="a + b">

                <!-- n -->
                <param name="n" type="Int"/>
                <macro name="M" value="8"/>

                <UIView/>
            </Gauge>
            """
        ),
    ])
    func fileIsFormatted(source: String, expected: String) throws {
        #expect(try format(source) == expected + "\n")
        #expect(try format(expected) == expected + "\n")
    }

    @Test func everyFaultIsReportedWithItsPosition() {
        let failure = #expect(throws: ToolFailure.self) {
            try format("<Gauge width=\"3 apples\"\n  height=\"a | b\" rimColor=\"rgba(1, 2, 3)\"/>")
        }
        #expect(failure?.diagnostics.map { [$0.line, $0.column] } == [[1, 17], [2, 13], [2, 28]])
    }

    @Test func indentationCountsAgainstTheBudget() {
        var limits = Limits()
        limits.memoryBytes = 1 << 20
        let (opening, closing) = (String(repeating: "<UIView>", count: 120), String(repeating: "</UIView>", count: 120))
        let file = SourceFile(name: "a.xml", text: opening + String(repeating: "a\n", count: 5000) + closing)
        let failure = #expect(throws: ToolFailure.self) { try SourceTools.format(file, budget: Budget(limits)) }
        #expect(failure?.diagnostics.map(\.code) == ["limit-exceeded"])
    }

    @Test func deepestExpressionStillParsesOnceFormatted() throws {
        let once = try format("<UIView top=\"\(String(repeating: "-", count: 100))a\"/>")
        #expect(try format(once) == once)
    }
}
