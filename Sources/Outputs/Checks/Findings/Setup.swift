import Documents

/// One combination of device, orientation, locale and text size. Reports call it an environment.
package struct Setup: Sendable, Hashable {
    /// A device's name, or a viewport's size.
    package let device: String
    package let orientation: String
    package let locale: String
    package let textSize: String

    package init(device: String, orientation: String, locale: String, textSize: String) {
        self.device = device
        self.orientation = orientation
        self.locale = locale
        self.textSize = textSize
    }

    /// Leaves out what is the default. Stored baselines name their screens by it.
    package var description: String {
        [device, orientation, locale, textSize].filter { $0 != "portrait" && $0 != "large" }.joined(separator: " ")
    }

    var json: JSONValue {
        [
            "device": .string(device), "orientation": .string(orientation), "locale": .string(locale),
            "textSize": .string(textSize),
        ]
    }
}
