import CLinux
import CZlib
import Expressions

/// Finds the size of a PDF file's first page, by reading its dictionaries in order.
struct PDFPage {
    private struct Entries {
        var type = ""
        var mediaBox: Size?
        var rotation: Double?
    }

    private var page: Entries?
    /// The node of the page tree from which a page inherits.
    private var parent: Entries?
    /// How much more may be inflated. It follows the file's size, so that a small file is never much work.
    private var inflationBudget: Int

    static func size(in bytes: [UInt8]) -> Size? {
        var reader = PDFPage(inflationBudget: min(bytes.count * 4 + 2048, 16 << 20))
        reader.read(bytes[...], opensStreams: true)
        guard let box = reader.page?.mediaBox ?? reader.parent?.mediaBox else { return nil }
        let rotation = reader.page?.rotation ?? reader.parent?.rotation ?? 0
        return abs(rotation.truncatingRemainder(dividingBy: 180)) == 90
            ? Size(width: box.height, height: box.width) : box
    }

    private mutating func read(_ bytes: ArraySlice<UInt8>, opensStreams: Bool) {
        var tokens = Tokens(rest: bytes)
        var open: [Entries] = []
        var closed: Entries?
        while page?.mediaBox == nil, open.count < 128, let token = tokens.next() {
            switch token {
            case "<<": open.append(Entries())
            case ">>":
                closed = open.popLast()
                if closed?.type == "/Page" { page = page ?? closed }
                if closed?.type == "/Pages", parent?.mediaBox == nil { parent = closed }
            case "/Type" where !open.isEmpty: open[open.count - 1].type = tokens.word() ?? ""
            case "/Rotate" where !open.isEmpty: open[open.count - 1].rotation = tokens.word().flatMap { Double($0) }
            case "/MediaBox" where !open.isEmpty: open[open.count - 1].mediaBox = tokens.box()
            case "stream":
                let stream = tokens.stream()
                if opensStreams, closed?.type == "/ObjStm" { read(inflated(stream), opensStreams: false) }
            default: break
            }
        }
    }

    /// What a stream holds, as far as the budget reaches; the stream itself if it is not compressed.
    private mutating func inflated(_ stream: ArraySlice<UInt8>) -> ArraySlice<UInt8> {
        let input = Array(stream)
        var count = uLongf(min(inflationBudget, input.count * 1032))
        let output = [UInt8](unsafeUninitializedCapacity: Int(count)) { buffer, written in
            guard let start = buffer.baseAddress, count > 0 else { return }
            if uncompress(start, &count, input, uLong(input.count)) != Z_MEM_ERROR { written = Int(count) }
        }
        inflationBudget -= output.count
        return output.isEmpty ? stream : output[...]
    }

    /// PDF's tokens, less its strings and comments.
    private struct Tokens {
        var rest: ArraySlice<UInt8>

        mutating func next() -> String? {
            while let byte = rest.first {
                if let word = word() { return word }
                if rest.starts(with: "<<".utf8) || rest.starts(with: ">>".utf8) { return take(2) }
                guard byte > 0x20 else { continue }
                rest.removeFirst()
                if byte == UInt8(ascii: "%") { rest = rest.drop { $0 != 0x0A && $0 != 0x0D } }
                if byte == UInt8(ascii: "<") { rest = rest.drop { $0 != UInt8(ascii: ">") }.dropFirst() }
                if byte == UInt8(ascii: "(") { skipString() }
            }
            return nil
        }

        /// A name, a number or a keyword, if one is next.
        mutating func word() -> String? {
            rest = rest.drop { $0 <= 0x20 }
            let slash = rest.first == UInt8(ascii: "/") ? 1 : 0
            let count = slash + rest.dropFirst(slash).prefix { $0 > 0x20 && !"()<>[]{}/%".utf8.contains($0) }.count
            return count > 0 ? take(count) : nil
        }

        /// Reads `[x y x y]`. A box in any other form has no size, so that no other box is taken for it.
        mutating func box() -> Size {
            rest = rest.drop { $0 <= 0x20 || $0 == UInt8(ascii: "[") }
            let numbers = (0..<4).compactMap { _ in word().flatMap { Double($0) } }
            guard numbers.count == 4 else { return .zero }
            return Size(width: abs(numbers[2] - numbers[0]), height: abs(numbers[3] - numbers[1]))
        }

        mutating func stream() -> ArraySlice<UInt8> {
            let keyword = "endstream"
            let length = rest.withUnsafeBytes { fw_find($0.baseAddress, $0.count, keyword, keyword.utf8.count) }
            let end = length < 0 ? rest.endIndex : rest.startIndex + length
            defer { rest = rest[end...] }
            return rest[..<end].drop { $0 == 0x0D || $0 == 0x0A }
        }

        private mutating func skipString() {
            var depth = 1
            while depth > 0, let byte = rest.popFirst() {
                if byte == UInt8(ascii: "\\") { rest = rest.dropFirst() }
                depth += byte == UInt8(ascii: "(") ? 1 : byte == UInt8(ascii: ")") ? -1 : 0
            }
        }

        private mutating func take(_ count: Int) -> String {
            defer { rest.removeFirst(count) }
            return String(decoding: rest.prefix(count), as: UTF8.self)
        }
    }
}
