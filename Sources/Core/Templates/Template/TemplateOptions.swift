import SourceText

/// The fields of a request that decide how sources compile.
package struct TemplateOptions: Sendable, Hashable {
    /// Whether `right` and `bottom` count from the top left corner; `nil` if the request did not say.
    package var legacyLayout: Bool?
    /// Whether an unknown class, property or name is guessed at, with a warning, rather than refused.
    package var assumesUnknown = false
    /// Whether to leave out what only holds a place while a scene is drawn, as building the app does.
    package var isAsBuilt = false
    /// Whether to list only the views that an app would make itself, without bars, static cells and embedded controllers.
    package var omitsSystemParts = false
    /// Whether code will be generated from the template, which has no use for loops and conditions as they stand.
    package var isForCode: Bool = false
    package var functions: [String: FunctionDeclaration] = [:]

    package init() {}

    package var isLegacy: Bool { legacyLayout ?? true }

    /// How severe it is that something is unknown.
    package var unknownSeverity: Diagnostic.Severity { assumesUnknown ? .warning : .error }
}

/// A function that a request defines by an expression.
package struct FunctionDeclaration: Sendable, Hashable {
    package let parameters: [String]
    package let body: String

    package init(parameters: [String], body: String) {
        self.parameters = parameters
        self.body = body
    }

    /// Two spellings of an accented letter are equal to Swift, but a body that holds one gives another text.
    package static func == (left: Self, right: Self) -> Bool {
        left.parameters == right.parameters && left.body.hasSameBytes(as: right.body)
    }
}
