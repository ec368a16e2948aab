import Documents
import Expressions
import Templates

/// Completions for Sublime Text: each class, attribute, enum case, colour and function once.
enum SublimeCompletions {
    static func bytes(of catalog: Catalog) -> [UInt8] {
        let classes = catalog.classes
        var typeNames: [String: Set<String>] = [:]
        var cases: Set<String> = []
        for (name, type) in classes.lazy.flatMap(\.attributes) {
            typeNames[name, default: []].insert(type.name)
            cases.formUnion(type.choices?.cases ?? [])
        }
        var completions = classes.map { completion($0.name, $0.isController ? "controller" : "view", then: " $0/>") }
        completions += [
            completion("param", "parameter", then: #" name="$1" type="$2"/>"#),
            completion("macro", "macro", then: #" name="$1" value="$2"/>"#),
            completion("children", "insertion point", then: "/>"),
            completion("for", "loop", then: #" each="$1" in="$2">$0</for>"#),
            completion("if", "condition", then: #" test="$1">$0</if>"#),
            completion("else", "condition", then: ">$0</else>"),
        ]
        completions += typeNames.sorted { $0.key < $1.key }.map {
            completion($0.key, $0.value.sorted().joined(separator: " or "))
        }
        completions += cases.sorted().map { completion($0, "case") }
        completions += (Color.fixed.keys.sorted() + catalog.systemColorNames).map { completion($0, "color") }
        completions += Catalog.functions.map { completion($0.name, "function", then: "($0)") }
        var writer = JSONWriter()
        writer.value(["scope": "text.xml", "completions": .array(completions)])
        return writer.bytes
    }

    /// Sublime shows what follows a tab in the trigger as a hint, and reads `contents` as a snippet.
    private static func completion(_ word: String, _ hint: String, then snippet: String = "") -> JSONValue {
        let literal = word.map { $0 == "$" || $0 == "\\" ? "\\\($0)" : String($0) }.joined()
        return ["trigger": "\(word)\t\(hint)", "contents": .string(literal + snippet)]
    }
}
