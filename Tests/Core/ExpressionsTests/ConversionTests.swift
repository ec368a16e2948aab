import Expressions
import Testing

struct ConversionTests {
    static let edges = EnumType(name: "Edge", cases: ["top", "left", "bottom"])
    static let point = ValueType.structure(StructureType(name: "CGPoint", fields: [("x", 0), ("y", 0)]))

    static let converted: [(Value, ValueType, String)] = [
        (.number(-2.9), .number(.integer), "-2"), (.boolean(true), .points, "1"), (.number(0.1), .boolean, "true"),
        (.number(3), .string, "3"), (.null, .string, ""), (.string("brand"), .color, "#123456ff"),
        (.string("left"), .enumeration(edges), "left"), (.string("top"), .options(edges), "[top]"),
        (.array([.string("top"), .string("left"), .string("top")]), .options(edges), "[left, top]"),
        (.numbers(["y": 2]), point, "[x: 0, y: 2]"), (.string("red"), .array(of: .color), "[#ff0000ff]"),
        (.null, .array(of: .string), "nil"), (.string(""), .image, "nil"),
        (
            .string("dark"), .visualEffect(styles: EnumType(name: "Style", cases: ["dark"])),
            "[effect: UIBlurEffect, style: dark]"
        ),
        (.assumed("a"), .points, "0"), (.assumed("a"), .boolean, "false"), (.assumed("a"), .color, "#00000000"),
        (.assumed("a.b"), .selector, "a.b"),
    ]

    static let refused: [(Value, ValueType, String)] = [
        (.string("3"), .points, "type-mismatch"), (.null, .points, "type-mismatch"),
        (.string("true"), .boolean, "type-mismatch"), (.number(1), .color, "type-mismatch"),
        (.string("#12"), .color, "unknown-color"), (.string("mauve"), .color, "unknown-color"),
        (.string("nowhere"), .image, "unknown-image"), (.string("Left"), .enumeration(edges), "unknown-name"),
        (.enumCase("top", of: EnumType(name: "Other", cases: ["top"])), .enumeration(edges), "type-mismatch"),
        (.numbers(["z": 1]), point, "unknown-member"), (.number(1), point, "type-mismatch"),
    ]

    @Test(arguments: converted)
    func conversion(value: Value, type: ValueType, expected: String) throws {
        #expect(try value.converted(to: type, in: SampleContext()).text == expected)
    }

    @Test(arguments: refused)
    func refusal(value: Value, type: ValueType, code: String) {
        #expect(
            #expect(throws: ValueFault.self) { try value.converted(to: type, in: SampleContext()) }?.kind.rawValue
                == code)
    }

    @Test(arguments: [
        Value.string("logo"), .object(["name": .string("logo")]),
        .object(["name": .string("logo"), "width": .number(30), "height": .number(20)]),
    ])
    func imageTakesItsSize(value: Value) throws {
        let logo = Image(name: "logo", size: Size(width: 30, height: 20))
        #expect(try value.converted(to: .image, in: SampleContext()) == .image(logo))
    }

    @Test(arguments: ["tapped", "tapped:", "_drag2:withEvent:", "move::", "öffnen:", ""])
    func selector(text: String) throws {
        #expect(try Value.string(text).converted(to: .selector, in: SampleContext()) == .string(text))
    }

    @Test(arguments: ["tapped()", "tapped(_:)", "#selector(tapped)", "did tap", "2taps", "a:b", ":", ":a:", "self.tap"])
    func malformedSelectorIsRefused(text: String) {
        let fault = #expect(throws: ValueFault.self) {
            try Value.string(text).converted(to: .selector, in: SampleContext())
        }
        #expect(fault?.message.contains("'\(text)' is no selector") == true)
    }

    @Test(arguments: [
        ("#f80", "#ff8800ff"), ("#F808", "#ff880088"), ("#0a0B0c", "#0a0b0cff"), ("#0a0b0c0d", "#0a0b0c0d"),
        ("green", "#00ff00ff"), ("greenColor", "#00ff00ff"), ("darkGray", "#555555ff"), ("lightGray", "#aaaaaaff"),
        ("orange", "#ff8000ff"), ("brown", "#996633ff"), ("clear", "#00000000"),
    ])
    func color(text: String, expected: String) throws {
        #expect(try Value.string(text).converted(to: .color, in: SampleContext()).text == expected)
    }

    @Test(arguments: ["", "#", "fff", "#ff", "#fffff", "#ggg", "#+ff", "#fé", "#fffffffff"])
    func malformedHexIsNoColor(text: String) {
        #expect(Color(hex: text) == nil)
    }
}
