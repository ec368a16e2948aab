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
        /// The key that a part of a text of the app's code reads, if it reads one.
        let key: (AppText) -> String?

        package init(
            hasString: @escaping (String) -> Bool, isConstant: @escaping (String) -> Bool,
            hasSample: @escaping (String) -> Bool, key: @escaping (AppText) -> String?
        ) {
            (self.hasString, self.isConstant, self.hasSample, self.key) = (hasString, isConstant, hasSample, key)
        }
    }

    private struct Entry {
        let identity: ListedText.Identity
        let keys: [String]
        let source: SourcePosition?
        /// Its kind, once it has been seen.
        let kind: ListedText.Kind
        var codeSource: CodeLine?
        var wasSeen = false
    }

    /// By the template's node.
    private var entries: [Int: [Entry]] = [:]

    /// The inventory of a source that could not be compiled.
    package init() {}

    package init(of template: Template, file: String, knowing knowledge: Knowledge, budget: Budget) throws(Diagnostic) {
        for (index, node) in template.nodes.enumerated() {
            for (part, term) in template.texts(of: index) {
                let identity = ListedText.Identity(
                    file: node.position?.file.name ?? file, offset: node.position?.offset, id: node.id, part: part)
                if let text = node.facts.code?.texts[part] {
                    entries[index, default: []].append(Self.entry(identity, setBy: text, on: node, knowing: knowledge))
                    continue
                }
                var origin = TextOrigin()
                if let term { origin = try TextOrigin(of: term, on: index, in: template, budget: budget) }
                var keys = node.facts.translationKeys[part].map { [$0] } ?? origin.keys
                let isDrawn = template.semantics.isFinishedByCode
                // Every text of a drawn scene has a key, which means something only once a table has it.
                if isDrawn { keys = keys.filter(knowledge.hasString) }
                let data = origin.names.filter { !knowledge.isConstant($0) }
                let kind: ListedText.Kind =
                    if keys.contains(where: knowledge.hasString) {
                        .translated
                    } else if term == nil
                        || isDrawn && node.facts.isReachableFromCode && node.facts.code?.isFullyRead != true
                    {
                        .unknown
                    } else if !data.isEmpty {
                        data.allSatisfy(knowledge.hasSample) ? .sample : .unknown
                    } else {
                        keys.isEmpty || isDrawn ? .literal : .unknown
                    }
                entries[index, default: []].append(
                    Entry(identity: identity, keys: keys, source: origin.position ?? node.position, kind: kind))
            }
        }
    }

    private static func entry(
        _ identity: ListedText.Identity, setBy text: CodeText, on node: Template.Node, knowing knowledge: Knowledge
    ) -> Entry {
        var keys: [String] = []
        for key in text.options.flatMap(\.text.parts).compactMap(knowledge.key) where !keys.contains(key) {
            keys.append(key)
        }
        if text.mayShowDrawnText, let own = node.facts.translationKeys[identity.part], knowledge.hasString(own) {
            keys.append(own)
        }
        let kind: ListedText.Kind =
            keys.contains(where: knowledge.hasString)
            ? .translated : text.isSampled || text.options.contains(where: \.text.holdsData) ? .sample : .literal
        let line = (text.options.first(where: \.text.isLocalized) ?? text.options.first)?.source
        return Entry(identity: identity, keys: keys, source: node.position, kind: kind, codeSource: line)
    }

    /// In source order. One that was never on a screen was not tested, wherever it comes from.
    package func listed(inScene scene: String?) -> [ListedText] {
        entries.sorted { $0.key < $1.key }.flatMap(\.value).map {
            var text = ListedText(
                identity: $0.identity, scene: scene, kind: $0.wasSeen ? $0.kind : .unknown, keys: $0.keys,
                source: $0.source)
            text.codeSource = $0.codeSource
            return text
        }
    }

    /// Marks the texts that a screen shows, and gives whether any of them is a translation.
    mutating func note(_ inspection: Inspection) -> Bool {
        guard let screen = inspection.screen, inspection.selection != .baseline else { return false }
        var hasTranslation = false
        for view in screen.views.indices where screen.views[view].isShown {
            let (node, rect) = (screen.tree.nodes[view].source, screen.views[view].rect)
            guard let own = entries[node], rect.width > 0, rect.height > 0
            else { continue }
            for (place, entry) in own.enumerated() where screen.string(entry.identity.part, of: view) != nil {
                if !entry.wasSeen { entries[node]?[place].wasSeen = true }
                hasTranslation =
                    hasTranslation
                    || inspection.trial?.text(entry.identity.part, of: screen.node(view))?.isTranslated
                        ?? entry.keys.contains(where: inspection.strings.translates)
            }
        }
        return hasTranslation
    }

    /// Whether a text of a drawn scene only stands in for what the app's code will put there.
    func isPlaceholder(_ part: NodeFacts.Text? = nil, of view: Int, on screen: Screen) -> Bool {
        guard screen.isReachableFromCode(view) else { return false }
        return entry(part, of: view, on: screen).map { $0.kind == .unknown } ?? true
    }

    /// - Parameter part: `nil` for the view's first text.
    func shown(_ part: NodeFacts.Text?, of view: Int, in inspection: Inspection) -> ShownText? {
        guard let screen = inspection.screen, let entry = entry(part, of: view, on: screen),
            let text = screen.string(entry.identity.part, of: view)
        else { return nil }
        if let tried = inspection.trial?.text(entry.identity.part, of: screen.node(view)) {
            return ShownText(text: text, key: tried.key, source: tried.source)
        }
        return ShownText(
            text: text, key: entry.keys.first { inspection.strings.text(for: $0) == text } ?? entry.keys.first)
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
