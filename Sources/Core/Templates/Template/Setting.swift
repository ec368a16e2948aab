/// Something that layout needs to know of a view, whichever property of its class says it.
@usableFromInline
package enum Setting: UInt8, Sendable, CaseIterable {
    /// A setting, or one number of a structure.
    package struct Key: Sendable, Hashable {
        package let setting: Setting
        /// An index into the setting's `members`.
        package let member: Int

        package init(setting: Setting, member: Int = 0) {
            self.setting = setting
            self.member = member
        }
    }

    case isHidden, outlet, semanticContentAttribute, anchorPoint
    case hugging, compressionResistance
    case text, font, numberOfLines, lineBreakMode, shrinksToFit, minimumScaleFactor, preferredWidth, placeholder
    case lineBreakStrategy, isSecure
    case detailText, detailFont, detailNumberOfLines
    case image, backgroundImage, style, configuration, configuredInsets, contentEdgeInsets, items, numberOfPages
    case titleEdgeInsets, configuredLineBreakMode, buttonSize, imagePlacement, titlePadding
    case textContainerInset, lineFragmentPadding, isScrollEnabled
    case contentInset, contentSize, insetAdjustment, bouncesHorizontally, bouncesVertically
    case axis, alignment, distribution, spacing, arrangesInMargins, arrangesByBaselines
    case layoutMargins, directionalMargins, marginsAvoidSafeArea, preservesMargins
    case followsReadableWidth, cellsFollowReadableWidth
    case weight, anchor, isDisplayable, margin, topMargin, leadingMargin, bottomMargin, trailingMargin, ignoresMargins
    case horizontalAlignment, verticalAlignment, baseline, alignsToBaseline, alignsToGrid, fitsWidth, fitsHeight
    case rowHeight, headerHeight, footerHeight, accessory
    case itemSize, headerSize, footerSize, sectionInset, lineSpacing, itemSpacing, scrollDirection
    case additionalSafeArea, isNavigationBarHidden, isToolbarHidden, prefersLargeTitles, largeTitleDisplayMode

    /// A structure is read one number at a time, so that one member may depend on what another decides.
    /// Insets stand in the order of `Edge`, and pairs in that of `Axis`.
    var members: [String] {
        switch self {
        case .contentEdgeInsets, .titleEdgeInsets, .textContainerInset, .contentInset, .layoutMargins, .sectionInset,
            .additionalSafeArea:
            Edge.allCases.map(\.rawValue)
        case .directionalMargins, .configuredInsets: ["top", "leading", "bottom", "trailing"]
        case .contentSize, .itemSize, .headerSize, .footerSize: ["width", "height"]
        case .anchorPoint: ["x", "y"]
        case .hugging, .compressionResistance: ["horizontal", "vertical"]
        default: []
        }
    }

    typealias Sources = [(setting: Setting, properties: [String])]

    /// The properties behind each setting of a kind of view. The first that a view states is the one that counts.
    static func sources(for kind: ViewKind) -> Sources {
        switch kind {
        case .label:
            text(of: "") + [
                (.preferredWidth, ["preferredMaxLayoutWidth"]), (.lineBreakStrategy, ["lineBreakStrategy"]),
            ]
        case .imageView: [(.image, ["image"])]
        case .button: button
        case .textField:
            [
                (.text, ["attributedText", "text"]), (.font, ["font"]), (.style, ["borderStyle"]),
                (.placeholder, ["attributedPlaceholder", "placeholder"]), (.isSecure, ["isSecureTextEntry"]),
            ]
        case .textView: textView + scrolling
        case .segmentedControl: [(.items, ["items"]), (.font, ["normalTitleFont", "titleFont"])]
        case .activityIndicator: [(.style, ["style", "activityIndicatorViewStyle"])]
        case .pageControl: [(.numberOfPages, ["numberOfPages"])]
        case .datePicker: [(.style, ["preferredDatePickerStyle"])]
        case .progressView: [(.style, ["progressViewStyle"])]
        case .scrollView: scrolling
        case .stackView: stack
        case .tableView: table + scrolling
        case .collectionView: flow + scrolling
        case .tableViewCell, .tableViewHeaderFooter: cell
        case .navigationBar: [(.prefersLargeTitles, ["prefersLargeTitles"])]
        default: []
        }
    }

    static let everyView: Sources = [
        (.isHidden, ["isHidden"]), (.outlet, ["outlet"]), (.semanticContentAttribute, ["semanticContentAttribute"]),
        (.hugging, ["contentHuggingPriority"]), (.compressionResistance, ["contentCompressionResistancePriority"]),
        (.weight, ["weight"]), (.anchor, ["anchor"]), (.isDisplayable, ["isDisplayable"]),
        (.anchorPoint, ["layer.anchorPoint", "anchorPoint"]),
        (.layoutMargins, ["layoutMargins"]), (.directionalMargins, ["directionalLayoutMargins"]),
        (.marginsAvoidSafeArea, ["insetsLayoutMarginsFromSafeArea"]),
        (.preservesMargins, ["preservesSuperviewLayoutMargins"]),
        (.followsReadableWidth, ["layoutMarginsFollowReadableWidth"]),
    ]

    static let everyController: Sources = [
        (.additionalSafeArea, ["additionalSafeAreaInsets"]),
        (.isNavigationBarHidden, ["isNavigationBarHidden", "navigationBar.isHidden"]),
        (.isToolbarHidden, ["isToolbarHidden"]), (.prefersLargeTitles, ["navigationBar.prefersLargeTitles"]),
        (.largeTitleDisplayMode, ["navigationItem.largeTitleDisplayMode"]),
    ]

    private static func text(of label: String) -> Sources {
        [(.text, ["\(label)attributedText", "\(label)text"])] + style(of: label)
    }

    private static func style(of label: String) -> Sources {
        [
            (.font, ["\(label)font"]), (.numberOfLines, ["\(label)numberOfLines"]),
            (.lineBreakMode, ["\(label)lineBreakMode"]), (.shrinksToFit, ["\(label)adjustsFontSizeToFitWidth"]),
            (.minimumScaleFactor, ["\(label)minimumScaleFactor"]),
        ]
    }

    private static let button: Sources =
        style(of: "titleLabel.") + [
            (
                .text,
                [
                    "normalAttributedTitle", "attributedTitle", "normalTitle", "title", "configuration.attributedTitle",
                    "configuration.title",
                ]
            ),
            (.image, ["normalImage", "image", "configuration.image"]),
            (.backgroundImage, ["normalBackgroundImage", "backgroundImage"]),
            (.style, ["type", "buttonType"]), (.contentEdgeInsets, ["contentEdgeInsets"]),
            (.titleEdgeInsets, ["titleEdgeInsets"]), (.configuredLineBreakMode, ["configuration.titleLineBreakMode"]),
            (.configuredInsets, ["configuration.contentInsets"]), (.spacing, ["configuration.imagePadding"]),
            (
                .configuration,
                [
                    "configuration", "configuration.title", "configuration.image", "configuration.subtitle",
                    "configuration.attributedTitle", "configuration.attributedSubtitle", "configuration.buttonSize",
                ]
            ),
            (.buttonSize, ["configuration.buttonSize"]), (.imagePlacement, ["configuration.imagePlacement"]),
            (.detailText, ["configuration.attributedSubtitle", "configuration.subtitle"]),
            (.detailFont, ["subtitleLabel.font"]), (.titlePadding, ["configuration.titlePadding"]),
        ]

    private static let textView: Sources = [
        (.text, ["attributedText", "text"]), (.font, ["font"]), (.textContainerInset, ["textContainerInset"]),
        (.numberOfLines, ["textContainer.maximumNumberOfLines"]), (.isScrollEnabled, ["isScrollEnabled"]),
        (.lineFragmentPadding, ["textContainer.lineFragmentPadding"]),
    ]

    private static let scrolling: Sources = [
        (.contentInset, ["contentInset"]), (.contentSize, ["contentSize"]),
        (.insetAdjustment, ["contentInsetAdjustmentBehavior"]),
        (.bouncesHorizontally, ["alwaysBounceHorizontal"]), (.bouncesVertically, ["alwaysBounceVertical"]),
    ]

    private static let stack: Sources = [
        (.axis, ["axis"]), (.alignment, ["alignment"]), (.distribution, ["distribution"]), (.spacing, ["spacing"]),
        (.arrangesInMargins, ["isLayoutMarginsRelativeArrangement"]),
        (.arrangesByBaselines, ["isBaselineRelativeArrangement"]),
    ]

    private static let table: Sources = [
        (.cellsFollowReadableWidth, ["cellLayoutMarginsFollowReadableWidth"]),
        (.rowHeight, ["rowHeight"]), (.headerHeight, ["sectionHeaderHeight"]), (.footerHeight, ["sectionFooterHeight"]),
        (.style, ["style"]),
    ]

    private static let cell: Sources =
        text(of: "textLabel.") + [
            (.detailText, ["detailTextLabel.attributedText", "detailTextLabel.text"]),
            (.detailFont, ["detailTextLabel.font"]), (.detailNumberOfLines, ["detailTextLabel.numberOfLines"]),
            (.style, ["style"]), (.accessory, ["accessoryType"]), (.image, ["imageView.image"]),
        ]

    private static let flow: Sources = [
        (.itemSize, "itemSize"), (.headerSize, "headerReferenceSize"), (.footerSize, "footerReferenceSize"),
        (.sectionInset, "sectionInset"), (.lineSpacing, "minimumLineSpacing"),
        (.itemSpacing, "minimumInteritemSpacing"), (.scrollDirection, "scrollDirection"),
    ].map { (setting: Setting, name: String) in (setting, ["collectionViewLayout.\(name)"]) }
}
