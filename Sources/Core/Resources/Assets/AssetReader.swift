import Documents
import Expressions
import SourceText

/// Finds the assets among a project's files, and names them as `UIImage(named:)` and `UIColor(named:)` do.
struct AssetReader {
    let paths: [String]
    let systemColors: [String: AdaptiveColor]
    let description: (String) -> Result<JSONValue, Diagnostic>?
    let image: (String) -> ImageHeader?

    func library() -> AssetLibrary {
        var catalogs = AssetLibrary()
        var loose: [String] = []
        var namespaces: [[Substring]: String] = [[]: ""]
        // A folder's own Contents.json comes before anything deeper.
        let ordered = paths.map { (path: $0, folders: Array($0.pathNames.dropLast())) }
            .sorted { ($0.folders.count, $0.path) < ($1.folders.count, $1.path) }
        for (path, folders) in ordered where folders.count <= Limits().nesting {
            guard path.fileName == "Contents.json" else {
                let isInCatalog = folders.contains {
                    $0.fileExtension == "xcassets" || $0.fileExtension.hasSuffix("set")
                }
                if !isInCatalog, AssetLibrary.isAsset(path: path) { loose.append(path) }
                continue
            }
            do throws(Diagnostic) {
                try readFolder(folders, contentsPath: path, namespaces: &namespaces, into: &catalogs)
            } catch {
                catalogs.warnings.append(.unreadableAsset(path, error.message))
            }
        }
        var library = looseImages(at: loose)
        library.merge(catalogs)
        return library
    }

    private func readFolder(
        _ folders: [Substring], contentsPath: String, namespaces: inout [[Substring]: String],
        into library: inout AssetLibrary
    ) throws(Diagnostic) {
        guard let folder = folders.last, let json = try description(contentsPath)?.get() else { return }
        let name = Self.namespace(of: Array(folders.dropLast()), among: &namespaces) + folder.withoutFileExtension
        switch folder.fileExtension {
        case "imageset":
            let place = String(contentsPath.dropLast("Contents.json".count))
            library.images[name] = try imageSize(in: json, folder: place, idioms: ["iphone", "universal"])
            library.padImages[name] = try imageSize(in: json, folder: place, idioms: ["ipad"])
        case "colorset":
            let set = ColorSet(json: json, systemColors: systemColors)
            library.colors[name] = try set.color(idioms: ["iphone", "universal"])
            library.padColors[name] = try set.color(idioms: ["ipad", "universal"]).flatMap {
                $0 == library.colors[name] ? nil : $0
            }
        default:
            if json["properties"]?["provides-namespace"] == .boolean(true) { namespaces[folders] = name + "/" }
        }
    }

    /// What the names in a folder start with. Each folder's is worked out once.
    private static func namespace(of folders: [Substring], among known: inout [[Substring]: String]) -> String {
        if let namespace = known[folders] { return namespace }
        let inherited = namespace(of: Array(folders.dropLast()), among: &known)
        known[folders] = inherited
        return inherited
    }

    /// Of an image set's files, the plainest variant at the highest scale is measured.
    private func imageSize(in set: JSONValue, folder: String, idioms: [String]) throws(Diagnostic) -> Size? {
        func scale(_ image: JSONValue) -> Double { image["scale"]?.string.flatMap(Self.scale(named:)) ?? 1 }
        func rank(_ image: JSONValue) -> (Int, Double) {
            let conditions = ["appearances", "locale", "width-class", "height-class", "subtype"]
            return (conditions.count { image[$0] != nil }, -scale(image))
        }
        let images = (set["images"]?.array ?? []).filter { $0["filename"]?.string != nil }
        guard let image = images.ofFirstIdiom(among: idioms).min(by: { rank($0) < rank($1) }),
            let name = image["filename"]?.string
        else { return nil }
        // A name is never a way out of its folder.
        guard !name.contains("/"), let header = self.image(folder + name) else {
            throw .error(.unreadableAsset, "its file \(quoted(name)) is missing", at: nil)
        }
        return try header.size(scale: scale(image))
    }

    /// An app's bundle is flat, so a loose image goes by its file's name, less `@2x`, `~ipad` and its extension.
    private func looseImages(at paths: [String]) -> AssetLibrary {
        let files = paths.map { path in
            var name = path.fileName.withoutFileExtension
            let idiom = ["~ipad", "~iphone"].first { name.hasSuffix($0) } ?? ""
            name.removeLast(idiom.count)
            let scale = name.dropLast(2).last == "@" ? Self.scale(named: String(name.suffix(2))) : nil
            if scale != nil { name.removeLast(3) }
            let rank = (path.fileExtension == "png" ? 1 : 0, idiom.isEmpty ? 0 : 1, scale ?? 1)
            return (path: path, name: name, isPad: idiom == "~ipad", scale: scale ?? 1, rank: rank)
        }
        var library = AssetLibrary()
        for file in files.sorted(by: { $0.rank < $1.rank }) {
            do throws(Diagnostic) {
                let size = try (image(file.path) ?? ImageHeader([])).size(scale: file.scale)
                // A PNG takes the bare name from an image of another format, which then needs its extension.
                let kind = file.path.fileExtension
                for name in kind == "png" ? [file.name] : [file.name, "\(file.name).\(kind)"] {
                    if file.isPad { library.padImages[name] = size } else { library.images[name] = size }
                }
            } catch {
                library.warnings.append(.unreadableAsset(file.path, error.message))
            }
        }
        return library
    }

    private static func scale(named name: String) -> Double? { ["1x": 1, "2x": 2, "3x": 3][name] }
}

extension [JSONValue] {
    /// The variants of an asset for the first of some idioms that has any.
    func ofFirstIdiom(among idioms: [String]) -> [JSONValue] {
        idioms.map { idiom in filter { $0["idiom"]?.string ?? "universal" == idiom } }.first { !$0.isEmpty } ?? []
    }
}

extension Diagnostic {
    fileprivate static func unreadableAsset(_ path: String, _ reason: String) -> Diagnostic {
        .warning(.unreadableAsset, "the asset \(quoted(path.suffix(80))) is left out: \(reason)", at: nil)
    }
}
