import CRendering
import FoundationEssentials
import Glibc
import Locking

/// An image's pixels, as a PNG that a decoder has written.
package struct Bitmap: Sendable {
    /// The same for the same file at the same size, and fit to be an element's id.
    let id: String
    let png: [UInt8]
}

/// Turns an app's image files into bitmaps, and remembers them.
///
/// The files are untrusted, so each is decoded by a program in a process of its own, with limits on its memory, time
/// and output. It gets the file on its standard input, and so has no folder against which to resolve a reference.
package final class ImageDecoder: Sendable {
    /// librsvg refuses an attribute of more than 10 MB, which is what a PNG of this size becomes in Base64.
    package static let largestFile: Int = 7_000_000
    private static let limits: [String] = ["prlimit", "--cpu=3", "--data=536870912", "--fsize=33554432", "--core=0"]

    private let cache: BoundedCache<String, Bitmap?>

    package init(cacheBytes: Int) { cache = BoundedCache(capacity: cacheBytes) }

    /// `nil` if the file is no image, or takes too long.
    func bitmap(of file: ImageFile, width: Int, height: Int, within time: Duration) -> Bitmap? {
        let id: String = "i\(file.id)-\(width)-\(height)"
        if let known = cache.item(for: id) { return known }
        guard time > .zero, let bytes = file.read() else { return nil }
        let (command, input): ([String], [UInt8]) = Self.command(for: bytes, width: width, height: height)
        // A decoder that could not start, or waited too long for a core, may do better next time.
        guard let output = Self.output(of: Self.limits + command, reading: input, within: time) else { return nil }
        let bitmap: Bitmap? = Self.isPNG(output, within: max(width, height) + 2) ? Bitmap(id: id, png: output) : nil
        cache.insert(bitmap, for: id, cost: 256 + (bitmap?.png.count ?? 0))
        return bitmap
    }

    /// The content decides the format, since a file's extension is often wrong.
    private static func command(for bytes: [UInt8], width: Int, height: Int) -> (words: [String], input: [UInt8]) {
        let librsvg: [String] = ["rsvg-convert", "--width=\(width)", "--height=\(height)"]
        let type: String? = bytes.starts(with: [0x89, 0x50]) ? "png" : bytes.starts(with: [0xFF, 0xD8]) ? "jpeg" : nil
        if let type {
            // librsvg decodes and scales a bitmap that an SVG holds.
            let size: String = #"width="\#(width)" height="\#(height)""#
            let svg: String = """
                <svg xmlns="http://www.w3.org/2000/svg" \(size)><image \(size) preserveAspectRatio="none" \
                href="data:image/\(type);base64,\(Data(bytes).base64EncodedString())"/></svg>
                """
            return (librsvg, Array(svg.utf8))
        }
        guard bytes.prefix(1024).firstRange(of: "%PDF-".utf8) != nil else { return (librsvg, bytes) }
        let size: [String] = ["-scale-to-x", "\(width)", "-scale-to-y", "\(height)"]
        return (["pdftocairo", "-png", "-transp", "-singlefile", "-cropbox"] + size + ["-", "-"], bytes)
    }

    /// Empty if the program has failed, and `nil` if it did not run to its end.
    private static func output(of words: [String], reading bytes: [UInt8], within time: Duration) -> [UInt8]? {
        guard let input = MemoryFile.descriptor(holding: bytes) else { return nil }
        defer { close(input) }
        guard let output = MemoryFile.descriptor(holding: []) else { return nil }
        defer { close(output) }
        let arguments: [UnsafeMutablePointer<CChar>?] = words.map { strdup($0) } + [nil]
        defer { for argument in arguments { free(argument) } }
        let status: Int32 = fw_run_apart(arguments, input, output, Int32(time / .milliseconds(1)))
        return status < 0 ? nil : status == 0 ? MemoryFile.contents(of: output) : []
    }

    /// Cairo reads the result in our own process, and sets memory aside for whatever size its header states.
    private static func isPNG(_ bytes: [UInt8], within side: Int) -> Bool {
        guard bytes.count > 24, bytes[12..<16].elementsEqual("IHDR".utf8) else { return false }
        return [16, 20].allSatisfy { start in bytes[start..<start + 4].reduce(0) { $0 << 8 | Int($1) } <= side }
    }
}
