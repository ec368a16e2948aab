import Documents
import Expressions
import SourceText
import Templates

/// Gives the views of a table and its cells the parts that they play, and makes those that have no element.
struct CellReader {
    /// The size that UIKit gives a font whose saved size is 0.
    private static let unsizedFont: Double = 12
    private static let labelParts: [String: SystemPart] = [
        "textLabel": .cellTitle, "detailTextLabel": .cellDetail, "imageView": .cellImage,
    ]

    private let file: InterfaceFile
    private let parts: PartMaker
    private let isAsBuilt: Bool

    init(file: InterfaceFile, compilation: Compilation) {
        self.file = file
        parts = PartMaker(file: file, compilation: compilation)
        isAsBuilt = compilation.options.isAsBuilt
    }

    /// The part that a view plays in a cell; `nil` if constraints or its saved frame place it.
    /// - Parameter cell: The cell that the view is, or that it is in, where UIKit's geometry applies to that cell.
    static func part(of view: XMLTag, in cell: XMLTag) -> SystemPart? {
        if view === cell { return .cell }
        if view === cell.child(keyed: "contentView") {
            if cell.child("listContentConfiguration") != nil { return .listContent }
            return cell.isStandardCell ? .standardContent : .customContent
        }
        return labelParts.first { view.id != nil && cell[$0.key]?.value == view.id }?.value
    }

    /// Adds to the draft of a cell, or of one of its parts, what only the cell's element says.
    /// - Parameter isStatic: Whether the cell is shown as it is drawn, and is not filled by a data source.
    func complete(_ draft: inout ViewDraft, from element: XMLTag, in cell: XMLTag, isStatic: Bool) {
        // Code that has a cell has its labels too, with no outlet.
        let isReachable = !isStatic || cell["customClass"] != nil || cell.id.flatMap { file.outlets[$0] } != nil
        switch draft.part {
        case .cell:
            if isAsBuilt, let accessory = cell.destination(ofOutlet: "accessoryView").flatMap({ file.elements[$0] }) {
                var room = parts.view("UIView", as: .cellAccessory, from: accessory)
                room.intrinsicSize.width = max(accessory.savedFrame?.width ?? 0, 0)
                room.intrinsicSize.height = max(accessory.savedFrame?.height ?? 0, 0)
                draft.children.append(room)
            }
        case .listContent:
            for var label in cell.child("listContentConfiguration").map({ labels(of: $0, in: cell) }) ?? [] {
                label.facts.isReachableFromCode = isReachable
                draft.children.append(label)
            }
        case .cellTitle, .cellDetail:
            if isReachable { draft.facts.isReachableFromCode = true }
            if element.child(keyed: "fontDescription")?.number("pointSize") == 0 {
                draft.set("font", to: .font(Font(size: Self.unsizedFont)))
            }
        default: break
        }
    }

    /// A section's header, its cells and its footer.
    /// - Parameter cells: The drafts of its cells, each with its element.
    func section(_ section: XMLTag, number: Int, in table: XMLTag, cells: [(ViewDraft, XMLTag)]) -> [ViewDraft] {
        let isGrouped = table["style"]?.value ?? "plain" != "plain"
        let rows = cells.map { draft, element in
            var cell = draft
            if let height = element.number("rowHeight") { cell.set("height", to: .number(height)) }
            if !cell.attributes.contains(where: { $0.name == "backgroundColor" }) {
                cell.set(
                    "backgroundColor", to: .string(isGrouped ? "secondarySystemGroupedBackground" : "systemBackground"))
            }
            return cell
        }
        let header = ElementText("headerTitle", of: section, role: "section header")
        let footer = ElementText("footerTitle", of: section, role: "section footer", isMain: false)
        var drafts = title(header, as: .sectionHeader, isGrouped: isGrouped) + rows
        drafts += title(footer, as: .sectionFooter, isGrouped: isGrouped)
        for index in drafts.indices { drafts[index].facts.section = Int32(clamping: number) }
        return drafts
    }

    private func title(_ text: ElementText, as part: SystemPart, isGrouped: Bool) -> [ViewDraft] {
        // In a grouped table even an empty title takes room.
        guard text.isPresent || isGrouped && text.element[text.name] != nil else { return [] }
        // These grow with a text style, but have none of its leading.
        let size: [Formula.Step] = [
            .constant(.string(isGrouped ? "footnote" : "subheadline")), .apply(.convert(.font), operandCount: 1),
            .apply(.member("pointSize"), operandCount: 1),
        ]
        var label = parts.label(text, as: part, font: .formula(Formula(size), from: text.position))
        label.set("numberOfLines", to: .number(0))
        label.set("textColor", to: .string("secondaryLabel"))
        return [label]
    }

    private func labels(of configuration: XMLTag, in cell: XMLTag) -> [ViewDraft] {
        let roles: [(name: String, part: SystemPart, style: String)] = [
            ("text", .cellTitle, "body"), ("secondaryText", .cellDetail, "subheadline"),
        ]
        return roles.filter { configuration.hasText($0.name) }.map { name, part, style in
            let owner = cell.id.map { "\($0).contentConfiguration" }
            let text = ElementText(name, of: configuration, role: "cell label", owner: owner, isMain: false)
            var label = parts.label(text, as: part, font: .value(.string(style), from: text.position))
            label.id = text.nodeID
            label.set("numberOfLines", to: .number(0))
            return label
        }
    }
}

extension XMLTag {
    /// Whether a table's cell shows UIKit's own labels.
    var isStandardCell: Bool {
        name == "tableViewCell"
            && (["textLabel", "detailTextLabel", "imageView"].contains { self[$0] != nil }
                || child("listContentConfiguration") != nil)
    }
}
