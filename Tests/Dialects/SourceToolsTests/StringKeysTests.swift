import Resources
import SourceText
import SourceTools
import Testing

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
            try StringsResource(file: Array(text.utf8), name: "a.strings").table(for: "en").text(for: "b\n")
                == #"Say "\""#)
    }

    @Test(
        arguments: [
            (#"<UILabel text="{on ? strings.a : f(strings.b.c)}"/>"#, ["a", "b.c"]),
            (#"<UIView><macro name="M" value="{strings.a}"/></UIView>"#, ["a"]),
            (#"<UILabel text="{my.strings.a} {stringsb} {strings}"/>"#, []),
            (#"<UIView><constraints>{strings.a}</constraints></UIView>"#, []),
            ("\u{FEFF}<UILabel>\r\n{`strings.größe`}\r\n</UILabel>", ["größe"]),
        ] as [(String, Set<String>)])
    func onlyStringNamesAreKeys(source: String, expected: Set<String>) throws {
        #expect(try SourceTools.stringKeys(in: SourceFile(name: "a.xml", text: source), budget: Budget()) == expected)
    }

    @Test func brokenExpressionIsReportedRatherThanSkipped() {
        let file = SourceFile(name: "a.xml", text: "<UILabel\ntext=\"{strings.a +}\"/>")
        let failure = #expect(throws: ToolFailure.self) { try SourceTools.stringKeys(in: file, budget: Budget()) }
        #expect(failure?.diagnostics.map(\.line) == [2])
    }
}
