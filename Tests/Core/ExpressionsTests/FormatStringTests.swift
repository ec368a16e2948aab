import Expressions
import Testing

struct FormatStringTests {
    static let formatted: [(String, [Value], String)] = [
        ("%@ has %d left", [.string("Ana"), .number(3)], "Ana has 3 left"),
        ("%2$i for %1$s, %1$@", [.string("Zoë"), .number(3)], "3 for Zoë, Zoë"),
        ("20%% off", [], "20% off"),
        ("%.2f|%+08.1lf|%e", [.number(2 / 3), .number(1.5), .number(1500)], "0.67|+00001.5|1.500000e+03"),
        ("%03d|%-4ld|%#x|%X", [.number(7.9), .number(-2), .number(255), .number(-1)], "007|-2  |0xff|FFFFFFFF"),
        ("%lld|%d|%hhu", [.number(1e15), .number(1e10), .number(257)], "1000000000000000|10000000000|1"),
        ("%4s|%-3.1s|%c%C", [.string("é"), .string("漢字"), .number(65), .string("ß")], "   é|漢  |Aß"),
        ("%*.*f", [.number(6), .number(1), .number(2)], "   2.0"),
        ("%d %@ %d", [.assumed("count"), .assumed("name"), .boolean(true)], "0 name 1"),
    ]

    static let refused: [(String, [Value], String)] = [
        ("%d", [], "format-mismatch"), ("%d", [.number(1), .number(2)], "format-mismatch"),
        ("%d", [.string("x")], "format-mismatch"), ("%d", [.number(.nan)], "format-mismatch"),
        ("%@", [.null], "format-mismatch"), ("%99999999999999999999$d", [.number(1)], "format-mismatch"),
        ("50%", [], "invalid-format"), ("%n", [.number(1)], "invalid-format"),
        ("%#@files@", [.number(1)], "invalid-format"), ("%99999999999999999999d", [.number(1)], "limit-exceeded"),
        ("%.2000f", [.number(1)], "limit-exceeded"), ("%1$900s%1$900s", [.string("")], "limit-exceeded"),
        ("%*s", [.number(-1e18), .string("")], "limit-exceeded"),
    ]

    @Test(arguments: formatted)
    func formats(format: String, arguments: [Value], expected: String) throws {
        #expect(try FormatString(format).format(arguments, byteLimit: 1024) == expected)
    }

    @Test(arguments: refused)
    func refuses(format: String, arguments: [Value], code: String) {
        let fault = #expect(throws: ValueFault.self) { try FormatString(format).format(arguments, byteLimit: 1024) }
        #expect(fault?.kind.rawValue == code)
    }
}
