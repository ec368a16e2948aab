import Documents
import Expressions

/// What one release of iOS leaves round a table's sections and inside its cells, in points.
package final class TableMetrics: Sendable {
    /// The room above and below the sections of a grouped table.
    package struct Grouped: Sendable {
        package let untitledHeight: Double
        /// The height of one line of a title.
        package let line: Double
        /// What a header and a footer have beside their lines of text.
        package let headerPadding: Double
        package let footerPadding: Double
        /// How much taller a header is when its section has a footer too.
        package let headerGainWithFooter: Double
        /// Between a title and the cells that it belongs to.
        package let titleDistance: Double

        fileprivate init(_ json: JSONValue) {
            untitledHeight = json.figure("untitledHeight")
            line = json.figure("line")
            headerPadding = json.figure("headerPadding")
            footerPadding = json.figure("footerPadding")
            headerGainWithFooter = json.figure("headerGainWithFooter")
            titleDistance = json.figure("titleDistance")
        }
    }

    /// The labels and the image of the standard cell styles.
    package struct StandardCell: Sendable {
        /// The least height of a cell that sizes itself, with its separator.
        package let height: Double
        /// The height of the line of text that the paddings were measured with.
        package let referenceLine: Double
        /// What a cell has above and below its content, both together.
        package let textPadding: Double
        package let subtitlePadding: Double
        package let picturePadding: Double
        package let symbolPadding: Double
        /// Between a title and its subtitle, in a text style and in a font of a fixed size.
        package let subtitleGap: Double
        package let fixedSubtitleGap: Double
        /// How far a title and its subtitle stand above the middle of the cell.
        package let subtitleRise: Double
        package let imageGap: Double
        /// The width of the column in which symbols are centred.
        package let symbolColumn: Double
        /// How much taller than a standard cell a content configuration makes one.
        package let listContentGain: Double
        /// Between a title and a detail on the same line.
        package let detailGap: Double
        package let value2TitleWidth: Double

        fileprivate init(_ json: JSONValue) {
            height = json.figure("height")
            referenceLine = json.figure("referenceLine")
            textPadding = json.figure("textPadding")
            subtitlePadding = json.figure("subtitlePadding")
            picturePadding = json.figure("picturePadding")
            symbolPadding = json.figure("symbolPadding")
            subtitleGap = json.figure("subtitleGap")
            fixedSubtitleGap = json.figure("fixedSubtitleGap")
            subtitleRise = json.figure("subtitleRise")
            imageGap = json.figure("imageGap")
            symbolColumn = json.figure("symbolColumn")
            listContentGain = json.figure("listContentGain")
            detailGap = json.figure("detailGap")
            value2TitleWidth = json.figure("value2TitleWidth")
        }
    }

    /// The height of a row that nothing sizes.
    package let rowHeight: Double
    /// A cell's margin above and below its content.
    package let verticalMargin: Double
    /// What a custom cell has beyond the height that its constraints ask for. It is at least a pixel.
    package let separatorHeight: Double
    /// A content view's margin on the side of an accessory.
    package let marginBesideAccessory: Double
    /// A header or a footer of a plain table, and the room above such a header.
    package let plainTitleHeight: Double
    package let plainHeaderPadding: Double
    package let standardCell: StandardCell
    private let usualGrouped: Grouped
    private let extraSmallGrouped: Grouped
    private let accessoryWidths: [String: Double]
    private let extraSmallAccessoryWidths: [String: Double]

    private static let iOS18: TableMetrics = TableMetrics(system: .iOS18)
    private static let iOS26: TableMetrics = TableMetrics(system: .iOS26)

    package static func on(_ system: SystemVersion) -> TableMetrics { system == .iOS18 ? iOS18 : iOS26 }

    private init(system: SystemVersion) {
        let json = CatalogFile.screens.json[path: "tables"]
        let (cell, grouped) = (json[path: "cell"].on(system), json[path: "grouped"])
        rowHeight = cell.figure("rowHeight")
        verticalMargin = cell.figure("verticalMargin")
        separatorHeight = cell.figure("separatorHeight")
        marginBesideAccessory = cell.figure("marginBesideAccessory")
        plainTitleHeight = json[path: "plain"].figure("titleHeight")
        plainHeaderPadding = json[path: "plain"].figure("headerPadding")
        standardCell = StandardCell(json[path: "standardCell"].on(system))
        usualGrouped = Grouped(grouped)
        extraSmallGrouped = Grouped(grouped.overridden(by: "extraSmall"))
        accessoryWidths = json[path: "accessories", "widths"].members.compactMapValues(\.number)
        extraSmallAccessoryWidths = json[path: "accessories", "widths"].overridden(by: "extraSmall").members
            .compactMapValues(\.number)
    }

    package func grouped(at textSize: TextSize) -> Grouped {
        textSize == .extraSmall ? extraSmallGrouped : usualGrouped
    }

    /// `nil` for `none`.
    package func width(ofAccessory name: String, at textSize: TextSize) -> Double? {
        (textSize == .extraSmall ? extraSmallAccessoryWidths : accessoryWidths)[name]
    }
}
