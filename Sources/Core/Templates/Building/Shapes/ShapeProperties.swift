import Expressions
import SourceText

/// Gives the terms that read a property of a view of one shape. `at` is the way to that view from the one that reads it.
final class ShapeProperties {
    private let viewClass: ViewClass
    private let targets: AttributeTargets
    private let terms: TermBuilder
    private let catalog: Catalog

    init(of viewClass: ViewClass, targets: AttributeTargets, terms: TermBuilder, catalog: Catalog) {
        self.viewClass = viewClass
        self.targets = targets
        self.terms = terms
        self.catalog = catalog
    }

    /// The names of the properties that the view states.
    var statedNames: some Collection<String> { targets.ordinals.keys }

    /// What a view's attributes say of a property: itself, the structure that it is part of, or its members.
    func stated(_ path: String, at node: NodePath = [], except: Int? = nil) -> TermID? {
        for name in viewClass.spellings(of: path) {
            let own = binding(named: name, at: node, except: except)
            if targets.partlyStated.contains(name),
                let whole = structure(name, own, at: node, except: except)
            {
                return whole
            }
            if let own { return own }
            if let member = viewClass.property(name)?.member,
                let whole = binding(named: member.whole, at: node, except: except)
            {
                return terms.apply(.convert(.points), [terms.apply(.member(member.field ?? member.path), [whole])])
            }
            if let (ordinal, rest) = longestBinding(starting: name), ordinal != except {
                let head = terms.binding(ordinal, of: node, type: targets.all[ordinal].type)
                // An object's settable properties are not part of its value.
                if viewClass.property(name) == nil { return terms.apply(.member(rest), [head]) }
            }
        }
        return nil
    }

    private func binding(named name: String, at node: NodePath, except: Int?) -> TermID? {
        guard let ordinal = targets.ordinals[name], ordinal != except else { return nil }
        return terms.binding(ordinal, of: node, type: targets.all[ordinal].type)
    }

    private func longestBinding(starting path: String) -> (ordinal: Int, rest: String)? {
        for dot in path.utf8.indices.filter({ path.utf8[$0] == UInt8(ascii: ".") }).prefix(8).reversed() {
            guard let ordinal = targets.ordinals[String(path[..<dot])] else { continue }
            return (ordinal, String(path[dot...].dropFirst()))
        }
        return nil
    }

    /// A structure with its stated members put in.
    private func structure(
        _ name: String, _ whole: TermID?, at node: NodePath, except: Int?
    ) -> TermID? {
        var (fields, operands): ([String], [TermID]) = ([], [])
        for (ordinal, target) in targets.all.enumerated() where ordinal != except && target.role == .property {
            guard let member = viewClass.property(target.name)?.member, member.whole == name else {
                continue
            }
            fields.append(member.field ?? member.path)
            operands.append(terms.binding(ordinal, of: node, type: target.type))
        }
        guard !fields.isEmpty, let base = whole ?? unstated(name, at: node) else { return nil }
        return terms.apply(.replacingMembers(fields), [base] + operands)
    }

    /// The value of a property that a view does not state: what layout works out, or else the default of its class.
    func unstated(_ path: String, at node: NodePath = []) -> TermID? {
        guard let property = viewClass.spellings(of: path).lazy.compactMap(viewClass.property).first else { return nil }
        let viewPath = ViewClass.viewPrefixes.first(where: path.hasPrefix).map {
            path.dropFirst($0.count)
        }
        if let computed = terms.computedProperty(
            viewClass.isController ? viewPath.map(String.init) ?? path : path, at: node)
        {
            return computed
        }
        if viewClass.kind == .button, path == "titleLabel.font" { return buttonFont(at: node) }
        guard let color = property.defaultColorName else { return terms.constant(property.defaultValue) }
        return terms.apply(.convert(.color), [terms.constant(.string(color))])
    }

    /// A button's title is set in a text style if it has a configuration, and smaller if it is a system button.
    func buttonFont(at node: NodePath = []) -> TermID {
        if targets.ordinals.keys.contains(where: { $0.hasPrefix("configuration") }) {
            return configuredButtonFont(at: node)
        }
        let sizes = catalog.metrics.button
        let custom = terms.constant(.font(Font(size: sizes.customFontSize)))
        guard let type = firstStated(["type", "buttonType"], at: node) else { return custom }
        let isCustom = terms.apply(.infix(.equal), [type, terms.constant(.string("custom"))])
        return terms.choose(isCustom, then: custom, else: terms.constant(.font(Font(size: sizes.systemFontSize))))
    }

    private func configuredButtonFont(at node: NodePath) -> TermID {
        let presets = catalog.metrics.configuredButton
        func font(forSize name: String?) -> TermID {
            terms.apply(.font, [terms.constant(.string(presets.preset(forSize: name).textStyle))])
        }
        guard let size = stated("configuration.buttonSize", at: node) else { return font(forSize: nil) }
        return presets.otherSizeNames.reduce(font(forSize: nil)) { others, name in
            let isSize = terms.apply(.infix(.equal), [size, terms.constant(.string(name))])
            return terms.choose(isSize, then: font(forSize: name), else: others)
        }
    }

    func firstStated(_ paths: [String], at node: NodePath = []) -> TermID? {
        for path in paths {
            if let term = stated(path, at: node) { return term }
        }
        return nil
    }
}
