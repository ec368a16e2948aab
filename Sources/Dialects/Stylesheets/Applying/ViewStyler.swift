import Expressions
import SourceText
import Templates

/// Merges the declarations that reach a view with the view's own attributes.
struct ViewStyler {
    let hasFrameAttributes: Bool
    let compilation: Compilation
    let spelling: SpellingCheck

    private static let shorterSide: [Formula.Step] =
        Axis.allCases.flatMap { [.finalSize($0), .apply(.builtin(.abs), operandCount: 1)] }
        + [.apply(.builtin(.min), operandCount: 2)]

    /// - Parameter candidates: The winner first.
    func apply(_ candidates: [Candidate], to view: inout ViewDraft) throws(Diagnostic) {
        guard !candidates.isEmpty else { return }
        view.attributes.removeAll(where: \.isAbsent)
        var added: [ViewDraft.Attribute] = []
        var frame = Set(view.attributes.compactMap { FrameAttribute(name: $0.name) })
        for (key, rivals) in contests(among: candidates, on: view.viewClass) {
            try compilation.budget.spend(steps: view.attributes.count)
            if case .custom("constraints") = key {
                let message = "the name 'constraints' is taken by the list of the constraints that a view holds"
                compilation.report(.error(.readOnlyProperty, message, at: rivals[0].declaration.position))
            } else if case .frame = key, !hasFrameAttributes {
                let origin = origin(of: key, among: rivals) { $0.isImportant ? .wins : .yields(to: nil) }
                if let origin { added.append(.init(name: key.name, origin: origin, use: .afterLayout)) }
            } else {
                if case .custom = key { try spelling.check(customKey: rivals[0].declaration, on: view.viewClass) }
                added += settle(key, among: rivals, on: &view, frame: &frame)
            }
        }
        view.attributes += added
    }

    /// The declarations by what they set, once aliases are applied. Each list ends at the first that always applies.
    private func contests(among candidates: [Candidate], on viewClass: ViewClass) -> [(key: StyleKey, [Candidate])] {
        var contests: [(key: StyleKey, rivals: [Candidate])] = []
        var indexes: [String: Int] = [:]
        func enter(_ candidate: Candidate) -> StyleKey {
            let key = StyleKey(candidate.declaration.name, on: viewClass)
            let name = if case .frame = key { candidate.declaration.name } else { key.name }
            guard let index = indexes[name] else {
                indexes[name] = contests.count
                contests.append((key, [candidate]))
                return key
            }
            if contests[index].rivals.last?.declaration.test != nil { contests[index].rivals.append(candidate) }
            return key
        }
        var clipping: [Candidate] = []
        for var candidate in candidates.flatMap(splittingFrame) {
            let (key, declaration) = (enter(candidate), candidate.declaration)
            guard declaration.name == "cornerRadius", key.name.hasSuffix("layer.cornerRadius") else { continue }
            candidate.declaration = Declaration(
                name: "clipsToBounds", value: StyleValue(.constant(.boolean(true))), isImportant: false,
                position: declaration.position, test: declaration.test)
            clipping.append(candidate)
        }
        for candidate in clipping where indexes["layer.masksToBounds"] == nil { _ = enter(candidate) }
        return contests.reversed().map { ($0.key, $0.rivals) }
    }

    private func splittingFrame(_ candidate: Candidate) -> [Candidate] {
        guard candidate.declaration.name == "frame" else { return [candidate] }
        let (value, names) = (candidate.declaration.value, StyleKey.frameKeys.map(\.key))
        var members: [StyleValue] = []
        switch value.kind {
        case .operation(.object(names)): members = value.operands
        case .constant(.object(let fields)): members = names.compactMap { fields[$0].map { StyleValue(.constant($0)) } }
        case .plugin: members = names.map { StyleValue(.operation(.member($0)), [value]) }
        default: break
        }
        guard members.count == names.count else {
            let fault = value.mismatch(expected: "rect(x, y, width, height)")
            compilation.report(.fault(fault, in: "frame", at: candidate.declaration.position))
            return []
        }
        return zip(names, members).map {
            var part = candidate
            (part.declaration.name, part.declaration.value) = ($0, $1)
            return part
        }
    }

