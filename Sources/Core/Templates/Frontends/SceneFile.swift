import Expressions
import SourceText

/// A file that holds any number of screens, such as a storyboard. It is parsed once, however many of them are read.
package protocol SceneFile {
    /// In the file's order.
    var scenes: [SceneOutline] { get }
    /// In the file's order. They are not laid out.
    var textsOutsideViews: [OutsideText] { get }

    /// The scene that a request's `scene` leads to; `nil` if there is none.
    func scene(_ name: String?) -> SceneOutline?

    /// The tree of views of the scene that a request's `scene` leads to.
    /// - Throws: A limit, or that there is no such scene.
    func draft(ofScene name: String?, compilation: Compilation) throws(Diagnostic) -> DraftOutcome

    /// What ties that scene to an app's code; `nil` if there is no such scene.
    func connections(ofScene name: String?) -> SceneConnections?
}

extension SceneFile {
    /// The scenes with this id or name, or else the part of one that has it, such as a static cell. `nil` asks for all.
    package func scenes(named name: String?) -> [SceneOutline] {
        guard let name else { return scenes }
        let listed = scenes.filter { $0.id == name || $0.name == name }
        return listed.isEmpty ? [scene(name)].compactMap(\.self).filter { $0.id == name || $0.name == name } : listed
    }
}

/// Something in a file that can be laid out on its own.
package struct SceneOutline: Sendable {
    package let id: String
    /// What its author calls it.
    package let name: String
    /// The size that it was drawn at, and on what.
    package let size: Size
    package let device: Device?
    /// Whether that side does not follow the screen's, as a cell's height does not.
    package let keepsWidth: Bool
    package let keepsHeight: Bool
    package let isTableCell: Bool
    package private(set) var isDrawn: Bool = true

    package init(
        id: String, name: String, size: Size, device: Device?, keepsWidth: Bool, keepsHeight: Bool, isTableCell: Bool
    ) {
        self.id = id
        self.name = name
        self.size = size
        self.device = device
        self.keepsWidth = keepsWidth
        self.keepsHeight = keepsHeight
        self.isTableCell = isTableCell
    }

    /// A scene that a class builds. It was never drawn, and so has no size to keep.
    package init(builtBy className: String) {
        self.init(
            id: className, name: className, size: .zero, device: nil, keepsWidth: false, keepsHeight: false,
            isTableCell: false)
        isDrawn = false
    }
}

/// A text that users see and that is in none of a scene's views, such as a navigation bar's title.
package struct OutsideText: Sendable {
    package let id: String?
    /// The id of the controller or the top-level object that holds it.
    package let scene: String?
    /// The key by which the file's own strings table would translate it.
    package let key: String
    package let position: SourcePosition

    package init(id: String?, scene: String?, key: String, position: SourcePosition) {
        self.id = id
        self.scene = scene
        self.key = key
        self.position = position
    }
}

/// The classes and outlets through which an app's code reaches the objects of a scene. The ids of views are those of
/// their drafts.
package struct SceneConnections: Sendable, Equatable {
    /// A property of one object that holds another: a view, a constraint or a guide.
    package struct Outlet: Sendable, Equatable {
        /// The id of the object that has the property.
        package let holder: String
        package let property: String
        package let destination: String
        /// Whether the property is an array, of which this is one element.
        package let isCollection: Bool

        package init(holder: String, property: String, destination: String, isCollection: Bool = false) {
            self.holder = holder
            self.property = property
            self.destination = destination
            self.isCollection = isCollection
        }
    }

    /// A property that loading sets by its name, as for one that is `@IBInspectable`.
    package struct RuntimeAttribute: Sendable, Equatable {
        package let holder: String
        package let name: String
        package let value: Value
        /// Where it stands in the scene's file.
        package let offset: Int

        package init(holder: String, name: String, value: Value, offset: Int) {
            (self.holder, self.name, self.value, self.offset) = (holder, name, value, offset)
        }
    }

    package struct EmbeddedController: Sendable, Equatable {
        package let id: String
        package let view: String

        package init(id: String, view: String) { (self.id, self.view) = (id, view) }
    }

    /// The id of the object that loads the scene: its controller, or else the file's owner, or else its own root.
    package var owner: String?
    /// The controllers that its container views embed, each with the id of its view.
    package var embeddedControllers: [EmbeddedController] = []
    /// Whether the scene's root is its owner's `view`, with no outlet to say so.
    package var showsOwnersView: Bool = false
    /// Whether nothing is drawn, and the owner's class makes all the views.
    package var isBuiltInCode: Bool = false
    /// The app's own classes, by the ids of the objects that have one.
    package var customClasses: [String: String] = [:]
    /// In the file's order.
    package var outlets: [Outlet] = []
    package var runtimeAttributes: [RuntimeAttribute] = []

    package init() {}

    package var ownerClass: String? { owner.flatMap { customClasses[$0] } }
}
