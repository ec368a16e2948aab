import AppScenes
import Checks
import SourceText
import Templates

/// Sorts what a folder holds into layouts, and things that might hold screens but cannot be checked.
struct Surveyor {
    /// How many folders of a build folder are searched for screens. A larger one is taken to have some.
    private static let mostSearchedFolders: Int = 200

    private let top: String
    private let files: ProjectFiles
    private let ignoreLists: IgnoreLists
    private let detector: LayoutDetector
    private let publication: Publication?
    private let code: CodeStore
    private let xcodeProjects: XcodeProjects
    private var layouts: [String] = []
    private var skipped: [String: SkippedFile] = [:]
    private var swiftUI: [SkippedFile] = []
    private var namesOfCode: Set<String> = []

    /// - Parameter publication: In a mount, what may be checked over HTTP.
    init(
        of top: String, files: ProjectFiles, ignoreLists: IgnoreLists, detector: LayoutDetector,
        publication: Publication?, code: CodeStore, xcodeProjects: XcodeProjects
    ) {
        self.code = code
        self.xcodeProjects = xcodeProjects
        self.top = top
        self.files = files
        self.ignoreLists = ignoreLists
        self.detector = detector
        self.publication = publication
    }

    consuming func survey(_ index: FileIndex) throws(Problem) -> Survey {
        for (path, role) in index.files where role.mightHoldScreens { try add(fileAt: path, as: role) }
        for folder in index.buildFolders where try mightHoldScreens(folder) {
            skip(folder, .buildFolder, "it is taken for a folder that a build made or fetched")
        }
        for folder in index.unreadableFolders where try !skipsAsIgnored(folder) {
            skip(folder, .unreadable, "the folder cannot be read")
        }
        for (path, target) in index.links { try add(linkAt: path, to: target) }
        let faults = namesOfCode.isEmpty ? [] : try code.current()?.code.faultsAmongScreens ?? []
        let unparsed = faults.filter { namesOfCode.contains($0.file.name) }.map { SkippedFile(unparsed: CodeLine($0)) }
        let all = skipped.values + swiftUI + unparsed
        return Survey(layouts: layouts, skipped: all.sorted { ($0.file, $0.message) < ($1.file, $1.message) })
    }

    private mutating func add(fileAt path: String, as role: FileRole) throws(Problem) {
        guard try !skipsAsIgnored(path) else { return }
        switch role == .objectiveC ? .code : try detector.verdict(on: path) {
        case .layout, .doubtful:
            if try publication?.includes(path) != false {
                layouts.append(files.name(of: path))
            } else {
                skip(path, .unpublished, "the mount does not publish it, as it is not plainly a layout of its own")
            }
        case .code: try add(codeAt: path)
        case .foreign: break
        case .empty: skip(path, .empty, "the file is empty")
        case .outdated(let reason): skip(path, .oldFormat, reason)
        case .otherPlatform(let reason): skip(path, .otherPlatform, reason)
        case nil: skip(path, .unreadable, "the file cannot be opened")
        }
    }

    private mutating func add(codeAt path: String) throws(Problem) {
        guard let app = try code.current()?.code else { return }
        let name = files.name(of: path)
        namesOfCode.insert(name)
        if case let count = app.swiftUIViews(inFileNamed: name).count, count > 0 {
            let message =
                "it has \(count == 1 ? "a SwiftUI view" : "\(count) SwiftUI views"), and SwiftUI is not laid out"
            swiftUI.append(SkippedFile(file: name, reason: .swiftUI, message: message))
        }
        guard app.buildsScreens(inFileNamed: name) else { return }
        if try xcodeProjects.nearest(to: path)?.sources.isForOtherSystem(path) == true {
            skip(path, .otherPlatform, "its Xcode project compiles it only for other systems than iOS")
        } else if try publication?.includes(path) != false {
            layouts.append(name)
        } else {
            skip(
                path, .unpublished,
                "it builds a screen in code, and the mount publishes code only where 'publish' lists it")
        }
    }

    private mutating func add(linkAt path: String, to target: String?) throws(Problem) {
        guard let target else {
            // Only its name tells what such a link was meant to lead to, and a folder's has no extension.
            let mightLeadToScreens = path.fileExtension.isEmpty || FileRole(of: path).mightHoldScreens
            guard mightLeadToScreens, try !skipsAsIgnored(path) else { return }
            return skip(path, .link, "the link leads to nothing that the project may read")
        }
        let realTop = try files.target(of: top) ?? top
        let isSurveyedUnderItsOwnName =
            target.pathNames.starts(with: realTop.pathNames)
            && !target.pathNames.dropFirst(realTop.pathNames.count).joined(separator: "/").isHiddenPath
        guard !isSurveyedUnderItsOwnName, try mightHoldScreens(path), try !skipsAsIgnored(path) else { return }
        skip(path, .link, "it links to a folder outside the one that is checked")
    }

    private mutating func skipsAsIgnored(_ path: String) throws(Problem) -> Bool {
        guard let listed = try ignoreLists.listedPart(of: path, below: top) else { return false }
        skip(listed, .ignored, "a .layout-ignore lists it")
        return true
    }

    private func mightHoldScreens(_ start: String) throws(Problem) -> Bool {
        var folders = [start]
        for _ in 0..<Self.mostSearchedFolders {
            guard let folder = folders.popLast() else { return false }
            let entries = try Problem.unlessFaulty { () throws(Problem) in try files.entries(in: folder) }
            guard let entries = entries?.filter({ !$0.name.isHiddenPath }),
                !entries.contains(where: { FileRole(of: $0.name).mightHoldScreens })
            else { return true }
            folders += entries.filter { $0.kind == .folder }.map { folder.appendingPath($0.name) }
        }
        return true
    }

    private mutating func skip(_ path: String, _ reason: SkippedFile.Reason, _ message: String) {
        skipped[path] = SkippedFile(file: shownName(of: path), reason: reason, message: message)
    }

    private func shownName(of path: String) -> String {
        let name = files.name(of: path)
        return name.isEmpty ? "." : name
    }
}
