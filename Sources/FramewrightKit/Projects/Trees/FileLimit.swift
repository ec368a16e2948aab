import SourceText

/// How large one of a tree's files may be.
package struct FileLimit: Sendable {
    private let sourceBytes: Int
    private let resourceBytes: Int

    /// - Parameters:
    ///   - sourceBytes: For layouts and stylesheets.
    ///   - resourceBytes: For all else. String catalogues, fonts and baselines are often larger than any source.
    package init(_ sourceBytes: Int, resourceBytes: Int = 0) {
        self.sourceBytes = sourceBytes
        self.resourceBytes = max(sourceBytes, resourceBytes)
    }

    package func bytes(for path: String) -> Int {
        [.layout, .stylesheet].contains(FileRole(of: path)) ? sourceBytes : resourceBytes
    }
}
