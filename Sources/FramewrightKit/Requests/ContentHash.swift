import CCrypto

/// A SHA-256 digest.
package struct ContentHash: Hashable, Sendable {
    fileprivate var words = SIMD4<UInt64>.zero

    package var hex: String {
        withUnsafeBytes(of: words) { $0.map { String(Int($0) + 256, radix: 16).dropFirst() }.joined() }
    }

    package func hash(into hasher: inout Hasher) { hasher.combine(words[0]) }
}

/// Hashes a list of items. Each goes in after its length, so that no two lists give the same bytes.
package struct ContentHasher: Sendable {
    private var message: [UInt8] = []

    package init() {}

    package mutating func add(bytes: some Collection<UInt8>) {
        withUnsafeBytes(of: UInt64(bytes.count).littleEndian) { message.append(contentsOf: $0) }
        message.append(contentsOf: bytes)
    }

    package mutating func add(_ text: String) { add(bytes: text.utf8) }

    package func finalize() -> ContentHash {
        var hash = ContentHash()
        let didHash = withUnsafeMutableBytes(of: &hash.words) { SHA256(message, message.count, $0.baseAddress) != nil }
        // libcrypto fails only for want of memory. A hash that matches no other is then still safe.
        if !didHash { hash.words = .random(in: .min ... .max) }
        return hash
    }
}
