/// How much one job may ask for. Past a limit the job is refused, with a diagnostic that names it.
public struct Limits: Sendable, Hashable {
    /// How deeply views, expressions, lists, JSON and imports may nest.
    public var nesting: Int = 128
    /// Views, after every expansion.
    public var views: Int = 100_000
    /// The bytes of one string or array that an expression makes.
    public var valueBytes: Int = 1 << 20
    /// The steps that a Scheme program may take.
    public var schemeSteps: Int = 10_000_000
    /// How many calls of a Scheme program may wait for a result at once.
    public var callDepth: Int = 10_000
    /// The time for one layout.
    public var layoutSeconds: Double = 10
    /// The memory for one layout, as the budget counts it.
    public var memoryBytes: Int = 256 << 20
    /// The time for a whole batch or check.
    public var batchSeconds: Double = 120
    /// Variants in one batch, and environments in one check.
    public var variants: Int = 1_000
    /// The pixels of one picture.
    public var pixels: Int = 50_000_000
    /// The bytes of a response, before gzip.
    public var responseBytes: Int = 64 << 20
    /// The bytes that are read from a project's archive, and those of one strings file or font in a mount.
    package var archiveBytes: Int = 64 << 20
    /// The files that are read from a project's archive.
    package var archiveFiles: Int = 20_000

    /// The bytes of an archive as it is sent. Most of an app's files are never read, so this bound is far larger.
    package var archiveBodyBytes: Int { archiveBytes * 4 }
    /// The bytes that an archive unpacks to.
    package var archiveStreamBytes: Int { archiveBytes * 16 }
    /// The files and folders in an archive, read or not.
    package var archiveMembers: Int { archiveFiles * 10 }

    public init() {}
}

extension Diagnostic {
    /// - Parameters:
    ///   - what: What is too large, as the start of a sentence: "the views nest too deeply".
    ///   - limit: The limit with its unit: "128 levels".
    package static func limitExceeded(_ what: String, limit: String, at position: SourcePosition?) -> Diagnostic {
        .error(.limitExceeded, "\(what): the limit is \(limit)", at: position)
    }

    /// Whether this is a refusal for a limit, after which no work goes on.
    package var isForLimit: Bool { kind == .limitExceeded || kind == .timeLimitExceeded }
}

/// A size in the largest binary unit that divides it: "8 MiB".
package func byteCountText(_ bytes: Int) -> String {
    for (shift, unit) in [(20, "MiB"), (10, "KiB")] where bytes > 0 && bytes.isMultiple(of: 1 << shift) {
        return "\(bytes >> shift) \(unit)"
    }
    return "\(bytes) bytes"
}
