import Expressions
import SourceText

/// An image's size, as its header states it. No pixel is decoded.
package struct ImageHeader: Sendable {
    static let fileExtensions: Set = ["png", "jpg", "jpeg", "pdf", "svg"]
    /// How much of a file is tried, in turn. A photograph's metadata come before its size.
    private static let startLengths: [Int] = [1 << 10, 128 << 10, 16 << 20]

    private let pixels: Size?

    /// The content decides the format, since a file's extension is often wrong.
    /// - Parameter start: Gives the file's first bytes, up to a count.
    package init<Failure: Error>(reading start: (Int) throws(Failure) -> [UInt8]) throws(Failure) {
        let first = try start(Self.startLengths[0])
        if first.starts(with: [0x89] + "PNG".utf8) {
            pixels = Self.pngSize(first[...])
            return
        }
        let isJPEG = first.starts(with: [0xFF, 0xD8])
        if !isJPEG, first.firstRange(of: "%PDF-".utf8) != nil {
            // A PDF's first page may be described anywhere in it.
            pixels = PDFPage.size(in: try start(Self.startLengths[2]))
            return
        }
        var found: Size?
        for length in Self.startLengths where found == nil && (isJPEG || first.contains(UInt8(ascii: "<"))) {
            let bytes = length == Self.startLengths[0] ? first : try start(length)
            let svg = isJPEG ? nil : SVGRoot(SourceFile.skimming(bytes, name: "").bytes)
            found = isJPEG ? Self.jpegSize(bytes[...]) : svg?.size
            if bytes.count < length || svg != nil { break }
        }
        pixels = found
    }

    init(_ bytes: [UInt8]) { self.init { Array(bytes.prefix($0)) } }

    /// The size in points.
    func size(scale: Double) throws(Diagnostic) -> Size {
        guard let size = pixels, size.width > 0, size.height > 0, max(size.width, size.height) < 1e10 else {
            throw .error(.unreadableAsset, "it is not a PNG, JPEG, PDF or SVG image that states its size", at: nil)
        }
        return Size(width: size.width / scale, height: size.height / scale)
    }

    private static func pngSize(_ bytes: ArraySlice<UInt8>) -> Size? {
        // IHDR comes first, but for the CgBI chunk of a PNG that Xcode has compressed.
        var chunk = bytes.dropFirst(8)
        if chunk.dropFirst(4).starts(with: "CgBI".utf8) {
            chunk = chunk.dropFirst(12 + (chunk.integer(at: 0, size: 4) ?? 0))
        }
        guard chunk.dropFirst(4).starts(with: "IHDR".utf8), let width = chunk.integer(at: 8, size: 4),
            let height = chunk.integer(at: 12, size: 4)
        else { return nil }
        return Size(width: Double(width), height: Double(height))
    }

    private static func jpegSize(_ bytes: ArraySlice<UInt8>) -> Size? {
        var rest = bytes.dropFirst(2)
        var isSideways = false
        while rest.first == 0xFF {
            rest = rest.drop { $0 == 0xFF }
            guard let marker = rest.popFirst(), let length = rest.integer(at: 0, size: 2) else { return nil }
            let segment = rest.prefix(length).dropFirst(2)
            rest = rest.dropFirst(length)
            if marker == 0xE1, segment.starts(with: "Exif\0\0".utf8) {
                isSideways = (5...8).contains(orientation(inTIFF: segment.dropFirst(6)) ?? 1)
            }
            // Of the markers C0 to CF, all but three start a frame.
            guard (0xC0...0xCF).contains(marker), ![0xC4, 0xC8, 0xCC].contains(marker),
                let height = segment.integer(at: 1, size: 2), let width = segment.integer(at: 3, size: 2)
            else { continue }
            return Size(width: Double(isSideways ? height : width), height: Double(isSideways ? width : height))
        }
        return nil
    }

    private static func orientation(inTIFF tiff: ArraySlice<UInt8>) -> Int? {
        func integer(at offset: Int, size: Int) -> Int? {
            tiff.integer(at: offset, size: size, isLittleEndian: tiff.first == UInt8(ascii: "I"))
        }
        guard let directory = integer(at: 4, size: 4), let count = integer(at: directory, size: 2) else { return nil }
        let entries = stride(from: directory + 2, to: min(directory + 2 + count * 12, tiff.count), by: 12)
        return entries.first { integer(at: $0, size: 2) == 0x0112 }.flatMap { integer(at: $0 + 8, size: 2) }
    }
}

extension ArraySlice<UInt8> {
    /// An unsigned integer of up to four bytes; `nil` if it runs past the end.
    fileprivate func integer(at offset: Int, size: Int, isLittleEndian: Bool = false) -> Int? {
        let bytes = dropFirst(offset).prefix(size)
        guard bytes.count == size else { return nil }
        return (isLittleEndian ? ArraySlice(bytes.reversed()) : bytes).reduce(0) { $0 << 8 | Int($1) }
    }
}
