import Expressions
import LayoutEngine
import Screens
import Templates

/// What a table draws in its cells, and a tab bar in its tabs, that is no node.
extension Painter {
    mutating func paintSeparatorAndAccessory(ofCell index: Int, in rect: Rect) {
        let (table, tree) = (screen.views[index].parent, screen.tree)
        let margin = tree.template.catalog.metrics.cellMargins.insets(screenWidth: tree.viewport.width).left
        if table < 0 || screen.property("separatorStyle", of: table)?.text != "none" {
            let width = max(rect.width - margin, 0)
            let line = Rect(
                x: tree.isRightToLeft ? rect.x : rect.maxX - width, y: rect.maxY - 0.5, width: width, height: 0.5)
            fill(line, screen.systemColor("separator"))
        }

        // A stroke's points are given from the middle of the trailing margin's edge, as they are from left to right.
        let (edge, way): (Double, Double) = tree.isRightToLeft ? (rect.x + margin, -1) : (rect.maxX - margin, 1)
        func stroke(_ points: [(x: Double, y: Double)], _ color: Color) {
            let placed = points.map { (x: edge + $0.x * way, y: rect.y + rect.height / 2 + $0.y) }
            for (from, to) in zip(placed, placed.dropFirst()) {
                picture.marks.append(.line(from: from, to: to, color, width: 2))
            }
        }
        let accessory = screen.property("accessoryType", of: index)?.text
        if accessory == "disclosureIndicator" || accessory == "detailDisclosureButton" {
            stroke([(-8, -5.5), (-2, 0), (-8, 5.5)], screen.systemColor("tertiaryLabel"))
        }
        if accessory == "checkmark" {
            stroke([(-12 - 7 * way, 0), (-12 - 2 * way, 6), (-12 + 7 * way, -7)], screen.tint(of: index))
        }
        if accessory == "detailButton" || accessory == "detailDisclosureButton" {
            let middle = edge - (accessory == "detailButton" ? 12 : 30) * way
            let circle = Rect(x: middle - 10, y: rect.y + rect.height / 2 - 10, width: 20, height: 20)
            picture.marks.append(.outline(circle, radius: 10, screen.tint(of: index), width: 1.5))
        }
    }

    /// A box stands for each tab's icon, and for each of the system's own bar buttons.
    mutating func paintItems(ofBar index: Int) {
        let bar = screen.views[index].rect
        for item in screen.tree.children(of: index) {
            let (rect, part) = (screen.views[item].rect, screen.shape(of: item).part)
            let isBlank = screen.views[item].kind == .view && screen.tree.nodes[item].end == item + 1
            if part == .tab, rect.y - bar.y > 30 {
                let icon = Rect(x: rect.x + rect.width / 2 - 11, y: bar.y + 8, width: 22, height: 22)
                fill(icon, screen.systemColor("systemGray").faded(to: 0.35), radius: 5)
            } else if isBlank, part == .leadingItem || part == .trailingItem {
                fill(rect.centered(width: rect.width, height: 20), screen.tint(of: index).faded(to: 0.25), radius: 5)
            }
        }
    }
}
