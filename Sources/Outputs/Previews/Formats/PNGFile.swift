import CCairo
import CRendering
import CZlib
import Glibc

/// Between cairo's surfaces and the bytes of PNG files.
enum PNGFile {
    /// The file of an RGB24 surface; `nil` if memory is short.
    static func bytes(of surface: OpaquePointer?) -> [UInt8]? {
        cairo_surface_flush(surface)
        let (width, height): (Int32, Int32) = (
            cairo_image_surface_get_width(surface), cairo_image_surface_get_height(surface)
        )
        var size: Int = 0
        guard let pixels = cairo_image_surface_get_data(surface),
            let data = fw_png_image_data(pixels, width, height, cairo_image_surface_get_stride(surface), &size)
        else { return nil }
        defer { free(data) }
        let eightBitRGB: [UInt8] = [8, 2, 0, 0, 0]
        var file: [UInt8] = [0x89] + Array("PNG\r\n\u{1A}\n".utf8)
        file += chunk("IHDR", bigEndian(Int(width)) + bigEndian(Int(height)) + eightBitRGB)
        file += chunk("IDAT", Array(UnsafeBufferPointer(start: data, count: size)))
        return file + chunk("IEND", [])
    }

    /// A surface that the caller destroys. If the file is faulty, its status says so.
    static func surface(of bytes: [UInt8]) -> OpaquePointer? {
        var rest: ArraySlice<UInt8> = bytes[...]
        return withUnsafeMutablePointer(to: &rest) { stream in
            cairo_image_surface_create_from_png_stream(
                { stream, target, count in
                    guard let rest = stream?.assumingMemoryBound(to: ArraySlice<UInt8>.self), let target,
                        rest.pointee.count >= count
                    else { return CAIRO_STATUS_READ_ERROR }
                    rest.pointee.withUnsafeBytes { source in
                        UnsafeMutableRawBufferPointer(start: target, count: Int(count))
                            .copyMemory(from: UnsafeRawBufferPointer(rebasing: source[..<Int(count)]))
                    }
                    rest.pointee = rest.pointee.dropFirst(Int(count))
                    return CAIRO_STATUS_SUCCESS
                }, stream)
        }
    }

    private static func chunk(_ name: String, _ contents: [UInt8]) -> [UInt8] {
        let named: [UInt8] = Array(name.utf8) + contents
        return bigEndian(contents.count) + named + bigEndian(Int(crc32(0, named, uInt(named.count))))
    }

    private static func bigEndian(_ number: Int) -> [UInt8] {
        [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
    }
}
