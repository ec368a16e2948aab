import Documents
import Expressions
import Templates
import Testing

@testable import HTLL

private let resources: JSONValue = ["images": ["a": ["width": 4, "height": 4]], "strings": ["day": "Tag"]]

@Test(
    arguments: [
        ("view", "(autoresizing-mask . none)", "autoresizingMask", []),
        (
            "view", "(autoresizing-mask flexible-width flexible-height)", "autoresizingMask",
            ["flexibleHeight", "flexibleWidth"]
        ),
        ("view", "(content-stretch . ,(rect 0 1 2 3))", "contentStretch", ["x": 0, "y": 1, "width": 2, "height": 3]),
        ("view", "(alpha . 0) (alpha . 1/2)", "alpha", 0.5),
        ("view", "(background-color . darkGray-color)", "backgroundColor", "#555555ff"),
        ("view", "(background-color . dark-text-color)", "backgroundColor", "#000000ff"),
        ("view", "(background-color . under-page-background-color)", "backgroundColor", "#808080ff"),
        ("view", "(background-color hsba-color 1 1 1 1)", "backgroundColor", "#ff0000ff"),
        ("view", "(background-color hsba-color 3/4 1/2 0.8 1)", "backgroundColor", "#9966ccff"),
        ("view", "(trait . \"card\")", "trait", nil),
        ("label", "(text . \"{a} 100%\")", "text", "{a} 100%"),
        (
            "label", "(font . (italic-system-font-of-size (small-system-font-size)))", "font",
            ["family": "System", "size": 12, "weight": "regular", "italic": true]
        ),
        (
            "label", "(font . ,(font \"Helvetica-Bold\" 9))", "font",
            ["family": "Helvetica", "size": 9, "weight": "bold", "italic": false]
        ),
        ("scroll", "(content-offset . ,(offset 1 2))", "contentOffset", ["x": 1, "y": 2]),
        ("text-view", "(selected-range . ,(range 1 2))", "selectedRange", ["location": 1, "length": 2]),
        ("image", "(animation-images (image-named \"a\"))", "animationImages", [["name": "a"]]),
        ("rounded-rect-button", "", "type", "system"),
        ("button", "(title-for-state ,(localized \"day\" \"\") . selected)", "selectedTitle", "Tag"),
        ("slider", "(target self moved: (touch-down value-changed))", "valueChanged", "moved:"),
        (
            "segmented-control", #"(items "x" (localized "day" "") (image-named "a"))"#, "items",
            ["x", "Tag", ["name": "a"]]
        ),
        (
            "segmented-control", "(items) (title-text-attributes-for-state ((text-color . red-color)) . selected)",
            "selectedTitleColor", "#ff0000ff"
        ),
        ("table", "(separator-style . single-line)", "separatorStyle", "singleLine"),
    ] as [(String, String, String, JSONValue?)])
func attributeBecomesAProperty(constructor: String, attributes: String, property: String, expected: JSONValue?) {
    let answer = reply(to: "(in (\(constructor) `(\(attributes))) 'self.view)", resources)
    #expect(answer.status == 200, "\(answer.messages)")
    #expect(answer.property(property, of: "0") == expected)
}

/// A listed attribute that the catalogue or the reader lacks would take none of these.
@Test(arguments: ViewConstructor.all.prefix(10).map(\.name))
func everyAttributeTakesSomeValue(name: String) throws {
    let constructor = try #require(ViewConstructor.all.first { $0.name == name })
    let viewClass = try #require(Catalog.standard.viewClass(named: constructor.className))
    let picture = "(image-named \"a\")"
    let written = [
        "size": "(1 2)", "target": "(self go touch-down)", "delegate": "self", "data-source": "self",
        "items": "(\"a\")",
        "title-text-attributes-for-state": "(((text-shadow-offset offset 1 1)) . normal)",
        "enabled-for-segment-at-index": "(#f . 0)", "width-for-segment-at-index": "(9 . 0)",
        "content-offset-for-segment-at-index": "((size 1 1) . 0)",
        "background-image-for-state-bar-metrics": "(\(picture) normal landscape-phone)",
        "content-position-adjustment-for-segment-type-bar-metrics": "((offset 1 1) alone default)",
        "divider-image-for-left-segment-state-right-segment-state-bar-metrics": "(\(picture) normal selected default)",
    ]
    let byType = [
        "Bool": "#t", "String": "\"a\"", "UIColor": "red-color", "UIFont": "(system-font-with-size 9)",
        "UIImage": picture,
        "[UIImage]": "(\(picture))", "CGSize": "(size 1 2)", "CGPoint": "(offset 1 2)", "CGRect": "(rect 0 0 1 1)",
        "UIEdgeInsets": "(edge-insets 1 1 1 1)", "NSRange": "(range 0 0)",
    ]
    let entries = try constructor.attributes.sorted().map { attribute in
        if let value = written[attribute] { return "(\(attribute) . \(value))" }
        if attribute.hasSuffix("-view") { return "(\(attribute) . ,(view '()))" }
        let stem = attribute.replacing("-for-state", with: "")
        let type = try #require(viewClass.property(Spelling.property(stem)), "\(attribute)").type
        let value =
            switch type {
            case .enumeration(let cases), .options(let cases): Spelling.symbol(ofCase: cases.cases[0])
            default: byType[type.name] ?? "1"
            }
        return stem == attribute ? "(\(attribute) . \(value))" : "(\(attribute) \(value) . disabled)"
    }
    #expect(reply(to: "(in (\(name) `(\(entries.joined()))) 'self.view)", resources).messages == [])
}

@Test func templateKeepsWhatOnlyCodeNeeds() throws {
    let template = try template(
        of: """
            (let* ((icon (image '()))
                   (name (text-field `((left-view . ,icon) (right-view . ,(label '())) (delegate . self)
                                       (text . (localized "key" "A note")) (target owner typed: editing-changed))))
                   (span (segmented-control '((items "a") (width-for-segment-at-index 40 . 0)))))
              (in-cell (above name span) 'cell))
            """)
    let notes = template.nodes.indices.map { node in
        template.codeNotes[node, default: []].map { note in
            switch note {
            case .host(let name, let isCell): "\(name) \(isCell)"
            case .unplaced: "unplaced"
            case .target(let target, let action, let events): "\(target) \(action) \(events[0])"
            case .object(let name, let property): "\(property)=\(name)"
            case .node(let index, let property): "\(property)=node \(index)"
            case .detachedView(let index, let property): "\(property)=detached \(index)"
            case .detached(let view): view.className
            case .call(let selector, let arguments): "\(selector) \(arguments.map(\.text).joined(separator: " "))"
            case .comment(let comment, let key): "\(key): \(comment)"
            default: "another note"
            }
        }
    }
    let field = [
        "delegate=self", "owner typed: editingChanged", "key: A note", "leftView=node 3", "rightView=detached 0",
    ]
    #expect(notes == [["cell true", "UILabel"], field, ["setWidth:forSegmentAtIndex: 40 0"], ["unplaced"]])
}
