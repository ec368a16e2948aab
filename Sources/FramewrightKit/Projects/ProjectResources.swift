import CLinux
import Glibc
import Locking
import Resources
import SourceText
import Templates
import Typesetting

/// The images, colours and fonts of a project, which all its layouts share.
final class ProjectResources: Sendable {
    private static let shapeCacheBytes = 4 << 20
    /// Each face is scanned and opened outside any layout's budget.
    private static let mostFaces = 1000

    let assets: AssetLibrary
    let fingerprint: String
    /// `nil` if the project has no fonts.
    let fontsHash: ContentHash?
    private let fonts: [[UInt8]]
    private let typesetter = Locked<Typesetter?>(nil)

    init(_ project: Project) throws(Problem) {
        let paths = try project.searchedFiles()
        assets = AssetLibrary(paths: paths.filter(AssetLibrary.isAsset), systemColors: Catalog.systemColors) {
            try? project.contents(of: $0)
        }
        fonts = try Self.fonts(among: paths, in: project)
        var hasher = ContentHasher()
        for font in fonts { hasher.add(bytes: font) }
        fontsHash = fonts.isEmpty ? nil : hasher.finalize()
        fingerprint = assets.fingerprint + (fontsHash?.hex ?? "")
    }

    /// A font that cannot be read is missing, and a layout that names it is told so.
    private static func fonts(among paths: [String], in project: Project) throws(Problem) -> [[UInt8]] {
        var (fonts, facesLeft) = ([[UInt8]](), mostFaces)
        for path in paths where ["ttf", "otf", "ttc", "otc"].contains(path.fileExtension) {
            guard let font = try? project.contents(of: path) else { continue }
            let faces = Typesetter.faceCount(in: font, upTo: facesLeft)
            facesLeft -= faces
            guard facesLeft >= 0 else {
                let fault = "with \(quoted(path)), the project has too many font faces"
                throw Problem([.limitExceeded(fault, limit: "\(mostFaces)", at: nil)])
            }
            if faces > 0 { fonts.append(font) }
        }
        return fonts
    }

    /// What a compiled template keeps alive by using the project's fonts.
    var fontBytes: Int { fonts.isEmpty ? 0 : fonts.reduce(Self.shapeCacheBytes) { $0 + $1.count } }

    func typesetter(over base: Typesetter) -> Typesetter {
        guard !fonts.isEmpty else { return base }
        return typesetter.withLock { known in
            if let known { return known }
            // Fontconfig reads only paths, and these fonts may have come in an archive.
            let files = fonts.map { font in
                let file = fw_memory_file()
                _ = write(file, font, font.count)
                return file
            }
            defer { for file in files { close(file) } }
            let made = Typesetter(
                base, addingFontsAt: files.map { "/proc/self/fd/\($0)" }, cacheBytes: Self.shapeCacheBytes)
            known = made
            return made
        }
    }
}

extension Pipeline {
    /// The typesetter that knows the fonts of a request's project.
    func typesetter(for fields: Fields) -> Typesetter { fields.resources?.typesetter(over: typesetter) ?? typesetter }
}
