import Expressions
import SourceText
import Templates

/// Gives one property a value. Many of the catalogue's properties are not UIKit's own, and stand for a call.
enum SetterEmitter {
    private static let states: [String] = ["normal", "highlighted", "disabled", "selected", "focused"]
    /// What a control has once for each state.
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
        "isRefreshing", "isAnimating", "affineTransform", "focusGroupPriority", "videoExportPreset",
        "excludedActivityTypes", "accessibilityCustomActions", "accessibilityCustomRotors",
        "accessibilityHeaderElements", "accessibilityDragSourceDescriptors", "accessibilityDropPointDescriptors",
        "inputViewStyle", "baseURL", "htmlString", "request", "navigationBarClass", "toolbarClass",
        "navigationOrientation", "spineLocation", "transitionStyle", "contentPositionAdjustment",
        "anyContentPositionAdjustment", "aloneContentPositionAdjustment", "leftContentPositionAdjustment",
        "centerContentPositionAdjustment", "rightContentPositionAdjustment", "backgroundConfiguration",
    ]
    /// What one class takes only in its initializer, or has only as a method.
    private static let unsupportedByClass: [String: String] = [
        "UIAlertController": "preferredStyle", "UISplitViewController": "style", "UIToolbar": "shadowImage",
        "UINavigationController": "toolbar.shadowImage", "WKWebView": "configuration",
    ]

    static func set(_ path: String, of node: Int, to value: TypedCode, in context: inout EmitterContext)
        throws(Diagnostic) -> [Contribution]
    {
        try set(path, of: context.views.object(node), context.tree.shape(node).viewClass, to: value, in: &context)
    }

    static func set(
        _ path: String, of object: Code, _ viewClass: ViewClass, to value: TypedCode, in context: inout EmitterContext
    ) throws(Diagnostic) -> [Contribution] {
        try set(path, of: object, viewClass, to: value) { view, offset in
            context.home.isOwnClass ? scroll(view, to: offset, in: &context) : nil
        }
    }

    /// - Parameter scrolling: Gives the code for a content offset that changes, where an assignment will not do.
    static func set(
        _ path: String, of object: Code, _ viewClass: ViewClass, to value: TypedCode,
        scrolling: (_ view: Code, _ offset: Code) -> [Contribution]?
    ) throws(Diagnostic) -> [Contribution] {
        guard path.isIdentifierPath else { throw .inexpressible("a property named \(quoted(path))") }
        // It has had no effect since iOS 7, and Swift does not have it.
        if path == "segmentedControlStyle", viewClass.kind == .segmentedControl { return [] }
        if case .reference? = viewClass.property(path)?.type, value.code != .null {
            throw .inexpressible("\(quoted(path)), which holds one of the app's objects", advice: "set it in the app")
        }
        let setter = Setter(path, of: viewClass, to: value)
        if let call = setter.priorityCall(on: object) ?? setter.configurationChange(on: object) { return [.run(call)] }
        if setter.parts.isEmpty, let contributions = try call(for: setter, on: object) { return contributions }
        guard viewClass.isCustom || !(setter.parts + [setter.name]).contains(where: unsupported.contains),
            unsupportedByClass[viewClass.name].map(path.hasPrefix) != true, !path.hasSuffix("Label.minimumFontSize")
        else { throw .leftToApp(path) }

        var (owner, contributions) = ViewParts.reach(setter.parts, from: object, of: viewClass)
        let code = assignedValue(of: setter)
        if setter.name == "contentOffset", code.stage != .setUp, let change = scrolling(owner, code) {
            return contributions + change
        }
        if ["weight", "anchor", "isDisplayable"].contains(path), !viewClass.isCustom {
            contributions.append(.module("Lima"))
        }
        if viewClass.kind == .textView, path == "lineBreakMode" { owner = owner["textContainer"] }
        return contributions + [.assign(assignedProperty(of: setter, on: owner), code)]
    }

    /// The value in the type that UIKit's property has.
    private static func assignedValue(of setter: Setter) -> Code {
        let (name, value, code) = (setter.name, setter.value, setter.code)
        if setter.parts.last == "layer", code != .null {
            let object = value.isOptional ? Code.optional(code) : code
            if value.type == .color { return object["cgColor"] }
            if value.type == .image { return Code("$0", "(__bridge id)$0", object["cgImage"]) }
        }
        if value.type == .selector { return .function("NSSelectorFromString", [code]) }
        if name == "decelerationRate" { return Code("UIScrollView.DecelerationRate(rawValue: $0)", "$0", code) }
        let isFloat =
            floats.contains(name) || setter.viewClass.name == "UISlider" && name.lowercased().hasSuffix("value")
        return isFloat && !code.isUntyped ? Code("Float($0)", "$0", code) : code
    }

    /// The property under the name that UIKit or Lima has for it today.
    private static func assignedProperty(of setter: Setter, on owner: Code) -> Code {
        let viewClass = setter.viewClass
        switch setter.name {
        case "contentStretch": return owner["layer"]["contentsCenter"]
        case "style", "activityIndicatorViewStyle":
            guard viewClass.kind == .activityIndicator, setter.parts.isEmpty else { break }
            return Code("$0.style", "$0.activityIndicatorViewStyle", owner)
        case "alignToBaseline", "alignToGrid", "fitToWidth", "fitToHeight":
            if !viewClass.isCustom || viewClass.limaRole != nil { return owner["is" + setter.name.capitalizingFirst] }
        default: break
        }
        return owner[setter.name]
    }

    /// Scrolls a view only when the offset that the source asks for changes, so that the user can scroll it too.
    private static func scroll(_ view: Code, to offset: Code, in context: inout EmitterContext) -> [Contribution] {
        let name = context.newName("requested offset", noun: "Offset")
        let zero = Code("CGPoint.zero", "CGPointZero")
        let wanted = offset.stage == .layout ? context.local(offset, named: "offset", type: "CGPoint") : offset
        let differs = Code("$0 != $1", "!CGPointEqualToPoint($0, $1)", .own(name), wanted)
        return [
            .variable(.init(name: name, type: "CGPoint", value: zero, isPrivate: true, isObject: false)),
            .earliest(.when(differs, [.assign(.own(name), wanted), .assign(view["contentOffset"], wanted)])),
        ]
    }

    /// The call that one of the view's own properties stands for; `nil` if it can be assigned.
    private static func call(for setter: Setter, on view: Code) throws(Diagnostic) -> [Contribution]? {
        let (name, value, kind) = (setter.name, setter.value, setter.viewClass.kind)
        if value.type == .selector {
            guard case .string(let action) = value.code else {
                return [try ConnectionEmitter.changingAction(value.code, event: name, of: view)]
            }
            return [try ConnectionEmitter.action(action, events: [name], of: view), .earliest(.gap)]
        }
        if name == "isAnimating", kind == .activityIndicator || kind == .imageView {
            let start = view.call("startAnimating()", "startAnimating")
            return [.run(value.code.choosing(start, else: view.call("stopAnimating()", "stopAnimating")))]
        }
        let prefix = states.first(where: name.hasPrefix)
        var base = Namer.identifier(String(name.dropFirst(prefix?.count ?? 0)))
        if base == "attributedTitle", value.type == .string { base = "title" }
        let state = Code.choice(prefix ?? "normal", of: "UIControl.State")
        if kind == .segmentedControl, base == "titleFont" || base == "titleColor" {
            let key = base == "titleFont" ? "font" : "foregroundColor"
            return [CallEmitter.titleAttribute(key, value.code, of: view, for: state)]
        }
        guard byState[kind]?.contains(base) == true else {
            let needsBarMetrics = [.segmentedControl, .navigationBar, .toolbar].contains(kind)
            if needsBarMetrics, base == "backgroundImage" { throw .leftToApp(name) }
            return nil
        }
        let call = "set" + base.capitalizingFirst
        return [.run(view.call("\(call)($0, for: $1)", "\(call):$0 forState:$1", value.code, state))]
    }
}

