import Documents
import Templates

/// What an element changes for some size classes.
package struct Variations {
    /// The `default` variation, which always applies.
    package private(set) var standard: XMLTag?
    /// The others that can apply on iOS, the more specific last.
    package private(set) var conditional: [(condition: Guard, element: XMLTag)] = []
    /// For each id in a mask, the variations that switch it on or off, in the order in which they apply.
    private var switches: [String: [(condition: Guard, isOn: Bool)]] = [:]

    /// Whether any subview or constraint is switched on or off.
    var hasMasks: Bool { !switches.isEmpty }

    package init(of element: XMLTag) {
        guard element.child("variation") != nil else { return }
        var found: [(terms: [Guard], element: XMLTag)] = []
        for variation in element.children where variation.name == "variation" {
            let key = variation["key"]?.value ?? "default"
            let terms = key == "default" ? [] : key.split(separator: "-").map(Self.condition)
            guard !terms.contains(nil) else { continue }
            found.append((terms.compactMap { $0 }, variation))
        }
        for (terms, variation) in found.sorted(by: { $0.terms.count < $1.terms.count }) {
            let condition = terms.count == 1 ? terms[0] : .all(terms)
            if terms.isEmpty { standard = variation } else { conditional.append((condition, variation)) }
            for entry in variation.children.filter({ $0.name == "mask" }).flatMap(\.children) {
                guard let id = entry["reference"]?.value else { continue }
                switches[id, default: []].append((condition, entry.name == "include"))
            }
        }
    }

    /// When a subview or a constraint is installed; `nil` for always.
    package func condition(ofInstalling id: String) -> Guard? {
        guard let switches = switches[id] else { return nil }
        // No screen can tell more variations apart than this, and each nests the guard once more.
        return switches.suffix(32).reduce(Guard.all([])) { before, entry in
            entry.isOn ? .any([entry.condition, before]) : .all([.not(entry.condition), before])
        }
    }

    /// One term of a key; `nil` if it never holds on iOS.
    private static func condition(_ term: Substring) -> Guard? {
        let sides = term.split(separator: "=").map(String.init)
        return switch (sides.first, sides.last ?? "") {
        case ("widthClass", let name): SizeClass(rawValue: name).map { .sizeClass(.horizontal, $0) }
        case ("heightClass", let name): SizeClass(rawValue: name).map { .sizeClass(.vertical, $0) }
        case ("userInterfaceIdiom", let name): Idiom(rawValue: name).map(Guard.idiom)
        default: nil
        }
    }
}
