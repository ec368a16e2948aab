import Documents
import RequestSupport
import Testing

/// The layout packages that have a vocabulary. SnapKit's own cases are in `uikit-code.jsonl`.
struct PackageTests {
    /// A controller with the views `a`, which is 100 × 40 at (10, 20), and `b`.
    private func masonry(_ statements: String) -> Reply {
        let source = """
            @interface Screen : UIViewController
            @property (nonatomic, strong) MASConstraint *kept;
            @end
            @implementation Screen
            - (void)viewDidLoad {
                UIView *a = [UIView new];
                UIView *b = [[UIView alloc] init];
                [self.view addSubview:a];
                [self.view addSubview:b];
                [a mas_makeConstraints:^(MASConstraintMaker *make) {
                    make.left.equalTo(self.view).offset(10);
                    make.top.mas_equalTo(20);
                    make.size.mas_equalTo(CGSizeMake(100, 40));
                }];
                \(statements.replacing("MAKE", with: "^(MASConstraintMaker *make)"))
            }
            @end
            """
        return Reply(source, ["dialect": "uikit", "safeArea": ["top": 30]])
    }

    @Test(arguments: [
        ("make.edges.equalTo(self.view).with.insets(UIEdgeInsetsMake(1, 2, 3, 4));", [2.0, 1, 314, 476]),
        ("make.edges.mas_equalTo(UIEdgeInsetsMake(1, 2, 3, 4));", [2, 1, 314, 476]),
        ("make.edges.mas_equalTo(0);", [0, 0, 320, 480]),
        ("make.edges.equalTo(a).inset(5);", [15, 25, 90, 30]),
        (
            "make.left.equalTo(a.mas_right).offset(8); make.top.and.height.equalTo(a); make.width.equalTo(@30);",
            [118, 20, 30, 40]
        ),
        (
            "make.center.equalTo(a).centerOffset(CGPointMake(5, -5)); make.size.equalTo(a).sizeOffset(CGSizeMake(-20, -10));",
            [25, 20, 80, 30]
        ),
        (
            "make.left.top.equalTo(@0); make.width.equalTo(a).multipliedBy(0.5); make.height.equalTo(a.mas_width).dividedBy(4);",
            [0, 0, 50, 25]
        ),
        (
            "make.left.right.mas_offset(0); make.top.equalTo(self.view.mas_safeAreaLayoutGuideTop); make.height.offset(9);",
            [0, 30, 320, 9]
        ),
        (
            "make.left.right.equalTo(a); make.top.equalTo(self.mas_topLayoutGuideBottom); make.height.equalTo(@9);",
            [10, 30, 100, 9]
        ),
        (
            "make.left.top.height.equalTo(a); make.width.mas_equalTo(500).priorityLow(); make.right.lessThanOrEqualTo(a);",
            [10, 20, 100, 40]
        ),
        (
            "make.left.top.height.equalTo(a); make.width.mas_equalTo(5).priority(600); make.width.mas_equalTo(7).priority(MASLayoutPriorityDefaultHigh);",
            [10, 20, 7, 40]
        ),
        (
            "make.left.top.height.equalTo(a); make.width.mas_greaterThanOrEqualTo(60); make.width.equalTo(@1).priorityHigh();",
            [10, 20, 60, 40]
        ),
        ("make.left.top.width.equalTo(a); make.height.equalTo(@[a]);", [10, 20, 100, 40]),
    ])
    func masonryMakesConstraints(lines: String, frame: [Double]) {
        let reply = masonry("[b mas_makeConstraints:MAKE { \(lines) }];")
        #expect(reply.frame("#b") == frame && reply.codes.isEmpty, "\(reply.text)")
    }

    @Test(arguments: [
        ("[b mas_updateConstraints:MAKE { make.width.mas_equalTo(70); }];", [10.0, 20, 70, 40]),
        ("[b mas_remakeConstraints:MAKE { make.edges.equalTo(self.view); }];", [0, 0, 320, 480]),
        ("self.kept.offset(70);", [10, 20, 70, 40]), ("self.kept.offset = 70;", [10, 20, 70, 40]),
        ("self.kept.mas_equalTo(70);", [10, 20, 70, 40]),
        ("[self.kept uninstall]; [b mas_makeConstraints:MAKE { make.width.equalTo(a); }];", [10, 20, 100, 40]),
        ("[@[b] mas_updateConstraints:MAKE { make.width.mas_equalTo(70); }];", [10, 20, 70, 40]),
    ])
    func masonryChangesConstraints(statements: String, frame: [Double]) {
        let start =
            "[b mas_makeConstraints:MAKE { make.left.top.height.equalTo(a); self.kept = make.width.mas_equalTo(5); }];"
        let reply = masonry(start + statements)
        #expect(reply.frame("#b") == frame && reply.codes.isEmpty, "\(reply.text)")
    }

    @Test(arguments: [
        "view = LMColumnView { let size = 30; UIView(height: size) { box = $0 }; LMSpacer() }",
        "view = LMColumnView { column in\nbox = UIView(height: 30) { _ in }\ncolumn.addSubview(box); column.addSubview(LMSpacer()) }",
        "view = " + String(repeating: "LMColumnView { ", count: 20) + "UIView(height: 30) { box = $0 }; LMSpacer()"
            + String(repeating: " }", count: 20),
    ])
    func limaDeclaresTheViewsOfAClass(statement: String) {
        let source = "class Screen: UIViewController { var box: UIView!\noverride func loadView() { \(statement) } }"
        let reply = Reply(source, ["dialect": "uikit"])
        #expect(reply.frame("#box") == [0, 0, 320, 30] && reply.codes.isEmpty, "\(reply.text)")
    }
}
