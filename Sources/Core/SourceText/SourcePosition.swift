/// A place in a file. It stays a byte offset until it is reported.
package struct SourcePosition: Sendable, Hashable {
    package let file: SourceFile
    package let offset: Int

    package init(file: SourceFile, offset: Int) {
        self.file = file
        self.offset = max(0, min(offset, file.bytes.count))
    }

    /// The line, from 1. A line ends with LF, CRLF or CR.
    package var line: Int {
        let bytes = file.bytes
        var line = 1
        for index in 0..<offset where bytes[index] == 0x0A || bytes[index] == 0x0D {
            let startsCRLF = bytes[index] == 0x0D && index + 1 < bytes.count && bytes[index + 1] == 0x0A
            if !startsCRLF { line += 1 }
        }
        return line
    }

    /// The column, from 1, in Unicode scalars.
    package var column: Int {
        file.bytes[lineStart..<offset].count(where: { !UTF8.isContinuation($0) }) + 1
    }

    /// The bytes of this line before the position, and from it on.
    var surroundings: (before: ArraySlice<UInt8>, after: ArraySlice<UInt8>) {
        (file.bytes[lineStart..<offset], file.bytes[offset...].prefix(while: { $0 != 0x0A && $0 != 0x0D }))
    }

    private var lineStart: Int {
        file.bytes[..<offset].lastIndex(where: { $0 == 0x0A || $0 == 0x0D }).map { $0 + 1 } ?? 0
    }

    package static func == (left: Self, right: Self) -> Bool {
        left.file === right.file && left.offset == right.offset
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(offset)
    }
}
