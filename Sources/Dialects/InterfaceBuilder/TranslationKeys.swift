import Documents
import Templates

/// The keys in the `.strings` file that goes with a XIB, such as `Xy1-ab-9Qz.text`.
enum TranslationKeys {
    private static let translatedProperties: Set = [
        "text", "placeholder", "title", "normalTitle", "selectedTitle", "disabledTitle", "highlightedTitle",
        "configuration.title", "configuration.subtitle",
    ]

    /// `nil` for a property that is never translated.
    static func key(for property: String, of view: XMLTag) -> String? {
        translatedProperties.contains(property) ? view.id.map { "\($0).\(property)" } : nil
    }

    static func key(forSegment index: Int, of view: XMLTag) -> String? {
        view.id.map { "\($0).segmentTitles[\(index)]" }
    }

    /// The keys of the texts that a view shows.
    static func keys(of view: XMLTag, with attributes: [ViewDraft.Attribute]) -> [NodeFacts.Text: String] {
        func firstKey(_ properties: [String]) -> String? {
            properties.first { name in attributes.contains { $0.name == name } }.flatMap { key(for: $0, of: view) }
        }
        var keys: [NodeFacts.Text: String] = [:]
        for name in attributes.lazy.map(\.name) {
            if name == "text" {
                keys[.text] = key(for: name, of: view)
            } else if name == "placeholder" {
                keys[.placeholder] = key(for: name, of: view)
            } else if name.hasSuffix("itle") {
                keys[.title] = firstKey(titleProperties(of: view))
            }
        }
        for (index, segment) in (view.child("segments")?.children ?? []).enumerated()
        where segment["title"] != nil && segment["image"] == nil {
            keys[.segment(index)] = key(forSegment: index, of: view)
        }
        return keys
    }

    /// The properties that may give a button the title that it shows, the first of which wins.
    private static func titleProperties(of view: XMLTag) -> [String] {
        let states = [
            (view["enabled"]?.value == "NO", "disabledTitle"), (view.isSet("selected"), "selectedTitle"),
            (view.isSet("highlighted"), "highlightedTitle"),
        ]
        return states.filter(\.0).map(\.1) + ["normalTitle", "title", "configuration.title"]
    }
}
