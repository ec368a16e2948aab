import Documents
import Testing

/// A small request that asks for a great deal, and words of the refusal that it must get.
struct Amplifier: CustomTestStringConvertible {
    let testDescription: String
    let refusal: String
    let request: JSONValue

    init(_ name: String, _ refusal: String, _ source: String, _ fields: [String: JSONValue] = [:]) {
        (testDescription, self.refusal) = (name, refusal)
        request = .object(fields.merging(["source": .string(source)]) { $1 })
    }
}

/// The pieces for 0 and up, joined.
func times(_ count: Int, _ piece: (Int) -> String) -> String { (0..<count).map(piece).joined() }

func times(_ count: Int, _ piece: String) -> String { String(repeating: piece, count: count) }

/// An object with a member for 0 and up.
func members(_ count: Int, _ member: (Int) -> (String, JSONValue)) -> JSONValue {
    .object(Dictionary(uniqueKeysWithValues: (0..<count).map(member)))
}
