import Expressions
import Locking
import Resources
import Templates

/// Everything that one layout of a template depends on: the screen, the user's settings and the app's values.
package struct Environment: Sendable {
    package var width: Double
    /// `nil` makes the height fit the content.
    package var height: Double?
    package var scale: Double = 2
    package var safeArea: Insets = .zero
    package var idiom: Idiom = .phone
    package var horizontalSizeClass: SizeClass = .compact
    package var verticalSizeClass: SizeClass = .regular
    /// `nil` leaves it to the template.
    package var system: SystemVersion?
    /// Whether a scene stands under the bars that its containers give it.
    package var showsBars = true
    /// Whether the viewport is the scene's own frame, from which opaque bars and a sheet take nothing more.
    package var isSceneSized = false
    /// Whether the safe area is a device's, as opposed to one that was stated.
    package var hasDeviceSafeArea = false
    /// Whether each size that is only recalled, and was never measured, gives way as far as it could. A fault that is
    /// still there then does not rest on one.
    package var distrustsRecalledSizes = false

    package var locale = "en"
    /// The zone in which an instant is shown as a date.
    package var timeZone: String = "UTC"
    package var isRightToLeft = false
    package var textSize: TextSize {
        get {
            textSizeUse?.withLock { $0 = true }
            return storedTextSize
        }
        set { storedTextSize = newValue }
    }
    private var storedTextSize: TextSize = .large
    /// Is set when the text size is read. A layout that never reads it is the same at every text size.
    package var textSizeUse: Locked<Bool>?
    package var appearance: Appearance = .light

    package var state: [String: Value] = [:]
    package var constants: [String: Value] = [:]
    package var strings = StringTable()
    /// The strings that stand in, with a warning, for those that the locale lacks. Without them, that is an error.
    package var sourceStrings: (table: StringTable, locale: String)?
    package var images: [String: Size] = [:]
    package var colors: [String: AdaptiveColor] = [:]
    package var fonts: [String: Font] = [:]
    /// The sections of each table or collection, by its id or its outlet.
    package var data: [String: [RowSection]] = [:]
    /// What a stylesheet's `?name` asks about.
    package var conditions: [String: Bool] = [:]

    package var traits: Traits {
        Traits(
            viewport: Size(width: width, height: height ?? .infinity), horizontalSizeClass: horizontalSizeClass,
            verticalSizeClass: verticalSizeClass, idiom: idiom, conditions: conditions)
    }

    package init(width: Double, height: Double?) {
        self.width = width
        self.height = height
    }
}

/// One section of a table or a collection.
package struct RowSection: Sendable {
    package struct Row: Sendable {
        /// A reuse identifier, or the name of a file.
        package let template: String
        package let state: [String: Value]

        package init(template: String, state: [String: Value] = [:]) {
            self.template = template
            self.state = state
        }
    }

    package let header: Row?
    package let rows: [Row]
    package let footer: Row?

    package init(header: Row? = nil, rows: [Row], footer: Row? = nil) {
        self.header = header
        self.rows = rows
        self.footer = footer
    }
}
