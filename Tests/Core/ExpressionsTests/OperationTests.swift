import Expressions
import Testing

struct OperationTests {
    @Test(arguments: [
        ("7 / 2", "3.5"), ("1 / 3", "0.3333333333333333"), ("0.1 + 0.2", "0.3"), ("-7.5 % 2", "-1.5"),
        ("-0", "0"), ("1e20", "1e+20"), ("true + true", "2"), ("!3", "false"), ("2 && 0", "false"), ("0 || 2", "true"),
        ("2 <= 2", "true"), ("2 < 2", "false"), ("2 >= 3", "false"), ("3 > 2", "true"), ("0.5 ? 'a' : 'b'", "a"),
        ("round(2.5), round(-2.5), floor(-1.5), ceil(1.2), abs(-2), sqrt(9)", "[3, -3, -2, 2, 2, 3]"),
        ("pow(2, 10), mod(7, 4), min(3, 1, 2), max(1, 2, 3)", "[1024, 3, 1, 3]"),
        ("sin(0), cos(0), tan(0), asin(1) / atan(1), acos(-1) / atan2(1, 0)", "[0, 1, 0, 2, 2]"),
        ("rgb(255, 0, 300)", "#ff00ffff"), ("rgba(0, 128, 0, 0.2)", "#00800033"),
    ])
    func numbers(text: String, expected: String) throws {
        #expect(try evaluate(text)?.text == expected)
    }

    @Test(arguments: [
        ("'a' + 1", "a1"), ("true + 'a'", "truea"), ("'n: ' + [1, 2]", "n: [1, 2]"), ("[1] + [[2], 3]", "[1, [2], 3]"),
        ("[1, 2], 3, (4, 5)", "[1, 2, 3, 4, 5]"), ("[4, 5, 6][1.9]", "5"), ("[4, 5, 6][1...]", "[5, 6]"),
        ("[4, 5, 6][...1]", "[4, 5]"), ("[4, 5, 6][1..<2]", "[5]"), ("'a🇳🇴é'[1]", "🇳🇴"), ("'hello'[1...3]", "ell"),
        ("user.name", "Ana"), ("user.home.town", "Oslo"), ("user['age']", "30"), ("user['x'] ?? 'none'", "none"),
        ("0 ?? 1", "0"), ("nil.name", "nil"), ("[user][0].name", "Ana"), ("box.size.width + box.origin.y", "5"),
        ("'%@ is %d'(user.name, user.age)", "Ana is 30"), ("guess + 1", "1"), ("guess.name + '!'", "guess.name!"),
    ])
    func textAndCollections(text: String, expected: String) throws {
        #expect(try evaluate(text)?.text == expected)
    }

    @Test(arguments: [
        ("1", "true", true), ("'1'", "1", false), ("nil", "nil", true), ("nil", "0", false),
        ("[1, 'a']", "[true, 'a']", true), ("[1]", "[1, 1]", false), ("rgb(255, 0, 0)", "'#f00'", true),
        ("'red'", "rgb(255, 0, 0)", true), ("0 / 0", "0 / 0", false),
    ])
    func equality(left: String, right: String, isEqual: Bool) throws {
        #expect(try evaluate("\(left) == \(right)") == .boolean(isEqual))
        #expect(try evaluate("\(left) != \(right)") == .boolean(!isEqual))
    }

    @Test(arguments: [
        ("'a' < 'b'", "type-mismatch"), ("'a' * 2", "type-mismatch"), ("'a' + nil", "type-mismatch"),
        ("nil + 1", "type-mismatch"), ("[1] + 1", "type-mismatch"), ("3[0]", "type-mismatch"),
        ("3(1)", "type-mismatch"), ("min(1)", "argument-count"), ("sqrt()", "argument-count"),
        ("rgb(1, 2)", "argument-count"), ("[1][1]", "out-of-bounds"), ("[1][-1]", "out-of-bounds"),
        ("[1][1e300]", "out-of-bounds"), ("[1][0 / 0]", "out-of-bounds"), ("1..<1", "out-of-bounds"),
        ("2...1", "out-of-bounds"), ("'ab'[1...2]", "out-of-bounds"), ("[1][...1e300]", "out-of-bounds"),
        ("user.nmae", "unknown-member"), ("long + long", "limit-exceeded"), ("[long] + [long]", "limit-exceeded"),
    ])
    func faults(text: String, code: String) {
        #expect(#expect(throws: ValueFault.self) { try evaluate(text) }?.kind.rawValue == code)
    }

    @Test func unknownMemberSuggestsTheNearest() {
        #expect(#expect(throws: ValueFault.self) { try evaluate("user.nmae") }?.suggestion == "name")
    }
}
