import Documents
import RequestSupport
import SourceText
import TestSupport
import Testing

/// The code that is generated from each example, read back as `dialect=uikit`, must give that example's frames.
struct RoundTripTests {
    /// The sections of `Inbox.data.json`, which a generated table leaves to the app's data source.
    private struct Day {
        let title: String
        let messages: [(sender: String, isUnread: Bool, preview: String)]
    }

    private static let examples: [String] = [
        "Card.xib", "Contact.swift", "Inbox.xml", "Login.xml", "Order.xml", "Profile.xml", "Settings.xml", "Ticket.xml",
        "Timer.htll",
    ]

    @Test(arguments: examples, ["swift", "objc"])
    func generatedCodeComesBack(example: String, target: String) throws {
        var request: [String: JSONValue] = try fields(for: example)
        let code: Reply = Reply(to: .object(request), path: "/v1/code?target=\(target)&name=Made")
        request["device"] = "iphone-15"
        let wanted: [[Double]] = frames(of: Reply(to: .object(request)))

        let app: String? = try host(of: example, isSwift: target == "swift")
        let name: String = target == "swift" ? "Made.swift" : "Made.m"
        let back: Reply = Reply(to: [
            "dialect": "uikit", "entry": .string(name), "files": .object([name: .string(code.text + (app ?? ""))]),
            "scene": app == nil ? "Made" : "Host", "device": "iphone-15",
            "images": ["parcel": ["width": 44, "height": 44]],
        ])
        let found: [[Double]] = frames(of: back)
        #expect(wanted.count > 4 && wanted.count == found.count, "\(back.text)")
        #expect(zip(wanted.joined(), found.joined()).allSatisfy { abs($0 - $1) <= 0.5 }, "\(wanted)\n\(found)")
    }

    /// A row's content view fills the row, and is a node only in code.
    private func frames(of reply: Reply) -> [[Double]] {
        zip(reply.nodes, reply.frames).filter { $0.0["id"]?.string?.hasPrefix("contentView") != true }.map(\.1)
    }

    private func text(_ name: String) throws -> JSONValue { .string(try Repository.text(of: "Examples/\(name)")) }

    private func json(_ name: String) throws -> JSONValue {
        try JSONValue.parse(SourceFile(name: name, text: Repository.text(of: "Examples/\(name)")), nesting: 20)
    }

    private func fields(for example: String) throws -> [String: JSONValue] {
        var fields: [String: JSONValue] = ["source": try text(example)]
        switch example {
        case "Inbox.xml": fields["data"] = try json("Inbox.data.json")
        case "Order.xml": fields["state"] = try json("Order.state.json")
        case "Settings.xml": fields["files"] = ["SettingsRow.xml": try text("SettingsRow.xml")]
        case "Ticket.xml": fields["stylesheet"] = try text("Ticket.less")
        default: break
        }
        return fields
    }

    /// What an app would write to show the class, where it takes more than making one.
    private func host(of example: String, isSwift: Bool) throws -> String? {
        // The editor draws a XIB's view with the margins that it has as a controller's.
        guard example == "Card.xib" || example == "Inbox.xml" else { return nil }
        let days: [Day] = try (example == "Inbox.xml" ? json("Inbox.data.json")["inbox"]?.array ?? [] : []).map { day in
            Day(
                title: day["header"]?["state"]?["day"]?.string ?? "",
                messages: (day["rows"]?.array ?? []).compactMap { $0["state"] }.map {
                    ($0["sender"]?.string ?? "", $0["isUnread"] == true, $0["preview"]?.string ?? "")
                })
        }
        return isSwift ? swiftHost(showing: days) : objectiveCHost(showing: days)
    }

    private func swiftHost(showing days: [Day]) -> String {
        guard !days.isEmpty else {
            return "class Host: UIViewController { override func loadView() { view = Made() } }"
        }
        let messages: [String] = days.map { day in
            let states: [String] = day.messages.map {
                "MadeMessageCell.State(sender: \"\($0.sender)\", isUnread: \($0.isUnread), preview: \"\($0.preview)\")"
            }
            return "[\(states.joined(separator: ", "))]"
        }
        return """
            class Host: UITableViewController {
                let days = \(days.map(\.title))
                let messages = [\(messages.joined(separator: ", "))]
                override func loadView() { tableView = Made() }
                override func numberOfSections(in tableView: UITableView) -> Int { days.count }
                override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
                    messages[section].count
                }
                override func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
                    let header = tableView.dequeueReusableHeaderFooterView(withIdentifier: "day") as! MadeDayView
                    header.state = MadeDayView.State(day: days[section])
                    return header
                }
                override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                    let cell = tableView.dequeueReusableCell(withIdentifier: "message", for: path) as! MadeMessageCell
                    cell.state = messages[path.section][path.row]
                    return cell
                }
            }
            """
    }

    private func objectiveCHost(showing days: [Day]) -> String {
        func list(_ items: [String]) -> String { "@[\(items.joined(separator: ", "))]" }
        func table(_ item: ((sender: String, isUnread: Bool, preview: String)) -> String) -> String {
            list(days.map { list($0.messages.map(item)) })
        }
        let source: String = """
            - (NSInteger)numberOfSectionsInTableView:(UITableView *)tableView { return \(days.count); }
            - (NSInteger)tableView:(UITableView *)tableView numberOfRowsInSection:(NSInteger)section {
                return [\(table { _ in "@0" })[section] count];
            }
            - (UIView *)tableView:(UITableView *)tableView viewForHeaderInSection:(NSInteger)section {
                MadeDayView *header = [tableView dequeueReusableHeaderFooterViewWithIdentifier:@"day"];
                MadeDayViewState *state = header.state;
                state.day = \(list(days.map { "@\"\($0.title)\"" }))[section];
                header.state = state;
                return header;
            }
            - (UITableViewCell *)tableView:(UITableView *)tableView cellForRowAtIndexPath:(NSIndexPath *)path {
                MadeMessageCell *cell = [tableView dequeueReusableCellWithIdentifier:@"message" forIndexPath:path];
                MadeMessageCellState *state = cell.state;
                state.sender = \(table { "@\"\($0.sender)\"" })[path.section][path.row];
                state.preview = \(table { "@\"\($0.preview)\"" })[path.section][path.row];
                state.isUnread = [\(table { $0.isUnread ? "@YES" : "@NO" })[path.section][path.row] boolValue];
                cell.state = state;
                return cell;
            }
            """
        return """
            @interface Host : \(days.isEmpty ? "UIViewController" : "UITableViewController")
            @end
            @implementation Host
            - (void)loadView { self.view = [[Made alloc] initWithFrame:CGRectZero]; }
            \(days.isEmpty ? "" : source)
            @end
            """
    }
}
