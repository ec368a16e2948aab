import Foundation

/// The last good answer to each request, in a folder of its own. A cache that cannot be read or written is only empty.
struct DiskCache: Sendable {
    struct Entry: Codable {
        /// The whole request, since two may have the same file name.
        let request: String
        let tag: String?
        let body: Data
    }

    private static let fileExtension: String = "frames"

    let folder: URL
    /// In bytes. Past it, the files that were written first are removed.
    let capacity: Int

    func entry(for request: String) -> Entry? {
        guard let data = try? Data(contentsOf: file(for: request)),
            let entry = try? PropertyListDecoder().decode(Entry.self, from: data), entry.request == request
        else { return nil }
        return entry
    }

    func store(_ entry: Entry) {
        let encoder: PropertyListEncoder = PropertyListEncoder()
        encoder.outputFormat = .binary
        try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
        try? encoder.encode(entry).write(to: file(for: entry.request), options: .atomic)
        trim()
    }

    func remove(_ request: String) { try? FileManager.default.removeItem(at: file(for: request)) }

    /// The name is an FNV-1a hash, since Swift's own hashes differ from one launch to the next.
    private func file(for request: String) -> URL {
        let hash: UInt64 = request.utf8.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
        return folder.appendingPathComponent("\(String(hash, radix: 16)).\(Self.fileExtension)")
    }

    private func trim() {
        let files: [URL] =
            (try? FileManager.default.contentsOfDirectory(at: folder, includingPropertiesForKeys: nil)) ?? []
        let described: [(file: URL, size: Int, date: Date)] = files.filter { $0.pathExtension == Self.fileExtension }
            .map {
                let facts: URLResourceValues? = try? $0.resourceValues(forKeys: [
                    .fileSizeKey, .contentModificationDateKey,
                ])
                return ($0, facts?.fileSize ?? 0, facts?.contentModificationDate ?? .distantPast)
            }
        var total: Int = 0
        for (file, size, _) in described.sorted(by: { $0.date > $1.date }) {
            total += size
            if total > capacity { try? FileManager.default.removeItem(at: file) }
        }
    }
}
