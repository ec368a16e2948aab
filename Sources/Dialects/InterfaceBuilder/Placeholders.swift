import Documents
import SourceText
import Templates

/// Decides which placeholder sizes and constraints to leave out of a scene as the built app has it.
///
/// The build removes them all. But a view with no size of its own then gets one from the app's code, and its placeholder
/// is the best guess at what that will be. So only the placeholders of views that can size themselves are left out.
struct Placeholders {
    /// What the constraints that stay in the app say of one view, on one axis.
    private struct Ties {
        var hasPosition = false
        var hasLength = false
        /// Whether its edges are tied to views inside it.
        var holdsContentAtStart = false
        var holdsContentAtEnd = false
    }

    private var ties: [Axis: [String: Ties]] = [:]
    private var selfSizing: [Axis: Set<String>] = [:]
    /// For each of a view's guides, the view.
    private var owners: [String: String] = [:]

    /// Fails if the scene has no placeholder.
    init?(in root: XMLTag, catalog: Catalog) {
        guard root.holdsPlaceholder else { return nil }
        readConstraints(under: root)
        for axis in Axis.allCases { _ = findSelfSizingViews(under: root, on: axis, catalog: catalog) }
    }

    func dropsSize(of view: XMLTag, on axis: Axis) -> Bool {
        view.id.map { selfSizing[axis]?.contains($0) == true } ?? false
    }

    func drops(_ constraint: XMLTag, heldBy holder: XMLTag) -> Bool {
        guard constraint.isSet("placeholder"), let attribute = constraint.firstAttribute else { return false }
        let views = sides(of: constraint, heldBy: holder).map(\.view)
        let placed = views.allSatisfy { $0 == holder.id } ? views : views.filter { $0 != holder.id }
        // A view that nothing else would position keeps its place.
        return !placed.isEmpty
            && placed.allSatisfy { view in
                selfSizing[attribute.axis]?.contains(view) == true
                    && (attribute.isSize || ties[attribute.axis]?[view]?.hasPosition == true)
            }
    }

    private func sides(of constraint: XMLTag, heldBy holder: XMLTag) -> [(view: String, attribute: ConstraintAttribute)]
    {
        ["first", "second"].compactMap { side in
            guard let name = constraint["\(side)Attribute"]?.value, let attribute = ConstraintAttribute(saved: name),
                let id = constraint["\(side)Item"]?.value ?? holder.id
            else { return nil }
            return (owners[id] ?? id, attribute)
        }
    }

    private mutating func readConstraints(under view: XMLTag) {
        for guide in view.children where guide.name.hasSuffix("LayoutGuide") {
            if let id = guide.id { owners[id] = view.id }
        }
        for subview in view.subviews { readConstraints(under: subview) }
        let holder = view.id
        for constraint in view.child("constraints")?.children ?? [] where !constraint.isSet("placeholder") {
            let sides = sides(of: constraint, heldBy: view)
            for (id, attribute) in sides {
                var own = ties[attribute.axis]?[id] ?? Ties()
                if attribute.isSize {
                    own.hasLength = own.hasLength || sides.count == 1 && constraint["relation"] == nil
                } else if id != holder {
                    own.hasPosition = true
                } else if [.top, .left, .leading].contains(attribute) {
                    own.holdsContentAtStart = true
                } else if [.bottom, .right, .trailing].contains(attribute) {
                    own.holdsContentAtEnd = true
                }
                ties[attribute.axis, default: [:]][id] = own
            }
        }
    }

    /// - Returns: Whether the view has a length without any placeholder.
    private mutating func findSelfSizingViews(under view: XMLTag, on axis: Axis, catalog: Catalog) -> Bool {
        let inner = view.subviews.map { findSelfSizingViews(under: $0, on: axis, catalog: catalog) }
        guard let id = view.id else { return false }
        let own = ties[axis]?[id] ?? Ties()
        let classes = [view["customClass"]?.value, ViewClasses.name(of: view)].compactMap {
            $0.flatMap(catalog.viewClass(named:))
        }
        let wrapsContent =
            view.name == "stackView"
            || own.holdsContentAtStart && own.holdsContentAtEnd && classes.first?.kind.scrolls != true
        let sizesItself =
            classes.contains { view.hasIntrinsicLength(as: $0, on: axis) }
            || wrapsContent && !inner.isEmpty && !inner.contains(false)
        if sizesItself { selfSizing[axis, default: []].insert(id) }
        return sizesItself || own.hasLength
    }
}

extension XMLTag {
    fileprivate var holdsPlaceholder: Bool {
        (name == "constraint"
            ? isSet("placeholder") : attributes.contains { $0.name.hasPrefix("placeholderIntrinsic") })
            || children.contains(where: \.holdsPlaceholder)
    }

    fileprivate var firstAttribute: ConstraintAttribute? {
        self["firstAttribute"].flatMap { ConstraintAttribute(saved: $0.value) }
    }

    /// A label or an image view that the file leaves empty has nothing to be measured by.
    fileprivate func hasIntrinsicLength(as viewClass: ViewClass, on axis: Axis) -> Bool {
        func states(_ names: String...) -> Bool {
            names.contains { self[$0]?.value.isEmpty == false || child(keyed: $0) != nil }
        }
        return switch viewClass.kind {
        case .label: states("text", "attributedText")
        case .imageView: states("image")
        case .textView: self["scrollEnabled"]?.value == "NO" && states("text", "attributedText")
        default: viewClass.sizesItself(on: axis)
        }
    }
}
