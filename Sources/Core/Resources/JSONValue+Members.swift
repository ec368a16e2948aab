import Documents

/// Xcode's files are read leniently: a member of another shape counts as absent.
extension JSONValue {
    var members: [String: JSONValue]? { if case .object(let members) = self { members } else { nil } }
    var elements: [JSONValue] { if case .array(let elements) = self { elements } else { [] } }

    func member(_ key: String) -> JSONValue? { members?[key] }

    func text(_ key: String) -> String? { member(key)?.text }

    var text: String? { if case .string(let text) = self { text } else { nil } }
}
