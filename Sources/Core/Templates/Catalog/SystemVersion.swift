/// A release of iOS, as far as the sizes of its controls, cells and bars go.
package enum SystemVersion: String, Sendable, CaseIterable {
    /// Also stands for iOS 15 to 17, whose sizes are the same.
    case iOS18 = "18"
    case iOS26 = "26"
}
