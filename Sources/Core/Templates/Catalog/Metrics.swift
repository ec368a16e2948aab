import Documents
import Expressions

/// The paddings, bars and margins of UIKit, in points. A fixed size is on its `ViewClass`.
package final class Metrics: Sendable {
    package struct Button: Sendable {
        package let systemFontSize: Double
        package let customFontSize: Double
        package let minimumWidth: Double
        package let verticalPadding: Double

        fileprivate init(_ json: JSONValue) {
            systemFontSize = json[path: "fontSize"].figure("system")
            customFontSize = json[path: "fontSize"].figure("custom")
            minimumWidth = json.figure("minimumWidth")
            verticalPadding = json.figure("verticalPadding")
        }
    }

    package struct ConfiguredButton: Sendable {
        /// What a case of `UIButton.Configuration.Size` gives a button that does not state its own.
        package struct Preset: Sendable {
            package let contentInsets: Insets
            package let textStyle: String

            fileprivate init(_ json: JSONValue) {
                contentInsets = json[path: "contentInsets"].asInsets
                textStyle = json[path: "textStyle"].string ?? ""
            }
        }

        package let subtitleTextStyle: String
        /// The room between the title and the subtitle.
        package let titlePadding: Double
        private let medium: Preset
        private let otherSizes: [String: Preset]

        fileprivate init(_ json: JSONValue) {
            subtitleTextStyle = json[path: "subtitleTextStyle"].string ?? ""
            titlePadding = json.figure("titlePadding")
            medium = Preset(json)
            otherSizes = json[path: "sizes"].members.mapValues(Preset.init)
        }

        package var contentInsets: Insets { medium.contentInsets }
        package var otherSizeNames: [String] { otherSizes.keys.sorted() }

        package func preset(forSize name: String?) -> Preset { name.flatMap { otherSizes[$0] } ?? medium }
    }

    package struct TextField: Sendable {
        package let borderlessExtraHeight: Double
        package let roundedExtraWidth: Double
        package let roundedHeight: Double

        fileprivate init(_ json: JSONValue) {
            borderlessExtraHeight = json[path: "none"].figure("extraHeight")
            roundedExtraWidth = json[path: "roundedRect"].figure("extraWidth")
            roundedHeight = json[path: "roundedRect"].figure("height")
        }
    }

    package struct TextView: Sendable {
        package let textContainerInset: Insets
        package let lineFragmentPadding: Double

        fileprivate init(_ json: JSONValue) {
            textContainerInset = json[path: "textContainerInset"].asInsets
            lineFragmentPadding = json.figure("lineFragmentPadding")
        }
    }

    package struct SegmentedControl: Sendable {
        package let font: Font
        package let segmentPadding: Double
        package let divider: Double

        fileprivate init(_ json: JSONValue) {
            font = Font(size: json.figure("fontSize"), weight: json["fontWeight"]?.asCase() ?? .regular)
            segmentPadding = json.figure("segmentPadding")
            divider = json.figure("divider")
        }
    }

    package struct ActivityIndicator: Sendable {
        package let medium: Size
        package let large: Size

        fileprivate init(_ json: JSONValue) {
            medium = json[path: "medium"].asSize
            large = json[path: "large"].asSize
        }
    }

    package struct PageControl: Sendable {
        package let widthPerPage: Double
        package let extraWidth: Double

        fileprivate init(_ json: JSONValue) {
            widthPerPage = json.figure("widthPerPage")
            extraWidth = json.figure("extraWidth")
        }
    }

    /// Layout margins that are wider on a wide screen. They add to the safe area.
    package struct Margins: Sendable {
        private let narrow: Insets
        private let wide: Insets
        private let wideFrom: Double

        fileprivate init(_ json: JSONValue) {
            narrow = json[path: "narrow"].asInsets
            wide = json[path: "wide"].asInsets
            wideFrom = json.figure("wideFrom")
        }

        package func insets(screenWidth: Double) -> Insets { screenWidth >= wideFrom ? wide : narrow }
    }

    package let button: Button
    package let configuredButton: ConfiguredButton
    package let textField: TextField
    package let textView: TextView
    package let segmentedControl: SegmentedControl
    package let activityIndicator: ActivityIndicator
    package let pageControl: PageControl
    package let viewMargins: Insets
    package let rootViewMargins: Margins
    package let cellMargins: Margins
    package let siblingSpacing: Double
    package let superviewSpacing: Double
    /// The id of a XIB's `<device>`, to the name of a device with that screen.
    package let interfaceBuilderDevices: [String: String]

    /// By the name of a text size.
    private let readableWidths: [String: Double]

    /// The widest that text should be, for a view whose margins follow the readable width.
    package func readableWidth(at textSize: TextSize) -> Double {
        readableWidths[textSize.rawValue] ?? readableWidths.values.max() ?? .infinity
    }

    fileprivate static let standard = Metrics(CatalogFile.metrics.json)

    private init(_ json: JSONValue) {
        button = Button(json[path: "controls", "UIButton"])
        configuredButton = ConfiguredButton(json[path: "controls", "UIButton.Configuration"])
        textField = TextField(json[path: "controls", "UITextField"])
        textView = TextView(json[path: "controls", "UITextView"])
        segmentedControl = SegmentedControl(json[path: "controls", "UISegmentedControl"])
        activityIndicator = ActivityIndicator(json[path: "controls", "UIActivityIndicatorView"])
        pageControl = PageControl(json[path: "controls", "UIPageControl"])
        viewMargins = json[path: "layoutMargins", "view"].asInsets
        rootViewMargins = Margins(json[path: "layoutMargins", "rootView"])
        cellMargins = Margins(json[path: "layoutMargins", "tableViewCell"])
        siblingSpacing = json[path: "systemSpacing"].figure("sibling")
        superviewSpacing = json[path: "systemSpacing"].figure("superview")
        readableWidths = json[path: "readableWidth", "widths"].members.compactMapValues(\.number)
        interfaceBuilderDevices = CatalogFile.devices.json[path: "interfaceBuilderDevices", "models"].members
            .compactMapValues(\.string)
    }
}

extension Catalog {
    package var metrics: Metrics { .standard }
}
