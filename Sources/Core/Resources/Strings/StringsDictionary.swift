import Documents
import SourceText

/// Reads a `.stringsdict` file, or a `.strings` file that was saved as an XML property list.
enum StringsDictionary {
    static func entries(in root: XMLTag, device: String) throws(Diagnostic) -> [String: StringTable.Entry] {
        var entries: [String: StringTable.Entry] = [:]
        for (key, value) in try pairs(in: root.name == "plist" ? root.children.first ?? root : root) {
            entries[key] = try entry(value, key: key, device: device)
        }
        return entries
    }

    private static func entry(_ tag: XMLTag, key: String, device: String) throws(Diagnostic) -> StringTable.Entry {
        if tag.name == "string" { return .text(tag.text) }
        let members = try pairs(in: tag)
        if let variants = members["NSStringDeviceSpecificRuleType"] ?? members["NSStringVariableWidthRuleType"] {
            guard let variant = try pairs(in: variants).variant(for: device) else {
                throw .invalidStrings("the string \(quoted(key)) has no text for '\(device)'", at: variants.position)
            }
            return try entry(variant, key: key, device: device)
        }
        guard let format = members["NSStringLocalizedFormatKey"]?.text else {
            throw .invalidStrings("the string \(quoted(key)) needs an NSStringLocalizedFormatKey", at: tag.position)
        }
        var variables: [String: PluralText.Variable] = [:]
        for (name, rule) in members where rule.name == "dict" {
            let forms = try pairs(in: rule).filter { !$0.key.hasPrefix("NSString") }
            let texts = Dictionary(forms.map { ($0.key, $0.value.text) }) { _, later in later }
            do {
                variables[name] = PluralText.Variable(forms: try PluralForms(texts, key: key))
            } catch {
                throw error.located(at: rule.position)
            }
        }
        return variables.isEmpty
            ? .text(format) : .plural(PluralText(forms: PluralForms(always: format), variables: variables))
    }

    /// A dictionary's members in source order, so that the first fault is always the one reported.
    private static func pairs(in dictionary: XMLTag) throws(Diagnostic) -> [(key: String, value: XMLTag)] {
        guard dictionary.name == "dict" else {
            throw .invalidStrings("expected <dict>, not \(quoted(dictionary.name))", at: dictionary.position)
        }
        var pairs: [(key: String, value: XMLTag)] = []
        var rest = dictionary.children[...]
        while let key = rest.popFirst() {
            guard key.name == "key", let value = rest.popFirst(), value.name != "key" else {
                throw .invalidStrings("expected a <key> and then its value", at: key.position)
            }
            pairs.append((key.text, value))
        }
        return pairs
    }
}

extension [(key: String, value: XMLTag)] {
    fileprivate subscript(key: String) -> XMLTag? { last { $0.key == key }?.value }
}

extension Sequence {
    /// Of variants by device, the device's own or else `other`. Of variants by width, the widest.
    func variant<Variant>(for device: String) -> Variant? where Element == (key: String, value: Variant) {
        let widest = filter { Int($0.key) != nil }.max { (Int($0.key) ?? 0, $0.key) < (Int($1.key) ?? 0, $1.key) }
        return (first { $0.key == device } ?? first { $0.key == "other" } ?? widest)?.value
    }
}
