import FoundationEssentials
import TestSupport
import Testing

/// The lines that each top-level type of a target takes, with all its extensions. The formatter starts such a
/// declaration in the first column, and ends it with a line that is only a brace.
private func lineCounts(in text: String) -> [String: Int] {
    let keywords: Set<Substring> = ["struct", "class", "enum", "actor", "protocol", "extension"]
    var counts: [String: Int] = [:]
    var openType: String?
    for line in text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map(Substring.init) {
        if openType == nil, let first = line.first, first.isLetter || first == "@" {
            let name = line.split(separator: " ").drop { !keywords.contains($0) }.dropFirst().first
            openType = name.map { String($0.prefix { $0.isLetter || $0.isNumber || $0 == "." }) }
        }
        guard let type = openType else { continue }
        counts[type, default: 0] += 1
        if line.first != " ", line.last == "}" { openType = nil }
    }
    return counts
}

@Test func extensionsCountTowardsTheirType() {
    let text = "package struct A<B>: C {\n    let d: B\n\n}\n\nenum E {}\n/// A class\nextension A {\n}\n"
    #expect(lineCounts(in: text) == ["A": 6, "E": 1])
}

@Test func noTypeIsOverAThousandLines() throws {
    let paths = try FileManager.default.subpathsOfDirectory(atPath: Repository.root.appending(path: "Sources").path)
    var counts: [String: Int] = [:]
    for path in paths where path.hasSuffix(".swift") {
        // Two targets may each have a `Lexer`. Most are in a folder that groups them.
        let folders = path.split(separator: "/")
        let target = folders.prefix(folders[0].lowercased().hasPrefix("framewright") ? 1 : 2).joined(separator: "/")
        for (type, count) in lineCounts(in: try Repository.text(of: "Sources/\(path)")) {
            counts["\(target): \(type)", default: 0] += count
        }
    }
    #expect(counts["Engine/LayoutEngine: LayoutContext", default: 0] > 100)
    #expect(counts.filter { $0.value > 1_000 } == [:])
}
