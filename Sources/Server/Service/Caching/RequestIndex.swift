import Glibc
import HTTPServer
import Hosting
import Locking

/// Leads from a request's own bytes to its response's key, so that a repeated request is neither parsed nor hashed.
///
/// A quick checksum picks the one entry to look at, and the bytes themselves decide. Requests that share a checksum
/// only displace each other.
final class RequestIndex: Sendable {
    private final class Entry: Sendable {
        let request: Request
        let key: ResponseKey
        /// That of the hosted files that led to the key.
        let validity: Validity?

        init(request: Request, key: ResponseKey, validity: Validity?) {
            self.request = request
            self.key = key
            self.validity = validity
        }
    }

    private let entries: BoundedCache<UInt64, Entry>

    init(capacity: Int) {
        entries = BoundedCache(capacity: capacity)
    }

    func key(for request: Request) -> ResponseKey? {
        guard let entry = entries.item(for: Self.checksum(of: request)) else { return nil }
        let (known, head) = (entry.request.head, request.head)
        let isSame =
            known.method == head.method && Self.same(known.target, head.target)
            && Self.same(known[.contentType], head[.contentType])
            && Self.same(known[.acceptEncoding], head[.acceptEncoding])
            && Self.same(entry.request.body[...], request.body[...])
        return isSame && entry.validity?.isCurrent != false ? entry.key : nil
    }

    func remember(_ request: Request, as key: ResponseKey, while validity: Validity?) {
        let cost = request.head.byteCount + request.body.capacity + 512
        entries.insert(
            Entry(request: request, key: key, validity: validity), for: Self.checksum(of: request), cost: cost)
    }

    private static func same(_ left: ArraySlice<UInt8>?, _ right: ArraySlice<UInt8>?) -> Bool {
        guard let left, let right else { return left == nil && right == nil }
        return left.withUnsafeBytes { left in
            right.withUnsafeBytes { right in
                guard left.count == right.count else { return false }
                guard let start = left.baseAddress, let otherStart = right.baseAddress else { return left.isEmpty }
                return memcmp(start, otherStart, left.count) == 0
            }
        }
    }

    private static func checksum(of request: Request) -> UInt64 {
        var sum: UInt64 = request.head.method == .head ? 1 : 0
        func mix(_ word: UInt64) {
            sum = (sum ^ word) &* 0x9E37_79B9_7F4A_7C15
            sum ^= sum >> 32
        }
        func add(_ bytes: UnsafeRawBufferPointer) {
            let whole = bytes.count & ~7
            for offset in stride(from: 0, to: whole, by: 8) {
                mix(bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self))
            }
            mix(bytes[whole...].reduce(UInt64(bytes.count)) { $0 << 8 | UInt64($1) })
        }
        request.head.target.withUnsafeBytes(add)
        request.head[.acceptEncoding]?.withUnsafeBytes(add)
        request.body.withUnsafeBytes(add)
        return sum
    }
}
