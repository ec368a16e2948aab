/// A free font with the same advances as one of iOS, and the vertical metrics that iOS gives the original.
struct StandIn: Sendable {
    let faces: @Sendable () -> [FontFile]
    /// The metrics at a size of 1.
    let metrics: FontMetrics

    /// By the iOS family's name, in lower case.
    static let all: [String: StandIn] = [
        // iOS adds 15% of an em to Helvetica's ascender.
        "helvetica": StandIn(ascender: 1577 + 307.2, descender: 471, capHeight: 1469) { sans },
        "arial": StandIn(ascender: 1854, descender: 434, capHeight: 1467) { sans },
        "times": times,
        "times new roman": times,
        "courier": StandIn(ascender: 1544, descender: 504, capHeight: 1186) { mono },
        "courier new": StandIn(ascender: 1705, descender: 615, capHeight: 1170) { mono },
    ]

    private static let times = StandIn(ascender: 1825, descender: 443, capHeight: 1356) { serif }

    // Static constants are lazy, so fontconfig starts only when one of these families is measured.
    private static let installed = FontFile.installed()
    private static let sans = installed.filter { $0.font.family == "Liberation Sans" }
    private static let serif = installed.filter { $0.font.family == "Liberation Serif" }
    private static let mono = installed.filter { $0.font.family == "Liberation Mono" }

    /// Lengths are in units of 2048 to the em.
    private init(ascender: Double, descender: Double, capHeight: Double, faces: @escaping @Sendable () -> [FontFile]) {
        self.faces = faces
        metrics = FontMetrics(ascender: ascender, descender: -descender, capHeight: capHeight).scaled(by: 1 / 2048)
    }
}
