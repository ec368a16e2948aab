import CLinux
import FramewrightKit
import SourceText

/// Tells this build of the server from any other that might answer differently.
enum Build {
    /// The libraries that have a part in an answer's bytes. Replicas may differ in others, such as OpenSSL.
    private static let libraries = [
        "libicu", "libharfbuzz", "libfontconfig", "libfreetype", "libcairo", "libpixman", "libpng", "libz.", "libexpat",
        "libsimdjson", "libswiftCore", "libFoundation",
    ]

    /// The same on every replica of one build, wherever it is installed, and stripped or not.
    static let identity: ContentHash = {
        var parts: [String] = []
        withUnsafeMutablePointer(to: &parts) { parts in
            fw_visit_loaded_code(
                { path, bytes, size, parts in
                    let name = path.map { String(cString: $0).fileName } ?? ""
                    guard name.isEmpty || Build.libraries.contains(where: name.hasPrefix) else { return }
                    var hasher = ContentHasher()
                    hasher.add(bytes: UnsafeRawBufferPointer(start: bytes, count: size))
                    parts?.assumingMemoryBound(to: [String].self).pointee.append(hasher.finalize().hex)
                }, parts)
        }
        var hasher = ContentHasher()
        for part in parts.sorted() { hasher.add(part) }
        return hasher.finalize()
    }()
}
