import Glibc

/// The functions that every expression can call.
package enum Builtin: String, Sendable, CaseIterable {
    case sqrt, floor, ceil, round, abs, sin, cos, tan, asin, acos, atan
    case pow, atan2, mod, min, max
    case rgb, rgba

    /// How many arguments the function takes.
    package var arity: ClosedRange<Int> {
        switch self {
        case .pow, .atan2, .mod: 2...2
        case .min, .max: 2...Int.max
        case .rgb: 3...3
        case .rgba: 4...4
        default: 1...1
        }
    }

    /// What is wrong with calling the function with this many arguments, if anything is.
    package func arityFault(count: Int) -> ValueFault? {
        arity.contains(count) ? nil : .argumentCount(of: rawValue, expected: arity, found: count)
    }

    /// Applies a function of one number, which ignores `second`, or of two.
    package func apply(_ first: Double, _ second: Double) -> Double {
        switch self {
        case .sqrt: first.squareRoot()
        case .floor: first.rounded(.down)
        case .ceil: first.rounded(.up)
        case .round: first.rounded(.toNearestOrAwayFromZero)
        case .abs: Swift.abs(first)
        case .sin: Glibc.sin(first)
        case .cos: Glibc.cos(first)
        case .tan: Glibc.tan(first)
        case .asin: Glibc.asin(first)
        case .acos: Glibc.acos(first)
        case .atan: Glibc.atan(first)
        case .pow: Glibc.pow(first, second)
        case .atan2: Glibc.atan2(first, second)
        case .mod: fmod(first, second)
        case .min: Swift.min(first, second)
        case .max: Swift.max(first, second)
        case .rgb, .rgba: .nan
        }
    }
}
