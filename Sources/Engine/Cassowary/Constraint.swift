/// A place in the strict order of importance. Priorities are above 0, and tie-breaks below.
typealias Level = Double

extension Level {
    static var required: Level { .infinity }
    /// Where a required constraint goes once it is broken.
    static var broken: Level { .greatestFiniteMagnitude }
}

struct Constraint: Sendable {
    @Narrow private var firstTerm: Int
    @Narrow private(set) var endOfTerms: Int
    @Narrow private(set) var tag: Int
    let relation: LinearRelation
    var constant: Double
    var level: Level

    init(terms: Range<Int>, relation: LinearRelation, constant: Double, level: Level, tag: Int) {
        firstTerm = terms.lowerBound
        endOfTerms = terms.upperBound
        self.tag = tag
        (self.relation, self.constant, self.level) = (relation, constant, level)
    }

    /// A range of the system's terms.
    var terms: Range<Int> {
        get { Range(uncheckedBounds: (firstTerm, endOfTerms)) }
        set { (firstTerm, endOfTerms) = (newValue.lowerBound, newValue.upperBound) }
    }

    /// The values of its sum at which it holds.
    var bounds: Interval {
        Interval(lower: relation == .atMost ? -.infinity : constant, upper: relation == .atLeast ? .infinity : constant)
    }

    var isRequired: Bool { level == .required }
    var isTieBreak: Bool { level < 0 }
}

/// Every allowance for rounding.
enum Tolerance {
    /// How far apart two values of about this magnitude may be and still be equal.
    static func ofValue(near magnitude: Double) -> Double {
        1e-7 + 1e-12 * abs(magnitude)
    }

    /// The least by which an interval narrows.
    static var ofStep: Double { 1e-9 }

    /// How far an answer may miss a required constraint, after all steps have added their rounding.
    static func ofAnswer(near magnitude: Double) -> Double {
        1000 * ofValue(near: magnitude)
    }

    /// Adds two coefficients. What is left of a cancellation is noise, and becomes exactly 0.
    static func sum(_ left: Double, _ right: Double) -> Double {
        let sum = left + right
        return abs(sum) < 1e-10 * abs(left) ? 0 : sum
    }

    /// The smallest share of its column's largest coefficient that elimination divides by.
    static var pivotShare: Double { 0.01 }
}