/// A property's path, taken apart, with its value.
private struct Setter {
    let viewClass: ViewClass
    /// The way from the view to the property's owner: `layer` in `layer.borderColor`.
    let parts: [String]
    let name: String
    let value: TypedCode
    /// The value's code, as attributed text where the property takes nothing else.
    let code: Code

    init(_ path: String, of viewClass: ViewClass, to value: TypedCode) {
        var parts = path.split(separator: ".").map(String.init)
        var (name, code) = (parts.removeLast(), value.code)
        if viewClass.property(path)?.type == .attributedText, value.type == .string {
            // A plain string goes to `text` rather than `attributedText`, where there is such a property.
            let word = name.hasPrefix("attributed") ? "attributed" : "Attributed"
            let plain = Namer.identifier(name.split(separator: word).joined(separator: " "))
            if viewClass.property((parts + [plain]).joined(separator: "."))?.type == .string {
                name = plain
            } else {
                code = Code(
                    "NSAttributedString(string: $0)", "[[NSAttributedString alloc] initWithString:$0]", value.unwrapped)
            }
        }
        self.viewClass = viewClass
        self.parts = parts
        self.name = name
        self.value = value
        self.code = code
    }

    /// The call for a path such as `contentHuggingPriority.vertical`.
    func priorityCall(on object: Code) -> Code? {
        guard let priority = parts.last, priority.hasPrefix("content"), priority.hasSuffix("Priority") else {
            return nil
        }
        let (call, view) = ("set" + priority.capitalizingFirst, parts.dropLast().reduce(object) { $0[$1] })
        let axis = Code.choice(name, of: "NSLayoutConstraint.Axis")
        return view.call("\(call)($0, for: $1)", "\(call):$0 forAxis:$1", .priority(code), axis)
    }

    /// A button hands out a copy of its configuration, which Objective-C must assign back.
    func configurationChange(on button: Code) -> Code? {
        guard parts.first == "configuration", viewClass.kind == .button else { return nil }
        let member = (parts.dropFirst() + [name]).joined(separator: ".")
        return Code(
            "$0.configuration?.\(member) = $1",
            "({ UIButtonConfiguration *changed = $0.configuration; changed.\(member) = $1; $0.configuration = changed; })",
            button, value.type == .attributedText ? Code("AttributedString($0)", "$0", code) : code)
    }
}

extension Diagnostic {
    static func leftToApp(_ property: String) -> Diagnostic {
        .inexpressible(quoted(property), advice: "set it in the app")
    }
}
