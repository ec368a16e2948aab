import Expressions
import LayoutEngine
import Screens
import SourceText
import Templates

/// The texts of one layout or scene: where each comes from, and whether a check has seen it on a screen.
package struct TextInventory {
    /// What a request knows of the names that texts read.
    package struct Knowledge {
        /// Whether any of the layout's strings tables has this key, in whatever locale.
        let hasString: (String) -> Bool
        /// Whether this name is one of the request's constants, and so is the same whenever the app runs.
        let isConstant: (String) -> Bool
        /// Whether the request gives this name a value as state, its own or a row's.
        let hasSample: (String) -> Bool

        package init(
            hasString: @escaping (String) -> Bool, isConstant: @escaping (String) -> Bool,
            hasSample: @escaping (String) -> Bool
        ) {
            (self.hasString, self.isConstant, self.hasSample) = (hasString, isConstant, hasSample)
        }
    }

    private struct Entry {
        let identity: ListedText.Identity
        let keys: [String]
        let source: SourcePosition?
        /// Its kind, once it has been seen.
        let kind: ListedText.Kind
        var wasSeen = false
    }

    /// The locales in which at least one text was laid out with its translation.
    package private(set) var translatedLocales: Set<String> = []
    /// By the template's node.
    private var entries: [Int: [Entry]] = [:]

    /// The inventory of a source that could not be compiled.
    package init() {}

    package init(of template: Template, file: String, knowing knowledge: Knowledge, budget: Budget) throws(Diagnostic) {
        for (index, node) in template.nodes.enumerated() {
            for (part, term) in template.texts(of: index) {
                var origin = TextOrigin()
                if let term { origin = try TextOrigin(of: term, on: index, in: template, budget: budget) }
                var keys = node.facts.translationKeys[part].map { [$0] } ?? origin.keys
                // Every text of a drawn scene has a key, which means something only once a table has it.
                if template.semantics.isFinishedByCode { keys = keys.filter(knowledge.hasString) }
                let data = origin.names.filter { !knowledge.isConstant($0) }
                let kind: ListedText.Kind =
                    if keys.contains(where: knowledge.hasString) {
                        .translated
                    } else if term == nil || template.semantics.isFinishedByCode && node.facts.isReachableFromCode {
                        .unknown
                    } else if !data.isEmpty {
                        data.allSatisfy(knowledge.hasSample) ? .sample : .unknown
                    } else {
                        keys.isEmpty || template.semantics.isFinishedByCode ? .literal : .unknown
                    }
                let identity = ListedText.Identity(
                    file: node.position?.file.name ?? file, offset: node.position?.offset, id: node.id, part: part)
                entries[index, default: []].append(
                    Entry(identity: identity, keys: keys, source: origin.position ?? node.position, kind: kind))
            }
        }
    }

    /// In source order. One that was never on a screen was not tested, wherever it comes from.
    package func listed(inScene scene: String?) -> [ListedText] {
        entries.sorted { $0.key < $1.key }.flatMap(\.value).map {
            ListedText(
                identity: $0.identity, scene: scene, kind: $0.wasSeen ? $0.kind : .unknown, keys: $0.keys,
                source: $0.source)
        }
    }

    /// Marks the texts that a screen shows.
    mutating func note(_ inspection: Inspection, in locale: String?) {
        guard let screen = inspection.screen else { return }
        var hasTranslation = false
        for view in screen.views.indices where screen.views[view].isShown {
            let (node, rect) = (screen.tree.nodes[view].source, screen.views[view].rect)
            guard let own = entries[node], rect.width > 0, rect.height > 0, !screen.node(view).facts.hasOnlySavedFrame
            else { continue }
            for (place, entry) in own.enumerated() where screen.string(entry.identity.part, of: view) != nil {
                if !entry.wasSeen { entries[node]?[place].wasSeen = true }
                hasTranslation = hasTranslation || entry.keys.contains(where: inspection.strings.translates)
            }
        }
        if hasTranslation, let locale { translatedLocales.insert(locale) }
    }

    /// Whether a text of a drawn scene only stands in for what the app's code will put there.
    func isPlaceholder(_ part: NodeFacts.Text? = nil, of view: Int, on screen: Screen) -> Bool {
        screen.isReachableFromCode(view) && entry(part, of: view, on: screen)?.kind != .translated
    }

    /// What a view shows, and the key of that text.
    /// - Parameter part: `nil` for the view's first text.
    func shown(_ part: NodeFacts.Text?, of view: Int, in inspection: Inspection) -> (text: String, key: String?)? {
        guard let screen = inspection.screen, let entry = entry(part, of: view, on: screen),
            let text = screen.string(entry.identity.part, of: view)
        else { return nil }
        return (text, entry.keys.first { inspection.strings.text(for: $0) == text } ?? entry.keys.first)
    }

    private func entry(_ part: NodeFacts.Text?, of view: Int, on screen: Screen) -> Entry? {
        entries[screen.tree.nodes[view].source]?.first { part == nil || $0.identity.part == part }
    }
}

extension Template {
    /// The texts that a node counts for, each with its term unless the sources leave it empty.
    fileprivate func texts(of node: Int) -> [(part: NodeFacts.Text, term: TermID?)] {
        let shape = shapes[nodes[node].shape]
        func term(_ setting: Setting) -> TermID? { shape.settings[Setting.Key(setting: setting)] }
        switch shape.laidOutClass.kind {
        case .label, .textView: return [(.text, term(.text))]
        case .button: return term(.text).map { [(.title, $0)] } ?? []
        case .tableViewCell, .tableViewHeaderFooter: return term(.text).map { [(.text, $0)] } ?? []
        // What a user types scrolls, so a field's own text is its placeholder.
        case .textField: return [term(.placeholder).map { (.placeholder, $0) } ?? (.text, term(.text))]
        case .segmentedControl: return term(.items).map { segments(in: $0, of: node) } ?? []
        default: return []
        }
    }

    /// A list that is known only at run time counts as one segment.
    private func segments(in items: TermID, of node: Int) -> [(part: NodeFacts.Text, term: TermID?)] {
        var list = items
        if case .binding(let ordinal, []) = graph[list].term {
            list = bindings[nodes[node].firstBinding + ordinal].term
        }
        if case .apply(.convert, let operands) = graph[list].term { list = operands[0] }
        let titles: [(term: TermID, constant: Value?)]
        switch graph[list].term {
        case .constant(.array(let values)): titles = values.map { (items, $0) }
        case .apply(.array, let operands), .apply(.list, let operands):
            titles = operands.map { ($0, graph.constantValue(of: $0)) }
        default: titles = [(items, nil)]
        }
        return titles.enumerated().filter { $1.constant.map { $0.segmentTitle != nil } ?? true }
            .map { (.segment($0), $1.term) }
    }
}
