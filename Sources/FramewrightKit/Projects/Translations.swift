import CLinux
import Documents
import Locking
import Resources
import SourceText

/// One table of a project's localized strings, in all its locales.
final class Translations: Sendable {
    struct File {
        let name: String
        /// That of its `.lproj` folder; `nil` for a file that serves every locale.
        let locale: String?
        let bytes: [UInt8]
    }

    let hash: ContentHash
    private let files: [File]
    /// Counted in tables, since requests may name any number of locales.
    private let tables = BoundedCache<String, StringTable>(capacity: 64)

    init(_ files: [File]) {
        self.files = files
        var hasher = ContentHasher()
        for file in files {
            hasher.add(file.name)
            hasher.add(bytes: file.bytes)
        }
        hash = hasher.finalize()
    }

    /// The locales that have a translation, sorted.
    var locales: [String] {
        let inCatalogs = files.filter { $0.name.fileExtension == "xcstrings" }.flatMap { file in
            let json = try? JSONValue.parse(SourceFile.decoding(file.bytes, name: file.name), nesting: Limits().nesting)
            return (json?["strings"]?.object ?? [:]).values.flatMap { ($0["localizations"]?.object ?? [:]).keys }
        }
        return Set(files.compactMap(\.locale) + inCatalogs).subtracting(["Base"]).sorted()
    }

    /// A locale's strings: its region's over its language's. A locale without any has those of `Base` and English.
    func table(for locale: String, isPad: Bool) throws(Problem) -> StringTable {
        let key = "\(locale) \(isPad)"
        if let known = tables.item(for: key) { return known }
        let wanted = LocaleName(locale)
        var chosen = files.compactMap { file in
            file.locale.flatMap { wanted.distance(to: LocaleName($0)) }.map { (file: file, distance: $0) }
        }.sorted { $0.distance > $1.distance }.map(\.file)
        if chosen.isEmpty { chosen = files.filter { $0.locale == "Base" || $0.locale == "en" } }
        var table = StringTable()
        for file in files.filter({ $0.locale == nil }) + chosen {
            table.merge(
                try Problem.catching { () throws(Diagnostic) in
                    try StringTable(file: file.bytes, name: file.name, locale: locale, isPad: isPad)
                })
        }
        tables.insert(table, for: key, cost: 1)
        return table
    }
}

extension Project {
    static let stringsExtensions = ["strings", "stringsdict", "xcstrings"]

    /// A XIB's table has its name and lies beside it. Other layouts use the `Localizable` that is nearest to them.
    func translations(for path: String, isXIB: Bool, locale: String?) throws(Problem) -> Translations? {
        let table = isXIB ? path.fileName.withoutFileExtension : "Localizable"
        let names = Self.stringsExtensions.map { "\(table).\($0)" }
        let home = Self.home(of: path)
        var paths: [String]
        if let searchedFolder = search.folder, try !search.allFiles().isEmpty,
            path.pathNames.starts(with: searchedFolder.pathNames)
        {
            paths = try names.map(search.paths(named:)).joined().sorted()
            let closeness = { (other: String) in zip(home.pathNames, other.pathNames).prefix { $0 == $1 }.count }
            let closest = paths.map { closeness(Self.home(of: $0)) }.max()
            paths.removeAll { isXIB ? Self.home(of: $0) != home : closeness(Self.home(of: $0)) != closest }
        } else {
            paths = try likelyFolders(in: home, locale: locale ?? "en", isXIB: isXIB).flatMap { folder in
                names.map(folder.appendingPath)
            }
        }
        guard !paths.isEmpty else { return nil }
        return try knownTranslations.value(for: paths) { () throws(Problem) in
            var files: [Translations.File] = []
            for path in paths {
                guard let bytes = try contents(of: path) else { continue }
                let locale = path.fileExtension == "xcstrings" ? nil : path.parentPath.fileName.folderLocale
                files.append(.init(name: name(of: path), locale: locale, bytes: bytes))
            }
            return Translations(files)
        }
    }

    /// Where strings may be when there is no list of files: beside the layout and, in a project, at its top.
    private func likelyFolders(in home: String, locale: String, isXIB: Bool) throws(Problem) -> [String] {
        let listed = try Problem.unlessFaulty { () throws(Problem) in try entries(in: home) }?.map(\.name).filter {
            $0.hasSuffix(".lproj")
        }
        let folders = listed ?? ([locale, locale.languagePart, "en"] + (isXIB ? ["mul"] : [])).map { "\($0).lproj" }
        let homes = Set([home, isXIB ? home : search.folder ?? home])
        return homes.sorted().flatMap { [$0] + Set(folders).sorted().map($0.appendingPath) }
    }

    /// A file's folder, less any `.lproj`.
    private static func home(of path: String) -> String {
        path.parentPath.hasSuffix(".lproj") ? path.parentPath.parentPath : path.parentPath
    }
}

extension Fields {
    var mentionsStrings: Bool {
        let texts = ([source, stylesheet].compactMap { $0 } + files.values).map(\.bytes)
        return (texts + [Field.views, .functions].compactMap { self[$0]?.bytes }).contains { text in
            ["strings", "ocalized"].contains { (word: String) in fw_find(text, text.count, word, word.utf8.count) >= 0 }
        }
    }

    /// The locales for which the source's project has translations of it, sorted.
    package var translatedLocales: [String] { translations?.locales ?? [] }
}
