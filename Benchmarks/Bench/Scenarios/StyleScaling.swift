/// The server's CPU time for 2,000 rules over 10,000 views, against 200 over 1,000, when it has seen neither before.
struct StyleScaling: Scenario {
    let name = "styles"

    private let viewCounts = [1000, 10_000]
    private let viewsForRule = 5

    func run(reportingTo report: inout Report) throws {
        let server = try LoopbackServer.framewright()
        var serial = 0
        let seconds = try lowestCosts(of: viewCounts, rounds: 7) { views in
            let requests = (0..<viewCounts[1] / views).map { _ in
                serial += 1
                return request(views: views, serial: serial)
            }
            return try server.meanSeconds(for: requests)
        }
        report.scaling("A stylesheet, socket to socket", of: "views", counts: viewCounts, seconds: seconds)
    }

    /// A quarter of the rules are for the one class that every view has, and a quarter are conditional.
    private func request(views: Int, serial: Int) -> String {
        let rules = views / viewsForRule
        let elements = (1..<views).map { "<UIView trait='t\($0 % (rules / 4))' top='\($0)'/>" }
        let blocks = (0..<rules / 4).map {
            "UIView { tag: \(serial + $0); } t\($0) { height: \($0 % 40)px; corner-radius: 50%; } "
                + "UIView:t\($0) { background-color: rgb(\($0 % 256), 0, 0); } "
                + "t\($0):__where { __condition: 'width > \($0)'; alpha: 0.5; }"
        }
        return #"{"source": "<UIView>\#(elements.joined())</UIView>", "stylesheet": "\#(blocks.joined())"}"#
    }
}
