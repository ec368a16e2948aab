import Resources
import SourceText
import Templates

/// What the start of a file tells. Most of an app's bytes are images and code, of which no more is needed.
package enum Glance: Sendable {
    case image(ImageHeader)
    /// Swift that is an app's code, or XML of another kind than a layout.
    case noLayout
    /// Only the whole file can tell.
    case inconclusive

    /// Enough for a licence and a list of imports, or for a PNG's size.
    private static let startBytes: Int = 4 << 10

    /// - Parameter start: Gives the file's first bytes, up to a count that never shrinks from one call to the next.
    init<Failure: Error>(at path: String, start: (Int) throws(Failure) -> [UInt8]) throws(Failure) {
        if let frontend = Dialect(fileName: path)?.frontend {
            let file = SourceFile.skimming(try start(Self.startBytes), name: path)
            self = frontend.rulesOutFile(starting: file) ? .noLayout : .inconclusive
        } else if path.fileExtension.isEmpty {
            let file = SourceFile.skimming(try start(Self.startBytes), name: path)
            self = file.bytes.first { $0 > UInt8(ascii: " ") } == UInt8(ascii: "<") ? .inconclusive : .noLayout
        } else {
            self = .image(try ImageHeader(reading: start))
        }
    }
}
