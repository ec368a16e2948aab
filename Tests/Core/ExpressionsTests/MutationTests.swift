import Expressions
import TestSupport
import Testing

/// Damaged input must end in a value or a fault. A trap would end the test run, as it would the server.
struct MutationTests {
    private static let sources = [
        "min(100% - 2 * user.age, 0x1F) % 7 // gap", "{user['x'] ?? 1 < 2 && !false ? 'a\\u{e9}\\n' : `user`.name}",
        "([1, [2e3], 'é🚌'] + [guess])[1...2][0], 'hello'[..<3]", "'%2$@ %1$05.2f %%'(1 / 3, box.size)",
        "rgba(255, 0, .5, 50%) == '#ff000180'", "'Helvetica-Bold headline 120%'", "'<p>a &amp; <b>b</b></p>'",
    ]
    private static let fragments =
        #"( ) [ ] { } ' " ` \ \u{ % $ * ... ..< ? : , . // - 1e308 0/0 9223372036854775808 nil long é < & #"#
        .split(separator: " ").map { Array($0.utf8) }
    private static let types: [ValueType] = [
        .number(.integer), .boolean, .selector, .color, .font, .image, .attributedText, .array(of: .string),
        .options(ConversionTests.edges), ConversionTests.point,
    ]

    private func mutant(using random: inout SeededGenerator) -> String {
        var bytes = Array(random.pick(Self.sources).utf8)
        for _ in 0..<random.pick([1, 1, 2, 3]) {
            let start = Int.random(in: 0...bytes.count, using: &random)
            let range = start..<min(bytes.count, start + random.pick([0, 1, 2, 8]))
            let fragment = random.pick(Self.fragments)
            bytes.replaceSubrange(range, with: random.pick([[], fragment, Array(bytes[range] + bytes[range])]))
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    @Test(arguments: UInt64(1)...4)
    func noInputTraps(seed: UInt64) {
        var random = SeededGenerator(seed: seed)
        var (faults, values) = (0, 0)
        for _ in 0..<1000 {
            let text = mutant(using: &random)
            _ = try? TextPart.parse(text, nestingLimit: 128)
            do {
                guard let syntax = try parse(text), let value = try? syntax.value() else { continue }
                values += 1
                for type in Self.types { _ = try? value.converted(to: type, in: SampleContext()).json }
            } catch {
                faults += 1
                #expect((0...text.utf8.count).contains(error.offset), "\(text)")
            }
        }
        #expect(faults > 100 && values > 100, "the mutants must reach both the parser's faults and the operations")
    }
}
