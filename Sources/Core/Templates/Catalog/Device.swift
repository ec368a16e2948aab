import Documents
import Expressions

/// The kind of device.
public enum Idiom: String, Sendable, CaseIterable {
    case phone, pad
}

public enum Orientation: String, Sendable, CaseIterable {
    case portrait, landscape
}

public enum SizeClass: String, Sendable, CaseIterable {
    case compact, regular
}

/// A model of iPhone or iPad.
package struct Device: Sendable {
    package typealias Traits = (safeArea: Insets, horizontalSizeClass: SizeClass, verticalSizeClass: SizeClass)

    package let name: String
    package let idiom: Idiom
    /// The screen in portrait.
    package let size: Size
    package let scale: Double
    /// The oldest system that it can run.
    package let firstSystem: SystemVersion
    private let portrait: Traits
    private let landscape: Traits

    package func traits(in orientation: Orientation) -> Traits {
        orientation == .portrait ? portrait : landscape
    }

    private static let newerThanIOS18: [String] = CatalogFile.devices.json[path: "newerThanIOS18", "models"].strings

    fileprivate static let all: [String: Device] = Dictionary(
        CatalogFile.devices.json[path: "devices", "models"].members.map { ($0.key, Device(name: $0.key, $0.value)) },
        uniquingKeysWith: { $1 })

    private init(name: String, _ json: JSONValue) {
        func traits(_ json: JSONValue) -> Traits {
            (
                json[path: "safeArea"].asInsets, json["horizontalSizeClass"]?.asCase() ?? .compact,
                json["verticalSizeClass"]?.asCase() ?? .regular
            )
        }
        self.name = name
        idiom = json["idiom"]?.asCase() ?? .phone
        size = json.asSize
        scale = json.figure("scale")
        firstSystem = Self.newerThanIOS18.contains(name) ? .iOS26 : .iOS18
        portrait = traits(json[path: "portrait"])
        landscape = traits(json[path: "landscape"])
    }
}

extension Catalog {
    package func device(named name: String) -> Device? { Device.all[name] }
    package var deviceNames: [String] { Device.all.keys.sorted() }
}
