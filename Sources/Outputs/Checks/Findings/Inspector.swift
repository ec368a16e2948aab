import SourceText

/// Gathers the findings of one layout or scene over its environments, so that each appears once.
package struct Inspector {
    /// The most errors, and the most warnings, of one rule that one layout lists.
    private static let capacity: Int = 200

    /// What makes two sightings the same finding.
    private struct Identity: Hashable {
        let rule: String
        var node: Int?
        var other: Int?
        var ids: [String?] = []
        /// For a fault that is in no view, its words and its place.
        var message: String?
        var position: SourcePosition?
    }

    package private(set) var findings: [Finding] = []

    private let file: String
    private let scene: String?
    private var indexes: [Identity: Int] = [:]
    private var counts: [[String]: Int] = [:]

    package init(file: String, scene: String?) {
        self.file = file
        self.scene = scene
    }

    /// - Parameters:
    ///   - setup: `nil` outside a matrix.
    ///   - draw: Draws the screen, where a finding needs a picture. It is told whether all such findings have one
    ///     already, in another locale.
    package mutating func record(
        _ sightings: Sightings, in setup: Setup?, draw: ((_ isExtra: Bool) -> Illustration.Screens?)? = nil
    ) {
        var unpictured: [(finding: Int, sighting: Sightings.Sighting, isExtra: Bool)] = []
        for sighting in sightings.all {
            let (index, isNews): (Int, Bool) = add(sighting, in: setup)
            guard draw != nil else { continue }
            let pictures: [Illustration] = findings[index].pictures
            let isNewText: Bool = !pictures.contains {
                $0.setup.locale == setup?.locale || $0.text == sighting.shown?.text
            }
            if isNews || sighting.severity == .error && isNewText {
                unpictured.append((index, sighting, !isNews && !pictures.isEmpty))
            }
        }
        guard !unpictured.isEmpty, let setup, let screens = draw?(unpictured.allSatisfy(\.isExtra)) else { return }
        // The rows of a list are one finding, and the first of them is shown.
        var pictured: Set<Int> = []
        for (index, sighting, isExtra) in unpictured where pictured.insert(index).inserted {
            if !isExtra { findings[index].pictures = [] }
            findings[index].pictures.append(Illustration(of: sighting, on: screens, in: setup))
        }
    }

    /// Gives the index of the finding, and whether it is new or has become an error.
    private mutating func add(_ sighting: Sightings.Sighting, in setup: Setup?) -> (Int, Bool) {
        let observation = sighting.observation
        let identity = Identity(
            rule: sighting.rule, node: sighting.goesByID ? nil : sighting.node,
            other: sighting.goesByID && sighting.otherID != nil ? nil : sighting.otherNode,
            ids: sighting.goesByID ? [sighting.id, sighting.otherID] : [],
            message: observation.view == nil ? observation.message : nil, position: observation.position)
        let occurrence = Finding.Occurrence(
            setup: setup, severity: sighting.severity, message: observation.message, amount: observation.amount,
            shown: sighting.shown)
        if indexes[identity] == nil {
            // Errors are counted apart, so that doubtful findings cannot crowd out the one that fails the check.
            let kind = [sighting.rule, sighting.severity.rawValue]
            counts[kind, default: 0] += 1
            if counts[kind, default: 0] > Self.capacity {
                let message =
                    "the layout has more such \(sighting.severity.rawValue)s than the \(Self.capacity) that are listed"
                let overflow = Finding.Occurrence(
                    setup: setup, severity: sighting.severity, message: message, amount: 0, shown: nil)
                return add(overflow, as: Identity(rule: sighting.rule, message: message), of: nil)
            }
        }
        return add(occurrence, as: identity, of: sighting)
    }

    /// - Parameter sighting: `nil` for the finding that stands for those which are not listed.
    private mutating func add(_ occurrence: Finding.Occurrence, as identity: Identity, of sighting: Sightings.Sighting?)
        -> (Int, Bool)
    {
        let known = indexes[identity]
        let (index, earlier) = (known ?? findings.count, known.map { findings[$0].severity })
        if known == nil {
            indexes[identity] = index
            findings.append(
                Finding(
                    rule: identity.rule, file: sighting?.position?.file.name ?? file, position: sighting?.position,
                    id: sighting?.id,
                    otherID: sighting?.otherID, scene: scene, first: occurrence))
        } else {
            findings[index].add(occurrence)
        }
        if sighting?.observation.leavesUnchecked != false { findings[index].leavesUnchecked = true }
        return (index, findings[index].severity != earlier)
    }
}
