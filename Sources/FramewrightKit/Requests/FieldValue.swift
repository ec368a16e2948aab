import Documents
import SourceText

/// Some part of a field's JSON. It knows its own path, so that a fault can say where it is.
struct FieldValue {
    let json: JSONValue
    private let field: Field
    private var path = ""

    init(_ json: JSONValue, of field: Field) {
        self.json = json
        self.field = field
    }

    /// An object's members, sorted, so that a request with two faults always reports the same one.
    func members() throws(Problem) -> [(name: String, value: FieldValue)] {
        guard let members = json.object else { throw mismatch("an object") }
        return members.sorted { $0.key < $1.key }.map { ($0.key, part($0.value, at: ".\($0.key)")) }
    }

    /// An object's members, each converted.
    func table<Item>(_ convert: (FieldValue) throws(Problem) -> Item) throws(Problem) -> [String: Item] {
        var table: [String: Item] = [:]
        for (name, value) in try members() { table[name] = try convert(value) }
        return table
    }

    /// This value, if it is an object that has no members but these.
    func record(of names: [String]) throws(Problem) -> FieldValue {
        guard let members = json.object else { throw mismatch("an object of \(names.joined(separator: ", "))") }
        guard let stray = members.keys.filter({ !names.contains($0) }).min() else { return self }
        throw invalid("has an unknown member \(quoted(stray))", suggestion: nearestName(to: stray, among: names))
    }

    subscript(name: String) -> FieldValue? {
        json[name].flatMap { $0 == .null ? nil : part($0, at: ".\(name)") }
    }

    func required(_ name: String) throws(Problem) -> FieldValue {
        guard let member = self[name] else { throw invalid("needs '\(name)'") }
        return member
    }

    func list<Item>(_ convert: (FieldValue) throws(Problem) -> Item) throws(Problem) -> [Item] {
        guard let elements = json.array else { throw mismatch("an array") }
        return try elements.indices.map { index throws(Problem) in try convert(part(elements[index], at: "[\(index)]"))
        }
    }

    func string() throws(Problem) -> String {
        guard let text = json.string else { throw mismatch("a string") }
        return text
    }

    func length() throws(Problem) -> Double {
        guard let points = json.number, (0...Field.longestLength).contains(points) else {
            throw mismatch("a number from 0 to \(Int(Field.longestLength))")
        }
        return points
    }

    func mismatch(_ expected: String) -> Problem {
        invalid("must be \(expected), not \(json.summary)")
    }

    func invalid(_ fault: String, suggestion: String? = nil) -> Problem {
        .badRequest(.invalidField, "the field \(quoted(field.rawValue + path)) \(fault)", suggestion: suggestion)
    }

    private func part(_ json: JSONValue, at step: String) -> FieldValue {
        var part = FieldValue(json, of: field)
        part.path = path + step.prefix(80)
        return part
    }
}

extension JSONValue {
    /// Reads JSON that is part of a request, where a fault is the client's and not a source's.
    /// - Parameter subject: What holds the JSON: "the body".
    package static func reading(_ file: SourceFile, as subject: String, nesting: Int) throws(Problem) -> JSONValue {
        do {
            return try parse(file, nesting: nesting)
        } catch {
            var problem = Problem.badRequest(error.kind, "\(subject) cannot be read as JSON: \(error.message)")
            problem.diagnostics = [error]
            throw problem
        }
    }

    package var bytes: [UInt8] {
        var writer = JSONWriter()
        writer.value(self)
        return writer.bytes
    }

    /// The value as a message names it.
    var summary: String {
        switch self {
        case .string(let text): quoted(text)
        case .number(let number) where !number.isFinite: "\(number)"
        case .number, .boolean: String(decoding: bytes, as: UTF8.self)
        case .null, .array, .object: typeName
        }
    }
}
