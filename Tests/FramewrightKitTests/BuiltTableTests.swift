import Documents
import RequestSupport
import TestSupport
import Testing

/// Tables and cells that code makes, with what UIKit puts in them.
struct BuiltTableTests {
    private func table(rows: String = "2", cell: String, members: String = "", setUp: String = "") -> Reply {
        let source: String = """
            class Screen: UITableViewController {
                override func viewDidLoad() { \(setUp) }
                override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { \(rows) }
                override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    \(cell)
                    return cell
                }
                \(members)
            }
            class Row: UITableViewCell {}
            """
        return Reply(source, ["dialect": "uikit", "scene": "Screen"])
    }

    private func texts(in reply: Reply) -> [String] { reply.nodes.compactMap { $0["properties"]?["text"]?.string } }

    @Test(arguments: [
        ("", "table.rowHeight = 60", [60.0, 60]),
        (
            "override func tableView(_ t: UITableView, heightForRowAt p: IndexPath) -> CGFloat { p.row == 0 ? 30 : 70 }",
            "", [30, 70]
        ),
    ])
    func aRowHasTheHeightThatItIsGiven(members: String, setUp: String, heights: [Double]) {
        let reply: Reply = table(cell: "let cell = Row()", members: members, setUp: "let table = tableView!; " + setUp)
        #expect(reply.childFrames() == [[0, 0, 320, heights[0]], [0, heights[0], 320, heights[1]]], "\(reply.text)")
    }

    @Test(arguments: [
        #"let cell = Row(style: .subtitle, reuseIdentifier: nil); cell.textLabel?.text = ["a", "b"][path.row]"#,
        #"let cell = table.dequeueReusableCell(withIdentifier: "row", for: path); cell.textLabel?.text = ["a", "b"][path.row]"#,
        """
        let cell = Row(); var content = cell.defaultContentConfiguration()
        content.text = ["a", "b"][path.row]; content.secondaryText = ""; cell.contentConfiguration = content
        """,
    ])
    func aStandardCellShowsItsLabel(cell: String) {
        let reply: Reply = table(cell: cell, setUp: #"tableView.register(Row.self, forCellReuseIdentifier: "row")"#)
        #expect(texts(in: reply) == ["a", "b"] && reply.frame("1.0.0").first == 16, "\(reply.text)")
    }

    @Test(arguments: [
        ("Store.shared.count", "let cell = Row()"), ("1_000_000", "let cell = Row()"),
        ("2", "let cell = path.row == 0 ? Row() : Package.cell()"),
    ])
    func aTableHasNoRowsUnlessAllAreKnown(rows: String, cell: String) {
        let reply: Reply = table(rows: rows, cell: cell)
        #expect(reply.status == 200 && reply.childFrames().isEmpty, "\(reply.text)")
    }

    @Test func headersAndFootersStandRoundTheRows() {
        let reply: Reply = table(
            rows: "1", cell: "let cell = Row()",
            members: """
                override func tableView(_ t: UITableView, viewForHeaderInSection s: Int) -> UIView? { UIView() }
                override func tableView(_ t: UITableView, titleForFooterInSection s: Int) -> String? { "End" }
                """,
            setUp: """
                tableView.tableHeaderView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 100))
                tableView.tableFooterView = UIView()
                tableView.sectionHeaderHeight = 20
                tableView.rowHeight = 50
                """)
        #expect(
            reply.childFrames().prefix(3) == [[0, 0, 320, 100], [0, 100, 320, 20], [0, 120, 320, 50]], "\(reply.text)")
        #expect(reply.childFrames().count == 4 && texts(in: reply) == ["End"])
    }

    @Test func noMutationTraps() {
        let words: [Substring] = """
            let cell = Row ( ) ; cell . textLabel? . text = "a" ; view . addSubview ( cell . imageView ) ; \
            table . tableHeaderView = cell . contentView ; cell . frame = view . bounds ; cell . addSubview ( table ) ; \
            cell . contentView . removeFromSuperview ( ) ; table . rowHeight = cell . frame . height ; \
            table . tableFooterView = view ; table . dataSource = cell
            """.split(separator: " ")
        var generator: SeededGenerator = SeededGenerator(seed: 17)
        for _ in 0..<120 {
            var mutant: [Substring] = words
            for _ in 0..<3 { mutant[generator.pick(Array(words.indices.dropFirst(6)))] = generator.pick(words) }
            let kept = mutant.split(separator: ";").enumerated().filter {
                $0.offset == 0 || generator.pick([true, false])
            }
            let reply: Reply = table(cell: kept.map { $0.element.joined(separator: " ") }.joined(separator: "\n"))
            #expect(reply.status == 200 || reply.status == 422 && !reply.codes.isEmpty)
        }
    }

    @Test func aCellThatIsASceneShowsItsStandardLabels() {
        let source: String = """
            class Row: UITableViewCell {
                init() { super.init(style: .value1, reuseIdentifier: nil); textLabel?.text = "a"; detailTextLabel?.text = "b" }
            }
            """
        let reply: Reply = Reply(source, ["dialect": "uikit", "width": 320])
        let detail: [Double] = reply.frame("#detailTextLabel")
        #expect(texts(in: reply) == ["a", "b"] && detail[0] + detail[2] == 304, "\(reply.text)")
    }

    @Test(arguments: [(320.0, 293.5), (414, 383.5)])
    func anAccessoryKeepsTheScreensMargin(width: Double, content: Double) {
        let source: String = """
            class Row: UITableViewCell {
                init() { super.init(style: .default, reuseIdentifier: nil); accessoryType = .disclosureIndicator
                    contentView.addSubview(UIView()) }
            }
            """
        let reply: Reply = Reply(source, ["dialect": "uikit", "width": .number(width)])
        #expect(reply.frame("#contentView").dropFirst(2).first == content, "\(reply.text)")
    }
}
