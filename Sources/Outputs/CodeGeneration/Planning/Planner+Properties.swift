import Expressions
import SourceText
import Templates

/// Setting properties. Many of the catalogue's are not UIKit's own, and stand for a call.
extension Planner {
    private static let states = ["normal", "highlighted", "disabled", "selected", "focused"]
    private static let byState: [ViewKind: Set<String>] = [
        .button: ["title", "titleColor", "titleShadowColor", "image", "backgroundImage", "attributedTitle"],
        .control: [
            "thumbImage", "minimumTrackImage", "maximumTrackImage", "incrementImage", "decrementImage",
            "backgroundImage",
        ],
    ]
    /// What says something to Framewright, or has been dealt with where the view is installed.
    private static let unwritten: Set<String> = ["outlet", "trait", "reuseIdentifier", "ignoreMargins", "checkIgnore"]
    /// What UIKit has as a `Float`.
    private static let floats: Set<String> = [
        "opacity", "shadowOpacity", "progress", "speed", "repeatCount", "minificationFilterBias",
    ]
    /// What stands for something that takes more than an assignment or one call.
    private static let unsupported: Set<String> = [
        "dividerImage", "titleFont", "titleColor", "titleVerticalPositionAdjustment", "barPosition", "systemItem",
        "isRefreshing", "isAnimating", "affineTransform", "focusGroupPriority", "segmentedControlStyle",
        "videoExportPreset",
        "excludedActivityTypes", "accessibilityCustomActions", "accessibilityCustomRotors",
        "accessibilityHeaderElements",
        "accessibilityDragSourceDescriptors", "accessibilityDropPointDescriptors", "inputViewStyle", "baseURL",
        "htmlString", "request", "navigationBarClass", "toolbarClass", "navigationOrientation", "spineLocation",
        "transitionStyle", "contentPositionAdjustment", "anyContentPositionAdjustment",
        "aloneContentPositionAdjustment", "leftContentPositionAdjustment", "centerContentPositionAdjustment",
        "rightContentPositionAdjustment", "backgroundConfiguration",
    ]
    /// What one class takes only in its initializer, or has only as a method.
    private static let unsupportedByClass = [
        "UIAlertController": "preferredStyle", "UISplitViewController": "style", "UIToolbar": "shadowImage",
        "UINavigationController": "toolbar.shadowImage", "WKWebView": "configuration",
    ]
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
                if template.followsInterfaceBuilder, scope.restatesDefault(ordinal, of: node) { return }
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

    /// A structure whose members are stated one by one. Objective-C can assign only the whole.
    private func structure(_ whole: String, of node: Int) throws(Diagnostic) -> TypedCode {
        let shape = scope.shape(node)
        guard let property = shape.viewClass.property(whole), case .structure(let type) = property.type,
            case .object(let defaults) = property.defaultValue
        else { throw .inexpressible("the members of \(quoted(whole))") }
        var fields = type.fields.map { (name: $0.name, code: Code.number(defaults[$0.name]?.numberValue ?? 0)) }
        if let ordinal = shape.targets.firstIndex(where: { $0.name == whole }) {
            let codes = try translator.binding(ordinal, of: node).code.operands
            guard codes.count == fields.count else {
                throw .inexpressible("a member of a \(quoted(whole)) that comes from state")
            }
            fields = zip(fields, codes).map { ($0.name, $1) }
        }
        var derived: [String: Code] = [:]
        for (ordinal, target) in shape.targets.enumerated() where target.role == .property {
            guard let member = shape.viewClass.property(target.name)?.member, member.whole == whole else { continue }
            let code = try translator.binding(ordinal, of: node).code
            if let index = fields.firstIndex(where: { $0.name == member.field }), !member.path.hasPrefix("scale") {
                fields[index].code = code
            } else {
                derived[member.path] = code
            }
        }
        var code = Code.structure(type.name, fields)
        if type.name == "CGAffineTransform", fields.map(\.code) == type.fields.map({ .number($0.defaultValue) }) {
            code = Code("CGAffineTransform.identity", "CGAffineTransformIdentity")
        }
        guard derived.isEmpty || type.name == "CGAffineTransform" else {
            throw .inexpressible("these members of \(quoted(whole))")
        }
        if let angle = derived["rotation"] {
            code = Code("$0.rotated(by: $1)", "CGAffineTransformRotate($0, $1)", code, angle)
        }
        if derived.keys.contains(where: { $0.hasPrefix("scale") }) {
            let both = derived["scale"] ?? .number(1)
            code = Code(
                "$0.scaledBy(x: $1, y: $2)", "CGAffineTransformScale($0, $1, $2)", code, derived["scale.x"] ?? both,
                derived["scale.y"] ?? both)
        }
        return TypedCode(code, property.type)
    }

