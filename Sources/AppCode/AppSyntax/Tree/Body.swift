import Locking
import SourceText

/// The inside of a function, an accessor or a closure. Few of an app's bodies are ever needed, so each is parsed on demand.
package final class Body: Sendable {
    package struct Content: Sendable {
        /// The names that a closure gives its parameters, with their types where it states them.
        package var parameters: [(name: String, type: TypeName?)] = []
        package var statements: [Statement] = []
        /// Whether a closure uses `$0`.
        package var usesShorthand: Bool = false
        /// The first thing that could not be read. The statement that holds it is left out.
        package var fault: Diagnostic?
    }

    enum Kind {
        case function, closure
        /// What a `#define` stands for, which need not be code by itself. So it never has a fault.
        case macro
    }

    /// Its bytes in the file, without the braces.
    package let range: Range<Int>
    private let file: SourceFile
    private let kind: Kind
    private let grammar: Grammar
    private let parsed: Locked<Content?>

    init(
        in file: SourceFile, range: Range<Int>, kind: Kind = .function, grammar: Grammar = .app, content: Content? = nil
    ) {
        self.file = file
        self.range = range
        self.kind = kind
        self.grammar = grammar
        parsed = Locked(content)
    }

    package var content: Content {
        parsed.withLock { known in
            let content = known ?? parse()
            known = content
            return content
        }
    }

    private func parse() -> Content {
        TokenStream.reading(file, in: range, as: grammar, defersClosures: false) { tokens in
            var content = Content()
            if tokens.language == .swift {
                if kind == .closure { content.parameters = SwiftExpressionParser(tokens).closureParameters() }
                content.statements = SwiftStatementParser(tokens).statements()
                content.usesShorthand = tokens.hasReadShorthand
            } else {
                content.statements = CStatementParser(tokens).statements()
            }
            if !tokens.isAtEnd { tokens.record(tokens.unexpected()) }
            if kind != .macro { content.fault = tokens.firstFault }
            return content
        }
    }
}
