import Documents
import SourceText
import TestSupport
import Testing

private func parse(_ text: String, nesting: Int = 128) throws(Diagnostic) -> JSONValue {
    try JSONValue.parse(SourceFile(name: "a.json", text: text), nesting: nesting)
}

private func written(_ write: (inout JSONWriter) -> Void) -> String {
    var writer = JSONWriter()
    write(&writer)
    return String(decoding: writer.bytes, as: UTF8.self)
}

@Suite struct JSONTests {
    static let values: [(String, JSONValue)] = [
        (#"{"a": [1, -2.5e1, true, false, null], "b": {}}"#, ["a": [1, -25, true, false, .null], "b": [:]]),
        ("\u{FEFF}\r\n 7 ", 7), (#""\u00e9\ud83d\ude00\u0000\/""#, "é😀\0/"), (#"{"a": 1, "a": 2}"#, ["a": 2]),
        ("18446744073709551615", 1.8446744073709552e19), ("1e-999", 0),
        (
            #"[100000000000000000000000, "100000000000000000000000", -9223372036854775809]"#,
            [1e23, "100000000000000000000000", -9.223372036854776e18]
        ),
    ]

    @Test(arguments: values)
    func reads(text: String, value: JSONValue) throws {
        #expect(try parse(text) == value)
    }

    /// `^` marks where the error is reported.
    @Test(arguments: [
        ("^", "the end of the text"), ("[1^,\n]", "no comma before ']'"), ("[1 ^2]", "',' or ']'"),
        ("{^a: 1}", "a key in double quotes, but found 'a'"), ("{^'a': 1}", "single quote"), (#"{"a" ^1}"#, "':'"),
        (#"{"a": 1^"#, "',' or '}'"), ("^// c\n{}", "comment"), ("[^NaN]", "'NaN'"), ("{} ^{}", "nothing after"),
        (#"[^"a]"#, "no closing quote"), ("^\"a\nb\"", #"\n"#), ("\"^\t\"", "U+0009"), (#""^\d""#, "backslash"),
        (#""^\u12""#, "escape"), (#""^\ud83d""#, "surrogate"), ("[^01]", "leading zero"), ("1.^", "a digit"),
        ("^1e999", "too large"), ("[^\u{A0}1]", "U+00A0"),
    ])
    func namesTheCauseOfAnError(marked: String, words: String) throws {
        let error = try #require(throws: Diagnostic.self) { try parse(marked.filter { $0 != "^" }) }
        #expect(error.code == "malformed-json")
        #expect(error.message.contains(words))
        #expect(error.position?.offset == marked.prefix { $0 != "^" }.utf8.count)
    }

    @Test(arguments: ["", "1"])
    func boundsNesting(core: String) throws {
        func nested(_ depth: Int) -> String {
            String(repeating: "[", count: depth) + core + String(repeating: "]", count: depth)
        }
        #expect(try parse(nested(128)).array?.count == 1)
        for depth in [129, 100_000] {
            let error = try #require(throws: Diagnostic.self) { try parse(nested(depth)) }
            #expect(error.code == "limit-exceeded" && error.message.contains("128 levels") && error.column == 129)
        }
    }

    @Test func explainsEveryRefusalAndRewritesEveryValue() throws {
        var random = SeededGenerator(seed: 2)
        let source = Array(#"{"a":[1,-0.5e3,true,null,"\u00e9\n\ud83d\ude00"],"b":{"c":123456789012345678901234}}"#)
        for _ in 0..<3000 {
            var text = source
            text[random.pick(Array(text.indices))] = random.pick(Array("{}[],:\"\\0 9-+.eu\n\0é"))
            switch Result(catching: { () throws(Diagnostic) in try parse(String(text)) }) {
            case .success(let value): #expect(try parse(written { $0.value(value) }) == value)
            case .failure(let error): #expect(error.message != "this is not valid JSON", "\(String(text))")
            }
        }
    }

    @Test(arguments: [
        (0.0, "0", "0"), (-0.0, "0", "0"), (-12, "-12", "-12"), (0.1, "0.1", "0.1"), (20.05, "20.05", "20.05"),
        (-0.0004, "-0.0004", "0"), (2.0 / 3, "0.6666666666666666", "0.667"), (-0.9996, "-0.9996", "-1"),
        (1.002, "1.002", "1.002"), (1e15, "1000000000000000", "1000000000000000"), (-1e300, "-1e+300", "-1e+300"),
        (Double.nan, "null", "null"), (Double.infinity, "null", "null"),
    ])
    func writesNumbers(value: Double, number: String, points: String) {
        #expect(written { $0.number(value) } == number)
        #expect(written { $0.points(value) } == points)
    }

    @Test func escapesTextAndSortsKeys() {
        let value: JSONValue = ["b": "\"\\\n\r\t\u{1}\u{1F}é", "a": [.null, true]]
        #expect(written { $0.value(value) } == #"{"a":[null,true],"b":"\"\\\n\r\t\u0001\u001fé"}"#)
    }
}
