import Documents
import Expressions
import LayoutEngine
import Resources
import Templates

extension Device {
    static let defaultName = "iphone-15"
}

extension Environment {
    /// The screen and the user's settings: a device's, then whatever the request states itself.
    init(screenOf fields: Fields) {
        let width = fields[.width]?.number
        self.init(width: width ?? 0, height: nil)
        let deviceName = fields[.device]?.string ?? (width == nil ? Device.defaultName : nil)
        if let device = deviceName.flatMap(Catalog.standard.device) {
            let orientation: Orientation = fields.choice(.orientation) ?? .portrait
            let (short, long) = (device.size.width, device.size.height)
            if width == nil { (self.width, height) = orientation == .portrait ? (short, long) : (long, short) }
            (scale, idiom) = (device.scale, device.idiom)
            (safeArea, horizontalSizeClass, verticalSizeClass) = device.traits(in: orientation)
        }
        height = fields[.height]?.number ?? height
        scale = fields[.scale]?.number ?? scale
        if let insets = fields[.safeArea] {
            func edge(_ name: String) -> Double { insets[name]?.number ?? 0 }
            safeArea = Insets(top: edge("top"), left: edge("left"), bottom: edge("bottom"), right: edge("right"))
        }
        idiom = fields.choice(.idiom) ?? idiom
        horizontalSizeClass = fields.choice(.horizontalSizeClass) ?? horizontalSizeClass
        verticalSizeClass = fields.choice(.verticalSizeClass) ?? verticalSizeClass

        if let name = fields[.locale]?.string { (locale, isRightToLeft) = (name, LocaleName(name).isRightToLeft) }
        if let direction = fields[.direction] { isRightToLeft = direction == "rtl" }
        textSize = fields.choice(.textSize) ?? textSize
        appearance = fields.choice(.appearance) ?? appearance
    }
}
