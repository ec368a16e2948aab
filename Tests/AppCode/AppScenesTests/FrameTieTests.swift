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
                    page.frame = CGRect(x: box.bounds.width / 4, y: 7, width: 50, height: box.bounds.height - 60)
                }
            }
            """
        let reply = Reply(source, ["dialect": "uikit"])
        #expect(reply.frame("#page") == [75, 7, 50, 400] && reply.frame("#mark") == [75, 407, 5, 5], "\(reply.text)")
    }
}
