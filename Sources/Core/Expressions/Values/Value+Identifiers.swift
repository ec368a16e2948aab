import SourceText

extension Value {
    /// The fault of using a number as an id, if it is so large that its last digits were lost when it was read.
    package var inexactIdentifier: ValueFault? {
        guard case .number(let number) = self, abs(number) >= 0x1p53 else { return nil }
        return ValueFault(
            .invalidValue, "a number of 2⁵³ or more is not exact, so it cannot be an id; send it as a string")
    }
}
