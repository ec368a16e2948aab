import Resources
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

struct RenameTests {
    private func rename(_ source: String, _ old: String, _ new: String) throws(ToolFailure) -> String {
        try SourceTools.rename(SourceFile(name: "a.xml", text: source), from: old, to: new, budget: Budget())
    }

    @Test(arguments: [
        (#"<UIView tag="a=='a'?b.a:(a)+ab"/>"#, "z", #"<UIView tag="z == 'a' ? b.a : z + ab"/>"#),
        (#"<UILabel text="a {a}">a {a+1}</UILabel>"#, "z", #"<UILabel text="a {z}">a {z+1}</UILabel>"#),
        (#"<UIView a="a"/>"#, "two words", #"<UIView a="`two words`"/>"#),
        (#"<Gauge userName="a"/>"#, "z", #"<Gauge userName="a"/>"#),
        (#"<UIView tintColor="on ? a : red"/>"#, "z", #"<UIView tintColor="on ? z : red"/>"#),
        (#"<UIView tintColor="a-green"/>"#, "z", #"<UIView tintColor="a-green"/>"#),
        (#"<UILabel><a href="a">{a}</a></UILabel>"#, "z", "<UILabel>\n    <a href=\"a\">{z}</a>\n</UILabel>"),
        (
            #"<UIView><macro name="M" value="a"/></UIView>"#, "z",
            "<UIView>\n    <macro name=\"M\" value=\"z\"/>\n</UIView>"
        ),
    ])
    func wholeSymbolsAreRenamed(source: String, new: String, expected: String) throws {
        #expect(try rename(source, "a", new) == expected + "\n")
    }

    @Test func classIsRenamed() throws {
        #expect(try rename("<Gauge><GaugeBar/></Gauge>", "Gauge", "Dial") == "<Dial>\n    <GaugeBar/>\n</Dial>\n")
    }

    @Test(arguments: ["", "dial", "My Dial", "A b=\"1\"", "A/><B"])
    func badClassNameIsRefused(name: String) {
        let failure = #expect(throws: ToolFailure.self) { try rename("<Gauge/>", "Gauge", name) }
        #expect(failure?.diagnostics.map(\.code) == ["invalid-name"])
    }
}

struct StringKeysTests {
    @Test func keysAreFoundWhereverExpressionsStand() throws {
        let source = #"""
            <UIView note="strings.no" hint="{strings.a}"><!-- {strings.no} -->
                <UILabel text="{strings.b(n)} strings.no {'strings.no'}"/><UILabel text="// {strings.no}"/>
                <UILabel><b>{`strings.c\nd`}</b></UILabel><UISegmentedControl items="strings.e, strings.a"/>
            </UIView>
            """#
        let keys = try SourceTools.stringKeys(in: SourceFile(name: "a.xml", text: source), budget: Budget())
        #expect(keys == ["a", "b", "c\nd", "e"])
    }

    @Test func stringsFileIsSortedAndReadsBack() throws {
        let text = SourceTools.stringsFile(keys: ["b\n", "a"], values: StringTable(["b\n": #"Say "\""#, "c": "x"]))
        #expect(text == #""a" = "a";"# + "\n" + #""b\n" = "Say \"\\\"";"# + "\n")
        #expect(
            try StringTable(file: Array(text.utf8), name: "a.strings", locale: "en").text(for: "b\n") == #"Say "\""#)
    }
}
