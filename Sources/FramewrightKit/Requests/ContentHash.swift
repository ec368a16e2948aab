import CCrypto

/// A SHA-256 digest.
package struct ContentHash: Hashable, Sendable {
    private var words = SIMD4<UInt64>.zero

    init(of bytes: [UInt8]) {
        var context = SHA256_CTX()
        SHA256_Init(&context)
        SHA256_Update(&context, bytes, bytes.count)
        withUnsafeMutableBytes(of: &words) { _ = SHA256_Final($0.baseAddress, &context) }
    }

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

    package mutating func add(_ hash: ContentHash?) {
        guard let hash else { return add(bytes: []) }
        withUnsafeBytes(of: hash) { add(bytes: $0) }
    }

    package func finalize() -> ContentHash { ContentHash(of: message) }
}
