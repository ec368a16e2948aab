import SourceText

/// Adds up about how much memory some of a check's results keep alive, for a cache that is bounded in bytes.
package struct Footprint {
    package private(set) var bytes: Int = 0
    /// A position keeps the whole of its file.
    private var files: Set<ObjectIdentifier> = []

    package init() {}

    /// Its pictures are not counted.
    package mutating func add(_ finding: Finding) {
        bytes += MemoryLayout<Finding>.stride + finding.environments.capacity * MemoryLayout<Setup>.stride
        bytes += finding.worstInEachLocale.capacity * MemoryLayout<Finding.Occurrence>.stride
        add([finding.file, finding.id, finding.otherID, finding.scene])
        for occurrence in finding.worstInEachLocale {
            add([occurrence.message, occurrence.shown?.text, occurrence.shown?.key])
        }
        add(finding.position)
    }

    package mutating func add(_ text: ListedText) {
        bytes += MemoryLayout<ListedText>.stride + text.keys.capacity * MemoryLayout<String>.stride
        add([text.identity.id] + text.keys)
        add(text.source)
    }

    package mutating func add(_ diagnostic: Diagnostic) {
        bytes += 512 + diagnostic.message.byteCost
        add(diagnostic.position)
    }

    private mutating func add(_ texts: [String?]) { bytes += texts.reduce(0) { $0 + ($1?.byteCost ?? 0) } }

    private mutating func add(_ position: SourcePosition?) {
        guard let file = position?.file, files.insert(ObjectIdentifier(file)).inserted else { return }
        bytes += file.bytes.capacity
    }
}

extension String {
    /// The memory that it takes beside its own 16 bytes, in which a short text lies.
    package var byteCost: Int { utf8.count < 16 ? 0 : 48 + utf8.count }
}
