import Documents
import FoundationEssentials
import RequestSupport
import TestSupport
import Testing

/// That generated code compiles and gives the engine's frames is checked by Tests/EndToEnd/check_generated_code.py.
struct CodeGenerationTests {
    private func code(_ source: String, _ fields: JSONValue = [:], target: String = "swift") -> Reply {
        Reply(source, fields, path: "/v1/code?target=\(target)")
    }

    @Test(arguments: [
        (#"<UILabel text="a &quot;b&quot; \(c)&#10;"/>"#, #"text = "a \"b\" \\(c)\n""#, #"@"a \"b\" \\(c)\n""#),
        (#"<UILabel text="{n * 2}% ??/"/>"#, #""%.15g%% ??/""#, #"@"%.15g%% ?\?/""#),
        (#"<UILabel text="&#x202e;"/>"#, #""\u{202e}""#, #"@"\342\200\256""#),
        (#"<UILabel text="{strings.hello}"/>"#, #"NSLocalizedString("hello", comment: "")"#, #"(@"hello", @"")"#),
        (
            #"<UILabel font="title2 bold"/>"#, "TraitKey.weight: UIFont.Weight.bold",
            "UIFontWeightTrait: @(UIFontWeightBold)"
        ),
        (#"<UILabel text="{['a', 'b'][n]}"/>"#, #".indices.contains(Int(state.n)) ? "#, #"< @[@"a", @"b"].count)"#),
        (
            #"<UIScrollView contentSize.width="900"><UIView/></UIScrollView>"#, "Overflow = 900 > width",
            "Overflow ? safeArea.left : 0"
        ),
        (
            #"<UICollectionView id="strip" collectionViewLayout.scrollDirection="horizontal" width="auto"/>"#,
            "= strip.contentSize.width", "= self.strip.contentSize.width"
        ),
        (#"<UIScrollView top="30"><UIView/></UIScrollView>"#, "max(safeArea.top - 30, 0)", "safeArea.top - 30, 0)"),
        (#"<UILabel id="default"/>"#, "let defaultLabel =", "*defaultLabel;"),
        (#"<UILabel id="alpha"/>"#, "let alphaLabel =", "*alphaLabel;"),
        (#"<UILabel id="new-item"/>"#, "let theNewItem =", "*theNewItem;"),
        (#"<UILabel id="a" outlet="price"/>"#, "let price =", "*price;"),
        (#"<UIView contentStretch.x="0.5"/>"#, "layer.contentsCenter = CGRect(", "layer.contentsCenter = CGRectMake("),
        (#"<UIView id="contentView"/>"#, "let contentView =", "*contentView;"),
        (#"<UILabel text="{sender}"/>"#, "let senderLabel =", "*senderLabel;"),
        (#"<UILabel font="12" minimumFontSize="8"/>"#, "ScaleFactor = CGFloat(2) / 3", "ScaleFactor = (CGFloat)2 / 3"),
        (#"<UILabel contentHuggingPriority.vertical="1000"/>"#, "(.required, for", ":UILayoutPriorityRequired for"),
        (#"<UILabel>1 <b>{n}</b></UILabel>"#, "string: state.n ??", "initWithString:self.state.n"),
        (#"<UILabel id="a-b"/><UILabel id="a_b"/>"#, "let aB2 =", "*aB2;"),
        (
            #"<UILabel id="isNew" isHidden="gone"/>"#, "isNew.isHidden = state.gone",
            "self.isNew.hidden = self.state.gone"
        ),
        (#"<UILabel>A <b>b</b></UILabel>"#, "label.attributedText = labelText", "NSFontAttributeName"),
        (#"<UILabel lineBreakMode="byClipping"/>"#, "= .byClipping", "= NSLineBreakByClipping"),
        (#"<UIButton configuration.subtitle="a"/>"#, #"configuration?.subtitle = "a""#, #"changed.subtitle = @"a""#),
        (#"<UIButton configuration.buttonSize="large"/>"#, "buttonSize = .large", "= UIButtonConfigurationSizeLarge"),
        (#"<UIButton configuration.imagePlacement="top"/>"#, "imagePlacement = ", "= NSDirectionalRectEdgeTop"),
        (
            #"<UIButton configuration.subtitle="a" subtitleLabel.font="9"/>"#,
            "configuration?.subtitleTextAttributesTransformer", "changed.subtitleTextAttributesTransformer"
        ),
        (#"<UIButton selectedTitle="On"/>"#, #"setTitle("On", for: .selected)"#, "forState:UIControlStateSelected"),
        (#"<UIButton touchUpInside="go:"/>"#, #"NSSelectorFromString("go:")"#, "@selector(go:)"),
        (#"<UIButton touchUpInside="{on ? 'a' : 'b'}"/>"#, "removeTarget(nil", "removeTarget:nil"),
        (#"<UIView layer.borderColor="red"/>"#, "UIColor.red.cgColor", "[UIColor redColor].CGColor"),
        (#"<UIView layer.shadowOffset.width="2"/>"#, "CGSize(width: 2, height: -3)", "CGSizeMake(2, -3)"),
        (#"<UIView transform.rotation="1"/>"#, "subview.center =", "CGAffineTransformRotate("),
        (#"<UIStackView><UIView width="9"/></UIStackView>"#, "equalToConstant: 9", "addArrangedSubview:self.subview"),
        (
            #"<UITableView><UITableViewCell reuseIdentifier="row"/></UITableView>"#,
            "class LayoutRowCell: UITableViewCell", "registerClass:[LayoutRowCell class]"
        ),
    ])
    func bothLanguagesSayTheSame(view: String, swift: String, objectiveC: String) {
        let source = "<UIView>\(view)</UIView>"
        #expect(code(source).text.contains(swift), "\(code(source).text)")
        #expect(code(source, target: "objc").text.contains(objectiveC), "\(code(source, target: "objc").text)")
    }

    @Test(arguments: [
        (#"<UIView><UIView width="height" height="width"/></UIView>"#, "cycle"),
        (#"<UIView><UILabel text="{shout(name)}"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UIButton type="isPlain ? custom : system"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UIButton touchUpInside="a); b("/></UIView>"#, "invalid-value"),
        (#"<UIView><UILabel text="{parent.width}"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UILabel>{flag ? '&lt;b>a&lt;/b>' : 'a'}</UILabel></UIView>"#, "cannot-generate"),
        (#"<UIView><UILabel font="{boldness} 12"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UILabel font="condensed 12"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UITableView delegate="{owner}"/></UIView>"#, "cannot-generate"),
        (#"<UIView><UIViewController/></UIView>"#, "cannot-generate"),
        (#"<UIView><UILabel txet="a"/></UIView>"#, "unknown-property"),
    ])
    func whatCannotBeWrittenIsADiagnosticWithAPosition(source: String, expected: String) {
        let reply = code(source)
        #expect(reply.status == 422)
        #expect(reply.codes.first == expected)
        #expect(reply.diagnostics.first?["column"] != nil)
    }

    @Test(arguments: ["target=swift&part=property", "name=lower", "name=A%20B", "target=kotlin"])
    func refusesAWrongField(query: String) {
        #expect(Reply("<UIView/>", path: "/v1/code?\(query)").status == 400)
    }

    @Test func aControllerLaysOutItsViewAndOwnsItsChildren() {
        let text = code("<UIViewController><UIViewController height=\"50%\"/></UIViewController>").text
        for line in [
            "class LayoutViewController: UIViewController", "viewDidLayoutSubviews", "addChild(viewController)",
        ] {
            #expect(text.contains(line), "\(text)")
        }
    }

    @Test func aStylesheetsConditionsAreTestedAtRunTime() {
        let stylesheet = "UIView:__where { __condition: 'horizontal = regular'; alpha: 0.5; }"
        #expect(
            code("<UIView/>", ["stylesheet": .string(stylesheet)]).text.contains(
                "horizontalSizeClass == .regular ? 0.5 : 1"))
    }

    @Test func limaHasInitializersInSwiftAndPropertiesInObjectiveC() {
        let source = #"<UIView><LMRowView spacing="4" margin="8"/></UIView>"#
        #expect(code(source).text.contains("LMRowView(margin: 8, spacing: 4)"))
        #expect(code(source, target: "objc").text.contains("Margins = NSDirectionalEdgeInsetsMake(8, 8, 8, 8);"))
    }

    private static let xib = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
        <view id="root"><rect key="frame" x="0" y="0" width="320" height="480"/><subviews>
            <imageView id="icon" image="star" catalog="system" customClass="Badge&#10;*/"
                translatesAutoresizingMaskIntoConstraints="NO">
                <accessibility key="accessibilityConfiguration" label="Favourite"/>
                <constraints>
                    <constraint firstAttribute="width" constant="10" id="narrow"/>
                    <constraint firstAttribute="width" constant="20" id="wide"/>
                </constraints>
                <variation key="default"><mask key="constraints"><exclude reference="wide"/></mask></variation>
                <variation key="widthClass=regular">
                    <mask key="constraints"><exclude reference="narrow"/><include reference="wide"/></mask>
                </variation>
                <connections><segue destination="next" kind="show" id="segue"/></connections>
            </imageView>
        </subviews></view></objects></document>
        """

    @Test func aXIBKeepsItsSymbolsAndListsWhatIsLeftOut() {
        let text = code(Self.xib).text
        #expect(text.contains(#"UIImage(systemName: "star")"#), "\(text)")
        #expect(text.contains("\n// - line 3: customClass='Badge */' of <imageView> is not generated\n"), "\(text)")
        #expect(text.contains("line 5: label='Favourite' of <accessibility>") && text.contains("line 14: <segue>"))
    }

    /// Each view stands on line 2 of its file.
    @Test(arguments: [
        (#"<view id="a" sparkle="YES"/>"#, "sparkle='YES' of <view>"),
        (#"<view id="a"><glow key="halo"/></view>"#, "<glow> 'halo'"),
        (#"<label id="a"/>"#, "isUserInteractionEnabled = true, which <label> means"),
        (#"<view id="a"><variation key="displayGamut=P3" alpha="0.5"/></view>"#, "alpha='0.5' of <variation>"),
        (
            #"<button id="a"><state key="normal"><imageReference key="image" image="x" renderingMode="template"/></state></button>"#,
            "renderingMode='template'"
        ),
        (
            #"<segmentedControl id="a"><segments><segment title="x" enabled="NO"/></segments></segmentedControl>"#,
            "enabled='NO' of <segment>"
        ),
        (
            #"<view id="a"><constraints><constraint firstAttribute="width" placeholder="YES"/></constraints></view>"#,
            "this <constraint> is a placeholder"
        ),
        (
            #"<textField id="a"><connections><outlet property="delegate" destination="root"/></connections></textField>"#,
            "<outlet> 'delegate'"
        ),
        (#"<label id="a" userInteractionEnabled="NO" text="x" alpha="0.5"><nil key="textColor"/></label>"#, nil),
    ])
    func aClassWarnsOfAllThatItLacks(view: String, warning: String?) {
        let source = """
            <document targetRuntime="iOS.CocoaTouch"><objects><view id="root"><rect key="frame" width="9" height="9"/>
            <subviews>\(view)</subviews></view></objects></document>
            """
        let text = code(source).text
        #expect(warning.map { text.contains("// - line 2: " + $0) } ?? text.hasPrefix("import UIKit"), "\(text)")
    }

    @Test func aConstraintGoesBeforeItsReplacementComes() {
        let changes = code(Self.xib).text.split(separator: "\n").compactMap {
            $0.split(separator: "isActive = ").dropFirst().first
        }
        #expect(changes == ["false", "true", "false", "true"])
    }

    @Test func theLengthsThatSplitsShareAreNamedForViews() {
        let source = "(define a (view '())) (define b (view '())) (in (center (above a b 0.5) 0.1 0.1) 'self.view)"
        #expect(code(source).text.contains("let aWidth = width * 0.8"), "\(code(source).text)")
    }

    @Test(arguments: [
        (
            "title-text-attributes-for-state . (((text-shadow-color . red-color)) . normal)",
            "titleShadow.shadowColor = UIColor.red", "[changed setValue:titleShadow forKey:NSShadowAttributeName]"
        ),
        (
            "title-text-attributes-for-state . (((text-shadow-offset . (offset 1 -2))) . selected)",
            "titleShadow.shadowOffset = CGSize(width: 1, height: -2)",
            "NSShadow *titleShadow = [[NSShadow alloc] init];"
        ),
        (
            "title-text-attributes-for-state . (((text-color . red-color)) . application)",
            ".foregroundColor: UIColor.red", "forState:UIControlStateApplication"
        ),
        (
            "content-position-adjustment-for-segment-type-bar-metrics . ((offset 1 2) left landscape-phone)",
            "UIOffset(horizontal: 1, vertical: 2)", "barMetrics:UIBarMetricsCompact"
        ),
        ("segmented-control-style . bar", "UISegmentedControl(items:", "initWithItems:"),
    ])
    func aSegmentedControlGetsWhatNoPropertyHolds(attribute: String, swift: String, objectiveC: String) {
        let source = #"(in (segmented-control '((items "A" "B") (\#(attribute)))) 'self.view)"#
        #expect(code(source).text.contains(swift), "\(code(source).text)")
        #expect(code(source, target: "objc").text.contains(objectiveC), "\(code(source, target: "objc").text)")
    }

    @Test(arguments: [
        ("button", "title", #""Go""#, #"setTitle("Go""#),
        ("button", "title-color", "red-color", "setTitleColor(UIColor.red"),
        ("button", "title-shadow-color", "red-color", "setTitleShadowColor(UIColor.red"),
        ("button", "image", #"(image-named "a")"#, #"setImage(UIImage(named: "a")"#),
        ("button", "background-image", #"(image-named "a")"#, #"setBackgroundImage(UIImage(named: "a")"#),
        ("slider", "thumb-image", #"(image-named "a")"#, #"setThumbImage(UIImage(named: "a")"#),
        ("slider", "minimum-track-image", #"(image-named "a")"#, #"setMinimumTrackImage(UIImage(named: "a")"#),
        ("slider", "maximum-track-image", #"(image-named "a")"#, #"setMaximumTrackImage(UIImage(named: "a")"#),
    ])
    func aStateThatOnlyCodeCanEnterGetsItsCall(view: String, name: String, value: String, call: String) {
        let text = code("(in (\(view) '((\(name)-for-state . (\(value) . application)))) 'self.view)").text
        #expect(text.contains("\(call), for: .application)"), "\(text)")
    }

    @Test func aSegmentedControlThatAPropertyHoldsKeepsItsItems() {
        let held = #"(segmented-control '((items "A" (localized "b" "") (image-named "c"))))"#
        let text = code("(in (text-field `((input-accessory-view . ,\(held)))) 'self.view)").text
        for item in [#""A","#, #"NSLocalizedString("b""#, #"UIImage(named: "c")"#] {
            #expect(text.contains(item), "\(text)")
        }
    }

    @Test func valuesThatDoubleAtEachStepAreRefused() {
        let views = String(repeating: #"<UIView alpha="previous.alpha + previous.alpha"/>"#, count: 60)
        #expect(code(#"<UIView><UIView alpha="a"/>\#(views)</UIView>"#).codes.first == "cannot-generate")
    }

    @Test func theManualShowsWhatItsSourceGives() throws {
        let manual = try String(contentsOf: Repository.root.appending(path: "docs/code-generation.md"), encoding: .utf8)
        let blocks = manual.split(separator: "```").map { String($0.drop { $0 != "\n" }.dropFirst()) }
        try #require(blocks.count > 3)
        #expect(code(blocks[1], ["name": "GreetingView", "state": ["name": "Sam"]]).text == blocks[3])
    }
}
