/// A place in a file. It stays a byte offset until it is reported.
@usableFromInline
package struct SourcePosition: Sendable, Hashable {
    @usableFromInline package let file: SourceFile
    @usableFromInline package let offset: Int

    @inlinable package init(file: SourceFile, offset: Int) {
        self.file = file
        self.offset = max(0, min(offset, file.bytes.count))
    }

    /// The line, from 1. A line ends with LF, CRLF or CR.
    package var line: Int {
        file.bytes.withUnsafeBufferPointer { bytes in
            // With no branch in it, this loop looks at many bytes at once. Few files have a CR.
            var (feeds, returns): (Int, Int) = (0, 0)
            for byte in UnsafeBufferPointer(rebasing: bytes[..<offset]) {
                feeds &+= byte == 0x0A ? 1 : 0
                returns &+= byte == 0x0D ? 1 : 0
            }
            guard returns > 0 else { return 1 + feeds }
            return 1 + feeds + (0..<offset).count { bytes[$0] == 0x0D && bytes[($0 + 1)...].first != 0x0A }
        }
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

    /// A result that was kept from an earlier request has that request's copy of the file.
    @usableFromInline package static func == (left: Self, right: Self) -> Bool {
        left.offset == right.offset
            && (left.file === right.file || left.file.name == right.file.name && left.file.bytes == right.file.bytes)
    }

    @usableFromInline package func hash(into hasher: inout Hasher) {
        hasher.combine(offset)
    }
}
