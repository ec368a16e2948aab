import CCrypto

/// A SHA-256 digest.
package struct ContentHash: Hashable, Sendable {
    private var words = SIMD4<UInt64>.zero

    /// Fetched once, since OpenSSL otherwise looks the algorithm up by name, under a lock, for every digest.
    private nonisolated(unsafe) static let algorithm: OpaquePointer? = EVP_MD_fetch(nil, "SHA256", nil)

    init(of bytes: [UInt8]) {
        let status = withUnsafeMutableBytes(of: &words) {
            EVP_Digest(bytes, bytes.count, $0.baseAddress, nil, Self.algorithm, nil)
        }
        // Only a broken OpenSSL or a lack of memory fails here, and to go on would give every request one cache key.
        precondition(status == 1, "OpenSSL cannot compute SHA-256")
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

    mutating func add(list: [String]) {
        add(String(list.count))
        for text in list { add(text) }
    }

    package mutating func add(_ hash: ContentHash?) {
        guard let hash else { return add(bytes: []) }
        withUnsafeBytes(of: hash) { add(bytes: $0) }
    }

    package func finalize() -> ContentHash { ContentHash(of: message) }
}
