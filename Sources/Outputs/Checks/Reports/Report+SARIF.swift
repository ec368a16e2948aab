import Documents

extension Report {
    /// SARIF 2.1.0.
    var sarif: JSONValue {
        let rules: [JSONValue] = Rules.all.map { rule in
            [
                "id": .string(rule.name), "shortDescription": ["text": .string(rule.summary)],
                "defaultConfiguration": ["level": .string(rule.severity.rawValue)],
            ]
        }
        let run: JSONValue = [
            "tool": ["driver": ["name": "Framewright", "version": .string(version), "rules": .array(rules)]],
            "columnKind": "unicodeCodePoints", "results": .array(findings.map(\.sarif)),
        ]
        return ["$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]]
    }
}

extension Finding {
    fileprivate var sarif: JSONValue {
        var place: [String: JSONValue] = ["artifactLocation": ["uri": .string(uri)]]
        place["region"] = position.map {
            ["startLine": .number(Double($0.line)), "startColumn": .number(Double($0.column))]
        }
        // In a message, square brackets make a link and braces a placeholder.
        let text = [("\\", "\\\\"), ("[", "\\["), ("]", "\\]"), ("{", "{{"), ("}", "}}")].reduce(sentence) {
            $0.replacing($1.0, with: $1.1)
        }
        var result: [String: JSONValue] = [
            "ruleId": .string(rule), "level": .string(severity.rawValue), "message": ["text": .string(text)],
            "locations": [["physicalLocation": .object(place)]],
        ]
        if isAccepted { result["suppressions"] = [["kind": "external", "status": "accepted"]] }
        return .object(result)
    }

    private var uri: String {
        file.utf8.map { byte in
            let character = Character(Unicode.Scalar(byte))
            let isPlain = byte < 0x80 && (character.isLetter || character.isNumber || "/-._~".contains(character))
            return isPlain ? String(character) : "%" + (byte < 16 ? "0" : "") + String(byte, radix: 16, uppercase: true)
        }.joined()
    }
}
