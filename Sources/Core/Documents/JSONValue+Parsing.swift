import CSimdjson
import SourceText

extension JSONValue {
    /// Reads a JSON text. Of two members with one key, the later is kept.
    /// - Parameter nesting: How many arrays and objects may stand inside each other.
    package static func parse(_ file: SourceFile, nesting: Int) throws(Diagnostic) -> JSONValue {
        if let value = read(file.bytes, nesting: nesting) { return value }
        var examiner = JSONExaminer(file: file, nesting: nesting)
        guard let value = read(try examiner.textWithLongIntegersAsDoubles(), nesting: nesting) else {
            throw .error("malformed-json", "this is not valid JSON", at: file.position(0))
        }
        return value
    }

    private static func read(_ bytes: [UInt8], nesting: Int) -> JSONValue? {
        guard let document = fw_json_parse(bytes, bytes.count, max(0, nesting)) else { return nil }
        defer { fw_json_free(document) }
        guard var cursor = fw_json_tokens(document) else { return nil }
        return JSONValue(reading: &cursor)
    }

    private init(reading cursor: inout UnsafePointer<fw_json_token>) {
        let token = cursor.pointee
        cursor += 1
        switch token.kind {
        case .null: self = .null
        case .false: self = .boolean(false)
        case .true: self = .boolean(true)
        case .number: self = .number(token.number)
        case .string: self = .string(token.string)
        case .array: self = .array((0..<token.count).map { _ in JSONValue(reading: &cursor) })
        case .object:
            var members = [String: JSONValue](minimumCapacity: Int(token.count))
            for _ in 0..<token.count {
                let key = cursor.pointee.string
                cursor += 1
                members[key] = JSONValue(reading: &cursor)
            }
            self = .object(members)
        }
    }
}

extension fw_json_token {
    fileprivate var string: String {
        String(decoding: UnsafeBufferPointer(start: text, count: Int(count)), as: UTF8.self)
    }
}
