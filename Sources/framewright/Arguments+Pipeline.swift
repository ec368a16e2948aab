import FoundationEssentials
import FramewrightKit
import Resources
import SourceText
import Templates

extension Arguments {
    /// The pipeline that the flags for limits and resources describe.
    func pipeline(cacheBytes: Int = 128 << 20, checkBytes: Int = 0) throws(Problem) -> Pipeline {
        var assets = AssetLibrary()
        for folder in try folders(.assets) {
            assets.merge(
                try Problem.catching { () throws(Diagnostic) in
                    try AssetLibrary(directory: folder, systemColors: Catalog.systemColors)
                })
        }
        for warning in assets.warnings { Console.warn("\(warning)\n") }
        return Pipeline(
            limits: try limits(), fontDirectories: try folders(.fontDirectory), assets: assets,
            images: AppImages(directories: try folders(.assets)), cacheBytes: cacheBytes, checkBytes: checkBytes)
    }

    private func limits() throws(Problem) -> Limits {
        var limits = Limits()
        limits.nesting = try count(.maxNesting, in: 1...1024) ?? limits.nesting
        limits.views = try count(.maxViews, in: 1...10_000_000) ?? limits.views
        limits.valueBytes = try bytes(.maxValue) ?? limits.valueBytes
        limits.schemeSteps = try count(.maxSteps) ?? limits.schemeSteps
        limits.callDepth = try count(.maxCallDepth) ?? limits.callDepth
        limits.layoutSeconds = try seconds(.layoutTime) ?? limits.layoutSeconds
        limits.memoryBytes = try bytes(.layoutMemory) ?? limits.memoryBytes
        limits.responseBytes = try bytes(.maxResponse) ?? limits.responseBytes
        limits.pixels = try count(.maxPixels) ?? limits.pixels
        limits.variants = try count(.maxVariants) ?? limits.variants
        limits.batchSeconds = try seconds(.batchTime) ?? limits.batchSeconds
        limits.archiveBytes = try bytes(.maxArchive) ?? limits.archiveBytes
        limits.archiveFiles = try count(.maxArchiveFiles) ?? limits.archiveFiles
        return limits
    }

    private func folders(_ flag: Flag) throws(Problem) -> [String] {
        let paths = values(of: flag)
        guard let stray = paths.first(where: { !FileManager.default.isFolder($0) }) else { return paths }
        throw .wrongCall("--\(flag.name) names '\(stray)', which is not a folder")
    }
}

extension Limits {
    /// A stack that holds the deepest views with the deepest expressions in them, even in a debug build.
    var stackBytes: Int { max(nesting, 128) * 512 << 10 }
}

extension FileManager {
    func isFolder(_ path: String) -> Bool {
        var isFolder = false
        return fileExists(atPath: path, isDirectory: &isFolder) && isFolder
    }
}
