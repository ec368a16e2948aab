import Documents
import SourceText
import TestSupport

/// A small project in English and German with nothing wrong in it, and the pieces that tests spoil it with.
enum SampleApp {
    static let home = #"<UIView><UILabel id="save" top="99" width="90" text="{strings.save}"/></UIView>"#
    static let cut = #"<UIView><UILabel id="note" top="99" width="20" text="Far too long"/></UIView>"#
    static let short = #""save" = "Save";"#
    static let long = #""save" = "Alle Änderungen sichern";"#
    static let files = [
        "App/Home.xml": home, "App/en.lproj/Localizable.strings": short, "App/de.lproj/Localizable.strings": short,
    ]

    static func folder(_ changes: [String: String?] = [:]) throws -> ScratchFolder {
        try ScratchFolder(files.mapValues(Optional.some).merging(changes) { $1 }.compactMapValues(\.self))
    }

    /// A XIB whose one label, 90 points wide, has the id `a-1`.
    static func xib(text: String, hasOutlet: Bool = false) -> String {
        """
        <document targetRuntime="iOS.CocoaTouch"><objects><view id="v"><rect key="frame" width="375" height="200"/>
        <subviews><label id="a-1" text="\(text)"><rect key="frame" y="99" width="90" height="21"/></label></subviews>
        <connections>\(hasOutlet ? #"<outlet property="title" destination="a-1"/>"# : "")</connections>
        </view></objects></document>
        """
    }
}

/// A run of `check` on one small phone, with its report as JSON.
struct CheckRun {
    let status: Int32
    let report: JSONValue
    let errors: String

    init(_ arguments: String, in folder: ScratchFolder) throws {
        let outcome = try framewright("check --format json --devices iphone-se-3 \(arguments)", in: folder)
        (status, errors) = (outcome.status, outcome.errors)
        report = (try? JSONValue.parse(SourceFile(name: "report", text: outcome.output), nesting: 64)) ?? .null
    }

    /// Each finding that is not accepted, as its rule and its locales.
    var open: [String] {
        (report["findings"]?.array ?? []).filter { $0["accepted"] != true }.map { finding in
            let locales = (finding["environments"]?.array ?? []).compactMap { $0["locale"]?.string }
            return ([finding["rule"]?.string ?? ""] + locales).joined(separator: " ")
        }
    }

    var skipped: [JSONValue] { (report["coverage"]?["skipped"]?.array ?? []).compactMap { $0["reason"] } }
}

extension ScratchFolder {
    func write(_ text: String, to name: String) throws { try write(Array(text.utf8), to: name) }

    /// Keeps what a check prints in a file.
    func record(_ arguments: String, as name: String) throws {
        try write(framewright("check --devices iphone-se-3 \(arguments)", in: self).output, to: name)
    }
}