    /// Takes the view's own attribute for a key away, and gives those that stand in its place.
    private func settle(
        _ key: StyleKey, among rivals: [Candidate], on view: inout ViewDraft, frame: inout Set<FrameAttribute>
    )
        -> [ViewDraft.Attribute]
    {
        let viewClass = view.viewClass
        let own = view.attributes.firstIndex { key.isSet(by: $0.name, on: viewClass) }.map {
            view.attributes.remove(at: $0)
        }
        let isOverruled = rivals[0].declaration.isImportant && rivals[0].declaration.test == nil
        var (use, isCrowdedOut) = (ViewDraft.Attribute.Use.ordinary, false)
        switch key {
        case .custom: if own == nil { use = .customKey }
        case .frame(let attribute): isCrowdedOut = own == nil && attribute.displaces(anyOf: frame)
        case .property(let name, let type):
            let whole = viewClass.property(name)?.member?.whole
            isCrowdedOut = own == nil && view.attributes.contains { $0.name == whole }
            if isOverruled, case .structure = type { view.attributes.removeAll { $0.name.hasPrefix(name + ".") } }
        }
        func outcome(_ declaration: Declaration) -> Outcome {
            declaration.isImportant || own == nil && !isCrowdedOut ? .wins : .yields(to: own?.origin)
        }
        guard let origin = origin(of: key, among: rivals, else: own?.origin, outcome) else { return [] }
        if case .frame(let attribute) = key, own == nil {
            frame.insert(attribute)
            let tests = rivals.filter { if case .wins = outcome($0.declaration) { true } else { false } }.map(
                \.declaration.test)
            use = .styledFrame(when: tests.contains(nil) ? nil : .any(tests.compactMap { $0 }))
        }
        let name = isOverruled ? key.name : own?.name ?? key.name

        // A font that follows the frame must not also decide it.
        guard case .property(_, .font) = key, rivals.contains(where: \.declaration.value.hasPercentage) else {
            return [.init(name: name, origin: origin, use: use)]
        }
        let fixed = rivals.filter { !$0.declaration.value.hasPercentage }
        let measured = self.origin(of: key, among: fixed, else: own?.origin, outcome)
        return [.init(name: name, origin: origin, use: .afterLayout)]
            + (measured.map { [.init(name: name, origin: $0, use: .layoutOnly)] } ?? [])
    }

    private enum Outcome {
        case wins
        case yields(to: AttributeOrigin?)
    }

    /// The first of the rivals that applies, as its outcome has it.
    private func origin(
        of key: StyleKey, among rivals: [Candidate], else fallback: AttributeOrigin? = nil,
        _ outcome: (Declaration) -> Outcome
    ) -> AttributeOrigin? {
        var choices: [(condition: Guard, origin: AttributeOrigin)] = []
        var (fallback, isEverSet) = (fallback, fallback != nil)
        for rival in rivals {
            var origin = AttributeOrigin.styled(
                formula(of: rival.declaration, for: key), selector: rival.selector, from: rival.declaration.position)
            switch outcome(rival.declaration) {
            case .wins: isEverSet = true
            case .yields(.guarded(let own, nil)?): origin = .guarded(own, else: origin)
            case .yields(let own): origin = own ?? .guarded([], else: nil)
            }
            if let test = rival.declaration.test { choices.append((test, origin)) } else { fallback = origin }
        }
        return !isEverSet ? nil : choices.isEmpty ? fallback : .guarded(choices, else: fallback)
    }

    private func formula(of declaration: Declaration, for key: StyleKey) -> Formula {
        let value = declaration.value
        var (type, whole) = (ValueType.any, Self.shorterSide)
        switch key {
        case .frame(let attribute): (type, whole) = (.points, [.metric(.container(attribute.axis), of: [.parent])])
        case .property(_, let own): type = own
        case .custom: break
        }
        var isMismatch = false
        switch (type, value.kind) {
        case (.number(let number), .word(let word)):
            if let named = number.constants[word] { return Formula([.constant(.number(named))]) }
        case (.enumeration, .word(let word)), (.string, .word(let word)): return Formula([.constant(.string(word))])
        case (.image, .word("none")): return Formula([.constant(.null)])
        // Expressions convert between these, which in a stylesheet would hide a slip.
        case (.number, .constant(.boolean)), (.boolean, .percent), (.string, .font): isMismatch = true
        case (.boolean, .constant(.number(let number))): isMismatch = number != 0 && number != 1
        case (.string, .constant(.string)), (.string, .constant(.number)): break
        case (.string, .constant): isMismatch = true
        default: break
        }
        if isMismatch {
            let fault = value.mismatch(expected: "a value of type \(type.name)")
            compilation.report(.fault(fault, in: key.name, at: declaration.position))
        }
        return value.formula(percentOf: whole)
    }
}
