import Documents
import Locking

/// The hash of a field's value, worked out when it is first needed. A file of content serves many requests, and each
/// of them would otherwise write it all out again to hash it.
final class ValueDigest: Sendable {
    private let make: @Sendable () -> ContentHash
    private let known: Locked<ContentHash?> = Locked(nil)

    init(of value: JSONValue) {
        make = { ContentHash(of: value.bytes) }
    }

    /// The digest of one value laid over another.
    init(_ upper: ValueDigest, over lower: ValueDigest) {
        make = {
            var hasher = ContentHasher()
            hasher.add(lower.hash)
            hasher.add(upper.hash)
            return hasher.finalize()
        }
    }

    var hash: ContentHash {
        known.withLock { known in
            let hash = known ?? make()
            known = hash
            return hash
        }
    }
}
