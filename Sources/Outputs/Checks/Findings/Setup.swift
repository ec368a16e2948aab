import Documents

/// One combination of device, orientation, locale and text size. Reports call it an environment.
package struct Setup: Sendable, Hashable {
    /// A device's name, or a viewport's size.
    package let device: String
    package let orientation: String
    package let locale: String
    package let textSize: String
    /// The release of iOS, in a check that lists `iosVersions`.
    package let ios: String?

    package init(device: String, orientation: String, locale: String, textSize: String, ios: String? = nil) {
        self.device = device
        self.orientation = orientation
        self.locale = locale
        self.textSize = textSize
        self.ios = ios
    }

    /// The same device, held the same way, with the same settings but for the locale.
    package var inAnyLocale: Setup {
        Setup(device: device, orientation: orientation, locale: "", textSize: textSize, ios: ios)
    }

    /// Leaves out what is the default. Stored baselines name their screens by it.
    package var description: String {
        [device, orientation, locale, textSize, ios.map { "ios\($0)" }].compactMap(\.self)
            .filter { $0 != "portrait" && $0 != "large" }.joined(separator: " ")
    }

    var json: JSONValue {
        var members: [String: JSONValue] = [
            "device": .string(device), "orientation": .string(orientation), "locale": .string(locale),
            "textSize": .string(textSize),
        ]
        members["ios"] = ios.map(JSONValue.string)
        return .object(members)
    }
}
