import Expressions
import SourceText
import Typesetting

extension Value {
    var font: Font? {
        if case .font(let font) = self { font } else { nil }
    }

    var imageSize: Size? {
        if case .image(let image) = self { image.size } else { nil }
    }
}

extension Typesetter {
    /// A property's text, or `nil` if it is empty. Attributed text has fonts of its own.
    func shape(_ text: Value, font: Font, budget: Budget) throws(Diagnostic) -> ShapedText? {
        switch text {
        case .string(let string):
            // Only a literal can be this long. At its peak, shaping holds some 120 bytes for each one of the text.
            if string.utf8.count > 1 << 20 { try budget.checkRoom(bytes: string.utf8.count * 120) }
            return string.isEmpty ? nil : shape(string, font: font)
        case .attributedText(let text): return text.runs.allSatisfy(\.text.isEmpty) ? nil : shape(text)
        default: return nil
        }
    }

    /// The warning for a value that holds a font which is measured as another.
    func approximation(in value: Value) -> ValueFault? {
        let font: Font? =
            switch value {
            case .font(let font): isStandIn(font) ? font : nil
            case .attributedText(let text): text.runs.lazy.map(\.style.font).first(where: isStandIn)
            default: nil
            }
        return font.map { font in
            let name = font.family + (font.width == .standard ? "" : " \(font.width.rawValue)")
            return ValueFault(
                .approximatedFont, "the font \(quoted(name)) is not on this machine, so its sizes are approximate")
        }
    }

    private func isStandIn(_ font: Font) -> Bool {
        (font.family != Font.systemFamily || font.width != .standard) && isApproximated(font)
    }
}
