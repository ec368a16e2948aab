import Expressions
import Templates
import Typesetting

/// Reads one entry of `fonts`: words as a `font` attribute takes them, or a font's JSON.
final class FontDeclaration: OperationContext {
    let byteLimit: Int
    private let typesetter: Typesetter
    private let textSize: TextSize
    private var unknownFamily: String?

    init(typesetter: Typesetter, textSize: TextSize, byteLimit: Int) {
        self.typesetter = typesetter
        self.textSize = textSize
        self.byteLimit = byteLimit
    }

    func read(_ value: FieldValue) throws(Problem) -> Font {
        do {
            var font = try FontReader.font(from: [Value(value.json)], in: self)
            // An app may well have a font that this machine lacks. It is measured by a stand-in, with a warning.
            font.family = unknownFamily ?? font.family
            return font
        } catch {
            throw value.invalid("is no font: \(error.message)", suggestion: error.suggestion)
        }
    }

    func color(named name: String) -> Color? { nil }
    func imageSize(named name: String) -> Size? { nil }
    func textStyle(named name: String) -> Font? { Catalog.standard.textStyle(named: name, at: textSize) }
    func font(named name: String) -> Font? { typesetter.appFont(named: name) }
    func reportMissing(_ resource: ResourceKind, named name: String) { unknownFamily = unknownFamily ?? name }
}
