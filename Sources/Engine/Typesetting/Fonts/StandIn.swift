import Locking

/// A free font with the same advances as one of iOS, and the vertical metrics that iOS gives the original.
struct StandIn: Sendable {
    private let family: String
    /// The metrics at a size of 1.
    let metrics: FontMetrics

    /// By the iOS family's name, in lower case.
    static let all: [String: StandIn] = [
        // iOS adds 15% of an em to Helvetica's ascender.
        "helvetica": StandIn(ascender: 1577 + 307.2, descender: 471, capHeight: 1469, family: "Liberation Sans"),
        "arial": StandIn(ascender: 1854, descender: 434, capHeight: 1467, family: "Liberation Sans"),
        "times": times,
        "times new roman": times,
        "courier": StandIn(ascender: 1544, descender: 504, capHeight: 1186, family: "Liberation Mono"),
        "courier new": StandIn(ascender: 1705, descender: 615, capHeight: 1170, family: "Liberation Mono"),
    ]

    private static let times = StandIn(ascender: 1825, descender: 443, capHeight: 1356, family: "Liberation Serif")

    /// The machine's faces by family. Fontconfig starts only when one of these families is first measured.
    private static let installed = Locked<[String: [FontFile]]?>(nil)

    /// Lengths are in units of 2048 to the em.
    private init(ascender: Double, descender: Double, capHeight: Double, family: String) {
        self.family = family
        metrics = FontMetrics(ascender: ascender, descender: -descender, capHeight: capHeight).scaled(by: 1 / 2048)
    }

    func faces() throws(FontShortage) -> [FontFile] {
        try Self.installed.withLock { installed throws(FontShortage) in
            if installed == nil { installed = Dictionary(grouping: try FontFile.installed(), by: \.font.family) }
            return installed?[family] ?? []
        }
    }
}
