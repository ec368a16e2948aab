import Checks
import Documents
import Expressions
import LayoutEngine
import SourceText
import Templates

/// The environments that a check lays one layout out in.
struct Matrix {
    /// A small phone, a large phone and an iPad.
    static let defaultDevices = ["iphone-se-3", "iphone-16-pro-max", "ipad-10"]

    let locales: [String]
    /// `nil` stands for the screen that the request itself describes.
    private let devices: [String?]
    private let orientations: [String]
    private let textSizes: [String]

    /// - Parameter translations: The locales to check if the request names none.
    init(_ fields: Fields, translations: [String], limits: Limits) throws(Problem) {
        func list(_ plural: Field, of singular: Field) throws(Problem) -> [String]? {
            guard let names = fields[plural]?.array else { return fields[singular]?.string.map { [$0] } }
            guard !names.isEmpty else { throw plural.invalid("must not be empty") }
            var seen: Set<String> = []
            for name in names { try plural.check(name, as: singular.kind) }
            return names.compactMap(\.string).filter { seen.insert($0).inserted }
        }
        let ownScreen: [String?]? = fields[.width] == nil ? nil : [nil]
        let baselineScreen = fields[.baseline]?["viewport"].map { [Self.device(showing: $0)] }
        let named = try list(.devices, of: .device)
        devices = fields[.devices] == nil ? ownScreen ?? named ?? baselineScreen ?? Self.defaultDevices : named ?? []
        orientations = try list(.orientations, of: .orientation) ?? [Orientation.portrait.rawValue]
        textSizes = try list(.textSizes, of: .textSize) ?? [TextSize.large.rawValue]
        locales = try list(.locales, of: .locale) ?? (translations.isEmpty ? ["en"] : translations)

        let count = devices.count * orientations.count * textSizes.count * locales.count
        guard count <= limits.variants else {
            throw Problem([.limitExceeded("the check has \(count) environments", limit: "\(limits.variants)", at: nil)])
        }
    }

    /// The device that a frame tree was made for, if there is one of its size.
    private static func device(showing viewport: JSONValue) -> String? {
        ([Device.defaultName] + Catalog.standard.deviceNames).first { name in
            Catalog.standard.device(named: name).map {
                [$0.size.width, $0.size.height, $0.scale] == ["width", "height", "scale"].map { viewport[$0]?.number }
            } ?? false
        }
    }

    /// Each screen and text size of one locale, as an environment that has no values yet.
    func screens(for fields: Fields, locale: String) -> [(setup: Setup, fields: Fields)] {
        devices.flatMap { device in
            orientations.flatMap { orientation in
                textSizes.map { textSize in
                    var own = fields
                    own.override([
                        .orientation: .string(orientation), .textSize: .string(textSize), .locale: .string(locale),
                    ])
                    if let device {
                        own.override([.device: .string(device), .width: nil, .height: nil])
                    } else if fields[.width] == nil, let viewport = fields[.baseline]?["viewport"] {
                        for field in [Field.width, .height, .scale] {
                            try? own.set(field, to: viewport[field.rawValue] ?? .null)
                        }
                    }
                    let size = [own[.width], own[.height]].compactMap { $0?.number?.text }.joined(separator: "x")
                    return (
                        Setup(device: device ?? size, orientation: orientation, locale: locale, textSize: textSize), own
                    )
                }
            }
        }
    }
}

extension Environment {
    /// Takes another environment's screen and settings, and keeps its own values.
    mutating func takeScreen(of other: Environment) {
        (width, height, scale, safeArea, idiom) = (other.width, other.height, other.scale, other.safeArea, other.idiom)
        (horizontalSizeClass, verticalSizeClass) = (other.horizontalSizeClass, other.verticalSizeClass)
        (locale, isRightToLeft, textSize) = (other.locale, other.isRightToLeft, other.textSize)
    }
}
