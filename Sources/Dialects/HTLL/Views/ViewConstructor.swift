/// A procedure that makes a view, and the attributes that it takes.
struct ViewConstructor: Sendable {
    let name: String
    let className: String
    let attributes: Set<String>
    var buttonType: String?

    private init(_ name: String, _ className: String, _ lists: String..., buttonType: String? = nil) {
        (self.name, self.className, self.buttonType) = (name, className, buttonType)
        attributes = Set((lists + [Self.view]).flatMap { $0.split(whereSeparator: \.isWhitespace) }.map(String.init))
    }

    static let all: [ViewConstructor] =
        [
            Self("view", "UIView"), Self("scroll", "UIScrollView", scroll), Self("label", "UILabel", text, label),
            Self("image", "UIImageView", image), Self("slider", "UISlider", control, slider),
            Self("segmented-control", "UISegmentedControl", control, segmentedControl),
            Self("text-field", "UITextField", control, text, textField),
            Self("text-view", "UITextView", scroll, text, textView), Self("table", "UITableView", scroll, table),
        ]
        + [
            ("button", nil), ("custom-button", nil), ("rounded-rect-button", "system"),
            ("detail-disclosure-button", "detailDisclosure"), ("info-light-button", "infoLight"),
            ("info-dark-button", "infoDark"), ("contact-add-button", "contactAdd"),
        ].map { Self($0, "UIButton", control, button, buttonType: $1) }

    private static let view = """
        size trait background-color hidden alpha opaque clips-to-bounds clears-context-before-drawing
        user-interaction-enabled multiple-touch-enabled exclusive-touch autoresizing-mask autoresizes-subviews
        content-mode content-stretch content-scale-factor
        """
    private static let control = """
        enabled selected highlighted content-vertical-alignment content-horizontal-alignment target
        """
    private static let scroll = """
        content-offset content-size content-inset scroll-enabled direction-lock-enabled scroll-to-top paging-enabled
        bounces always-bounces-vertical always-bounces-horizontal can-cancel-content-touches delays-content-touches
        deceleration-rate indicator-style scroll-indicator-insets shows-horizontal-scroll-indicator
        shows-vertical-scroll-indicator zoom-scale maximum-zoom-scale minimum-zoom-scale bounces-zoom delegate
        """
    private static let text = "text font text-color text-alignment"
    private static let label = """
        line-break-mode enabled adjusts-font-size-to-fit-width baseline-adjustment minimum-font-size number-of-lines
        highlighted-text-color highlighted shadow-color shadow-offset
        """
    private static let button = """
        reverses-title-shadow-when-highlighted title-for-state title-color-for-state title-shadow-color-for-state
        adjusts-image-when-highlighted adjusts-image-when-disabled shows-touch-when-highlighted
        background-image-for-state image-for-state content-edge-insets title-edge-insets image-edge-insets
        """
    private static let image = """
        image highlighted-image animation-images highlighted-animation-images animation-duration
        animation-repeat-count highlighted
        """
    private static let slider = """
        value minimum-value maximum-value continuous minimum-value-image maximum-value-image minimum-track-tint-color
        minimum-track-image-for-state maximum-track-tint-color maximum-track-image-for-state thumb-tint-color
        thumb-image-for-state
        """
    private static let segmentedControl = """
        items selected-segment-index momentary segmented-control-style apportions-segment-widths-by-content tint-color
        enabled-for-segment-at-index content-offset-for-segment-at-index width-for-segment-at-index
        background-image-for-state-bar-metrics content-position-adjustment-for-segment-type-bar-metrics
        divider-image-for-left-segment-state-right-segment-state-bar-metrics title-text-attributes-for-state
        """
    private static let textField = """
        placeholder adjusts-font-size-to-fit-width minimum-font-size clears-on-begin-editing border-style background
        disabled-background clear-button-mode left-view left-view-mode right-view right-view-mode input-view
        input-accessory-view delegate
        """
    private static let textView = "editable data-detector-types selected-range input-view input-accessory-view"
    private static let table = """
        row-height separator-style separator-color section-header-height section-footer-height
        section-index-minimum-display-row-count allows-selection allows-multiple-selection
        allows-selection-during-editing allows-multiple-selection-during-editing background-view table-header-view
        table-footer-view data-source
        """
}
