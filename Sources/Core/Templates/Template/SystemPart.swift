/// A view's role inside one of UIKit's own arrangements, such as a table's cell or a navigation bar. UIKit places such a
/// view, so no source says where it goes.
package enum SystemPart: UInt8, Sendable, BitwiseCopyable {
    /// A table's cell whose content view is a node. Unlike a row template, it stands in its table exactly once.
    case cell
    /// A content view that holds the app's own views.
    case customContent
    /// A content view that holds the labels and the image of one of the standard cell styles.
    case standardContent
    /// A content view that holds what a `UIListContentConfiguration` makes.
    case listContent
    case cellTitle, cellDetail, cellImage
    /// The room that a cell's `accessoryView` takes.
    case cellAccessory
    /// The label above or below a section of a static table.
    case sectionHeader, sectionFooter
    /// A view of the app's that a table stacks in a section, and that places its own children.
    case customRow, customHeader, customFooter

    /// The view of a controller that a container view embeds.
    case embeddedView

    /// A navigation bar, tab bar or toolbar that is an ordinary subview.
    case bar
    /// A bar that a scene's containers give it. It lies over the root, and is none of the root's content.
    case sceneBar
    case barTitle, barPrompt, barSearchField
    /// Items count from the edge that they keep to. Those of a toolbar are all leading.
    case leadingItem, trailingItem, flexibleSpace
    case tab

    /// What places the view's own children, where that is not its class's container.
    var container: ContainerKind? {
        switch self {
        case .cell: .cell
        case .standardContent, .listContent: .standardCell
        case .bar, .sceneBar: .bar
        default: nil
        }
    }

    /// `nil` where the view is placed as any other would be.
    var placement: Placement? {
        switch self {
        case .bar: nil
        case .sceneBar: .free
        case .embeddedView: .filling
        default: .arranged
        }
    }
}
