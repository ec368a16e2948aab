import Documents
import LayoutXML
import SourceText

/// Parsed layouts, and how `xml=` and `template=` join them.
struct ImportGraph {
    private let files: SourceFiles
    private let trees: [String: XMLTree]

    init(_ trees: [XMLTree]) {
        files = SourceFiles(trees.map(\.root.position.file))
        self.trees = Dictionary(trees.map { ($0.root.position.file.name, $0) }) { $1 }
    }

    /// The roots that merge with an element: those of the files that it takes in, and of the files that those do.
    func roots(mergedWith tag: XMLTag) -> [XMLTag] {
        reached(from: tag, by: directImports).dropFirst().map(\.self)
    }

    /// The names of a file and of all that it takes in. Together they make one screen, and share their names.
    func screen(of root: XMLTag) -> [String] {
        reached(from: root, by: allImports).map(\.position.file.name)
    }

    private func reached(from start: XMLTag, by step: (XMLTag) -> [XMLTag]) -> [XMLTag] {
        var found = [start]
        var seen: Set = [ObjectIdentifier(start)]
        var index = 0
        while index < found.count {
            found += step(found[index]).filter { seen.insert(ObjectIdentifier($0)).inserted }
            index += 1
        }
        return found
    }

    private func directImports(of tag: XMLTag) -> [XMLTag] {
        guard TagKind(name: tag.name) == .view else { return [] }
        return [tag["template"], tag["xml"]].compactMap { path in
            path.flatMap { files.file(at: $0.value, relativeTo: tag.position.file.name) }.flatMap {
                trees[$0.name]?.root
            }
        }
    }

    private func allImports(under tag: XMLTag) -> [XMLTag] {
        directImports(of: tag) + tag.children.flatMap(allImports)
    }
}
