import CZlib

/// The gzip format (RFC 1952), by zlib.
package enum Gzip {
    /// Added to the window size, 16 asks zlib for a gzip wrapper. The one it writes has no name and no time.
    private static let windowBits = MAX_WBITS + 16
    private static let streamSize = Int32(MemoryLayout<z_stream>.size)

    /// Compresses at a level from 0 to 9. Returns nil only if zlib has no memory, or for 4 GiB or more.
    package static func compress(_ bytes: [UInt8], level: Int) -> [UInt8]? {
        withStream(reading: bytes) { stream in
            let level = Int32(min(max(level, 0), 9))
            guard
                deflateInit2_(stream, level, Z_DEFLATED, windowBits, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, streamSize)
                    == Z_OK
            else { return nil }
            defer { deflateEnd(stream) }
            let room = Int(deflateBound(stream, uLong(bytes.count)))
            return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: room) { scratch in
                stream.pointee.next_out = scratch.baseAddress
                stream.pointee.avail_out = uInt(clamping: room)
                guard deflate(stream, Z_FINISH) == Z_STREAM_END, stream.pointee.total_in == bytes.count else {
                    return nil
                }
                // A copy of the right size, since a cache may keep it for long.
                return Array(scratch[..<Int(stream.pointee.total_out)])
            }
        }
    }

    /// Decompresses one or more gzip members, and stops as soon as they come to more than `limit` bytes.
    package static func decompress(_ bytes: [UInt8], limit: Int) throws(Refusal) -> [UInt8] {
        try withStream(reading: bytes) { stream -> Result<[UInt8], Refusal> in
            guard inflateInit2_(stream, windowBits, ZLIB_VERSION, streamSize) == Z_OK else {
                return .failure(Refusal(.serviceUnavailable, code: "memory-full", message: "zlib has no memory"))
            }
            defer { inflateEnd(stream) }
            return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 64 << 10) { scratch in
                Result { () throws(Refusal) in try inflateAll(stream, through: scratch, limit: limit) }
            }
        }.get()
    }

    private static func inflateAll(
        _ stream: z_streamp, through scratch: UnsafeMutableBufferPointer<UInt8>, limit: Int
    ) throws(Refusal) -> [UInt8] {
        var output: [UInt8] = []
        while true {
            stream.pointee.next_out = scratch.baseAddress
            stream.pointee.avail_out = uInt(scratch.count)
            let status = inflate(stream, Z_NO_FLUSH)
            let produced = scratch.count - Int(stream.pointee.avail_out)
            guard output.count + produced <= limit else { throw .bodyTooLarge("the inflated body", limit: limit) }
            output.append(contentsOf: scratch[..<produced])
            switch status {
            case Z_OK: continue
            case Z_STREAM_END:
                // BSD tar, as on macOS, pads what it writes to a pipe with zeros.
                let rest = UnsafeBufferPointer(start: stream.pointee.next_in, count: Int(stream.pointee.avail_in))
                if rest.allSatisfy({ $0 == 0 }) { return output }
                inflateReset(stream)
            default: throw .invalidGzip(stream.pointee.msg.map { String(cString: $0) } ?? "it ends too soon")
            }
        }
    }

    /// zlib keeps a pointer to its stream, which therefore must not move.
    private static func withStream<Value>(reading bytes: [UInt8], _ body: (z_streamp) -> Value) -> Value {
        bytes.withUnsafeBufferPointer { input in
            var stream = z_stream()
            stream.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
            stream.avail_in = uInt(clamping: input.count)
            return withUnsafeMutablePointer(to: &stream, body)
        }
    }
}
