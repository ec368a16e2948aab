import Documents
import Expressions
import Templates

extension SceneConnections {
    /// - Parameters:
    ///   - scene: A controller, a top-level view or a cell.
    ///   - embedded: The controllers whose views it shows.
    init(of scene: XMLTag, embedding embedded: [XMLTag], in document: XMLTag) {
        self.init()
        // Only a XIB has its objects at the top, and among them the one that stands for whoever loads it.
        let filesOwner = document.child("objects")?.children.first {
            $0["placeholderIdentifier"]?.value == "IBFilesOwner" && $0["customClass"] != nil
        }
        // In a storyboard, a view that is docked beside a controller belongs to it.
        let neighbours = document.child("scenes")?.children.lazy.compactMap { $0.child("objects")?.children }.first {
            $0.contains { $0 === scene }
        }
        let controller =
            scene.name.hasSuffix("Controller") ? nil : neighbours?.first { $0.name.hasSuffix("Controller") }
        owner = scene.name.hasSuffix("Controller") ? scene.id : (filesOwner ?? controller ?? scene).id
        showsOwnersView = scene.name.hasSuffix("Controller")
        for object in [filesOwner, controller, scene].compactMap(\.self) + embedded { add(object) }
        embeddedControllers = embedded.compactMap { child in
            child.id.flatMap { id in child.rootView?.id.map { EmbeddedController(id: id, view: $0) } }
        }
    }

    private mutating func add(_ element: XMLTag) {
        if let id = element.id {
            if let name = element["customClass"]?.value { customClasses[id] = name }
            for connection in element.child("connections")?.children ?? [] where connection.name.hasPrefix("outlet") {
                guard let property = connection["property"]?.value, let destination = connection["destination"]?.value
                else { continue }
                let isCollection = connection.name == "outletCollection"
                outlets.append(
                    Outlet(holder: id, property: property, destination: destination, isCollection: isCollection))
            }
            for attribute in element.child("userDefinedRuntimeAttributes")?.children ?? [] {
                guard let name = attribute["keyPath"]?.value, let value = attribute.plainValue else { continue }
                runtimeAttributes.append(
                    RuntimeAttribute(holder: id, name: name, value: value, offset: attribute.position.offset))
            }
        }
        for child in element.children { add(child) }
    }
}

extension XMLTag {
    /// The value of a runtime attribute that is a text, a number or a Boolean.
    fileprivate var plainValue: Value? {
        switch self["type"]?.value {
        case "string": self["value"].map { .string($0.value) }
        case "boolean": .boolean(isSet("value"))
        case "number": child(keyed: "value")?.number("value").map(Value.number)
        default: nil
        }
    }
}
