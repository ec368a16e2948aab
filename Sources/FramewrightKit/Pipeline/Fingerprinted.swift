import Documents
import SourceText

/// A large value with the SHA-256 of its content, by which alone it is compared.
struct Fingerprinted<Value: Sendable>: Sendable, Hashable {
    let value: Value
    private let fingerprint: ContentHash

    static func == (left: Self, right: Self) -> Bool { left.fingerprint == right.fingerprint }

    func hash(into hasher: inout Hasher) { hasher.combine(fingerprint) }
}

extension Fingerprinted<SourceFile> {
    /// The file's name counts too, since diagnostics and imports depend on it.
    /// - Parameter contentHash: That of the file's bytes, if it is known already.
    init(_ file: SourceFile, contentHash: ContentHash? = nil) {
        var hasher = ContentHasher()
        hasher.add(file.name)
        hasher.add(contentHash ?? ContentHash(of: file.bytes))
        self.init(value: file, fingerprint: hasher.finalize())
    }
}

extension Fingerprinted<JSONValue> {
    init(_ json: JSONValue) {
        self.init(value: json, fingerprint: ContentHash(of: json.bytes))
    }
}

extension Fingerprinted<ProjectFonts> {
    init(_ fonts: ProjectFonts) {
        self.init(value: fonts, fingerprint: fonts.hash)
    }
}

extension Fingerprinted<ProjectCode?> {
    init(_ code: ProjectCode) {
        self.init(value: code, fingerprint: code.hash)
    }

    static let anyVersion: Self = Self(value: nil, fingerprint: ContentHash(of: []))

    func withoutValue() -> Self { Self(value: nil, fingerprint: fingerprint) }
}
