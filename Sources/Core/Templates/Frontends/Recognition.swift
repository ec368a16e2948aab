/// What a file in a project is, where its extension is that of a language.
package enum FileKind: Sendable, Equatable {
    /// A layout, sound or broken.
    case layout
    /// It may be meant as a layout, and may as well hold something else. It is checked, but never published.
    case doubtful
    /// An app's own code.
    case code
    /// Something that holds no screen, such as XML of another kind.
    case foreign
    /// A layout's file with nothing in it.
    case empty
    /// A layout in a format that is no longer read. The reason is a sentence for the user.
    case outdated(reason: String)
    /// A layout for another system than iOS.
    case otherPlatform(reason: String)
}

/// What a frontend can tell of a file without knowing the project.
package struct Recognition: Sendable {
    package let kind: FileKind
    /// A name that makes the file a layout after all, if the project declares a class of that name.
    package let rootClass: String?

    package init(_ kind: FileKind, unlessDeclared rootClass: String? = nil) {
        self.kind = kind
        self.rootClass = rootClass
    }
}
