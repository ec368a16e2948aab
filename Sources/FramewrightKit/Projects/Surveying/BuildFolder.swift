import SourceText

/// Tells the folders that hold what a build made or fetched from those that hold an app's own files.
enum BuildFolder {
    /// In lower case, since a Mac's disk does not tell `Pods` from `pods`.
    private static let names: Set = ["pods", "carthage", "deriveddata", "node_modules"]
    private static let extensions: Set = ["build", "app", "framework", "xcframework", "xcodeproj", "xcarchive"]
    private static let productNames: Set = [
        "Products", "Intermediates", "Intermediates.noindex", "XCBuildData", "SourcePackages", "CMakeCache.txt",
    ]

    /// Whether the name leaves no doubt.
    static func isCertain(_ name: some StringProtocol) -> Bool {
        names.contains(name.lowercased()) || extensions.contains(name.fileExtension)
    }

    /// Whether the name is one that builds use, and that an app may have for a feature too.
    static func isPossible(_ name: some StringProtocol) -> Bool { name.lowercased() == "build" }

    /// Whether a folder's entries are those that Xcode or CMake leave.
    static func holdsProducts(_ entries: [TreeEntry]) -> Bool {
        entries.contains { entry in
            productNames.contains(entry.name) || extensions.contains(entry.name.fileExtension)
                || ["-iphoneos", "-iphonesimulator", "-maccatalyst"].contains(where: entry.name.hasSuffix)
        }
    }
}
