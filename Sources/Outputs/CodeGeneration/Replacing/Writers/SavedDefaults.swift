import Documents
import Expressions
import InterfaceBuilder
import Templates

/// Where Interface Builder's defaults differ from those of an object that code makes.
enum SavedDefaults {
    private static let control: [String: String] = [
        "opaque": "NO", "contentHorizontalAlignment": "center", "contentVerticalAlignment": "center",
    ]
    private static let scrolling: [String: String] = ["clipsSubviews": "YES", "multipleTouchEnabled": "YES"]
    private static let cellContent: [String: String] = [
        "opaque": "NO", "multipleTouchEnabled": "YES", "contentMode": "center",
    ]

    /// By element, the attributes that say only what code would give anyway.
    private static let restated: [String: [String: String]] = [
        "label": [
            "opaque": "NO", "userInteractionEnabled": "NO", "contentMode": "left", "textAlignment": "natural",
            "lineBreakMode": "tailTruncation", "baselineAdjustment": "alignBaselines", "adjustsFontSizeToFit": "NO",
        ],
        "button": control.merging(["lineBreakMode": "middleTruncation"]) { $1 }, "switch": control, "slider": control,
        "textField": [
            "opaque": "NO", "contentHorizontalAlignment": "left", "contentVerticalAlignment": "center",
            "textAlignment": "natural",
        ],
        "imageView": ["userInteractionEnabled": "NO"], "stackView": ["opaque": "NO"], "scrollView": scrolling,
        "textView": scrolling.merging(["textAlignment": "natural"]) { $1 }, "collectionView": scrolling,
        "tableView": [
            "clipsSubviews": "YES", "alwaysBounceVertical": "YES", "separatorStyle": "default", "rowHeight": "-1",
            "estimatedRowHeight": "-1", "sectionHeaderHeight": "-1", "sectionFooterHeight": "-1",
        ],
        "tableViewCell": ["selectionStyle": "default", "indentationWidth": "10"],
        "tableViewCellContentView": cellContent, "collectionViewCellContentView": cellContent,
        "activityIndicatorView": ["opaque": "NO", "hidesWhenStopped": "YES"], "barButtonItem": ["style": "plain"],
        "collectionViewFlowLayout": ["minimumLineSpacing": "10", "minimumInteritemSpacing": "10"],
    ]

    /// By element, what an attribute is when the file leaves it out, where code would give something else.
    private static let unsaid: [String: KeyValuePairs<String, Code>] = [
        "label": ["userInteractionEnabled": .boolean(true)], "imageView": ["userInteractionEnabled": .boolean(true)],
        "scrollView": ["clipsSubviews": .boolean(false)], "textView": ["clipsSubviews": .boolean(false)],
        "collectionView": ["clipsSubviews": .boolean(false)],
        "tableView": [
            "clipsSubviews": .boolean(false), "alwaysBounceVertical": .boolean(false), "estimatedRowHeight": .zero,
            "separatorStyle": .choice("none", of: "UITableViewCell.SeparatorStyle"),
        ],
        "activityIndicatorView": [
            "hidesWhenStopped": .boolean(false), "style": .choice("whiteLarge", of: "UIActivityIndicatorView.Style"),
        ],
        "collectionViewFlowLayout": ["minimumLineSpacing": .zero, "minimumInteritemSpacing": .zero],
    ]

    static func isRestated(_ attribute: XMLAttribute, of element: XMLTag) -> Bool {
        restated[element.name]?[attribute.name] == attribute.value
            || attribute.name == "contentMode" && attribute.value == "scaleToFill" && element.name != "label"
    }

    /// What the file means by saying nothing, each under the name that it would have been saved with.
    static func implied(by element: XMLTag, kind: ObjectKind) -> [(name: String, value: Code)] {
        var implied: [(name: String, value: Code)] = (unsaid[element.name] ?? [:]).map { ($0.key, $0.value) }
        guard let viewClass = kind.viewClass, kind.isView else { return implied.filter { element[$0.name] == nil } }
        let priorities: [(name: String, own: Double, saved: Double)] = [
            ("horizontalHuggingPriority", viewClass.hugging.horizontal, 250),
            ("verticalHuggingPriority", viewClass.hugging.vertical, 250),
            ("horizontalCompressionResistancePriority", viewClass.compressionResistance.horizontal, 750),
            ("verticalCompressionResistancePriority", viewClass.compressionResistance.vertical, 750),
        ]
        for (name, own, saved) in priorities where own != saved { implied.append((name, .number(saved))) }
        if [.label, .textField, .textView].contains(viewClass.kind), element.child(keyed: "attributedText") == nil {
            implied.append(("textAlignment", .choice("left", of: "NSTextAlignment")))
        }
        // Xcode turns shrinking on by giving its limit.
        if element["minimumScaleFactor"] != nil || element["minimumFontSize"] != nil {
            implied.append(("adjustsFontSizeToFit", .boolean(true)))
        }
        if viewClass.kind == .stackView,
            element.child(keyed: "layoutMargins") ?? element.child(keyed: "directionalLayoutMargins") != nil
        {
            implied.append(("layoutMarginsRelativeArrangement", .boolean(true)))
        }
        return implied.filter { element[$0.name] == nil }
    }
}
