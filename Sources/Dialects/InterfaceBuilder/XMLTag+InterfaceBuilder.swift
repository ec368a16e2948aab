import Documents
import Expressions

extension XMLTag {
    var id: String? { self["id"]?.value }

    func child(_ name: String) -> XMLTag? { children.first { $0.name == name } }
    func child(keyed key: String) -> XMLTag? { children.first { $0["key"]?.value == key } }
    func number(_ name: String) -> Double? {
        self[name].flatMap { Double($0.value) }.flatMap { $0.isFinite ? $0 : nil }
    }
    func isSet(_ name: String) -> Bool { self[name]?.value == "YES" }

    /// For a document that is not for iOS, the attribute that says so, and the system's name if it is a known one.
    var otherPlatform: (runtime: XMLAttribute, name: String?)? {
        guard let runtime = self["targetRuntime"], !runtime.value.hasPrefix("iOS") else { return nil }
        return (runtime, ["MacOSX.Cocoa": "macOS", "watchKit": "watchOS", "AppleTV": "tvOS"][runtime.value])
    }

    var savedFrame: Rect? {
        child(keyed: "frame").map {
            Rect(
                x: $0.number("x") ?? 0, y: $0.number("y") ?? 0, width: $0.number("width") ?? 0,
                height: $0.number("height") ?? 0)
        }
    }

    /// Whether a table cell has something at its trailing edge, beside its content view.
    var hasAccessory: Bool {
        self["accessoryType"]?.value ?? "none" != "none"
            || child("connections")?.children.contains { $0["property"]?.value == "accessoryView" } == true
    }

    /// A controller's view, or the element itself if it is a view.
    var rootView: XMLTag? {
        if name.hasSuffix("Controller") { return child(keyed: "view") }
        return child(keyed: "frame") != nil || self["contentMode"] != nil || ViewClasses.name(of: self) != nil
            ? self : nil
    }

    /// The elements of a view's children.
    var subviews: [XMLTag] {
        ["contentView", "tableHeaderView", "tableFooterView"].compactMap(child(keyed:))
            + (name == "tableView" ? [] : child("subviews")?.children ?? [])
    }
}
