/// Sets inline HTML as attributed text. Like a browser it refuses nothing: an unknown tag has no effect.
package enum HTMLText {
    package enum Piece: Sendable {
        case markup(String)
        /// Text that keeps its own style and white space.
        case attributed(AttributedText)
    }

    package static func attributedText(from pieces: [Piece], base: AttributedText.Style) -> AttributedText {
        var builder = Builder(base: base)
        var markup: [UInt8] = []
        func readMarkup() {
            var scanner = Scanner(markup)
            while let token = scanner.next() { builder.add(token) }
            markup = []
        }
        for piece in pieces {
            switch piece {
            case .markup(let text):
                markup += text.utf8
            case .attributed(let text):
                readMarkup()
                for run in text.runs { builder.add(run) }
            }
        }
        readMarkup()
        return AttributedText(runs: builder.runs)
    }

    static func isSpace(_ byte: UInt8) -> Bool {
        byte == 0x20 || byte == 0x0A || byte == 0x09 || byte == 0x0D || byte == 0x0C
    }
}
