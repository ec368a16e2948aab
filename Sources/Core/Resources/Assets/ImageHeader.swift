import Expressions
import SourceText

/// Reads an image's size from its header. No pixel is decoded.
enum ImageHeader {
    static let fileExtensions: Set = ["png", "jpg", "jpeg", "pdf", "svg"]

    /// The size in points. The content decides the format, since a file's extension is often wrong.
    static func size(of bytes: [UInt8], scale: Double) throws(Diagnostic) -> Size {
        let size =
            if bytes.starts(with: [0x89] + "PNG".utf8) {
                pngSize(bytes[...])
            } else if bytes.starts(with: [0xFF, 0xD8]) {
                jpegSize(bytes[...])
            } else if bytes.prefix(1024).firstRange(of: "%PDF-".utf8) != nil {
                PDFPage.size(in: bytes)
            } else {
                SVGRoot((try? SourceFile.decoding(bytes, name: ""))?.bytes ?? bytes)?.size
            }
        guard let size, size.width > 0, size.height > 0, max(size.width, size.height) < 1e10 else {
            throw .error("unreadable-asset", "it is not a PNG, JPEG, PDF or SVG image that states its size", at: nil)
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
