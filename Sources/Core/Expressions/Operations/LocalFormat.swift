/// The functions that write a value as the request's locale does.
package enum LocalFormat: String, Sendable, CaseIterable {
    case number = "formatNumber"
    case currency = "formatCurrency"
    case date = "formatDate"

    package var arity: ClosedRange<Int> { self == .number ? 1...1 : 2...2 }
}
