import Checks
import Expressions
import LayoutEngine
import Resources
import Templates

/// All that tells one screen of a compiled scene from another. Environments with the same look share one layout.
struct Look: Hashable {
    /// What a layout reads of the device. Two devices may differ in nothing else, and a cell does not see their heights.
    struct Display: Hashable {
        private let lengths: [Double?]
        private let idiom: Idiom
        private let sizeClasses: [SizeClass]
        private let system: SystemVersion?

        init(of environment: Environment) {
            let area = environment.safeArea
            lengths = [
                environment.width, environment.height, environment.scale, area.top, area.left, area.bottom, area.right,
            ]
            (idiom, system) = (environment.idiom, environment.system)
            sizeClasses = [environment.horizontalSizeClass, environment.verticalSizeClass]
        }
    }

    /// What a layout reads of the locale. Most locales change none of a scene's texts.
    struct Texts: Hashable {
        /// `nil` if it bears on the scene only through the texts.
        private let locale: String?
        private let isRightToLeft: Bool
        private let trial: TextTrial?
        /// The texts of the scene's own table, and for each whether it is a translation.
        private let drawn: [String?]
        private let translations: [Bool]

        /// - Parameter keys: Those that the template reads; `nil` if the locale bears on it in other ways too.
        init(of environment: Environment, trial: TextTrial?, keys: [String]?) {
            locale = keys == nil || environment.locale == Environment.longTextLocale ? environment.locale : nil
            (isRightToLeft, self.trial) = (environment.isRightToLeft, trial)
            drawn = keys?.map(environment.strings.text) ?? []
            translations = keys?.map(environment.strings.translates) ?? []
        }
    }

    let display: Display
    /// The place of its texts among all that the scene has had, since they are long to compare.
    let texts: Int
    let selection: RuleSelection
    /// `nil` for a screen that is the same at every text size.
    var textSize: TextSize?
}