    func set(_ path: String, of object: Code, _ viewClass: ViewClass, to value: TypedCode) throws(Diagnostic) {
        guard Scope.isPath(path) else { throw .inexpressible("a property named \(quoted(path))") }
        var parts = path.split(separator: ".").map(String.init)
        var (name, code, owner) = (parts.removeLast(), value.code, object)
        if case .reference? = viewClass.property(path)?.type, code != .null {
            throw .inexpressible("\(quoted(path)), which holds one of the app's objects", advice: "set it in the app")
        }
        if viewClass.property(path)?.type == .attributedText, value.type == .string {
            let plain = Namer.identifier(
                name.split(separator: name.hasPrefix("attributed") ? "attributed" : "Attributed").joined(separator: " ")
            )
            if viewClass.property((parts + [plain]).joined(separator: "."))?.type == .string {
                name = plain
            } else {
                code = Code(
                    "NSAttributedString(string: $0)", "[[NSAttributedString alloc] initWithString:$0]", value.unwrapped)
            }
        }
        if let priority = parts.last, priority.hasPrefix("content"), priority.hasSuffix("Priority") {
            let call = "set" + priority.capitalizingFirst
            let view = parts.dropLast().reduce(owner) { $0[$1] }
            let axis = Code.choice(name, of: "NSLayoutConstraint.Axis")
            return emit(.run(view.call("\(call)($0, for: $1)", "\(call):$0 forAxis:$1", .priority(code), axis)))
        }
        if parts.first == "configuration", viewClass.kind == .button {
            if value.type == .attributedText { code = Code("AttributedString($0)", "$0", code) }
            name = (parts.dropFirst() + [name]).joined(separator: ".")
            return emit(
                .run(
                    Code(
                        "$0.configuration?.\(name) = $1",
                        "({ UIButtonConfiguration *changed = $0.configuration; changed.\(name) = $1; $0.configuration = changed; })",
                        owner, code)))
        }
        for name in parts { owner = part(name, of: owner, in: viewClass) }
        if parts.isEmpty, let call = try call(for: name, of: owner, viewClass, value) { return emit(call) }
        guard viewClass.isCustom || !(parts + [name]).contains(where: Self.unsupported.contains),
            Self.unsupportedByClass[viewClass.name].map(path.hasPrefix) != true,
            !path.hasSuffix("Label.minimumFontSize")
        else {
            throw .inexpressible(quoted(path), advice: "set it in the app")
        }
        if parts.last == "layer", value.type == .color || value.type == .image, code != .null {
            code = (value.isOptional ? Code.optional(code) : code)[value.type == .color ? "cgColor" : "cgImage"]
            if value.type == .image { code = Code("$0", "(__bridge id)$0", code) }
        }
        if value.type == .selector { code = .function("NSSelectorFromString", [code]) }
        if name == "contentOffset", code.stage != .setUp, scope.part == nil { return scroll(owner, to: code) }
        let isFloat = Self.floats.contains(name) || viewClass.name == "UISlider" && name.lowercased().hasSuffix("value")
        if isFloat, !code.isUntyped { code = Code("Float($0)", "$0", code) }
        // Swift has only the layer's name for it.
        if name == "contentStretch" { (owner, name) = (owner["layer"], "contentsCenter") }
        if viewClass.kind == .textView, path == "lineBreakMode" { owner = owner["textContainer"] }
        if viewClass.kind == .activityIndicator, path == "style" || path == "activityIndicatorViewStyle" {
            return emit(.assign(Code("$0.style", "$0.activityIndicatorViewStyle", owner), code))
        }
        if ["weight", "anchor", "isDisplayable"].contains(path), !viewClass.isCustom { result.modules.insert("Lima") }
        if name == "decelerationRate" { code = Code("UIScrollView.DecelerationRate(rawValue: $0)", "$0", code) }
        if !viewClass.isCustom || viewClass.limaRole != nil,
            ["alignToBaseline", "alignToGrid", "fitToWidth", "fitToHeight"].contains(name)
        {
            name = "is" + name.capitalizingFirst
        }
        emit(.assign(owner[name], code))
    }

