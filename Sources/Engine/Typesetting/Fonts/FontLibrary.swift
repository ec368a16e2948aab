import CHarfBuzz
import Expressions
import FoundationEssentials
import SourceText

/// Decides what measures a font: a file of the app's, a stand-in, or the system font's tables.
struct FontLibrary: Sendable {
    struct Match {
        /// `nil` for the system font's tables.
        let face: Face?
        /// The metrics at a size of 1.
        let metrics: FontMetrics
        let isApproximated: Bool
    }

    /// The app's faces, by each of their names in lower case.
    private let appFaces: [String: [FontFile]]
    let fingerprint: String

    init(directories: [String]) {
        let paths = directories.flatMap { directory in
            ((try? FileManager.default.subpathsOfDirectory(atPath: directory)) ?? []).sorted()
                .filter { [".ttf", ".otf", ".ttc", ".otc"].contains($0.suffix(4).lowercased()) }
                .map { "\(directory)/\($0)" }
        }
        var fingerprint = Fingerprint()
        fingerprint.add(String(cString: hb_version_string()))
        for table in FontTable.allCases { fingerprint.add(bytes: table.bytes) }
        var files: [FontFile] = []
        for path in paths {
            FileManager.default.contents(atPath: path)?.withUnsafeBytes { bytes in
                fingerprint.add(bytes: bytes)
                files += FontFile.faces(at: path, holding: FontData(bytes))
            }
        }
        self.init(files: files, over: [:], fingerprint: fingerprint.text)
    }

    /// A library with more of the app's fonts, whose names win.
    func adding(_ fonts: AppFonts) -> FontLibrary {
        FontLibrary(files: fonts.faces.filter { (try? $0.face()) != nil }, over: appFaces, fingerprint: fingerprint)
    }

    private init(files: [FontFile], over others: [String: [FontFile]], fingerprint: String) {
        self.fingerprint = fingerprint
        var families: [String: [FontFile]] = [:]
        var names: [String: [FontFile]] = [:]
        for file in files {
            for family in file.families { families[family.lowercased(), default: []].append(file) }
            for name in file.names { names[name.lowercased(), default: []].append(file) }
        }
        appFaces = families.merging(names) { family, _ in family }.merging(others) { own, _ in own }
    }

    func appFont(named name: String) -> Font? {
        appFaces.isEmpty ? nil : appFaces[name.lowercased()]?.nearest(to: .standard)?.font
    }

    func match(_ font: Font) -> Match {
        let isSystem = font.family == Font.systemFamily
        do {
            if !isSystem, let match = try matchInFile(font) { return match }
        } catch {
            FontShortage.countSubstitution()
        }
        return Match(
            face: nil, metrics: SystemFontTables.shared.metrics, isApproximated: !isSystem || font.width != .standard)
    }

    private func matchInFile(_ font: Font) throws(FontShortage) -> Match? {
        let name = font.family.lowercased()
        let standIn = appFaces[name] == nil ? StandIn.all[name] : nil
        let files = if let standIn { try standIn.faces() } else { appFaces[name] ?? [] }
        guard let file = files.nearest(to: font), let face = try file.face() else { return nil }
        return Match(
            face: face, metrics: standIn?.metrics ?? face.metrics,
            isApproximated: font.width != .standard && file.font.width != font.width)
    }
}
