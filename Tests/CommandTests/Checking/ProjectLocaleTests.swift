import Documents
import TestSupport
import Testing

@Suite(.serialized)
struct ProjectLocaleTests {
    /// The layout's text is cut off in the folder that is named first, and fits in the others.
    @Test(arguments: [
        (["Base", "en-GB"], "en"), (["es-419", "es"], "es-MX"), (["no", "en"], "nb"),
        (["zh-Hant", "zh-Hans"], "zh-HK"),
        (["zh_TW", "zh-Hans"], "zh-Hant"), (["pt-PT", "pt"], "pt-AO"), (["pt-BR", "en"], "pt-PT"),
        (["German", "English"], "de"), (["de-CH", "de"], "de-CH"), (["en", "de"], "fr"),
    ])
    func aLocaleTakesItsNearestFolder(folders: [String], locale: String) throws {
        let folder = try ScratchFolder([
            "Home.xml": SampleApp.home, "\(folders[0]).lproj/Localizable.strings": SampleApp.long,
            "\(folders[1]).lproj/Localizable.strings": SampleApp.short,
        ])
        #expect(try CheckRun(". --locales \(locale)", in: folder).open == ["truncated-text \(locale)"])
    }

    @Test(arguments: [
        ("A.xml", #"<UILabel text="{strings.hi}"/>"#, ""), ("A.xml", "<UILabel/>", "UILabel { text: locale('hi'); }"),
        ("A.htll", #"(in (label '((text . (localized "hi" "")))) 'self.view)"#, ""),
        ("A.swift", #"UILabel(text: NSLocalizedString("hi", comment: ""))"#, ""),
    ])
    func aLoneFileFindsTheStringsBesideIt(name: String, source: String, stylesheet: String) throws {
        let folder = try ScratchFolder([
            name: source, "a.less": stylesheet, "de.lproj/Localizable.strings": #""hi" = "Hallo";"#,
        ])
        let run = try framewright("frames \(name) --stylesheet a.less --locale de", in: folder)
        #expect(run.output.contains(#""text":"Hallo""#), "\(run.errors)")
    }

    @Test(arguments: [false, true])
    func englishIsAXIBsOwnTextAndNotThatOfAnotherRegion(hasOutlet: Bool) throws {
        let folder = try ScratchFolder([
            "Base.lproj/Main.xib": SampleApp.xib(text: "Save all of your changes", hasOutlet: hasOutlet),
            "en-GB.lproj/Main.strings": #""a-1.text" = "Save";"#,
        ])
        #expect(try CheckRun(".", in: folder).open == ["truncated-text en"])
    }

    @Test func aXIBHasATableOfItsOwnBesideIt() throws {
        let unit = #"{"stringUnit": {"state": "translated", "value": "Tout enregistrer"}}"#
        let folder = try ScratchFolder([
            "Base.lproj/Main.xib": SampleApp.xib(text: "Save"), "de.lproj/Main.strings": #""a-1.text" = "Ja";"#,
            "it.lproj/Localizable.strings": SampleApp.short,
            "mul.lproj/Main.xcstrings": #"{"strings": {"a-1.text": {"localizations": {"fr": \#(unit)}}}}"#,
        ])
        let run = try CheckRun(".", in: folder)
        #expect(run.open == ["truncated-text fr"])
        #expect(run.report["coverage"]?["locales"] == ["found": ["de", "fr", "it"], "checked": ["de", "en", "fr"]])
    }

    @Test(arguments: ["de", "German", "\"de\""])
    func aXIBsOwnTextIsInTheProjectsDevelopmentLanguage(region: String) throws {
        let folder = try ScratchFolder([
            "App/Base.lproj/A.xib": SampleApp.xib(text: "Alle Änderungen sichern"),
            "App/en.lproj/A.strings": #""a-1.text" = "Save";"#,
            "App.xcodeproj/project.pbxproj": "{\n\t\t\tdevelopmentRegion = \(region);\n}",
        ])
        #expect(try CheckRun(".", in: folder).open == ["truncated-text de"])
    }

    @Test func aCataloguesSourceLanguageIsChecked() throws {
        let unit = #"{"stringUnit": {"state": "translated", "value": "Ja"}}"#
        let folder = try ScratchFolder([
            "Home.xml": SampleApp.home.replacing("strings.save", with: "strings.saveAllOfYourChanges"),
            "Localizable.xcstrings":
                #"{"sourceLanguage": "en", "strings": {"saveAllOfYourChanges": {"localizations": {"de": \#(unit)}}}}"#,
        ])
        #expect(try CheckRun(".", in: folder).open == ["truncated-text en"])
    }

    @Test func aLanguageThatNoScreenUsesIsFoundAndNotChecked() throws {
        let folder = try SampleApp.folder([
            "App/Home.xml": nil, "App/A.xib": SampleApp.xib(text: "Label", hasOutlet: true),
        ])
        let coverage = try CheckRun("App", in: folder).report["coverage"]
        #expect(coverage?["locales"] == ["found": ["de", "en"], "checked": ["en"]])
        let lines = try framewright("check App", in: folder).output.split(separator: "\n")
        #expect(lines.contains { $0.hasSuffix("in which no translation was laid out: de") })
        #expect(lines.last?.hasPrefix("coverage: 0 of 1 text tested") == true)
    }

    @Test func aBrokenTableSpoilsOnlyItsOwnLocale() throws {
        let folder = try SampleApp.folder([
            "App/de.lproj/Localizable.strings": #""save" = "#, "App/fr.lproj/Localizable.strings": SampleApp.long,
        ])
        #expect(try CheckRun("App", in: folder).open == ["truncated-text fr", "invalid-source de"])
    }

    @Test(arguments: [
        ("Main.storyboard", #"<document targetRuntime="iOS.CocoaTouch"/>"#, "no-scene"),
        ("A~ipad.xib", SampleApp.xib(text: "Hi"), "no-device"), ("A.xml", "<UIView width='x'/>", "invalid-source"),
    ])
    func aCheckThatLaysOutNothingFails(name: String, source: String, reason: String) throws {
        let run = try CheckRun("\(name) --fail-on never --ignore invalid-source", in: ScratchFolder([name: source]))
        #expect(run.status == 1 && run.skipped == [.string(reason)])
        #expect(run.report["diagnostics"]?.array?.first?["code"] == "nothing-checked")
    }
}
