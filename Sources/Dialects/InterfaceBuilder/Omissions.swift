import Documents
import Templates

/// What a view has that moves no frame, and so is not read. Generated code tells its reader of it.
enum Omissions {
    /// Each in words such as "a segue".
    static func of(_ element: XMLTag, as viewClass: ViewClass, isRoot: Bool) -> [String] {
        var omissions: [String] = []
        if !isRoot, let name = element["customClass"]?.value, name != viewClass.name {
            omissions.append("its class \(name)")
        }
        for child in element.children {
            switch child.name {
            case "accessibility": omissions.append("its accessibility settings")
            case "sections", "prototypes", "cells": omissions += child.children.isEmpty ? [] : ["its cells"]
            case "items": omissions.append("its items")
            case "contentConfiguration": omissions.append("its \(child.name)")
            // With an image, it becomes part of that image.
            case "preferredSymbolConfiguration" where element["image"] == nil && element.child(keyed: "image") == nil:
                omissions.append("its \(child.name)")
            case "connections": omissions += child.children.compactMap(omittedConnection)
            case "userDefinedRuntimeAttributes":
                omissions += child.children.compactMap { $0["keyPath"]?.value }
                    .filter { PropertyReader.property($0, prefix: "", of: viewClass) == nil }.map { "its \($0)" }
            default: break
            }
        }
        return omissions
    }

    private static func omittedConnection(_ connection: XMLTag) -> String? {
        switch (connection.name, connection["property"]?.value) {
        case ("segue", _): "a segue"
        case ("outletCollection", "gestureRecognizers"): "a gesture recognizer"
        case ("outlet", "delegate"): "its delegate"
        case ("outlet", "dataSource"): "its dataSource"
        default: nil
        }
    }
}
