import CLinux
import Documents
import SourceText
import Templates

/// The devices that an app runs on, and the ways in which they may be held, as its Xcode project says.
struct AppTarget: Sendable, Hashable {
    /// Empty if the project does not say.
    private(set) var idioms: Set<Idiom> = []
    /// The kinds of device on which the app cannot be held upright.
    private(set) var landscapeOnly: Set<Idiom> = []

    /// A project may build several apps, and a screen may be in any of them. So it is ruled out only what all rule out.
    /// - Parameter propertyList: Gives the `Info.plist` at a path from the project's folder.
    init(projectFile bytes: [UInt8], propertyList: (String) throws(Problem) -> XMLTag?) throws(Problem) {
        let apps = Self.buildSettings(in: bytes).filter { $0["ASSETCATALOG_COMPILER_APPICON_NAME"] != nil }
        let families = apps.map { $0["TARGETED_DEVICE_FAMILY"] ?? "" }
        if families.allSatisfy({ $0.first?.isNumber == true }) {
            idioms = Set(
                [("1", Idiom.phone), ("2", .pad)].filter { number, _ in families.contains { $0.contains(number) } }.map(
                    \.1))
        }
        var upright: Set<Idiom> = apps.isEmpty ? [.phone, .pad] : []
        for app in apps where upright.count < 2 {
            let list =
                try app["INFOPLIST_FILE"].map { path throws(Problem) in
                    try propertyList(path.replacing("$(SRCROOT)/", with: ""))
                } ?? nil
            for (idiom, name) in [(Idiom.phone, "iPhone"), (.pad, "iPad")] {
                let key = "UISupportedInterfaceOrientations"
                let stated =
                    app["INFOPLIST_KEY_\(key)_\(name)"] ?? list?.words(for: "\(key)~\(name.lowercased())") ?? app[
                        "INFOPLIST_KEY_\(key)"] ?? list?.words(for: key)
                if stated?.contains("Landscape") != true || stated?.contains("Portrait") == true {
                    upright.insert(idiom)
                }
            }
        }
        landscapeOnly = Set([.phone, .pad]).subtracting(upright)
    }

    /// Each configuration's settings. Xcode writes them one to a line, so the rest of the file need not be parsed.
    private static func buildSettings(in bytes: [UInt8]) -> [[String: String]] {
        var (all, rest): ([[String: String]], ArraySlice<UInt8>) = ([], bytes[...])
        func offset(of word: String) -> Int? {
            let found = rest.withUnsafeBytes { fw_find($0.baseAddress, $0.count, word, word.utf8.count) }
            return found < 0 ? nil : found
        }
        while let start = offset(of: "buildSettings = {") {
            rest = rest.dropFirst(start)
            let block = rest.prefix(offset(of: "};") ?? rest.count)
            rest = rest.dropFirst(block.count)
            let pairs = block.split(whereSeparator: \.endsLine).compactMap { line -> (String, String)? in
                guard let sign = line.firstIndex(of: UInt8(ascii: "=")) else { return nil }
                let (name, value) = (
                    line[..<sign].filter { $0 > 0x20 }, line[sign...].dropFirst(2).filter { !"\";".utf8.contains($0) }
                )
                return (String(decoding: name, as: UTF8.self), String(decoding: value, as: UTF8.self))
            }
            all.append(Dictionary(pairs) { $1 })
        }
        return all
    }
}

extension XMLTag {
    /// The strings of the array that a property list has for a key, joined.
    fileprivate func words(for key: String) -> String? {
        children.first?.children.drop { $0.name != "key" || $0.text != key }.dropFirst().first?.children.map(\.text)
            .joined(separator: " ")
    }
}
