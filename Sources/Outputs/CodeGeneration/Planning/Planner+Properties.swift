import Expressions
import SourceText
import Templates

/// Which of a view's properties are set, and in what order.
extension Planner {
    /// What says something to Framewright, or has been dealt with where the view is installed.
    private static let unwritten: Set<String> = ["outlet", "trait", "reuseIdentifier", "ignoreMargins", "checkIgnore"]
    static let limaMargins = ["margin"] + Setting.edgeMargins.map { "\($0)" }

    func setProperties(of node: Int) throws(Diagnostic) {
        let shape = scope.shape(node)
        var wholes: Set<String> = []
        if template.conditions[node] != nil { emit(.assign(scope.view(node)["isHidden"], try presence(of: node))) }
        if shape.targets.contains(where: { $0.name.hasPrefix("configuration.") }), shape.viewClass.kind == .button,
            !shape.targets.contains(where: { $0.name == "configuration" })
        {
            emit(
                .assign(
                    scope.view(node)["configuration"],
                    Code(".plain()", "[UIButtonConfiguration plainButtonConfiguration]")))
        }
        try setLimaMargins(of: node)
        try makeSystemItems(of: node)
        // A font or a colour that came after attributed text would replace the text's own.
        let targets = shape.targets.enumerated()
        let ordered = targets.filter { $1.type != .attributedText } + targets.filter { $1.type == .attributedText }
        for (ordinal, target) in ordered where target.role == .property {
            guard !Self.unwritten.contains(target.name), consumed[node]?.contains(target.name) != true,
                target.name != "isHidden" || template.conditions[node] == nil,
                !target.name.hasPrefix("contentSize") || scope.kind(node) != .scrollView
            else { continue }
            try attempt(at: scope.binding(ordinal, of: node).origin.position) { () throws(Diagnostic) in
                let property = shape.viewClass.property(target.name)
                guard property != nil || template.options.assumesUnknown else {
                    return try declareCustomKey(ordinal, of: node)
                }
                if template.semantics.restatesDefaults, scope.restatesDefault(ordinal, of: node) { return }
                guard let whole = property?.member?.whole else {
                    guard
                        !shape.targets.contains(where: {
                            shape.viewClass.property($0.name)?.member?.whole == target.name
                        })
                    else { return }
                    if target.type == .selector, hasTargetNote(node) { return }
                    if try setCompound(ordinal, of: node) { return }
                    let value = try translator.binding(ordinal, of: node)
                    return try set(target.name, of: scope.object(node), shape.viewClass, to: value)
                }
                guard wholes.insert(whole).inserted else { return }
                try set(whole, of: scope.object(node), shape.viewClass, to: structure(whole, of: node))
            }
        }
    }

    /// A stylesheet's custom key is for the app to read, so it becomes a constant.
    private func declareCustomKey(_ ordinal: Int, of node: Int) throws(Diagnostic) {
        let (key, value) = (scope.shape(node).targets[ordinal].name, try translator.binding(ordinal, of: node))
        guard value.code.stage == .setUp, value.code != .null, scope.part == nil else {
            throw .inexpressible("the custom key \(quoted(key)), which is no constant", advice: "set it in the app")
        }
        result.constants.append(
            .init(name: scope.newName("\(scope.names[node] ?? "") \(key)", noun: "Value"), holding: value))
    }

    /// Lima's margins are UIKit's, under names that only its initializers all have.
    private func setLimaMargins(of node: Int) throws(Diagnostic) {
        let shape = scope.shape(node)
        let ordinals = Self.limaMargins.map { name in shape.targets.firstIndex { $0.name == name } }
        guard shape.viewClass.property("margin") != nil, !shape.viewClass.isCustom || shape.viewClass.limaRole != nil,
            ordinals.contains(where: { $0 != nil }), consumed[node, default: []].isDisjoint(with: Self.limaMargins)
        else { return }
        consumed[node, default: []].formUnion(Self.limaMargins)
        let edges = try zip(["top", "leading", "bottom", "trailing"], ordinals.dropFirst()).map {
            edge, own throws(Diagnostic) in
            guard let ordinal = own ?? ordinals[0] else { return (edge, Code.zero) }
            return (edge, try translator.binding(ordinal, of: node).code)
        }
        emit(.assign(scope.view(node)["directionalLayoutMargins"], .structure("NSDirectionalEdgeInsets", edges)))
    }

    private func presence(of node: Int) throws(Diagnostic) -> Code {
        let hidden = try translator.setting(.isHidden, of: node, as: .boolean) ?? .boolean(false)
        return try hidden.applying(.or, translator.test(template.conditions[node] ?? .all([])).negated)
    }

    private func hasTargetNote(_ node: Int) -> Bool {
        template.codeNotes[node]?.contains { if case .target = $0 { true } else { false } } == true
    }
}
