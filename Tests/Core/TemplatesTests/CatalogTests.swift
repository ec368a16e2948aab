import Expressions
import Templates
import Testing

@Suite struct CatalogTests {
    let catalog = Catalog.standard

    private func property(_ path: String, of className: String) -> Property? {
        catalog.viewClass(named: className)?.property(path)
    }

    @Test(arguments: [
        ("UIView", "layer.shadowOffset.width", "CGFloat"), ("UIView", "layer.contentsCenter.size.width", "CGFloat"),
        ("UIView", "layer.transform.rotation.z", "CGFloat"),
        ("UIView", "contentHuggingPriority.vertical", "UILayoutPriority"),
        ("UIKit.UILabel", "accessibilityLabel", "String"), ("UIButton", "selectedTitleColor", "UIColor"),
        ("UIButton", "titleLabel.layer.borderColor", "UIColor"), ("UIButton", "touchUpInside", "Selector"),
        ("UITextView", "keyboardType", "UIKeyboardType"), ("UITextView", "delegate", "UITextViewDelegate"),
        ("UICollectionView", "collectionViewLayout.itemSize", "CGSize"),
        ("WKWebView", "scrollView.contentInset", "UIEdgeInsets"),
        ("UIViewController", "navigationItem.leftBarButtonItem.action", "Selector"),
        ("UIViewController", "outlet", "String"),
        ("UITableViewController", "view.rowHeight", "UITableView.Dimension"),
        ("UIView", "text", nil), ("UIView", "layer.", nil), ("UIView", ".", nil), ("UIView", "alpha.x", nil),
        ("UIButton", "titleLabel.outlet", nil), ("UIViewController", "backgroundColor", nil),
        ("CALayer", "opacity", nil),
    ])
    func findsProperties(className: String, path: String, type: String?) {
        #expect(property(path, of: className)?.type.name == type)
    }

    static let defaults: [(String, String, Value)] = [
        ("UILabel", "numberOfLines", .number(1)), ("UILabel", "isUserInteractionEnabled", .boolean(false)),
        ("UILabel", "text", .null), ("UIView", "layer.anchorPoint.x", .number(0.5)),
        ("UIView", "transform.scale", .number(1)),
        ("UIView", "layer.contentsRect.size.width", .number(1)), ("UITextView", "textContainerInset.top", .number(8)),
        ("UIButton", "titleLabel.font", .font(Font(size: 18))), ("UITableView", "rowHeight", .number(-1)),
    ]

    @Test(arguments: defaults)
    func knowsDefaults(className: String, path: String, value: Value) {
        #expect(property(path, of: className)?.defaultValue == value)
    }

    @Test func describesMembersAndReadOnlyProperties() throws {
        let member = try #require(property("layer.contentsCenter.size.width", of: "UIView")?.member)
        #expect(member == ("layer.contentsCenter", "size.width", "width"))
        #expect(property("layer.bounds.size.width", of: "UIView")?.isReadOnly == true)
        #expect(property("layer.cornerRadius", of: "UIView")?.isReadOnly == false)
        #expect(property("textLabel.textColor", of: "UITableViewCell")?.defaultColorName == "label")
    }

    @Test(arguments: [
        ("hidden", "isHidden"), ("userInteractionEnabled", "isUserInteractionEnabled"), ("hiden", "isHidden"),
        ("backgroundColour", "backgroundColor"), ("cornerRadius", "layer.cornerRadius"), ("font", "titleLabel.font"),
        ("layr.cornerRadus", "layer.cornerRadius"), ("layer.hidden", "layer.isHidden"), ("outlt", "outlet"),
        ("contentEdgeInsets.tpo", "contentEdgeInsets.top"),
        ("contentHugingPriority.vertical", "contentHuggingPriority.vertical"),
        ("zebra", nil),
    ])
    func suggestsProperties(path: String, nearest: String?) {
        #expect(catalog.viewClass(named: "UIButton")?.nearestProperty(to: path) == nearest)
    }

    @Test(arguments: [
        ("NSString *", "String"), ("Array<String>", "[String]"), ("[[CGFloat?]]!", "[[CGFloat]]"),
        ("CGColor", "UIColor"),
        ("Optional<Swift.Int>", "Int"), ("UIViewContentMode", "UIView.ContentMode"), ("UILabel", "UILabel"),
        ("UILayoutConstraintAxis", "NSLayoutConstraint.Axis"), ("[String: [Int]]", "NSDictionary"),
        ("[[String: Any]]", "[NSDictionary]"), ("UITableViewDelegate?", "UITableViewDelegate"), ("Fathoms", nil),
        ("[", nil), ("", nil),
    ])
    func readsTypeNames(name: String, type: String?) {
        #expect(catalog.type(named: name)?.name == type)
    }

    @Test func findsMembersOfTypes() {
        #expect(
            catalog.member(named: "UIViewContentMode.redraw") == property("contentMode", of: "UILabel")?.defaultValue)
        #expect(catalog.member(named: "UILayoutPriority.defaultHigh") == .number(750))
        #expect(catalog.member(named: "UITableViewAutomaticDimension") == .number(-1))
        #expect(
            catalog.member(named: "CGAffineTransform.identity") == property("transform", of: "UIView")?.defaultValue)
        #expect(catalog.member(named: "UIFontDescriptorSymbolicTraits.traitBold") != nil)
        #expect(catalog.member(named: "UIView.ContentMode.sideways") == nil)
    }

    @Test(arguments: [
        ("UILabel", "attributedText"), ("UIButton", "attributedTitle"), ("UISearchBar", "text"),
        ("UIViewController", "title"),
        ("UITableViewCell", "textLabel.attributedText"), ("WKWebView", "htmlString"), ("UIView", nil),
    ])
    func knowsWhatBodyTextSets(className: String, body: String?) throws {
        #expect(try #require(catalog.viewClass(named: className)).bodyProperty == body)
    }

    @Test func knowsSizesAndSurroundings() throws {
        let toggle = try #require(catalog.viewClass(named: "UISwitch"))
        #expect(toggle.intrinsicWidth == 51 && toggle.alignmentInsets.right == 2 && toggle.kind == .control)
        #expect(toggle.hugging == (750, 750) && toggle.compressionResistance == (750, 750))
        #expect(catalog.viewClass(named: "UITableViewController")?.viewClass?.kind == .tableView)
        #expect(catalog.device(named: "iphone-15")?.traits(in: .landscape).safeArea.left == 59)
        #expect(catalog.textStyle(named: "LARGETITLE", at: .large)?.leading == 41)
        #expect(catalog.systemColor(named: "labelColor")?.dark.hex == "#ffffffff")
        #expect(catalog.metrics.rootViewMargins.insets(screenWidth: 414).left == 20)
    }
}
