import CZlib

/// Hands out some bytes a piece at a time, with one layer of gzip undone if they have one.
final class InflatingStream {
    enum Fault {
        case tooLong, noMemory
        case invalid(String)
    }

    /// Added to the window size, 16 asks zlib for a gzip wrapper.
    private static let windowBits = MAX_WBITS + 16

    /// Why `next` gave `nil`.
    private(set) var fault: Fault?
    /// zlib keeps a pointer to its stream, which therefore must not move.
    private let zlib = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    private let piece = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: 64 << 10)
    private let input: UnsafeBufferPointer<UInt8>
    private let isGzipped: Bool
    private var bytesLeft: Int
    private var hasEnded = false

    /// - Parameter limit: The most bytes that inflating may give.
    init(_ input: UnsafeBufferPointer<UInt8>, limit: Int) {
        self.input = input
        isGzipped = input.starts(with: [0x1F, 0x8B])
        bytesLeft = limit
        zlib.initialize(to: z_stream())
        zlib.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        zlib.pointee.avail_in = uInt(clamping: input.count)
        if inflateInit2_(zlib, Self.windowBits, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size)) != Z_OK {
            fault = .noMemory
        }
    }

    deinit {
        inflateEnd(zlib)
        zlib.deallocate()
        piece.deallocate()
    }

    /// The next bytes, which are valid until the next call. They are empty at the end, and `nil` after a fault.
    func next() -> UnsafeBufferPointer<UInt8>? {
        if !isGzipped, !hasEnded {
            hasEnded = true
            return input
        }
        zlib.pointee.next_out = piece.baseAddress
        zlib.pointee.avail_out = uInt(piece.count)
        while fault == nil, !hasEnded, zlib.pointee.avail_out > 0 { inflateSome() }
        let count = piece.count - Int(zlib.pointee.avail_out)
        bytesLeft -= count
        if bytesLeft < 0 { fault = .tooLong }
        return fault == nil ? UnsafeBufferPointer(start: piece.baseAddress, count: count) : nil
    }

    private func inflateSome() {
        switch inflate(zlib, Z_NO_FLUSH) {
        case Z_OK: break
        case Z_MEM_ERROR: fault = .noMemory
        case Z_STREAM_END:
            // Another gzip member may follow. BSD tar, as on macOS, pads what it writes to a pipe with zeros.
            hasEnded = input.suffix(Int(zlib.pointee.avail_in)).allSatisfy { $0 == 0 }
            inflateReset(zlib)
        default: fault = .invalid(zlib.pointee.msg.map { String(cString: $0) } ?? "it ends too soon")
        }
    }
}
