import RequestSupport
import Testing

struct FrameTieTests {
    @Test func aConstraintMayNameAViewWhoseFrameFollowsItsSolvedParent() {
        let source = """
            class Screen: UIViewController {
                let box = UIView(), page = UIView(), mark = UIView()
                override func viewDidLoad() {
                    view.addSubview(box); box.addSubview(page); box.addSubview(mark)
                    box.snp.makeConstraints { $0.edges.equalToSuperview().inset(10) }
                    mark.snp.makeConstraints { $0.left.equalTo(page); $0.top.equalTo(page.snp.bottom); $0.size.equalTo(5) }
                }
                override func viewDidLayoutSubviews() {
                    page.frame = CGRect(x: box.bounds.width / 4, y: 7, width: view.bounds.width - 270, height: box.bounds.height - 60)
                }
            }
            """
        let reply = Reply(source, ["dialect": "uikit"])
        #expect(reply.frame("#page") == [75, 7, 50, 400] && reply.frame("#mark") == [75, 407, 5, 5], "\(reply.text)")
    }

    @Test(arguments: [("header.layoutMarginsGuide", 25.0), ("header.safeAreaLayoutGuide", 9)])
    func aHeaderThatSizesItselfMayReadItsGuides(guide: String, height: Double) {
        let source = """
            class Screen: UITableViewController {
                func tableView(_ t: UITableView, numberOfRowsInSection section: Int) -> Int { 1 }
                func tableView(_ t: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
                func tableView(_ t: UITableView, viewForHeaderInSection section: Int) -> UIView? {
                    let header = UIView(), mark = UIView()
                    header.addSubview(mark)
                    mark.snp.makeConstraints { $0.edges.equalTo(\(guide)); $0.height.equalTo(9) }
                    return header
                }
            }
            """
        let reply = Reply(source, ["dialect": "uikit", "safeArea": ["top": 50, "bottom": 30]])
        #expect(reply.frame("#header").last == height, "\(reply.text)")
    }
}
