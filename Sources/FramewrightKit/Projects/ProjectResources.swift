import Resources
import Templates

/// The images and colours of a project, which all its layouts share.
final class ProjectResources: Sendable {
    let assets: AssetLibrary
    let fingerprint: String

    init(_ project: Project) throws(Problem) {
        let paths = try project.searchedFiles()
        assets = AssetLibrary(paths: paths.filter(AssetLibrary.isAsset), systemColors: Catalog.systemColors) {
            try? project.contents(of: $0)
        }
        fingerprint = assets.fingerprint
    }
}
