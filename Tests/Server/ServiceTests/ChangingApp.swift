import TestSupport

/// A small app whose files each have several versions. Between them they use every way in which one file bears on the
/// check of another.
struct ChangingApp {
    /// The files that are there, by their paths.
    private(set) var files: [String: String] = ChangingApp.versions.compactMapValues { $0[0] }

    /// Edits, adds, deletes or renames one file.
    mutating func change(using generator: inout SeededGenerator) {
        let path: String = generator.pick(Self.versions.keys.sorted())
        let moved: String = "Moved/" + path
        let text: String? = files[path] ?? files[moved]
        if let text, Int.random(in: 0..<6, using: &generator) == 0, path != "framewright.json" {
            (files[path], files[moved]) = files[path] == nil ? (text, nil) : (nil, text)
        } else {
            let others: [String?] = Self.versions[path, default: []].filter { $0 != text }
            (files[path], files[moved]) = (generator.pick(others), nil)
        }
    }

    mutating func set(_ path: String, toVersion version: Int) { files[path] = Self.versions[path]?[version] }

    /// `nil` stands for a file that is not there. The first version is the one that the app starts with.
    static let versions: [String: [String?]] = layouts.merging(code) { $1 }.merging(strings) { $1 }

    private static let layouts: [String: [String?]] = [
        "framewright.json": [
            #"{"publish": ["Card.swift"], "constants": {"pad": 4}}"#,
            #"{"publish": ["Card.swift"], "constants": {"pad": 400}}"#,
        ],
        "Home.xib": [xib(of: "Home", width: 90), xib(of: "Home", width: 40), nil],
        "Detail.xib": [xib(of: "Detail", width: 90), xib(of: "Absent", width: 90), "<document"],
        "Badge.xib": [xib(of: "NSObject", width: 20), xib(of: "NSObject", width: 500), nil],
        "Menu.xml": [
            #"<UIView><UILabel width="50" left="pad" text="{strings.menu}"/><UIView xml="Part.xml"/></UIView>"#,
            #"<UIView><UILabel width="50" text="{strings.menus}"/></UIView>"#, nil,
        ],
        "About.xml": [#"<UIView><UIView xml="Part.xml"/></UIView>"#, "<UIView/>"],
        "Part.xml": [
            #"<UIImageView image="missing"/>"#, #"<UIView width="size"><param name="size" type="CGFloat"/></UIView>"#,
            #"<UIView width="5000" height="5"/>"#,
        ],
    ]

    private static let code: [String: [String?]] = [
        "Home.swift": [
            """
            class Home: Base { @IBOutlet var a: UILabel!, b: UILabel!
                override func viewDidLoad() { a.text = Texts.title; a.style(); b.text = greeting(); prepare(b) }
                func show(_ source: Source) { b.text = source.name } }
            """,
            """
            class Home: Base { @IBOutlet var a: UILabel!, b: UILabel!
                override func viewDidLoad() { a.text = Inner.word; b.text = R.string.localizable.homeTitle() } }
            """, nil,
        ],
        "Detail.swift": [
            """
            class Detail: UIViewController { @IBOutlet var a: UILabel!, b: UILabel!
                var model: Model!
                override func viewDidLoad() { a.text = model.caption; b.enlarge() } }
            """,
            """
            class Detail: Alias { @IBOutlet var a: UILabel!, b: UILabel!
                override func viewDidLoad() { prepare(a); b.text = UIDevice.current.userInterfaceIdiom == .pad ? motto : "" } }
            """,
        ],
        "Card.swift": [
            """
            class Card: UIView { let label = UILabel()
                override init(frame: CGRect) { super.init(frame: frame)
                    addSubview(label); label.text = Texts.title; label.frame = CGRect(x: 0, y: 0, width: 30, height: 20)
                    addSubview(Bundle.main.loadNibNamed("Badge", owner: nil)![0] as! UIView) } }
            """, "class Card: UIView {}",
        ],
        "Base.swift": [
            #"class Base: UIViewController { func prepare(_ label: UILabel) { label.font = .systemFont(ofSize: 30) } }"#,
            #"class Base: UIViewController { enum Inner { static let word = "A word from inside the base" } }"#, nil,
        ],
        "Alias.swift": ["typealias Alias = Base", "typealias Alias = UIViewController", nil],
        "Texts.swift": [
            #"enum Texts { static let title = NSLocalizedString("home.title", comment: "") }"#,
            #"enum Texts { static let title = NSLocalizedString("other", comment: "") }"#, "enum Texts {}",
            "enum Texts { static let = }",
        ],
        "Texts+More.swift": [nil, #"extension Texts { static let title = "A title from an extension" }"#],
        "Style.swift": [
            nil, "extension UILabel { func style() { font = .systemFont(ofSize: 40) } }",
            "extension UIView { func style() { isHidden = true } }",
        ],
        "Sizes.swift": [size(named: "enlarge", 30), size(named: "enlarge", 8), size(named: "shrink", 8), nil],
        "Unused.swift": [size(named: "unused", 30), size(named: "unused", 8)],
        "Globals.swift": [
            nil, #"func greeting() -> String { "A long greeting for everyone" }"#,
            #"let motto = "A motto that only an iPad shows""#,
        ],
        "Model.swift": ["struct Model { let caption: String }\nprotocol Source { var name: String { get } }", nil],
        "Maker.swift": [
            nil, #"func make() -> Model { Model(caption: NSLocalizedString("other", comment: "")) }"#,
            #"func open(_ detail: Detail) { detail.b.text = "A text from another class" }"#,
        ],
        "Conformer.swift": [
            nil, #"struct One: Source { var name: String { "The name of the first conformer" } }"#,
            #"struct One: Source { var name: String { NSLocalizedString("menu", comment: "") } }"#,
        ],
        "Unrelated.swift": ["struct Unrelated {}", "struct Unrelated { let count = 1 }", nil],
    ]

    private static let strings: [String: [String?]] = [
        "en.lproj/Localizable.strings": [
            #""home.title" = "Home"; "menu" = "Menu"; "other" = "Another long text";"#,
            #""home.title" = "A much longer home"; "menu" = "Menu"; "other" = "Another long text";"#,
            #""home_title" = "Renamed in the table"; "menu" = "Menu"; "menus2" = "Near";"#,
        ],
        "de.lproj/Localizable.strings": [
            #""home.title" = "Startseite der App"; "menu" = "Menü";"#,
            #""home.title" = "Startseite der App"; "menu" = "Das ganze Menü";"#,
            #""home.title" = "Startseite der App"; "menu" = "Menü"; "unused" = "Nichts";"#, #""menu" = "#, nil,
        ],
        "de.lproj/Localizable.stringsdict": [nil, plural("%d Startseiten hier"), plural("%d")],
        "de.lproj/Home.strings": [nil, #""b.text" = "Ein sehr langer Text";"#, #""b.text" = "Kurz";"#],
        "Extra.xcstrings": [nil, catalog("Un autre texte très long"), catalog("Bref")],
    ]

    private static func size(named name: String, _ size: Int) -> String {
        "extension UILabel { func \(name)() { font = .systemFont(ofSize: \(size)) } }"
    }

    private static func plural(_ form: String) -> String {
        """
        <plist><dict><key>home.title</key><dict><key>NSStringLocalizedFormatKey</key><string>%#@n@</string><key>n</key>
        <dict><key>NSStringFormatSpecTypeKey</key><string>NSStringPluralRuleType</string>
        <key>other</key><string>\(form)</string></dict></dict></dict></plist>
        """
    }

    private static func catalog(_ text: String) -> String {
        """
        {"sourceLanguage": "en", "strings": {"home.title": {"localizations":
            {"fr": {"stringUnit": {"state": "translated", "value": "\(text)"}}}}}}
        """
    }

    private static func xib(of owner: String, width: Int) -> String {
        """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB" targetRuntime="iOS.CocoaTouch"><objects>
        <placeholder placeholderIdentifier="IBFilesOwner" id="-1" customClass="\(owner)"><connections>
        <outlet property="view" destination="root"/><outlet property="a" destination="a"/>
        <outlet property="b" destination="b"/></connections></placeholder>
        <view id="root"><rect key="frame" x="0" y="0" width="320" height="568"/><subviews>
        <label id="a" text="Label"><rect key="frame" x="0" y="100" width="\(width)" height="21"/></label>
        <label id="b" text="Label"><rect key="frame" x="0" y="200" width="\(width)" height="21"/></label>
        </subviews></view></objects></document>
        """
    }
}
