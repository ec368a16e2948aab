import Expressions

extension Double {
    /// A length for a message, to a tenth of a point.
    var points: String { text(in: 10) }

    /// - Parameter steps: How many steps a unit is rounded to.
    func text(in steps: Double) -> String {
        let rounded = (self * steps).rounded() / steps + 0
        return rounded == rounded.rounded() ? rounded.text : rounded.description
    }
}

/// "1 error", "2 errors".
func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
