import Documents

/// The bars of one release of iOS and the room round their items, in points. No height takes in the safe area.
package final class BarMetrics: Sendable {
    /// A height, and whether a saved frame has ever shown it.
    package struct Height: Sendable {
        package let points: Double
        package let isRecalled: Bool
    }

    /// A bar in one of the places where it has a height of its own, or a row that a navigation bar may gain.
    package enum Place: String, Sendable, CaseIterable {
        case navigation, sheetNavigation, padNavigation, landscapeNavigation, compactNavigation
        case largeTitle, prompt, searchField
        case tabs, padTabs, landscapeTabs, compactTabs
        case toolbar, toolbarAboveHomeIndicator, padToolbar, landscapeToolbar, compactToolbar
    }

    /// How far below a tall status bar a sheet starts.
    package let sheetOffset: Double
    /// The height of the row in which a navigation bar or a toolbar centres its items.
    package let itemRowHeight: Double
    package let itemSpacing: Double
    /// What an item takes on each side of its title or its image.
    package let itemPadding: Double
    /// The width of an item that shows one of the system's glyphs, and of one that shows one of its words.
    package let glyphWidth: Double
    package let wordWidth: Double
    package let backArrowWidth: Double
    /// Between the title and the items beside it.
    package let titleGap: Double
    /// On each side of a tab's title, and above the title of a tab that has its icon on top.
    package let tabPadding: Double
    package let tabTitleTop: Double
    /// The most tabs that a phone shows. With more, the last becomes "More".
    package let tabLimit: Int
    private let heights: [Place: Height]

    private static let iOS18: BarMetrics = BarMetrics(system: .iOS18)
    private static let iOS26: BarMetrics = BarMetrics(system: .iOS26)

    package static func on(_ system: SystemVersion) -> BarMetrics { system == .iOS18 ? iOS18 : iOS26 }

    private init(system: SystemVersion) {
        let json = CatalogFile.screens.json[path: "bars"]
        let items = json[path: "items"].on(system)
        sheetOffset = json[path: "sheet"].figure("offset")
        itemRowHeight = items.figure("rowHeight")
        itemSpacing = items.figure("spacing")
        itemPadding = items.figure("padding")
        glyphWidth = items.figure("glyphWidth")
        wordWidth = items.figure("wordWidth")
        backArrowWidth = items.figure("backArrowWidth")
        titleGap = items.figure("titleGap")
        tabPadding = items.figure("tabPadding")
        tabTitleTop = items.figure("tabTitleTop")
        tabLimit = Int(items.figure("tabLimit"))
        heights = Dictionary(
            uniqueKeysWithValues: Place.allCases.map { place in
                let entry = json[path: "heights", place.rawValue].on(system)
                return (place, Height(points: entry.figure("height"), isRecalled: entry["basis"] == "recalled"))
            })
    }

    package func height(_ place: Place) -> Height { heights[place] ?? Height(points: 0, isRecalled: true) }
}
