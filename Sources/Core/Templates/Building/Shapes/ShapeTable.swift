import Expressions
import SourceText

/// The shapes of a template. What all views of one shape have in common is worked out when the first of them is met.
struct ShapeTable {
    /// A shape, with what only building needs.
    final class Entry {
        let shape: Shape
        let targets: AttributeTargets
        let properties: ShapeProperties
        let frame: FrameDefaults
        let hasFaults: Bool
        let mayHaveRedundantAttributes: Bool
        /// For each attribute, whether a text with no braces is its value as it stands.
        let takesPlainText: [Bool]
        fileprivate let key: ShapeKey

        fileprivate init(
            _ draft: ViewDraft, key: ShapeKey, targets: AttributeTargets, terms: TermBuilder,
            compilation: Compilation
        ) {
            var shape = Shape(
                viewClass: draft.viewClass, placement: key.placement, targets: targets.all,
                intrinsicSize: draft.intrinsicSize, part: draft.part)
            self.targets = targets
            self.key = key
            hasFaults = targets.hasFaults
            properties = ShapeProperties(
                of: draft.viewClass, targets: targets, terms: terms, catalog: compilation.catalog)
            shape.settings = ShapeSettings(of: shape, properties: properties, terms: terms).lowered()
            frame = FrameDefaults(
                of: shape, styled: targets.styledFrame, terms: terms, isLegacy: compilation.options.isLegacy)
            mayHaveRedundantAttributes = frame.hasUnreadAttributes
            takesPlainText = targets.all.map { $0.type == .string && $0.role != .ignored }
            shape.frame = frame.lowered()
            self.shape = shape
        }
    }

    private let terms: TermBuilder
    private let compilation: Compilation
    private var entries: [Entry] = []
    private var indexes: [ShapeKey: Int] = [:]
    /// The shapes that were last met, by their rough hashes. Rows repeat, so this spares most of the hashing of names.
    private var recent: [Int?] = Array(repeating: nil, count: 64)

    init(terms: TermBuilder, compilation: Compilation) {
        self.terms = terms
        self.compilation = compilation
    }

    var shapes: [Shape] { entries.map(\.shape) }

    subscript(index: Int) -> Entry { entries[index] }

    /// The shape of a view, which is added if it is new.
    mutating func index(
        for draft: borrowing ViewDraft, attributes: [ViewDraft.Attribute], placement: Placement
    ) throws(Diagnostic) -> Int {
        let key = ShapeKey(
            viewClass: ObjectIdentifier(draft.viewClass), placement: placement, attributes: attributes,
            parameters: draft.parameters, intrinsicSize: draft.intrinsicSize, part: draft.part)
        let place: Int = key.roughHash & (recent.count - 1)
        if let index = recent[place], entries[index].key == key { return index }
        let index: Int =
            if let known = indexes[key] { known } else { try add(copy draft, attributes: attributes, key: key) }
        recent[place] = index
        return index
    }

    private mutating func add(_ draft: ViewDraft, attributes: [ViewDraft.Attribute], key: ShapeKey) throws(Diagnostic)
        -> Int
    {
        var key: ShapeKey = key
        try compilation.budget.allocate(bytes: 4096 + attributes.count * 256)
        let targets = AttributeTargets(
            of: attributes, on: draft, as: key.placement, assumesUnknown: compilation.options.assumesUnknown)
        key.guesses = targets.guessedTypes
        if let index = indexes[key] { return index }

        indexes[key] = entries.count
        entries.append(Entry(draft, key: key, targets: targets, terms: terms, compilation: compilation))
        return entries.count - 1
    }
}

/// What makes two views share a shape.
private struct ShapeKey: Hashable {
    let viewClass: ObjectIdentifier
    let placement: Placement
    /// Only their names and uses count.
    let attributes: [ViewDraft.Attribute]
    let parameters: [ViewDraft.Parameter]
    let intrinsicSize: ViewDraft.IntrinsicSize
    let part: SystemPart?
    /// The guessed types of unknown properties, which depend on their values.
    var guesses: [ValueType] = []

    var roughHash: Int {
        let names: Int = attributes.indices.reduce(0) { $0 &* 3 &+ attributes[$1].name.utf8.count }
        return names &+ (Int(bitPattern: viewClass) >> 4) &+ Int(placement.rawValue)
    }

    static func == (left: Self, right: Self) -> Bool {
        left.viewClass == right.viewClass && left.placement == right.placement
            && left.attributes.count == right.attributes.count
            && left.attributes.indices.allSatisfy {
                left.attributes[$0].name == right.attributes[$0].name
                    && left.attributes[$0].use == right.attributes[$0].use
            } && left.parameters == right.parameters && left.intrinsicSize == right.intrinsicSize
            && left.part == right.part && left.guesses == right.guesses
    }

    func hash(into hasher: inout Hasher) {
        hasher.combine(viewClass)
        for index in attributes.indices {
            hasher.combine(attributes[index].name)
            if attributes[index].use != .ordinary { hasher.combine(attributes[index].use) }
        }
        if !parameters.isEmpty { hasher.combine(parameters) }
        if intrinsicSize != ViewDraft.IntrinsicSize() { hasher.combine(intrinsicSize) }
        if !guesses.isEmpty { hasher.combine(guesses) }
    }
}
