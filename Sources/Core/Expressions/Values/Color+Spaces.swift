import Glibc

/// Converting from the other colour spaces that Xcode writes.
extension Color {
    private static let sRGBFromDisplayP3: [[Double]] = [
        [1.224940, -0.224940, 0], [-0.042057, 1.042057, 0], [-0.019638, -0.078636, 1.098274],
    ]

    /// A colour that sRGB cannot show is clamped.
    /// - Parameter channels: Red, green and blue.
    package init(displayP3 channels: [Double], alpha: Double) {
        let linear = channels.map { $0 <= 0.04045 ? $0 / 12.92 : pow(($0 + 0.055) / 1.055, 2.4) }
        self.init(linearSRGB: Self.sRGBFromDisplayP3.map { row in zip(row, linear).map(*).reduce(0, +) }, alpha: alpha)
    }

    /// - Parameter channels: Red, green and blue.
    package init(linearSRGB channels: [Double], alpha: Double) {
        let encoded = channels.map { $0 <= 0.0031308 ? $0 * 12.92 : 1.055 * pow($0, 1 / 2.4) - 0.055 }
        self.init(red: encoded[0], green: encoded[1], blue: encoded[2], alpha: alpha)
    }
}
