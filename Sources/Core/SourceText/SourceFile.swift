import CUnicode

/// The text of one file, in UTF-8 and without a byte order mark.
@usableFromInline
package final class SourceFile: Sendable {
    package let name: String
    @usableFromInline package let bytes: [UInt8]

    package init(name: String, text: String) {
        self.name = name
        var text = text
        bytes = text.withUTF8 { Array($0.starts(with: [0xEF, 0xBB, 0xBF]) ? $0.dropFirst(3) : $0[...]) }
    }

    private init(name: String, utf8: [UInt8]) {
        self.name = name
        bytes = utf8
    }

    /// Reads a file as it was saved: in UTF-8, or in the encoding that its byte order mark names.
    package static func decoding(_ saved: some Collection<UInt8>, name: String) throws(Diagnostic) -> SourceFile {
        let input = Array(saved)
        var isValid = true
        let capacity = input.count * 3 / 2 + 4
        let utf8 = [UInt8](unsafeUninitializedCapacity: capacity) { output, count in
            guard let start = output.baseAddress else { return }
            var written: Int32 = 0
            isValid = fw_decode_text(input, Int32(clamping: input.count), start, Int32(clamping: capacity), &written)
            count = Int(written)
        }
        let file = SourceFile(name: name, utf8: utf8)
        guard !utf8.prefix(2).contains(0) else {
            let message = "this is not text, or is UTF-16 without a byte order mark; save the file as UTF-8"
            throw .error(.invalidEncoding, message, at: file.position(0))
        }
        guard isValid else {
            throw .error(
                .invalidEncoding, "this is not UTF-8 text; save the file as UTF-8", at: file.position(utf8.count))
        }
        if let offset = file.text.offsetOfTooManyMarks { throw .tooManyMarks(at: file.position(offset)) }
        return file
    }

    /// Enough of a file to tell what kind it is, even in a wrong encoding. Reading it properly then says what is wrong.
    package static func skimming(_ saved: some Collection<UInt8>, name: String) -> SourceFile {
        (try? decoding(saved, name: name)) ?? SourceFile(name: name, text: String(decoding: saved, as: UTF8.self))
    }

    package var text: String { String(decoding: bytes, as: UTF8.self) }

    @inlinable package func position(_ offset: Int) -> SourcePosition {
        SourcePosition(file: self, offset: offset)
    }
}
