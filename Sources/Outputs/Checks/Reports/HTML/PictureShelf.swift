import Documents
import Expressions
import Screens
import SourceText

/// The drawings and images of a page. Each is written once, however many findings show it.
struct PictureShelf {
    private static let drawingBytes: Int = 3_300_000
    private static let imageBytes: Int = 2_000_000
    /// A figure shows at least this much of a screen, round the views that it is about.
    private static let leastWindow: Size = Size(width: 440, height: 320)

    private(set) var omittedCount: Int = 0
    private var groups: String = ""
    private var images: String = ""
    private var ids: Set<String> = []

    /// Takes each finding's first picture, in order, and then the others, for as long as there is room.
    mutating func stock(with findings: [Finding]) {
        for picture in findings.compactMap(\.pictures.first) + findings.flatMap({ $0.pictures.dropFirst() }) {
            guard groups.utf8.count < Self.drawingBytes || ids.contains(picture.figure.drawing.id) else {
                omittedCount += 1
                continue
            }
            for figure in [picture.figure, picture.reference].compactMap(\.self) { add(figure.drawing) }
        }
    }

    private mutating func add(_ drawing: Illustration.Drawing) {
        guard groups.utf8.count + drawing.group.utf8.count < Self.drawingBytes + 200_000,
            ids.insert(drawing.id).inserted
        else { return }
        groups += drawing.group
        for (id, image) in drawing.images.sorted(by: { $0.key < $1.key }) where ids.insert(id).inserted {
            let fits: Bool = images.utf8.count + image.utf8.count <= Self.imageBytes
            images += fits ? image : ##"<rect id="\##(id)" width="1" height="1" fill="#8884"/>"##
        }
    }

    /// What the figures refer to. It has no size, since browsers ignore the clips and filters of a hidden element.
    var definitions: String {
        groups.isEmpty ? "" : #"<svg width="0" height="0" aria-hidden="true"><defs>\#(images)\#(groups)</defs></svg>"#
    }

    func figures(of picture: Illustration) -> String {
        guard ids.contains(picture.figure.drawing.id) else { return "" }
        let reference: String? = picture.reference.map { element(of: $0, kind: "reference", or: picture.figure.marked) }
        return (reference ?? "") + element(of: picture.figure, kind: "finding", or: [])
    }

    /// - Parameter fallback: Where to look, if the figure marks nothing.
    private func element(of figure: Illustration.Figure, kind: String, or fallback: [Rect]) -> String {
        guard ids.contains(figure.drawing.id) else { return "" }
        let size: Size = figure.drawing.size
        let focus: Rect = (figure.marked + fallback).first ?? Rect(x: 0, y: 0, width: size.width, height: size.height)
        let across = Self.window(from: focus.x, length: focus.width, least: Self.leastWindow.width, in: size.width)
        let down = Self.window(from: focus.y, length: focus.height, least: Self.leastWindow.height, in: size.height)
        let box: [String] = [across.start, down.start, across.length, down.length].map { $0.text(in: 10) }
        let marks: [String] = figure.marked.map { rect in
            let sides: [String] = [rect.x - 1, rect.y - 1, rect.width + 2, rect.height + 2].map { $0.text(in: 10) }
            return #"<rect class="mark" x="\#(sides[0])" y="\#(sides[1])" width="\#(sides[2])" height="\#(sides[3])"/>"#
        }
        return """
            <figure class="\(kind)"><svg width="\(box[2])" height="\(box[3])" viewBox="\(box.joined(separator: " "))">\
            <use href="#\(figure.drawing.id)"/>\(marks.joined())</svg>\
            <figcaption>\(figure.caption.escapedForMarkup)</figcaption></figure>
            """
    }

    /// On one axis, the part of a screen that has a view in its middle.
    private static func window(from start: Double, length: Double, least: Double, in whole: Double)
        -> (start: Double, length: Double)
    {
        let shown: Double = min(max(length + 40, least), whole)
        return (min(max(start + length / 2 - shown / 2, 0), whole - shown), shown)
    }
}
