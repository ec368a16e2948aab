import ConstraintSyntax
import Documents
import Expressions
import LayoutXML
import SourceText

/// Finds what a rename changes in one file, and what stands in its way there.
struct FileRenamer {
    /// Where an element stands among the views, for names such as `parent.gap` and `previous.gap`.
    private struct Place {
        let siblings: [XMLTag]
        let index: Int
    }

    private let old: String
    private let new: String
    private let graph: ImportGraph
    private let reader: ExpressionReader
    /// Whether a macro or a parameter has the old name, on any screen that this file is part of.
    private let isDeclared: Bool
    /// The elements whose attribute of the old name sets a parameter.
    private let parameterHolders: Set<ObjectIdentifier>
    private var viewsByID: [String: XMLTag] = [:]
    /// From the root down to the element at hand.
    private var path: [Place] = []

    private(set) var edits = Edits()
    /// Whether a symbol changes, as opposed to a class.
    private(set) var changesSymbol = false
    /// The first place where the new name is declared or read already.
    private(set) var namesake: SourcePosition?

    init(
        from old: String, to new: String, root: XMLTag, graph: ImportGraph, isDeclared: Bool,
        parameterHolders: Set<ObjectIdentifier>, reader: ExpressionReader
    ) throws(Diagnostic) {
        self.old = old
        self.new = new
        self.graph = graph
        self.reader = reader
        self.isDeclared = isDeclared
        self.parameterHolders = parameterHolders
        root.forEachElement { tag in
            if let id = tag["id"]?.value, viewsByID[id] == nil { viewsByID[id] = tag }
        }
        path = [Place(siblings: [root], index: 0)]
        try visit(root, isUnderMacro: false)
    }

    /// - Parameter isUnderMacro: Whether an ancestor has a macro or a loop's item of the old name, which comes before any other meaning.
    private mutating func visit(_ tag: XMLTag, isUnderMacro: Bool) throws(Diagnostic) {
        let kind = TagKind(name: tag.name)
        if kind == .constraints { return try renameInConstraints(tag) }
        let scope = ElementScope(of: tag, in: graph)
        try reader.budget.spend(steps: scope.tags.reduce(0) { $0 + $1.attributes.count + $1.content.count })
        let isUnderMacro = isUnderMacro || scope.macros.contains(old) || tag.loopVariables.contains { $0.value == old }
        for variable in tag.loopVariables {
            renameDeclared(variable)
            if variable.value == old, !isXMLName(new) || new.contains(where: ".-:".contains) || new == "strings" {
                refuse(
                    "cannot name a loop's item or index: it must be one word with no other meaning",
                    at: variable.position)
            }
        }
        if kind == .view { renameClassAndSetter(of: tag, in: scope) }
        if kind == .macro || kind == .parameter { renameDeclaration(tag) }
        for attribute in tag.attributes {
            var kind = scope.kinds[attribute.name]
            // `image="icon"` names an asset, unless a macro or a parameter has that name.
            if case .image = kind, isDeclared, attribute.value.trimmed == old { kind = .expression }
            try rename(
                in: Passage(attribute), at: attribute.position, as: kind, scope: scope, isUnderMacro: isUnderMacro)
        }
        for case .text(let text) in tag.content {
            try rename(in: Passage(text), at: text.position, as: .text, scope: scope, isUnderMacro: isUnderMacro)
        }
        let views = tag.children.filter { TagKind(name: $0.name) == .view }
        for child in tag.children where TagKind(name: child.name) != .view {
            try visit(child, isUnderMacro: isUnderMacro)
        }
        for index in views.indices {
            path.append(Place(siblings: views, index: index))
            try visit(views[index], isUnderMacro: isUnderMacro)
            path.removeLast()
        }
    }

    private mutating func renameClassAndSetter(of tag: XMLTag, in scope: ElementScope) {
        if tag.name == old {
            edits.names[tag.position.offset] = new
            if !isXMLName(new) || TagKind(name: new) != .view {
                refuse("cannot name a class: it must be an XML name with a capital letter", at: tag.position)
            }
        }
        guard parameterHolders.contains(ObjectIdentifier(tag)) else { return }
        if scope.states(new) || scope.isProperty(new) || ["id", "xml", "template"].contains(new) {
            refuse("cannot name the parameter, since <\(tag.name)> has an attribute of that name", at: tag.position)
        } else if !isXMLName(new) {
            refuse("cannot name a parameter: it must be an XML name", at: tag.position)
        }
        guard let setter = tag[old] else { return }
        edits.names[setter.position.offset] = new
        noteSymbol(at: setter.position)
    }

    private mutating func renameDeclaration(_ tag: XMLTag) {
        if let type = tag["type"], type.value == old, TagKind(name: old) == .view {
            edits.texts[type.position.offset] = new
        }
        if let name = tag["name"] { renameDeclared(name) }
    }

