/// The value of a property, in the JSON form that the API's manual lists for its type.
public enum PropertyValue: Decodable, Sendable, Equatable {
    case null
    case boolean(Bool)
    case number(Double)
    case string(String)
    case array([PropertyValue])
    case object([String: PropertyValue])

    public init(from decoder: any Decoder) throws {
        let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
        if container.decodeNil() {
            self = .null
        } else if let text = try? container.decode(String.self) {
            self = .string(text)
        } else if let flag = try? container.decode(Bool.self) {
            self = .boolean(flag)
        } else if let number = try? container.decode(Double.self) {
            self = .number(number)
        } else if let elements = try? container.decode([PropertyValue].self) {
            self = .array(elements)
        } else {
            self = .object(try container.decode([String: PropertyValue].self))
        }
    }
}
