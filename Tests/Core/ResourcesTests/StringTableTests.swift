import Expressions
import Resources
import SourceText
import TestSupport
import Testing

struct StringTableTests {
    private static let strings = #"""
        /* A "comment" */
        "a" = "Gr\U00FC\"ß\n\UD83D\UDE00\101"; // another
        b.c = plain;
        "same";
        "a b" = "first";  "a b" = "two
        lines";
        """#

    private static let dictionary = """
        <?xml version="1.0" encoding="UTF-8"?>
        <!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
        <plist version="1.0"><dict>
          <key>files</key><dict>
            <key>NSStringLocalizedFormatKey</key><string>%@: %#@n@</string>
            <key>n</key><dict>
              <key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
              <key>zero</key><string>none</string><key>one</key><string>%d plik</string>
              <key>few</key><string>%d pliki</string><key>other</key><string>%d plików</string>
            </dict>
          </dict>
          <key>loop</key><dict>
            <key>NSStringLocalizedFormatKey</key><string>%#@n@</string>
            <key>n</key><dict><key>other</key><string>%1$#@n@%1$#@n@</string></dict>
          </dict>
        </dict></plist>
        """

    private static let catalog = """
        {"sourceLanguage": "en", "strings": {
          "Bare": {},
          "hi": {"localizations": {"en": \(unit("Hi")), "de": \(unit("Hallo")), "de-AT": \(unit("Servus")),
            "zh-Hans": \(unit("简")), "zh-Hant": \(unit("繁")), "pt-BR": \(unit("Oi"))}},
          "tap": {"localizations": {"en": {"variations": {"device": {"ipad": \(unit("Pad")), "other": \(unit("Tap"))}}}}},
          "cats": {"localizations": {"en": {"variations": {"plural": {
            "one": \(unit("%@ has a cat")), "other": \(unit("%@ has %lld cats"))}}}}},
          "of": {"localizations": {"en": {"stringUnit": {"value": "%#@all@, %1$lld read"}, "substitutions": {
            "all": {"argNum": 2, "formatSpecifier": "lld", "variations": {"plural": {
              "one": \(unit("%arg page")), "other": \(unit("%arg pages"))}}}}}}}}}
        """

    private static func unit(_ text: String) -> String { #"{"stringUnit": {"value": "\#(text)"}}"# }

    private func table(_ text: String, name: String = "strings", locale: String = "en") throws -> StringTable {
        try StringsResource(file: Array(text.utf8), name: name).table(for: locale)
    }

    private func call(_ key: String, _ arguments: [Value], in table: StringTable, locale: String = "en") throws
        -> Value?
    {
        guard case .function(let function) = table.value(for: key, locale: locale, byteLimit: 1000) else { return nil }
        return try function.call(arguments)
    }

    @Test func aStringsFileReadsTheSameHoweverItIsSaved() throws {
        let marked = "\u{FEFF}" + Self.strings
        let saved = [
            Array(Self.strings.utf8), Array(marked.replacing("\n", with: "\r\n").utf8),
            marked.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] },
        ]
        for bytes in saved {
            let table = try StringsResource(file: bytes, name: "A.STRINGS").table(for: "en")
            #expect(table.keys == ["a", "a b", "b.c", "same"])
            #expect(table.keys.map(table.text) == ["Grü\"ß\n😀A", "two\nlines", "plain", "same"])
        }
    }

    @Test(arguments: [
        ("\"a\" = \"b\"\n\"c\" = \"d\";", "1:10"), ("\n\"a\" = \"b;", "2:7"), ("a = (b);", "1:5"), ("\n /* a", "2:2"),
        ("a = <é>;", "1:5"), ("<plist><dict>\n<key>a</key></dict></plist>", "2:1"), (#"{"a": 1}"#, "1:1"),
        (#"{"a": {"one": "x"}}"#, "1:1"), (#"{"a": {"other": "x", "singular": "y"}}"#, "1:1"), ("bplist00", "1:1"),
    ])
    func faultsHavePositions(text: String, position: String) {
        let fault = #expect(throws: Diagnostic.self) { try table(text) }
        #expect(fault?.code == "invalid-strings" && "\(fault?.line ?? 0):\(fault?.column ?? 0)" == position)
    }

    @Test(arguments: [(0.0, "none"), (1, "1 plik"), (22, "22 pliki"), (12, "12 plików")])
    func pluralsFollowTheLocale(count: Double, expected: String) throws {
        let result = try call("files", [.string("A"), .number(count)], in: table(Self.dictionary), locale: "pl-PL")
        #expect(result == .string("A: \(expected)"))
    }

    @Test func pluralsCheckTheirArguments() throws {
        let table = try table(Self.dictionary)
        #expect(table.text(for: "files") == "%@: %d plików")
        for arguments: [Value] in [[.string("A")], [.null, .number(1), .null], [.string("A"), .string("B")]] {
            #expect(
                #expect(throws: ValueFault.self) { try call("files", arguments, in: table) }?.kind.rawValue
                    == "format-mismatch")
        }
        #expect(
            #expect(throws: ValueFault.self) { try call("loop", [.number(1)], in: table) }?.kind.rawValue
                == "limit-exceeded")
    }

    @Test(arguments: [
        ("de-CH", "Hallo"), ("de_AT", "Servus"), ("zh-TW", "繁"), ("zh", "简"), ("pt", "Oi"), ("fr", "Hi"), ("", "Hi"),
    ])
    func aCatalogFallsBack(locale: String, expected: String) throws {
        #expect(try table(Self.catalog, locale: locale).text(for: "hi") == expected)
    }

    @Test func aCatalogHasVariationsAndSubstitutions() throws {
        let table = try table(Self.catalog, name: "L.xcstrings", locale: "ja")
        #expect(["Bare", "tap"].map(table.text) == ["Bare", "Tap"])
        #expect(try call("cats", [.string("Al"), .number(1)], in: table, locale: "ja") == .string("Al has a cat"))
        #expect(try call("of", [.number(1), .number(9)], in: table) == .string("9 pages, 1 read"))
        let pad = try StringsResource(file: Array(Self.catalog.utf8), name: "L.xcstrings").table(for: "en", isPad: true)
        #expect(pad.text(for: "tap") == "Pad")
    }

    @Test func pluralFormsSurviveAMerge() throws {
        var table = try table(#"{"a": "old", "n": {"one": "a file", "other": "%d files"}}"#)
        table.merge(StringTable(["a": "new", "n": "%d file(s)"]))
        #expect(table.value(for: "a", locale: "en", byteLimit: 99) == .string("new"))
        #expect(try call("n", [.number(1)], in: table) == .string("a file"))
    }

    @Test func damagedFilesAreReadOrRefusedWithTheirName() {
        var random = SeededGenerator(seed: 3)
        for _ in 0..<300 {
            var bytes = Array(random.pick([Self.strings, Self.dictionary, Self.catalog]).utf8)
            bytes[Int.random(in: bytes.indices, using: &random)] = random.pick(Array("\\\"%@<{;U0".utf8))
            do throws(Diagnostic) {
                let table = try StringsResource(file: bytes, name: "f").table(for: "en")
                #expect(table.keys.allSatisfy { table.value(for: $0, locale: "en", byteLimit: 99) != nil })
            } catch {
                #expect(error.file == "f")
            }
        }
    }
}
