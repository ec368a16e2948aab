import SourceText

package enum CodeLanguage: Sendable {
    case swift, objectiveC

    /// `nil` if the name is not that of an app's code.
    package init?(fileName: String) {
        switch fileName.fileExtension {
        case "swift": self = .swift
        case "m", "mm", "h", "pch": self = .objectiveC
        default: return nil
        }
    }
}

/// What one file of Swift or Objective-C declares, as a release build for iOS sees it.
package struct SyntaxTree: Sendable {
    package let file: SourceFile
    package let language: CodeLanguage
    package let declarations: Declarations
    /// The top level of a script, with its variables.
    package let statements: [Statement]
    /// The first thing outside a body that could not be read. The declaration that holds it is left out.
    package let fault: Diagnostic?

    package init(_ file: SourceFile, as grammar: Grammar = .app) {
        self.file = file
        (language, declarations, statements, fault) = TokenStream.reading(
            file, in: 0..<file.bytes.count, as: grammar, defersClosures: !grammar.isScript
        ) { tokens in
            var (declarations, statements): (Declarations, [Statement]) = (Declarations(), [])
            if grammar.isScript {
                statements = SwiftStatementParser(tokens).topLevel(declaring: &declarations)
            } else {
                declarations =
                    tokens.language == .swift
                    ? SwiftDeclarationParser(tokens).file() : CDeclarationParser(tokens).file()
            }
            tokens.checkLastComment()
            return (tokens.language, declarations, statements, tokens.firstFault)
        }
    }

    /// Parses every body as well, and gives the first fault of the whole file.
    package func faultAnywhere() -> Diagnostic? {
        var first = fault
        var pending = [declarations]
        while let next = pending.popLast() {
            pending += next.types.map(\.members)
            for body in next.functions.compactMap(\.body) + next.variables.flatMap(\.bodies) {
                let fault = body.content.fault
                first = first ?? fault
            }
        }
        return first
    }
}

extension VariableDeclaration {
    /// Its accessors, and the closure that makes its value.
    package var bodies: [Body] {
        var bodies = [accessors.getter, accessors.setter?.body, accessors.didSet].compactMap(\.self)
        if case .call(let callee, _)? = initialValue?.kind, case .closure(let body) = callee.kind {
            bodies.append(body)
        }
        return bodies
    }
}
