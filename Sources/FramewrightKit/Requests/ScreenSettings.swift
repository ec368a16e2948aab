import Documents
import Expressions
import LayoutEngine
import Resources
import Templates

/// The screen and the user's settings, as a request states them. What it leaves out comes from the device.
struct ScreenSettings: Sendable {
    var device: String?
    var orientation = Orientation.portrait
    var width: Double?
    var height: Double?
    var scale: Double?
    var safeArea: Insets?
    var idiom: Idiom?
    var horizontalSizeClass: SizeClass?
    var verticalSizeClass: SizeClass?
    var system: SystemVersion?
    var showsBars: Bool?
    var locale = Translations.usualSourceLanguage
    var timeZone: String = "UTC"
    /// `nil` leaves it to the locale.
    var direction: LayoutDirection?
    var textSize = TextSize.large
    var appearance = Appearance.light

    init(_ fields: Fields) {
        device = fields[.device]?.string
        orientation = fields.choice(.orientation) ?? orientation
        (width, height, scale) = (fields[.width]?.number, fields[.height]?.number, fields[.scale]?.number)
        safeArea = fields[.safeArea].map { insets in
            func edge(_ name: String) -> Double { insets[name]?.number ?? 0 }
            return Insets(top: edge("top"), left: edge("left"), bottom: edge("bottom"), right: edge("right"))
        }
        idiom = fields.choice(.idiom)
        horizontalSizeClass = fields.choice(.horizontalSizeClass)
        verticalSizeClass = fields.choice(.verticalSizeClass)
        system = fields.choice(.ios)
        showsBars = fields[.bars]?.boolean
        if !fields.hasAutomaticLocale { locale = fields[.locale]?.string ?? locale }
        timeZone = fields[.timeZone]?.string ?? timeZone
        direction = fields.choice(.direction)
        textSize = fields.choice(.textSize) ?? textSize
        appearance = fields.choice(.appearance) ?? appearance
    }

    /// An environment that has this screen, and none of the app's values yet.
    var emptyEnvironment: Environment {
        var environment = Environment(width: width ?? 0, height: nil)
        if let device = (device ?? (width == nil ? Device.defaultName : nil)).flatMap(Catalog.standard.device) {
            let (short, long) = (device.size.width, device.size.height)
            if width == nil {
                (environment.width, environment.height) = orientation == .portrait ? (short, long) : (long, short)
            }
            (environment.scale, environment.idiom) = (device.scale, device.idiom)
            (environment.safeArea, environment.horizontalSizeClass, environment.verticalSizeClass) =
                device.traits(in: orientation)
            if device.firstSystem != .iOS18 { environment.system = device.firstSystem }
        }
        environment.height = height ?? environment.height
        environment.scale = scale ?? environment.scale
        environment.safeArea = safeArea ?? environment.safeArea
        environment.idiom = idiom ?? environment.idiom
        environment.horizontalSizeClass = horizontalSizeClass ?? environment.horizontalSizeClass
        environment.verticalSizeClass = verticalSizeClass ?? environment.verticalSizeClass
        environment.system = system ?? environment.system
        // Whoever states a safe area has usually counted the bars in it.
        environment.showsBars = showsBars ?? (safeArea == nil)
        environment.hasDeviceSafeArea = safeArea == nil
        environment.isRightToLeft = direction.map { $0 == .rightToLeft } ?? LocaleName(locale).isRightToLeft
        (environment.locale, environment.textSize, environment.appearance) = (locale, textSize, appearance)
        environment.timeZone = timeZone
        return environment
    }
}

extension Device {
    static let defaultName = "iphone-15"
}
