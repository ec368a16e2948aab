import Documents
import FoundationEssentials
import Previews
import Resources
import SourceText

/// The image files of an app, by their names. Each is read once for its hash, and again if a picture shows it.
package struct AppImages: Sendable {
    /// Changes with any pixel, so that no cached picture outlives its images.
    let hash: ContentHash
    private let files: [String: (light: ImageFile, dark: ImageFile?)]

    init(_ choices: [String: ImageChoice], read: @escaping @Sendable (String) -> [UInt8]?) {
        var hasher: ContentHasher = ContentHasher()
        var files: [String: (light: ImageFile, dark: ImageFile?)] = [:]
        var hashes: [String: ContentHash] = [:]
        for (name, choice) in choices.sorted(by: { $0.key < $1.key }) {
            func file(at path: String) -> ImageFile? {
                hashes[path] =
                    hashes[path]
                    ?? read(path).flatMap { $0.count <= ImageDecoder.largestFile ? ContentHash(of: $0) : nil }
                guard let hash = hashes[path] else { return nil }
                return ImageFile(id: String(hash.hex.prefix(32)), isTemplate: choice.isTemplate) {
                    // Bitmaps are kept by this hash, so a file that has changed since must not pass for it.
                    read(path).flatMap { ContentHash(of: $0) == hash ? $0 : nil }
                }
            }
            guard let light = file(at: choice.light) else { continue }
            let dark: ImageFile? = choice.dark.flatMap(file)
            files[name] = (light, dark)
            for part in [name, light.id, dark?.id ?? "", choice.isTemplate?.description ?? ""] { hasher.add(part) }
        }
        self.files = files
        hash = hasher.finalize()
    }

    init(paths: [String], read: @escaping @Sendable (String) -> [UInt8]?) {
        let choices: [String: ImageChoice] = ImageChoice.all(among: paths.filter(AssetLibrary.isAsset)) { path in
            read(path).flatMap { try? AssetLibrary.description(in: $0, at: path).get() }
        }
        self.init(choices, read: read)
    }

    /// The images in some folders, at any depth; `nil` if there is no folder.
    package init?(directories: [String]) {
        guard !directories.isEmpty else { return nil }
        let paths: [String] = directories.flatMap { directory in
            let top: String = URL(filePath: directory).absoluteURL.standardizedFileURL.path
            return ((try? FileManager.default.subpathsOfDirectory(atPath: top)) ?? []).map {
                "\(top.dropFirst())/\($0)"
            }
        }
        self.init(paths: paths) { FileManager.default.contents(atPath: "/\($0)").map(Array.init) }
    }

    func file(named name: String, isDark: Bool) -> ImageFile? {
        files[name].map { isDark ? $0.dark ?? $0.light : $0.light }
    }
}
