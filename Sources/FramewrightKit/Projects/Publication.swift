import SourceText
import Templates

/// Decides which files of a mount a client may get, or see quoted in an answer.
///
/// Those are layouts, stylesheets, strings, images and fonts outside build folders and ignore lists, and whatever a
/// `framewright.json` names. The project may read other files, as long as no answer shows their text.
final class Publication: Sendable {
    private let files: ProjectFiles
    private let search: FileSearch
    private let ignoreLists: IgnoreLists
    private let detector: LayoutDetector
    private let settings: SettingsStore
    private let verdicts = FileMemo<String, Bool>()
    private let grantsOfProject = FileMemo<Bool, Settings.Grants>()

    init(
        files: ProjectFiles, search: FileSearch, ignoreLists: IgnoreLists, detector: LayoutDetector,
        settings: SettingsStore
    ) {
        self.files = files
        self.search = search
        self.ignoreLists = ignoreLists
        self.detector = detector
        self.settings = settings
    }

    /// Whether the file at a path is published, if it is there.
    func includes(_ path: String) throws(Problem) -> Bool {
        try verdicts.value(for: path) { () throws(Problem) in
            guard let target = try Problem.unlessFaulty({ () throws(Problem) in try files.target(of: path) }) else {
                return false
            }
            guard try isPublishedUnderOwnName(path) else { return false }
            // A link named `Logo.png` must not publish the key that it leads to, unless the settings name that link.
            guard target != path, try !isPublishedUnderOwnName(target) else { return true }
            return try grants(around: path).name(path)
        }
    }

    /// Whether a folder may be listed and checked.
    func includes(folder: String) throws(Problem) -> Bool {
        for path in Set([folder, try files.target(of: folder) ?? folder]) where try isWithheld(path, isFolder: true) {
            guard try grants(around: path).cover(path) else { return false }
        }
        return true
    }

    private func isPublishedUnderOwnName(_ path: String) throws(Problem) -> Bool {
        try isPublishedByKind(path) ? true : grants(around: path).cover(path)
    }

    private func isPublishedByKind(_ path: String) throws(Problem) -> Bool {
        switch FileRole(of: path) {
        case .objectiveC, .configuration, .xcodeProject: return false
        case .stylesheet, .strings, .font, .image, .assetDescription: return try !isWithheld(path, isFolder: false)
        // A CMS may well have no extensions in its paths.
        case .other where !path.fileExtension.isEmpty: return false
        case .layout, .other:
            guard try !isWithheld(path, isFolder: false) else { return false }
            switch try detector.verdict(on: path) {
            case .layout, .empty, .outdated, .otherPlatform: return true
            case .doubtful, .code, .foreign, nil: return false
            }
        }
    }

    /// Whether a path is ignored, or in a build folder.
    private func isWithheld(_ path: String, isFolder: Bool) throws(Problem) -> Bool {
        let folders = path.pathNames.dropLast(isFolder ? 0 : 1)
        if folders.contains(where: { BuildFolder.isCertain($0) || BuildFolder.isPossible($0) }) { return true }
        return try ignoreLists.listedPart(of: path) != nil
    }

    /// What all the project's settings grant. Where the tree cannot be listed, only those above a path can be found.
    private func grants(around path: String) throws(Problem) -> [Settings.Grants] {
        let everywhere = try grantsOfProject.value(for: true) { () throws(Problem) in
            var all = Settings.Grants()
            for file in try search.allFiles() where file.path.fileName == Settings.fileName {
                all.add(try settings.grants(in: file.path.parentPath))
            }
            return all
        }
        var grants = [everywhere]
        for folder in path.pathsFromTop.dropLast() where try !isWithheld(folder, isFolder: true) {
            grants.append(try settings.grants(in: folder))
        }
        return grants
    }
}

extension [Settings.Grants] {
    fileprivate func name(_ path: String) -> Bool { contains { $0.named.contains(path) || $0.listed.contains(path) } }

    fileprivate func cover(_ path: String) -> Bool {
        name(path) || path.pathsFromTop.contains { folder in contains { $0.listed.contains(folder) } }
    }
}