    /// Scrolls a view only when the offset that the source asks for changes, so that the user can scroll it too.
    private func scroll(_ view: Code, to offset: Code) {
        let name = scope.newName("requested offset", noun: "Offset")
        result.variables.append(
            .init(
                name: name, type: "CGPoint", value: Code("CGPoint.zero", "CGPointZero"), isPrivate: true,
                isObject: false))
        let wanted = offset.stage == .layout ? translator.declare(offset, as: "offset", type: "CGPoint") : offset
        let differs = Code("$0 != $1", "!CGPointEqualToPoint($0, $1)", .own(name), wanted)
        emit(.when(differs, [.assign(.own(name), wanted), .assign(view["contentOffset"], wanted)]))
    }

    private func call(for name: String, of view: Code, _ viewClass: ViewClass, _ value: TypedCode) throws(Diagnostic)
        -> Statement?
    {
        if value.type == .selector {
            if case .string(let action) = value.code {
                result.wiring.append(try target(.null, action: action, events: [name], of: view))
                return .gap
            }
            return try retarget(view, to: value.code, for: name)
        }
        if name == "isAnimating", viewClass.kind == .activityIndicator || viewClass.kind == .imageView {
            let (start, stop) = (
                view.call("startAnimating()", "startAnimating"), view.call("stopAnimating()", "stopAnimating")
            )
            return .run(value.code.choosing(start, else: stop))
        }
        let state = Self.states.first(where: name.hasPrefix)
        var base = Namer.identifier(String(name.dropFirst(state?.count ?? 0)))
        if base == "attributedTitle", value.type == .string { base = "title" }
        let stateCode = Code.choice(state ?? "normal", of: "UIControl.State")
        if viewClass.kind == .segmentedControl, base == "titleFont" || base == "titleColor" {
            return titleAttributes(
                [base == "titleFont" ? ("font", value) : ("foregroundColor", value)], of: view, for: stateCode)
        }
        guard Self.byState[viewClass.kind]?.contains(base) == true else {
            let needsMetrics = [.segmentedControl, .navigationBar, .toolbar].contains(viewClass.kind)
            if needsMetrics, base == "backgroundImage" {
                throw .inexpressible(quoted(name), advice: "set it in the app")
            }
            return nil
        }
        let call = "set" + base.capitalizingFirst
        return .run(view.call("\(call)($0, for: $1)", "\(call):$0 forState:$1", value.code, stateCode))
    }

    /// Adds to the attributes that a segmented control has for a state.
    private func titleAttributes(_ attributes: [(key: String, value: TypedCode)], of view: Code, for state: Code)
        -> Statement?
    {
        guard let (key, value) = attributes.first else { return nil }
        let swift =
            "$0.setTitleTextAttributes(($0.titleTextAttributes(for: $2) ?? [:]).merging([.\(key): $1 as Any], uniquingKeysWith: { _, new in new }), for: $2)"
        let objectiveC =
            "({ NSMutableDictionary *changed = [NSMutableDictionary dictionaryWithDictionary:[$0 titleTextAttributesForState:$2] ?: @{}]; "
            + "[changed setValue:$1 forKey:NS\(key.capitalizingFirst)AttributeName]; [$0 setTitleTextAttributes:changed forState:$2]; })"
        return .run(Code(swift, objectiveC, view, value.code, state))
    }

    func target(_ target: Code, action: String, events: [String], of control: Code) throws(Diagnostic) -> Statement {
        guard !action.isEmpty, !action.contains("."),
            action.split(separator: ":").allSatisfy({ Scope.isPath(String($0)) })
        else {
            throw .inexpressible("the action \(quoted(action)), which is no selector")
        }
        let selector = Code("NSSelectorFromString($0)", "@selector(\(action))", .string(action))
        return .run(
            control.call(
                "addTarget($0, action: $1, for: $2)", "addTarget:$0 action:$1 forControlEvents:$2", target, selector,
                .options(events, of: "UIControl.Event")))
    }
}

extension Code {
    static func priority(_ code: Code) -> Code {
        let names: [Code: String] = [
            .number(1000): "required", .number(750): "defaultHigh", .number(250): "defaultLow",
        ]
        if let name = names[code] { return .choice(name, of: "UILayoutPriority") }
        return Code(code.isUntyped ? "UILayoutPriority($0)" : "UILayoutPriority(Float($0))", "$0", code)
    }
}
