import Expressions
import SourceText

/// Reading a view's properties: what it states, what the engine works out, and the class's defaults.
extension TemplateBuilder {
    /// An operation whose operands are of the builder's own making, and so cannot be at fault.
    mutating func apply(_ operation: Operation, _ operands: [TermID]) -> TermID {
        (try? graph.apply(operation, to: operands, byteLimit: budget.limits.valueBytes)) ?? graph.invalid()
    }

    /// What a view's attributes say of a property: itself, the structure that it is part of, or its members.
    mutating func statedProperty(_ path: String, ofShape index: Int, at node: NodePath, except: Int? = nil) -> TermID? {
        for name in shapes[index].viewClass.spellings(of: path) {
            let own = binding(named: name, ofShape: index, at: node, except: except)
            if outlines[index].partlyStated.contains(name),
                let whole = structure(name, own, ofShape: index, at: node, except: except)
            {
                return whole
            }
            if let own { return own }
            if let member = shapes[index].viewClass.property(name)?.member,
                let whole = binding(named: member.whole, ofShape: index, at: node, except: except)
            {
                return apply(.convert(.points), [apply(.member(member.field ?? member.path), [whole])])
            }
            if let (ordinal, rest) = longestBinding(starting: name, ofShape: index), ordinal != except {
                let head = graph.add(.binding(ordinal, of: node), type: shapes[index].targets[ordinal].type)
                // An object's settable properties are not part of its value.
                if shapes[index].viewClass.property(name) == nil { return apply(.member(rest), [head]) }
            }
        }
        return nil
    }

    private mutating func binding(named name: String, ofShape index: Int, at node: NodePath, except: Int?) -> TermID? {
        guard let ordinal = outlines[index].ordinals[name], ordinal != except else { return nil }
        return graph.add(.binding(ordinal, of: node), type: shapes[index].targets[ordinal].type)
    }

    private func longestBinding(starting path: String, ofShape index: Int) -> (ordinal: Int, rest: String)? {
        for dot in path.utf8.indices.filter({ path.utf8[$0] == UInt8(ascii: ".") }).prefix(8).reversed() {
            guard let ordinal = outlines[index].ordinals[String(path[..<dot])] else { continue }
            return (ordinal, String(path[dot...].dropFirst()))
        }
        return nil
    }

    /// A structure with its stated members put in.
    private mutating func structure(
        _ name: String, _ whole: TermID?, ofShape index: Int, at node: NodePath, except: Int?
    ) -> TermID? {
        var (fields, operands): ([String], [TermID]) = ([], [])
        for (ordinal, target) in shapes[index].targets.enumerated() where ordinal != except && target.role == .property
        {
            guard let member = shapes[index].viewClass.property(target.name)?.member, member.whole == name else {
                continue
            }
            fields.append(member.field ?? member.path)
            operands.append(graph.add(.binding(ordinal, of: node), type: target.type))
        }
        guard !fields.isEmpty, let base = whole ?? defaultProperty(name, ofShape: index, at: node) else { return nil }
        return apply(.replacingMembers(fields), [base] + operands)
    }

    /// A property that a view does not state.
    mutating func defaultProperty(_ path: String, ofShape index: Int, at node: NodePath) -> TermID? {
        let viewClass = shapes[index].viewClass
        guard let property = viewClass.spellings(of: path).lazy.compactMap(viewClass.property).first else { return nil }
        let viewPath = ViewClass.viewPrefixes.first(where: path.hasPrefix).map {
            path.dropFirst($0.count)
        }
        if let computed = computedProperty(viewClass.isController ? viewPath.map(String.init) ?? path : path, at: node)
        {
            return computed
        }
        if viewClass.kind == .button, path == "titleLabel.font" { return buttonFont(ofShape: index, at: node) }
        guard let color = property.defaultColorName else { return graph.constant(property.defaultValue) }
        return apply(.convert(.color), [graph.constant(.string(color))])
    }

    /// A property whose value comes from layout.
    mutating func computedProperty(_ path: String, at node: NodePath) -> TermID? {
        let head = path.prefix(while: { $0 != "." })
        let members: [(name: String, term: TermID)]
        switch head {
        case "safeAreaInsets": members = Edge.allCases.map { ($0.rawValue, graph.metric(.safeArea($0), of: node)) }
        case "adjustedContentInset":
            members = Edge.allCases.map { ($0.rawValue, graph.metric(.adjustedContentInset($0), of: node)) }
        case "topLayoutGuide": members = [("length", graph.metric(.safeArea(.top), of: node))]
        case "bottomLayoutGuide": members = [("length", graph.metric(.safeArea(.bottom), of: node))]
        case "containerSize": members = size(Metric.container, of: node)
        case "contentSize": members = size(Metric.contentExtent, of: node)
        case "intrinsicContentSize": members = size(Metric.intrinsic, of: node)
        case "frame", "bounds":
            let origin = [FrameAttribute.left, .top].map {
                head == "frame" ? graph.frame($0, of: node) : graph.number(0)
            }
            members = [
                ("x", origin[0]), ("y", origin[1]),
                ("width", graph.frame(.width, of: node)), ("height", graph.frame(.height, of: node)),
            ]
        default: return nil
        }
        let rest = path.dropFirst(head.count + 1)
        if let member = members.first(where: {
            rest == $0.name || rest == "origin.\($0.name)" || rest == "size.\($0.name)"
        }) {
            return member.term
        }
        let whole = apply(.object(members.map(\.name)), members.map(\.term))
        return rest.isEmpty ? whole : apply(.member(String(rest)), [whole])
    }

