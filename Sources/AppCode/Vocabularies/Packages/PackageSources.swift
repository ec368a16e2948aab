import SourceText
import Templates

/// The source files of the layout packages that have a vocabulary.
///
/// Some apps keep a copy of such a package. What an app declares is followed before any vocabulary is asked, and a package's
/// insides, with their operators in C++ or their layout at run time, would lead nowhere.
package enum PackageSources {
    /// The files that add a package's members to UIKit's classes, without their extensions.
    private static let names: Set<String> = [
        "UIKit+Lima", "LMViewBuilder", "ConstraintView+Extensions", "ConstraintLayoutGuide+Extensions",
        "UILayoutSupport+Extensions",
    ]
    /// The names of a package's categories in Objective-C.
    private static let categories: Set<Substring> = [
        "AutoLayoutDSL", "AutoLayoutDSLSugar", "MASAdditions", "MASShorthandAdditions",
    ]

    package static func contains(fileNamed path: String) -> Bool {
        let name = path.fileName.withoutFileExtension
        if names.contains(name) || name.hasPrefix("LM") && Catalog.standard.viewClass(named: name) != nil {
            return true
        }
        return name.split(separator: "+").dropFirst().contains(where: categories.contains)
    }
}
