import Documents
import SourceText
import Templates

/// A XIB or a storyboard as the objects that it saves, for a reader that needs more of it than what moves frames.
package struct InterfaceArchive {
    private let file: InterfaceFile

    /// - Throws: If the file is not XML, or is not for iOS.
    package init(_ source: SourceFile, budget: Budget) throws(Diagnostic) {
        file = try InterfaceFile(source, budget: budget)
    }

    package var document: XMLTag { file.document }

    package func element(_ id: String) -> XMLTag? { file.elements[id] }

    /// The name of an outlet that points to an object, unless that only names a role, as `delegate` does.
    package func outletName(of element: XMLTag) -> String? { element.id.flatMap { file.outlets[$0] } }

    package func isHeldByOutlet(_ element: XMLTag) -> Bool {
        outletName(of: element) != nil || element.id.map(file.collected.contains) == true
    }

    /// - Parameter kind: The name of its element, such as `image`.
    package func resource(_ kind: String, named name: String) -> XMLTag? { file.resources[kind]?[name] }

    /// The element of the scene with this id or name.
    package func scene(_ name: String) -> XMLTag? { element(name) ?? file.scene(name).flatMap { element($0.id) } }

    /// The class of a view's element, if the catalogue has it.
    package static func viewClassName(of element: XMLTag) -> String? { ViewClasses.name(of: element) }

    /// The property that a name in the file sets, if any.
    /// - Parameter prefix: The part of the view that it is said of, such as `configuration.`, or a button's state.
    package static func property(_ name: String, prefix: String, of viewClass: ViewClass) -> Property? {
        PropertyReader.property(name, prefix: prefix, of: viewClass)
    }

    /// UIKit's name for a case that the file saves under another.
    package static func caseName(_ saved: String) -> String { PropertyReader.caseNames[saved] ?? saved }
}
