import SourceText
import SourceTools
import Testing

struct RenameTests {
    private func rename(_ source: String, _ old: String, _ new: String) throws(ToolFailure) -> String {
        let file = SourceFile(name: "a.xml", text: source)
        if let text = try rename(["a.xml": source], old, new)["a.xml"] { return text }
        return try SourceTools.format(file, budget: Budget())
    }

    private func rename(
        _ files: [String: String], _ old: String, _ new: String, beside others: [String: String] = [:],
        knowsAllLayouts: Bool = true
    ) throws(ToolFailure) -> [String: String] {
        try Renaming(from: old, to: new) { Budget() }.apply(
            to: files.map { SourceFile(name: $0, text: $1) }, beside: others.map { SourceFile(name: $0, text: $1) },
            knowsAllLayouts: knowsAllLayouts)
    }

    private let card = #"<UIView><param name="a" type="String"/><UILabel text="{a}"/></UIView>"#
    private let caller = #"<UIView><UIView template="Card.xml" a="a"/><Gauge a="1"/></UIView>"#

    @Test func aParameterChangesWithItsCallers() throws {
        let texts = try rename(["Card.xml": card, "Main.xml": caller, "Other.xml": #"<Gauge a="1"/>"#], "a", "z")
        #expect(texts.keys.sorted() == ["Card.xml", "Main.xml"])
        #expect(texts["Card.xml"]?.contains(#"<param name="z""#) == true)
        // The parameter is text, so its value is no symbol; and the gauge's attribute is its own.
        #expect(
            texts["Main.xml"]?.contains(#"z="a""#) == true && texts["Main.xml"]?.contains(#"<Gauge a="1"/>"#) == true)
    }

    @Test func nothingChangesIfAFileThatSharesTheNameCannot() {
        let attempts: [() throws -> [String: String]] = [
            { try rename(["Card.xml": card], "a", "z", beside: ["Main.xml": caller]) },
            { try rename(["Main.xml": caller], "a", "z", beside: ["Card.xml": card]) },
            { try rename(["Card.xml": card], "a", "z", knowsAllLayouts: false) },
        ]
        for attempt in attempts {
            #expect(
                #expect(throws: ToolFailure.self, performing: attempt)?.diagnostics.map(\.code) == ["incomplete-rename"]
            )
        }
    }

    @Test func screensThatOnlyShareATemplateKeepTheirOwnMacros() throws {
        let screen = #"<UIView template="Base.xml" top="a"><macro name="a" value="1"/></UIView>"#
        let texts = try rename(["A.xml": screen], "a", "z", beside: ["B.xml": screen, "Base.xml": "<UIView/>"])
        #expect(texts.keys.sorted() == ["A.xml"])
    }

    @Test(arguments: [
        (#"<UIView top="a + z"/>"#, "z"), (#"<UIView top="a"><macro name="z" value="1"/></UIView>"#, "z"),
        (#"<UIView top="a"/>"#, "width"), (#"<UIView top="a"/>"#, "parent"), (#"<UIView top="a" tag="1"/>"#, "tag"),
        (#"<UILabel textAlignment="a"/>"#, "center"),
        (#"<UIView a="1"><param name="a" type="Int"/></UIView>"#, "alpha"),
        (#"<UIView a="1"><param name="a" type="Int"/></UIView>"#, "two words"),
        (#"<UIView id="v"><constraints>v.width == a;</constraints></UIView>"#, "two words"),
    ])
    func aNameThatWouldBeCapturedIsRefused(source: String, new: String) {
        let failure = #expect(throws: ToolFailure.self) { try rename(source, "a", new) }
        #expect(failure?.diagnostics.first?.code == "invalid-name")
    }

    @Test(arguments: [
        (#"<UIView a="1"><param name="a" type="Int"/><UIView tag="parent.a"/></UIView>"#, "a", #"tag="parent.z""#),
        (##"<UIView id="v" a="1"><param name="a" type="Int"/><UIView tag="#v.a"/></UIView>"##, "a", ##"tag="#v.z""##),
        (#"<UIView><param name="a" type="CGSize"/><UIView top="a.width"/></UIView>"#, "a", #"top="z.width""#),
        (#"<UIView><param name="a" type="UIImage"/><UIImageView image="a"/></UIView>"#, "a", #"image="z""#),
        (#"<UILabel textAlignment="center" tag="center"/>"#, "center", "tag=\"z\"\n    textAlignment=\"center\""),
        (#"<UIView alpha="tag" tag="tag"/>"#, "tag", "alpha=\"tag\"\n    tag=\"z\""),
        (
            #"<UIView id="a"><constraints><![CDATA[View(a).width <= (a) * a.height ^ self.a; // a]]></constraints></UIView>"#,
            "a", "<![CDATA[View(a).width <= (z) * a.height ^ self.z; // a]]>"
        ),
    ])
    func aNameChangesWhereItMeansTheSymbol(source: String, old: String, expected: String) throws {
        #expect(try rename(source, old, "z").contains(expected))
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