    private mutating func renameDeclared(_ name: XMLAttribute) {
        if name.value == new { namesake = namesake ?? name.position }
        guard name.value == old else { return }
        edits.texts[name.position.offset] = new
        noteSymbol(at: name.position)
    }

    private mutating func rename(
        in passage: Passage, at position: SourcePosition, as kind: AttributeKind, scope: ElementScope,
        isUnderMacro: Bool
    ) throws(Diagnostic) {
        var replacements: [(range: Range<Int>, text: String)] = []
        for (name, range) in try reader.names(in: passage, as: kind) {
            if name == new || name.hasPrefix(new + ".") { namesake = namesake ?? position }
            var renamed = renamedOnOtherView(name)
            let isSymbol = name == old || isDeclared && name.hasPrefix(old + ".")
            if isSymbol,
                isUnderMacro || !ElementScope.isReserved(old) && !scope.hasOwnMeaning(old, in: passage.attribute)
            {
                renamed = new + name.dropFirst(old.count)
                if !isUnderMacro, scope.hasOwnMeaning(new, in: passage.attribute) {
                    refuse("would mean something else here: an attribute of the view, or a case", at: position)
                }
            }
            guard let renamed else { continue }
            noteSymbol(at: position)
            try reader.budget.allocate(bytes: renamed.utf8.count)
            replacements.append((range, ExpressionPrinter.spelling(ofName: renamed)))
        }
        guard !replacements.isEmpty else { return }
        edits.texts[position.offset] = String(
            decoding: ArraySlice(passage.text.utf8).applying(replacements), as: UTF8.self)
    }

    /// The new form of a name such as `parent.gap` or `#card.gap`, if it reads the parameter from another view.
    private func renamedOnOtherView(_ name: String) -> String? {
        guard isDeclared, !parameterHolders.isEmpty else { return nil }
        var words = name.split(separator: ".", omittingEmptySubsequences: false)
        let steps = words.prefix { ["parent", "previous", "next"].contains($0) || $0.hasPrefix("#") }
        guard !steps.isEmpty, steps.count < words.count, words[steps.count] == old else { return nil }
        if let view = view(following: steps), !parameterHolders.contains(ObjectIdentifier(view)) {
            let scope = ElementScope(of: view, in: graph)
            if scope.isProperty(old) || scope.states(old) { return nil }
        }
        words[steps.count] = new[...]
        return words.joined(separator: ".")
    }

    /// `nil` where this file alone cannot tell.
    private func view(following steps: ArraySlice<Substring>) -> XMLTag? {
        if let last = steps.last, last.hasPrefix("#") { return viewsByID[String(last.dropFirst())] }
        var path = path
        for step in steps {
            guard let place = path.popLast(), !step.hasPrefix("#") else { return nil }
            guard step != "parent" else { continue }
            path.append(Place(siblings: place.siblings, index: place.index + (step == "next" ? 1 : -1)))
        }
        return path.last.flatMap { $0.siblings.indices.contains($0.index) ? $0.siblings[$0.index] : nil }
    }

    private mutating func renameInConstraints(_ tag: XMLTag) throws(Diagnostic) {
        let (text, positions, source) = (tag.text, tag.textPositions(), edits.source(of: tag))
        try reader.budget.allocate(bytes: text.utf8.count * 32)
        var replacements: [(range: Range<Int>, text: String)] = []
        for (name, offset) in NamedNumbers.find(in: text, isView: { viewsByID[$0] != nil }) {
            let position = positions(offset)
            if name == new { namesake = namesake ?? position }
            guard name == old else { continue }
            guard source[position.offset...].starts(with: old.utf8), NamedNumbers.canBeCalled(new) else {
                refuse("cannot be written in this constraint", at: position)
                continue
            }
            noteSymbol(at: position)
            try reader.budget.allocate(bytes: new.utf8.count)
            replacements.append((position.offset..<position.offset + old.utf8.count, new))
        }
        if !replacements.isEmpty { edits.sources[tag.position.offset] = source.applying(replacements) }
    }

    private mutating func noteSymbol(at position: SourcePosition) {
        if !changesSymbol, ElementScope.isReserved(new) || Builtin(rawValue: new) != nil {
            refuse("has a meaning in the language already", at: position)
        }
        changesSymbol = true
    }

    private func isXMLName(_ name: String) -> Bool {
        (try? XMLTree.parse(SourceFile(name: "", text: "<\(name)/>"), budget: reader.budget))?.root.name == name
    }

    private func refuse(_ reason: String, at position: SourcePosition) {
        reader.faults.add(.error(.invalidName, "\(quoted(new)) \(reason)", at: position))
    }
}

extension XMLTag {
    /// The attributes by which a `<for>` names its item and its index.
    var loopVariables: [XMLAttribute] {
        name == "for" && isBlockOfViews ? attributes.filter { $0.name == "each" || $0.name == "index" } : []
    }

    /// Visits this element and all inside it, in source order.
    func forEachElement(_ visit: (XMLTag) -> Void) {
        visit(self)
        for child in children { child.forEachElement(visit) }
    }
}
