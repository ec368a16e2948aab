import Documents
import Resources
import SourceText
import Templates

/// Reads a project's images, colours and fonts. After a change, only the files that changed are read again.
final class ResourceStore: Sendable {
    private let files: ProjectFiles
    private let search: FileSearch
    private let resources = FileMemo<Bool, ProjectResources>()
    /// These go by their files' paths, so that they outlast a change to a listing that leaves those as they were.
    private let libraries = FileMemo<[String], (assets: AssetLibrary, fingerprint: String)>(keepsOnlyLatest: true)
    private let fontSets = FileMemo<[String], ProjectFonts?>(keepsOnlyLatest: true)
    private let descriptions = FileMemo<String, Result<JSONValue, Diagnostic>?>()
    private let fontFiles = FileMemo<String, ProjectFonts.File?>()
    private let imageFiles = FileMemo<Bool, AppImages>()

    init(files: ProjectFiles, search: FileSearch) {
        self.files = files
        self.search = search
    }

    func current() throws(Problem) -> ProjectResources {
        try resources.value(for: true) { () throws(Problem) in
            let all = try search.allFiles()
            let library = try library(of: all.filter { $0.role == .image || $0.role == .assetDescription }.map(\.path))
            let fonts = try fonts(at: all.filter { $0.role == .font }.map(\.path))
            return ProjectResources(
                assets: library.assets, fonts: fonts, fingerprint: library.fingerprint + (fonts?.hash.hex ?? ""))
        }
    }

    /// The files that pictures draw. An archive that has too many to read gives none.
    func images(publishedBy publication: Publication?) throws(Problem) -> AppImages {
        try imageFiles.value(for: true) { () throws(Problem) in
            let all = try search.allFiles().filter { $0.role == .image || $0.role == .assetDescription }
            let choices: [String: ImageChoice] = ImageChoice.all(among: all.map(\.path)) { path in
                try? Problem.unlessFaulty { () throws(Problem) in try description(at: path) }?.get()
            }
            var paths: [String] = []
            for path in choices.values.flatMap(\.paths) where try publication?.includes(path) != false {
                paths.append(path)
            }
            let readable: Set<String> = try files.prepare(toRead: paths) ? Set(paths) : []
            return AppImages(choices) { [files] path in readable.contains(path) ? try? files.contents(of: path) : nil }
        }
    }

    private func library(of paths: [String]) throws(Problem) -> (assets: AssetLibrary, fingerprint: String) {
        try libraries.value(for: paths) { () throws(Problem) in
            // To the library, a file that cannot be read is a missing asset. That is wrong if the file is not to blame.
            var failure: Problem?
            func attempt<Output>(_ read: () throws(Problem) -> Output?) -> Output? {
                guard failure == nil else { return nil }
                do throws(Problem) { return try Problem.unlessFaulty(read) } catch {
                    failure = error
                    return nil
                }
            }
            let assets = AssetLibrary(
                paths: paths, systemColors: Catalog.systemColors,
                description: { path in attempt { () throws(Problem) in try self.description(at: path) } },
                image: { path in attempt { () throws(Problem) in try self.image(at: path) } })
            if let failure { throw failure }
            return (assets, assets.fingerprint)
        }
    }

    private func description(at path: String) throws(Problem) -> Result<JSONValue, Diagnostic>? {
        try descriptions.value(for: path) { () throws(Problem) in
            try files.contents(of: path).map { AssetLibrary.description(in: $0, at: path) }
        }
    }

    private func image(at path: String) throws(Problem) -> ImageHeader? {
        guard case .image(let header)? = try files.glance(at: path) else { return nil }
        return header
    }

    /// A font that cannot be read is missing, and a layout that names it is told so.
    private func fonts(at paths: [String]) throws(Problem) -> ProjectFonts? {
        try fontSets.value(for: paths) { () throws(Problem) in
            var (fonts, faces) = ([ProjectFonts.File](), 0)
            for path in paths {
                let font = try fontFiles.value(for: path) { () throws(Problem) in
                    try Problem.unlessFaulty { () throws(Problem) in try files.contents(of: path) }.flatMap(
                        ProjectFonts.File.init)
                }
                guard let font else { continue }
                faces += font.faceCount
                guard faces <= ProjectFonts.mostFaces else {
                    let fault = "with \(quoted(path)), the project has too many font faces"
                    throw Problem([.limitExceeded(fault, limit: "\(ProjectFonts.mostFaces)", at: nil)])
                }
                fonts.append(font)
            }
            return fonts.isEmpty ? nil : try ProjectFonts(fonts)
        }
    }
}
