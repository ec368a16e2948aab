import Documents
import Resources
import SourceText
import Templates

/// Frames that an earlier run gave: one frame tree, or what the format `baseline` recorded for every screen.
package struct Baseline: Sendable {
    /// A screen's place in a recorded baseline.
    private struct Place: Hashable {
        /// The file's name, and then the scene's id if it has scenes.
        let subject: String
        let setup: Setup

        init(subject: String, setup: Setup) {
            self.subject = PathAlignment.normalized(subject)
            self.setup = Setup(
                device: setup.device, orientation: setup.orientation,
                locale: LocaleName(LocaleName.modernized(setup.locale)).identifier, textSize: setup.textSize,
                ios: setup.ios)
        }
    }

    /// Writes every frame tree on a line of its own, so that a change shows in a diff.
    package struct Recorder: Sendable {
        private var lines: [[UInt8]] = []
        package private(set) var byteCount = 0

        package init() {}

        package mutating func add(_ tree: [UInt8], file: String, scene: String?, setup: Setup) {
            var writer = JSONWriter()
            writer.string([file, scene, setup.description].compactMap(\.self).joined(separator: " "))
            writer.raw(":")
            writer.raw(bytes: tree)
            lines.append(writer.bytes)
            byteCount += writer.count + 2
        }

        package mutating func add(contentsOf other: Recorder) {
            lines += other.lines
            byteCount += other.byteCount
        }

        package var bytes: [UInt8] {
            Array("{\"version\":1,\"screens\":{\n".utf8) + lines.joined(separator: ",\n".utf8) + "\n}}\n".utf8
        }
    }

    /// The frame tree, if the baseline is only that.
    package private(set) var onlyTree: JSONValue?
    /// The files that it may name. Names can hold spaces, so a name is here both with and without its last word.
    package private(set) var files: Set<String> = []
    private var roots: [Place: JSONValue] = [:]

    /// Has no screen.
    package init() {}

    /// `nil` if the JSON is no baseline.
    package init?(_ json: JSONValue) {
        if json["viewport"]?.object != nil, json["root"]?.object != nil {
            onlyTree = json
            return
        }
        guard let screens = json["screens"]?.object else { return nil }
        for (key, tree) in screens {
            guard let (subject, setup) = Self.parts(of: key), let root = tree["root"] else { return nil }
            roots[Place(subject: subject, setup: setup)] = root
            files.insert(subject)
            if let space = subject.lastIndex(of: " ") { files.insert(String(subject[..<space])) }
        }
    }

    /// The root of a screen's recorded frame tree.
    package func root(of file: String, scene: String?, in setup: Setup, alignment: PathAlignment) -> JSONValue? {
        guard let name = alignment.recordedName(of: file) else { return nil }
        return roots[Place(subject: scene.map { "\(name) \($0)" } ?? name, setup: setup)]
    }

    /// Reads `FILE [SCENE] DEVICE [ORIENTATION] LOCALE [TEXT SIZE] [SYSTEM]` from its end.
    private static func parts(of key: String) -> (subject: String, setup: Setup)? {
        var words = key.split(separator: " ", omittingEmptySubsequences: false).map(String.init)
        let system = SystemVersion.allCases.first { words.last == "ios\($0.rawValue)" }
        if system != nil { words.removeLast() }
        let textSize = words.last.flatMap(TextSize.init) == nil ? nil : words.popLast()
        let locale = words.popLast()
        let orientation = words.last.flatMap(Orientation.init) == nil ? nil : words.popLast()
        guard let locale, let device = words.popLast(), !words.isEmpty else { return nil }
        let setup = Setup(
            device: device, orientation: orientation ?? Orientation.portrait.rawValue, locale: locale,
            textSize: textSize ?? TextSize.large.rawValue, ios: system?.rawValue)
        return (words.joined(separator: " "), setup)
    }
}