    private mutating func size(_ metric: (Axis) -> Metric, of node: NodePath) -> [(name: String, term: TermID)] {
        [("width", graph.metric(metric(.horizontal), of: node)), ("height", graph.metric(metric(.vertical), of: node))]
    }

    /// A button's title is set in the body style if it has a configuration, and smaller if it is a system button.
    private mutating func buttonFont(ofShape index: Int, at node: NodePath) -> TermID {
        if outlines[index].ordinals.keys.contains(where: { $0.hasPrefix("configuration") }) {
            return apply(.font, [graph.constant(.string("body"))])
        }
        let sizes = compilation.catalog.metrics.button
        let custom = graph.constant(.font(Font(size: sizes.customFontSize)))
        guard let type = firstStated(["type", "buttonType"], ofShape: index, at: node) else { return custom }
        let isCustom = apply(.infix(.equal), [type, graph.constant(.string("custom"))])
        return graph.choose(isCustom, then: custom, else: graph.constant(.font(Font(size: sizes.systemFontSize))))
    }

    mutating func firstStated(_ paths: [String], ofShape index: Int, at node: NodePath = []) -> TermID? {
        for path in paths {
            if let term = statedProperty(path, ofShape: index, at: node) { return term }
        }
        return nil
    }

    mutating func lowerSettings(ofShape index: Int) {
        let (viewClass, kind) = (shapes[index].viewClass, shapes[index].laidOutClass.kind)
        let sources =
            Setting.everyView + Setting.sources(for: kind) + Setting.sources(for: viewClass.limaRole)
            + (viewClass.isController ? Setting.everyController : [])
        var settings: [Setting.Key: TermID] = [:]
        let dot = UInt8(ascii: ".")
        // Most settings are not stated, and their last words show that without a look at the catalogue.
        let words = Set(outlines[index].ordinals.keys.flatMap { $0.utf8.split(separator: dot).compactMap(String.init) })
        for (setting, paths) in sources {
            let mayBeStated = paths.contains { path in
                words.contains(path.utf8.lastIndex(of: dot).map { String(path[path.utf8.index(after: $0)...]) } ?? path)
            }
            guard mayBeStated || kind == .button && Self.buttonSettings.keys.contains(setting) else { continue }
            let suffixes = setting.members.isEmpty ? [""] : setting.members.map { "." + $0 }
            for (member, suffix) in suffixes.enumerated() {
                var term = firstStated(paths.map { $0 + suffix }, ofShape: index)
                if kind == .button { term = buttonSetting(setting, normally: term, ofShape: index) }
                settings[Setting.Key(setting: setting, member: member)] = term
            }
        }
        let scale = Setting.Key(setting: .minimumScaleFactor)
        if settings[scale] == nil, words.contains("minimumFontSize") {
            settings[scale] = scaleOfMinimumFontSize(font: settings[Setting.Key(setting: .font)], ofShape: index)
        }
        shapes[index].settings = settings
    }

    /// Older sources say how far a text may shrink as a font size, where layout needs a share of the font's own size.
    private mutating func scaleOfMinimumFontSize(font: TermID?, ofShape index: Int) -> TermID? {
        let paths = ["minimumFontSize", "titleLabel.minimumFontSize", "textLabel.minimumFontSize"]
        guard let minimum = firstStated(paths, ofShape: index) else { return nil }
        let size = apply(.member("pointSize"), [font ?? graph.constant(.font(.standard))])
        return graph.arithmetic(minimum, .divide, apply(.convert(.points), [size]))
    }

    /// The settings that a button may have without stating them, each with its names after the name of a state.
    private static let buttonSettings: [Setting: [String]] = [
        .font: [], .text: ["AttributedTitle", "Title"], .image: ["Image"], .backgroundImage: ["BackgroundImage"],
    ]

    /// What a button shows in the state that it is in.
    private mutating func buttonSetting(_ setting: Setting, normally normal: TermID?, ofShape index: Int) -> TermID? {
        if setting == .font { return normal ?? buttonFont(ofShape: index, at: []) }
        guard let names = Self.buttonSettings[setting] else { return normal }
        var term = normal
        for (state, flag) in [("highlighted", "isHighlighted"), ("selected", "isSelected"), ("disabled", "isEnabled")] {
            guard let shown = firstStated(names.map { state + $0 }, ofShape: index),
                let condition = statedProperty(flag, ofShape: index, at: [])
            else { continue }
            let isInState = state == "disabled" ? apply(.not, [condition]) : condition
            term = graph.choose(isInState, then: shown, else: term ?? graph.constant(.null))
        }
        return term
    }
}
