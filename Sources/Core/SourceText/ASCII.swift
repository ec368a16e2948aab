extension UInt8 {
    @inlinable package var isDigit: Bool { (0x30...0x39).contains(self) }
    @inlinable package var isLetter: Bool { (0x61...0x7A).contains(self | 0x20) }
    @inlinable package var endsLine: Bool { self == 0x0A || self == 0x0D }

    /// ASCII white space only: a no-break space is content.
    package var isBlank: Bool { self == 0x20 || (0x09...0x0D).contains(self) }
}
