import FrameJSON
import LayoutEngine
import SourceText

/// How much a request wants a frame tree to say.
struct FramesOptions: Sendable {
    let include: Inclusion
    /// Whether each value comes with the attribute or rule that set it.
    let explains: Bool
    let window: RowWindow?

    init(_ fields: Fields) {
        include = fields.choice(.include) ?? .properties
        explains = fields.flag(.explain)
        window = fields[.window]?.string.flatMap(RowWindow.init)
    }

    var includesText: Bool { include == .text || include == .drawing }
}

extension RowWindow {
    /// Reads a top and a height with a comma between them. The top may be negative, as a list is that has been pulled down.
    init?(_ text: String) {
        let numbers = text.split(separator: ",", omittingEmptySubsequences: false).map { Double(String($0).trimmed) }
        guard numbers.count == 2, let top = numbers[0], let height = numbers[1], abs(top) <= 1e12,
            (0...1e12).contains(height)
        else { return nil }
        self.init(top: top, height: height)
    }
}
