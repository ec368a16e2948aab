import Typesetting

/// The CPU time from XML that has never been seen to its first frames, with no text shaped beforehand.
struct CompileTime: Scenario {
    let name = "compile"

    func run(reportingTo report: inout Report) throws {
        report.table("From XML to the first frames", columns: ["views", "KiB of XML", "milliseconds", "µs a view"])
        for feed in Feed.sizes.map(Feed.init(views:)) {
            let xml = feed.layoutXML
            let seconds = try lowestCosts(of: [xml], rounds: 9) { xml in
                // A running server has its font tables loaded.
                let typesetter = Typesetter()
                _ = typesetter.shape("warm", font: .standard)
                return try cpuSeconds { _ = try CompiledLayout(xml: xml, typesetter: typesetter).frames(width: 393) }
            }[0]
            report.row([
                "\(feed.viewCount)", "\(xml.utf8.count / 1024)", (seconds * 1e3).tenths,
                (seconds * 1e6 / Double(feed.viewCount)).tenths,
            ])
        }
    }
}
