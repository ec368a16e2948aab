import Checks

/// What a check of a folder takes, and what it leaves. Files and folders go by the names that a request calls them.
package struct Survey: Sendable {
    /// The iOS layouts of every dialect, at any depth, sorted. Broken ones are among them, so that they are reported.
    package var layouts: [String] = []
    /// All else that might hold screens, sorted.
    package var skipped: [SkippedFile] = []
}
