import Expressions
import Testing

struct SyntaxTests {
    @Test(arguments: [
        ("1 + 2 * 3", "(1 + (2 * 3))"), ("(1 + 2) * 3", "((1 + 2) * 3)"), ("a - b + c", "((a - b) + c)"),
        ("a / b * c % d", "(((a / b) * c) % d)"), ("-a * !b", "((-a) * (!b))"), ("a - -b", "(a - (-b))"),
        ("-f(1)[2]", "(-f(1)[2])"), ("a + 1 ... b * 2", "((a + 1)...(b * 2))"), ("a ?? 1..<2", "(a ?? (1..<2))"),
        ("a ?? b < c", "((a ?? b) < c)"), ("a < b == c", "((a < b) == c)"), ("a != b && c", "((a != b) && c)"),
        ("a || b && c", "(a || (b && c))"), ("a || b ? c : d", "((a || b) ? c : d)"),
        ("a ? b : c ? d : e", "(a ? b : (c ? d : e))"), ("a ? b ? c : d : e", "(a ? (b ? c : d) : e)"),
        ("a ? b : c, d", "((a ? b : c), d)"), ("f(a, (b, c), [])", "f(a, (b, c), [])"),
        ("a[1...]", "a[(1...)]"), ("a[...1]", "a[(...1)]"), ("a[..<n - 1]", "a[(..<(n - 1))]"),
        ("rows[0].title.text", "(rows[0]).title.text"), ("{ a + b }", "(a + b)"),
    ])
    func precedence(text: String, expected: String) throws {
        #expect(try parse(text)?.grouped == expected)
    }

    @Test(arguments: [
        ("50%", "(50%)"), ("100% - 20", "((100%) - 20)"), ("100%-20", "((100%) - 20)"), ("50% * 2", "((50%) * 2)"),
        ("(a + 1)%", "((a + 1)%)"), ("min(50%, 9%)", "min((50%), (9%))"), ("a ? 1% : 2%", "(a ? (1%) : (2%))"),
        ("7 % 2", "(7 % 2)"), ("7%n", "(7 % n)"), ("7 % (n)", "(7 % n)"), ("7 % .5", "(7 % 0.5)"),
        ("50% % 7", "((50%) % 7)"), ("50% // 2", "(50%)"),
    ])
    func percentIsARemainderOnlyBeforeAnOperand(text: String, expected: String) throws {
        #expect(try parse(text)?.grouped == expected)
    }

    @Test(arguments: [
        (".5", "0.5"), ("2.", "2"), ("1e3", "1000"), ("25E-2", "0.25"), ("0x1F", "31"), ("007", "7"),
        ("1...2", "(1...2)"), ("a.b...c", "(a.b...c)"), ("#title.bottom", "#title.bottom"), ("$a+@b", "($a + @b)"),
        ("_größe", "_größe"), ("幅*2", "(幅 * 2)"), ("`two words`", "two words"), ("a\u{A0}+\r\n\tb", "(a + b)"),
        (#""it's""#, "'it's'"), (#"'\0\t\n\r'"#, "'\0\t\n\r'"), (#"'\u{e9}\u{1F68C}'"#, "'é🚌'"),
        (#"'\'\\\q\é'"#, #"''\qé'"#), ("'a // b'", "'a // b'"),
    ])
    func tokens(text: String, expected: String) throws {
        #expect(try parse(text)?.grouped == expected)
    }

    static let commented: [(String, String?, String?)] = [
        ("1 // one", "1", " one"), ("// 1", nil, " 1"), ("1 //a\n+ 2 //b", "(1 + 2)", "a b"),
        ("{1 //it's}", "1", "it's"), ("{1} //after", "1", "after"), ("{}", nil, nil), (" ", nil, nil),
    ]

    @Test(arguments: commented)
    func comments(text: String, syntax: String?, comment: String?) throws {
        let parsed = try ParsedExpression.parse(text, nestingLimit: 8)
        #expect(parsed.syntax?.grouped == syntax)
        #expect(parsed.comment == comment)
    }

    @Test(arguments: [("", true), (" \n", true), (" // 50%", true), ("0", false), ("http://a", false)])
    func blankOrCommentedOutAttributeIsAbsent(text: String, isAbsent: Bool) {
        #expect(ParsedExpression.isAbsent(text) == isAbsent)
    }

    @Test(arguments: [
        ("1 + ", 3, "a value is due"), ("1 2", 2, "unexpected '2'"), ("10px", 2, "'px'"), ("a * (1 + 2", 4, "no ')'"),
        ("a[1", 1, "no ']'"), ("a[1, 2]", 1, "one index"), ("a ? b", 2, "no ':'"), ("1)", 1, "unexpected ')'"),
        ("()", 0, "no value"), ("'é' + 'a", 7, "never closed"), (#"'a\u{D800}'"#, 2, "hexadecimal"),
        ("1e999", 0, "too large"), ("a = b", 2, "'==' compares"), ("2 ^ 3", 2, "pow"), ("“a”", 0, "straight quotes"),
        (".center", 0, "leading dot"), ("{a", 0, "no '}'"), ("{a} b", 4, "unexpected 'b'"),
        ("1...2...3", 5, "unexpected '...'"), ("a[1..<]", 6, "unexpected ']'"),
    ])
    func faultSaysWhatAndWhere(text: String, offset: Int, words: String) {
        let fault = #expect(throws: SyntaxFault.self) { try parse(text) }
        #expect(fault?.offset == offset)
        #expect(fault?.message.contains(words) == true)
    }

    @Test(arguments: [
        ("(", ")"), ("[", "]"), ("f(", ")"), ("a[", "]"), ("-", ""), ("!", ""), ("a ? 1 : ", ""), ("", "[0]"),
    ])
    func nestingStopsAtTheLimit(opening: String, closing: String) throws {
        func nested(_ depth: Int) -> String {
            String(repeating: opening, count: depth) + "a" + String(repeating: closing, count: depth)
        }
        #expect(try parse(nested(128)) != nil)
        for depth in [129, 20_000] {
            #expect(#expect(throws: SyntaxFault.self) { try parse(nested(depth)) }?.kind.rawValue == "limit-exceeded")
        }
    }

    @Test func longSumIsNotNesting() throws {
        #expect(try evaluate("0" + String(repeating: " + (1)", count: 2000)) == .number(2000))
    }

    @Test(arguments: [
        ("plain // text", ["plain // text"]), ("é {a + 1}!", ["é ", "3..<10 (a + 1)", "!"]),
        ("{a}{'}'}", ["0..<3 a", "3..<8 '}'"]), ("{// a} b", ["0..<6 ", " b"]),
    ])
    func textIsCutAtBraces(text: String, expected: [String]) throws {
        let parts = try TextPart.parse(text, nestingLimit: 8).map { part in
            switch part {
            case .literal(let literal): literal
            case .expression(let parsed, let range): "\(range) \(parsed.syntax?.grouped ?? "")"
            }
        }
        #expect(parts == expected)
    }

    @Test(arguments: [("a } b", 2), ("a {b", 2), ("{a} {b {c}}", 7)])
    func strayBraceInTextIsAFault(text: String, offset: Int) {
        #expect(#expect(throws: SyntaxFault.self) { try TextPart.parse(text, nestingLimit: 8) }?.offset == offset)
    }
}
