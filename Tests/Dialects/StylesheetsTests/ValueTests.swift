import Documents
import RequestSupport
import Testing

private let values: [(String, JSONValue)] = [
    ("-4px", -4), (".5", 0.5), ("12 pt", 12), ("25%", 10), (#""it's; @a // b""#, "it's; @a // b"), (#"'a\'b'"#, "a'b"),
    ("#ff000080", "#ff000080"), ("rgba(0, 0, 0, 100%)", "#000000ff"), ("hsl(-120deg, 100%, 50%)", "#0000ffff"),
    ("hsla(60, 100%, 50%, 0)", "#ffff0000"), ("rgb(twice(51), 0, 0)", "#660000ff"), ("twice(twice(10%))", 16),
    ("size(50%, 3)", ["width": 20, "height": 3]), ("none", []), ("mode-top-left", "topLeft"),
    ("flexible-width, flexible-height", ["flexibleHeight", "flexibleWidth"]), ("flexible-width", ["flexibleWidth"]),
    ("vector()", []), ("vector(condition('width = 320'), locale('key'), 50%)", [true, "key", 20]),
    ("image(linear-gradient(red, #00f))", ["gradient": ["#ff0000ff", "#0000ffff"]]),
    ("image('logo')", ["name": "logo"]),
    ("transform-rotate(0deg)", ["a": 1, "b": 0, "c": 0, "d": 1, "tx": 0, "ty": 0]),
    ("font('System bold', 25%)", ["family": "System", "size": 10, "weight": "bold", "italic": false]),
]

@Test(arguments: values)
func customKeyReportsItsValue(text: String, expected: JSONValue) {
    let functions: JSONValue = ["twice": ["parameters": ["n"], "body": "n * 2"]]
    let reply = Reply(styling: "UIView", with: "card { my-key: \(text) }", ["functions": functions])
    #expect(reply.messages == [])
    #expect(reply.property("myKey", of: "#a") == expected)
}

private let names: [(String, String, String, JSONValue?)] = [
    ("UILabel", "shadow-color: #000", "shadowColor", "#000000ff"),
    ("UILabel", "user-interaction-enabled: true", "isUserInteractionEnabled", true),
    ("UIButton", "selected-text: 'On'", "selectedTitle", "On"),
    ("UIButton", "title-label--number-of-lines: 2", "titleLabel.numberOfLines", 2),
    ("UITextField", "border-style: none", "borderStyle", "none"),
    ("UIView", "autoresizing-mask: none", "autoresizingMask", []),
    ("UIView", "content-hugging-priority--vertical: default-high", "contentHuggingPriority.vertical", 750),
    ("UIView", "clips-to-bounds: false; corner-radius: 2", "clipsToBounds", false),
    ("UIView", "layer--corner-radius: 2", "clipsToBounds", nil),
    ("UIView", "layer--corner-radius: 2; corner-radius: 3", "layer.cornerRadius", 3),
    ("UIView", "corner-radius: 3; layer--corner-radius: 2", "layer.cornerRadius", 2),
    ("UIView", "right: 5", "right", 5),
    ("UIViewController", "background-color: #fff", "view.backgroundColor", "#ffffffff"),
]

@Test(arguments: names)
func nameFindsItsProperty(className: String, declarations: String, property: String, expected: JSONValue?) {
    let reply = Reply(styling: className, with: "card { \(declarations) }")
    #expect(reply.messages == [])
    #expect(reply.property(property, of: "#a") == expected)
    #expect(reply.frame("#a") == [0, 0, 80, 40])
}

@Test func listingResolvesRulesForTheScreen() {
    let sheet = """
        @import url("base.less");
        UILabel:note:__where { \(onPad) text-color: @ink; corner-radius: 50%; __include: wide, base; }
        wide { __condition: 'width > 400'; tag: 1; font: font('system', 10%); pin: vfl-constraint('|[_a]|'); }
        """
    let files: JSONValue = ["base.less": "@colors { @ink: #123; }\nbase { tag: twice(2); text: locale('hi'); }"]
    let reply = Reply(
        to: [
            "stylesheet": .string(sheet), "files": files, "width": 320, "strings": ["hi": "Hallo"],
            "functions": ["twice": ["parameters": ["n"], "body": "n * 2"]],
        ], path: "/v1/styles")
    let rules = reply.json["rules"]?.array ?? []
    #expect(reply.json["variables"] == ["ink": "#112233ff"])
    #expect(rules.map { $0["file"] } == ["base.less", nil, nil])
    #expect(
        rules.dropFirst().first == [
            "selector": "UILabel:note:__where", "class": "UILabel", "trait": "note", "subclasses": false,
            "condition": "idiom = pad", "active": false, "rank": 5, "line": 2, "important": ["cornerRadius"],
            "properties": ["textColor": "#112233ff", "cornerRadius": ["percent": 50], "tag": 4, "text": "Hallo"],
        ])
    #expect(
        rules.last?["properties"] == [
            "tag": 1, "font": ["family": "System", "size": ["percent": 10]], "pin": ["vfl": "|[_a]|"],
        ])
}

@Test func listingNeedsAStylesheet() {
    #expect(Reply(to: ["source": "<UIView/>"], path: "/v1/styles").status == 400)
}
