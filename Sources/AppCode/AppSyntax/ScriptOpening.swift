import SourceText

/// How a Swift file starts, as its outermost words and brackets tell. The file may be broken or cut short.
package enum ScriptOpening {
    /// It has only imports and comments.
    case blank
    /// After those comes a call, such as `Name(…) {…}.member {…}`.
    case call(of: String, isAlone: Bool)
    case other

    package init(of file: SourceFile) {
        self = TokenStream.reading(file, in: 0..<file.bytes.count, as: .script(nestingLimit: 1), defersClosures: true) {
            tokens in
            while tokens.isAt("import") || tokens.isAt(";") {
                if !tokens.take(";") {
                    repeat { tokens.advance() } while !tokens.current.startsLine && !tokens.isAt(";")
                }
            }
            let name = try? tokens.name()
            // A lone slash at the very end may be half of a comment's opening.
            if tokens.isAtEnd || tokens.isAt("/") && tokens.next.kind == .end { return .blank }
            guard let name, tokens.isAt("(") || tokens.isAt("{") else { return .other }
            while tokens.isAt("(") || tokens.isAt("{") || tokens.take(".") && (try? tokens.name()) != nil {
                // A bracket that is never closed holds the rest of the file.
                if tokens.isAt("(") || tokens.isAt("{"), (try? tokens.skipGroup()) == nil {
                    return .call(of: name, isAlone: true)
                }
            }
            while tokens.take(";") {}
            // What an `#if` turns off has no tokens, and may be any code.
            return .call(of: name, isAlone: tokens.isAtEnd && file.bytes.firstRange(of: "\n#if".utf8) == nil)
        }
    }
}
