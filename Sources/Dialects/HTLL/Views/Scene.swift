import SourceText
import Templates

/// A layout expression. Its children are indexes of earlier ones.
struct Layout {
    enum Kind {
        case blank
        case view(Int)
        case split(Axis, Sharing)
        /// The share of the offer that is left free at each side.
        case center(horizontal: Double, vertical: Double)
    }

    /// How a split shares its offer.
    enum Sharing {
        case ratio(Double)
        case equally
        /// Each child but the last takes its natural length.
        case fitFirst(margin: Double)
        case fitLast(margin: Double)
    }

    let kind: Kind
    var children: [Int] = []
    /// How many expressions it holds. One that is used twice counts twice.
    var count = 1
}

/// A view that a program has made.
struct MadeView {
    var draft: ViewDraft
    /// What its `size` attribute says.
    var size: (width: Double, height: Double)?
    /// The views that are values of its properties.
    var heldViews: [(property: String, view: Int)] = []
}

/// The views and layouts of a program, and where it has put them.
struct Scene {
    /// One call of `in`.
    struct Placement {
        let layout: Int
        let parentName: String
        /// The view that a variable of that name held at the call.
        let boundParent: Int?
        let isCell: Bool
        let offset: Int
    }

    static let blank = 0

    let heap: Heap
    let compilation: Compilation
    private(set) var layouts = [Layout(kind: .blank)]
    var views: [MadeView] = []
    var placements: [Placement] = []

    init(heap: Heap, compilation: Compilation) {
        self.heap = heap
        self.compilation = compilation
    }

    func layout(_ value: Located) throws(Diagnostic) -> Int {
        guard case .layout(let index) = value.datum else { throw heap.mismatch(value, expected: "a view or a layout") }
        return index
    }

    func view(_ datum: Datum?) -> Int? {
        guard case .layout(let index)? = datum, case .view(let view) = layouts[index].kind else { return nil }
        return view
    }

    mutating func add(_ kind: Layout.Kind, of children: some Collection<Located>) throws(Diagnostic) -> Datum {
        try heap.budget.allocate(bytes: 96 + children.count * 8)
        let indexes = try children.map(layout)
        let count = indexes.reduce(1) { min($0 + layouts[$1].count, 1 << 40) }
        layouts.append(Layout(kind: kind, children: indexes, count: count))
        return .layout(layouts.count - 1)
    }

    mutating func add(_ constructor: ViewConstructor, attributes: Located, at offset: Int) throws(Diagnostic) -> Datum {
        // The root is a view too.
        try heap.budget.checkViewCount(views.count + 2, at: heap.file.position(offset))
        try heap.budget.allocate(bytes: MemoryLayout<MadeView>.stride)
        views.append(try ViewReader.view(constructor, attributes: attributes, in: self, at: offset))
        return try add(.view(views.count - 1), of: [])
    }

    func draft(ofClass name: String, at offset: Int) throws(Diagnostic) -> ViewDraft {
        guard let viewClass = compilation.catalog.viewClass(named: name) else {
            throw heap.error(.unknownClass, "unknown view class \(quoted(name))", at: offset)
        }
        return ViewDraft(className: name, viewClass: viewClass, position: heap.file.position(offset))
    }
}
