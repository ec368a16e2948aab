import CSimdjson
import SourceText

extension JSONValue {
    /// Reads a JSON text. Of two members with one key, the later is kept.
    /// - Parameter nesting: How many arrays and objects may stand inside each other.
    package static func parse(_ file: SourceFile, nesting: Int) throws(Diagnostic) -> JSONValue {
        if let value = try read(file.bytes, of: file, nesting: nesting) { return value }
        var examiner = JSONExaminer(file: file, nesting: nesting)
        guard let value = try read(examiner.textWithLongIntegersAsDoubles(), of: file, nesting: nesting) else {
            throw .error(.malformedJSON, "this is not valid JSON", at: file.position(0))
        }
        return value
    }

    private static func read(_ bytes: [UInt8], of file: SourceFile, nesting: Int) throws(Diagnostic) -> JSONValue? {
        guard let document = fw_json_parse(bytes, bytes.count, max(0, nesting)) else { return nil }
        defer { fw_json_free(document) }
        guard var cursor = fw_json_tokens(document) else { return nil }
        do { return try JSONValue(reading: &cursor) } catch { throw error.located(at: file.position(0)) }
    }

    private init(reading cursor: inout UnsafePointer<fw_json_token>) throws(Diagnostic) {
        let token = cursor.pointee
        cursor += 1
        switch token.kind {
        case .null: self = .null
        case .false: self = .boolean(false)
        case .true: self = .boolean(true)
        case .number: self = .number(token.number)
        case .string: self = .string(try token.string())
        case .array:
            self = .array(try (0..<token.count).map { _ throws(Diagnostic) in try JSONValue(reading: &cursor) })
        case .object:
            var members = [String: JSONValue](minimumCapacity: Int(token.count))
            for _ in 0..<token.count {
                let key = try cursor.pointee.string()
                cursor += 1
                members[key] = try JSONValue(reading: &cursor)
            }
            self = .object(members)
        }
    }
}

extension fw_json_token {
    fileprivate func string() throws(Diagnostic) -> String {
        let string = String(decoding: UnsafeBufferPointer(start: text, count: Int(count)), as: UTF8.self)
        try string.checkMarks(at: nil)
        return string
    }
}
