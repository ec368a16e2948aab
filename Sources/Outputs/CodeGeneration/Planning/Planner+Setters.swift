import Expressions
import SourceText
import Templates

/// How one property is set. Many of the catalogue's are not UIKit's own, and stand for a call.
extension Planner {
    private static let states = ["normal", "highlighted", "disabled", "selected", "focused"]
    private static let byState: [ViewKind: Set<String>] = [
        .button: ["title", "titleColor", "titleShadowColor", "image", "backgroundImage", "attributedTitle"],
        .control: [
            "thumbImage", "minimumTrackImage", "maximumTrackImage", "incrementImage", "decrementImage",
            "backgroundImage",
        ],
    ]
    /// What UIKit has as a `Float`.
    private static let floats: Set<String> = [
        "opacity", "shadowOpacity", "progress", "speed", "repeatCount", "minificationFilterBias",
    ]
    /// What stands for something that takes more than an assignment or one call.
    private static let unsupported: Set<String> = [
        "dividerImage", "titleFont", "titleColor", "titleVerticalPositionAdjustment", "barPosition", "systemItem",
        "isRefreshing", "isAnimating", "affineTransform", "focusGroupPriority",
        "videoExportPreset", "excludedActivityTypes", "accessibilityCustomActions", "accessibilityCustomRotors",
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

    func set(_ path: String, of object: Code, _ viewClass: ViewClass, to value: TypedCode) throws(Diagnostic) {
        guard Scope.isPath(path) else { throw .inexpressible("a property named \(quoted(path))") }
        // It has had no effect since iOS 7, and Swift does not have it.
        if path == "segmentedControlStyle", viewClass.kind == .segmentedControl { return }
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
            return titleAttribute(base == "titleFont" ? "font" : "foregroundColor", value, of: view, for: stateCode)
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
    func titleAttribute(_ key: String, _ value: TypedCode, of view: Code, for state: Code) -> Statement {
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
