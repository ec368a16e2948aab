import LoopbackClient

/// The server's CPU time to check a screen of 100 views in 100 environments, against requests for its frames.
struct CheckCost: Scenario {
    let name = "check"

    private let target = 30.0
    private let matrix =
        "devices=iphone-se-3,iphone-13-mini,iphone-15,iphone-16-pro-max,ipad-10&orientations=portrait,landscape"
        + "&locales=en,ar-XB&textSizes=small,large,extraLarge,accessibilityMedium,accessibilityLarge&failOn=never"

    func run(reportingTo report: inout Report) throws {
        let server = try LoopbackServer.framewright()
        let client = CurlClient(port: server.port)
        var seed: UInt64 = 0
        let paths = ["/v1/frames", "/v1/check?\(matrix)"]
        let seconds = try lowestCosts(of: paths, rounds: 9) { path in
            // A new source each time, so that no cache has either request.
            let sources = (0..<5).map { _ in
                seed += 1
                return "<UIScrollView>\(Feed(rows: 14, seed: seed).layoutXML)</UIScrollView>"
            }
            return try cpuSeconds(of: server.process.id) {
                for source in sources {
                    let response = try client.post(path, .text(source), headers: ["Accept-Encoding: gzip"])
                    guard response.status == 200 else { throw Failure("the server answered \(response.text)") }
                }
            } / Double(sources.count)
        }
        report.table(
            "A screen of 100 views, in milliseconds", columns: ["frames", "check in 100 environments", "times"])
        let ratio = seconds[1] / seconds[0]
        report.row([(seconds[0] * 1000).hundredths, (seconds[1] * 1000).hundredths, ratio.tenths])
        report.target("the check costs at most \(target.whole) requests for frames", isMet: ratio <= target)
    }
}
