/// A file or a folder that might hold screens, and that a check did not look at.
package struct SkippedFile: Sendable, Hashable {
    /// Why. Programs read these names, so they never change.
    package enum Reason: String, CaseIterable, Sendable {
        /// A XIB of Xcode 4 or earlier.
        case oldFormat = "old-format"
        /// A XIB or a storyboard for macOS, watchOS or tvOS.
        case otherPlatform = "other-platform"
        /// A folder of build products or of other people's code, such as `Pods`.
        case buildFolder = "build-folder"
        /// A `.layout-ignore` lists it.
        case ignored
        /// A link that was not followed.
        case link
        /// A file with nothing in it, or a folder that was named and has no layout.
        case empty
        /// A folder that cannot be listed, or a file that cannot be opened.
        case unreadable
        /// A file that might be a layout, in a mount that does not publish it.
        case unpublished
        /// A class that builds a screen, in a check that is not to read code.
        case code
        /// A file with SwiftUI views, which are not laid out.
        case swiftUI = "swiftui"
        /// Code or a strings table that cannot be read, so that what it puts in views is not known.
        case unreadableCode = "unreadable-code"
        /// A XIB or a storyboard with no view in it.
        case noScene = "no-scene"
        /// A file for one kind of device, in a check that has no such device.
        case noDevice = "no-device"
        /// A layout whose parameters come from the layouts that use it, and which is checked in those.
        case template
        /// A layout whose faults kept it from being laid out.
        case invalidSource = "invalid-source"
    }

    package let file: String
    package let reason: Reason
    /// One clause for a person, which does not repeat the file's name.
    package let message: String

    package init(file: String, reason: Reason, message: String) {
        self.file = file
        self.reason = reason
        self.message = message
    }
}
