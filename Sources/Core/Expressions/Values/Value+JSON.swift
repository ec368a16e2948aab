import Documents

extension Value {
    package init(_ json: JSONValue) {
        self =
            switch json {
            case .null: .null
            case .boolean(let flag): .boolean(flag)
            case .number(let number): .number(number)
            case .string(let string): .string(string)
            case .array(let elements): .array(elements.map(Value.init))
            case .object(let members): .object(members.mapValues(Value.init))
            }
    }

    /// The value in the form that a frame tree reports, and that constants and state may use.
    package var json: JSONValue {
        switch self {
        case .null, .function: .null
        case .number(let number): .number(number)
        case .boolean(let flag): .boolean(flag)
        case .string, .assumed, .enumCase, .color, .range: .string(text)
        case .array(let elements): .array(elements.map(\.json))
        case .object(let members): .object(members.mapValues(\.json))
        case .font(let font): font.json
        case .image(let image): .object([image.name.isWebAddress ? "url" : "name": .string(image.name)])
        case .attributedText(let text): text.json
        }
    }
}

extension Font {
    package var json: JSONValue {
        var members: [String: JSONValue] = [
            "family": .string(family), "size": .number(size), "weight": .string(weight.rawValue),
            "italic": .boolean(isItalic),
        ]
        if width != .standard { members["width"] = .string(width.rawValue) }
        return .object(members)
    }
}

extension AttributedText {
    package var json: JSONValue {
        var location = 0
        let described = runs.map { run in
            var members = run.style.jsonMembers
            members["location"] = .number(Double(location))
            members["length"] = .number(Double(run.text.utf16.count))
            location += run.text.utf16.count
            return JSONValue.object(members)
        }
        return .object(["string": .string(string), "runs": .array(described)])
    }
}

extension AttributedText.Style {
    /// The measures that a run reports when they are not 0.
    static var measures: [(name: String, path: WritableKeyPath<Self, Double>)] {
        [
            ("baselineOffset", \.baselineOffset), ("kern", \.kern), ("lineSpacing", \.lineSpacing),
            ("paragraphSpacing", \.paragraphSpacing), ("firstLineIndent", \.firstLineIndent), ("indent", \.indent),
            ("lineHeightMultiple", \.lineHeightMultiple), ("minimumLineHeight", \.minimumLineHeight),
            ("maximumLineHeight", \.maximumLineHeight),
        ]
    }

    fileprivate var jsonMembers: [String: JSONValue] {
        var members: [String: JSONValue] = [
            "font": font.json, "color": .string(color.hex), "alignment": .string(alignment),
        ]
        members["backgroundColor"] = backgroundColor.map { .string($0.hex) }
        members["link"] = link.map(JSONValue.string)
        if isUnderlined { members["underline"] = .boolean(true) }
        if isStruckThrough { members["strikethrough"] = .boolean(true) }
        for (name, path) in Self.measures where self[keyPath: path] != 0 {
            members[name] = .number(self[keyPath: path])
        }
        return members
    }
}
