import CHarfBuzz
import FoundationEssentials
import Glibc

/// A copy of a font file in memory. A file that was mapped instead would end the process if it were cut short.
final class FontData: @unchecked Sendable {
    let blob: OpaquePointer?

    init(_ bytes: UnsafeRawBufferPointer) {
        blob = hb_blob_create(
            bytes.baseAddress?.assumingMemoryBound(to: CChar.self), UInt32(clamping: bytes.count),
            HB_MEMORY_MODE_DUPLICATE, nil, nil)
    }

    deinit { hb_blob_destroy(blob) }

    /// `nil` if the file is gone, or may not be read.
    static func reading(_ path: String) throws(FontShortage) -> FontData? {
        if let contents = FileManager.default.contents(atPath: path) { return contents.withUnsafeBytes(FontData.init) }
        guard access(path, R_OK) != 0 else { throw FontShortage(code: EIO) }
        return nil
    }
}
