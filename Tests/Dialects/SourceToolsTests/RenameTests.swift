import SourceText
import SourceTools
import Testing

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

    @Test(arguments: [
        (#"<UIView tag="a(a)+x[a]+x[0].a"/>"#, #"<UIView tag="z(z) + x[z] + x[0].a"/>"#),
        (#"<UIView tag="`a` // a"/>"#, #"<UIView tag="z // a"/>"#),
        (#"<UILabel text="é&amp;{'é'+a}"/>"#, #"<UILabel text="&#xE9;&amp;{'&#xE9;' + z}"/>"#),
        (#"<UIView id="a"/>"#, #"<UIView id="a"/>"#),
    ])
    func onlySymbolsChange(source: String, expected: String) throws {
        #expect(try rename(source, "a", "z") == expected + "\n")
    }

    @Test func classIsRenamedWhereItTypesAParameter() throws {
        let renamed = try rename(#"<UIView><param name="p" type="Gauge"/></UIView>"#, "Gauge", "Dial")
        #expect(renamed.contains(#"<param name="p" type="Dial"/>"#))
    }

    @Test(arguments: [#"<UIView tag="a +"/>"#, #"<UILabel text="{a +}"/>"#, "<UILabel>{a +}</UILabel>"])
    func brokenExpressionStopsARename(source: String) {
        let failure = #expect(throws: ToolFailure.self) { try rename(source, "a", "z") }
        #expect(failure?.diagnostics.map(\.line) == [1])
    }
}
