import Documents
import SourceText

/// Which files draw an image of some name.
struct ImageChoice: Sendable {
    let light: String
    let dark: String?
    /// `nil` unless its catalogue says how it is rendered.
    let isTemplate: Bool?

    var paths: [String] { [light, dark].compactMap(\.self) }

    /// Names the images among some files as `UIImage(named:)` does. A catalogue's image wins over a loose one.
    /// - Parameter description: Gives a `Contents.json`.
    static func all(among paths: [String], description: (String) -> JSONValue?) -> [String: ImageChoice] {
        var choices: [String: ImageChoice] = [:]
        // In reverse order, `a@3x.png` comes before `a@2x.png` and `a.png`.
        let loose: [String] = paths.filter { $0.fileName != "Contents.json" && !$0.contains(".xcassets/") }.sorted(
            by: >)
        for path in loose.filter({ !$0.contains("~ipad.") }) + loose.filter({ $0.contains("~ipad.") }) {
            let stem: String = String(path.fileName.withoutFileExtension)
                .replacing(/(@[123]x)?(~ipad|~iphone)?$/, with: "")
            for name in [stem, "\(stem).\(path.fileExtension)"] where choices[name] == nil {
                choices[name] = ImageChoice(light: path, dark: nil, isTemplate: nil)
            }
        }
        let known: Set<String> = Set(paths)
        for path in paths.sorted() where path.hasSuffix(".imageset/Contents.json") {
            let folder: String = String(path.dropLast("/Contents.json".count))
            guard let choice = description(path).flatMap({ ImageChoice(set: $0, in: folder) }) else { continue }
            let namespaces: [String] = folder.parentPath.pathsFromTop.filter { parent in
                let own: String = parent.appendingPath("Contents.json")
                return known.contains(own) && description(own)?["properties"]?["provides-namespace"] == .boolean(true)
            }
            let names: [String] = (namespaces + [folder]).map { String($0.fileName.withoutFileExtension) }
            choices[names.joined(separator: "/")] = choice
        }
        return choices
    }
}

extension ImageChoice {
    /// Takes an image set's plainest files, at their highest scale.
    fileprivate init?(set: JSONValue, in folder: String) {
        func isDark(_ image: JSONValue) -> Bool {
            image["appearances"]?.array?.contains { $0["value"]?.string == "dark" } ?? false
        }
        func rank(_ image: JSONValue) -> (Int, Int) {
            let conditions: Int = ["locale", "width-class", "height-class", "subtype"].count { image[$0] != nil }
            let isForPhones: Bool = ["iphone", "universal"].contains(image["idiom"]?.string ?? "universal")
            let scale: Int = image["scale"]?.string?.first?.wholeNumberValue ?? 1
            return (conditions + (image["appearances"]?.array?.count ?? 0) + (isForPhones ? 0 : 10), -scale)
        }
        func best(of images: [JSONValue]) -> String? {
            images.min { rank($0) < rank($1) }?["filename"]?.string.map { folder.appendingPath($0) }
        }
        // A name is never a way out of its folder.
        let images: [JSONValue] = (set["images"]?.array ?? []).filter { $0["filename"]?.string?.contains("/") == false }
        guard let light = best(of: images.filter { !isDark($0) }) ?? best(of: images) else { return nil }
        let intent: String? = set["properties"]?["template-rendering-intent"]?.string
        self.init(light: light, dark: best(of: images.filter(isDark)), isTemplate: intent.map { $0 == "template" })
    }
}
