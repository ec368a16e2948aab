import Resources
import SourceText
import SourceTools

/// What a file would be to a project, as far as its name tells.
enum FileRole {
    /// A file with the extension of a language. Most `.swift` files and many `.xml` files are no layouts, though.
    case layout
    case objectiveC, stylesheet, strings, font, image
    /// The `Contents.json` of a folder in an asset catalogue.
    case assetDescription
    /// A `framewright.json` or a `.layout-ignore`.
    case configuration
    /// The `project.pbxproj` of an Xcode project, or an `Info.plist`.
    case xcodeProject
    case other

    init(of path: String) {
        switch path.fileExtension {
        case "m", "mm": self = .objectiveC
        case _ where Dialect(fileName: path) != nil: self = .layout
        case _ where [Settings.fileName, LayoutFinder.ignoreFileName].contains(path.fileName): self = .configuration
        case "pbxproj": self = .xcodeProject
        case "plist" where path.hasSuffix("Info.plist"): self = .xcodeProject
        case "less", "css": self = .stylesheet
        case "strings", "stringsdict", "xcstrings": self = .strings
        case "ttf", "otf", "ttc", "otc": self = .font
        case "png", "jpg", "jpeg", "pdf", "svg", "gif", "webp", "heic": self = .image
        case "json" where AssetLibrary.isAsset(path: path): self = .assetDescription
        default: self = .other
        }
    }

    var mightHoldScreens: Bool { self == .layout || self == .objectiveC }
}
