import Expressions

/// One choice among the texts that an app's code may put in a template's views, and among the views that it may show.
package struct TextTrial: Sendable, Hashable {
    /// How long the samples are that stand for run-time data.
    package enum SampleLength: Sendable {
        /// Real data is hardly ever shorter, so what fails beside such a sample fails with any data.
        case short
        case typical, long
    }

    /// What becomes of a text that is nothing but run-time data, when it is too long.
    package enum DataRole: Sendable {
        /// It is cut by design, as a name or a preview is.
        case mayBeCut
        /// It is of no use unless it can be read, as a message or an amount is.
        case mustBeRead
    }

    package struct Text: Sendable, Hashable {
        package let value: Value
        package var key: String?
        /// Whether the key has a text in the trial's own locale.
        package var isTranslated: Bool = false
        package var source: CodeLine?
        /// `nil` unless it is a sample and nothing else.
        package var dataRole: DataRole?
        /// Why it may not be the text that the app shows.
        package var doubt: String?

        package init(_ value: Value) { self.value = value }
    }

    /// By their inputs. Where an input has none, the layout's own text shows.
    package var texts: [String: Text] = [:]
    /// By their inputs, the numbers of lines that go with those texts.
    package var lineCounts: [String: Int] = [:]
    /// The inputs that show views which start hidden.
    package var revealed: Set<String> = []
    package var sampleLength: SampleLength = .short

    package init() {}
}
