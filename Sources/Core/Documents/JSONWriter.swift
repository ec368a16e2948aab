import Buffers

/// Writes compact JSON. The caller writes the punctuation, with `raw`.
@usableFromInline
package struct JSONWriter: ~Copyable {
    @usableFromInline var buffer: FlatBuffer<UInt8>

    @inlinable
    package init(capacity: Int = 64) {
        buffer = FlatBuffer(capacity: capacity)
    }

    @inlinable package var count: Int { buffer.count }
    /// A copy of all that has been written.
    package var bytes: [UInt8] { buffer.array }

    /// Appends text that is already JSON.
    @inlinable @inline(__always)
    package mutating func raw(_ text: StaticString) {
        buffer.append(contentsOf: UnsafeBufferPointer(start: text.utf8Start, count: text.utf8CodeUnitCount))
    }

    package mutating func raw(bytes: [UInt8]) {
        bytes.withUnsafeBufferPointer { buffer.append(contentsOf: $0) }
    }

    /// Appends again what has been written at this range.
    @inlinable
    package mutating func `repeat`(_ range: Range<Int>) {
        buffer.repeat(range)
    }

    @inlinable
    package mutating func boolean(_ value: Bool) {
        raw(value ? "true" : "false")
    }

    package mutating func string(_ text: String) {
        var text = text
        raw("\"")
        text.withUTF8 { utf8 in
            var start = 0
            for index in utf8.indices where utf8[index] < 0x20 || utf8[index] == 0x22 || utf8[index] == 0x5C {
                buffer.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start..<index]))
                escape(utf8[index])
                start = index + 1
            }
            buffer.append(contentsOf: UnsafeBufferPointer(rebasing: utf8[start...]))
        }
        raw("\"")
    }

    package mutating func integer(_ value: Int) {
        if value < 0 { raw("-") }
        digits(value.magnitude)
    }

    /// Writes the shortest text that reads back as the same number, or `null` for one that is not finite.
    package mutating func number(_ value: Double) {
        if abs(value) < 1e16, let whole = Int(exactly: value) { return integer(whole) }
        guard value.isFinite else { return raw("null") }
        raw(bytes: Array(value.description.utf8))
    }

    /// Writes a length to at most three decimals.
    package mutating func points(_ value: Double) {
        // Past this bound a double is too coarse to count thousandths in.
        guard abs(value) < 1e12 else { return number(value.rounded()) }
        let thousandths = UInt(truncatingIfNeeded: Int(abs(value) * 1000 + 0.5))
        if value < 0, thousandths > 0 { raw("-") }
        digits(thousandths / 1000)
        var fraction = thousandths % 1000
        if fraction > 0 { raw(".") }
        while fraction > 0 {
            buffer.append(0x30 &+ UInt8(truncatingIfNeeded: fraction / 100))
            fraction = fraction % 100 &* 10
        }
    }

    /// Writes a value, with each object's keys in order.
    package mutating func value(_ value: JSONValue) {
        switch value {
        case .null: raw("null")
        case .boolean(let flag): boolean(flag)
        case .number(let amount): number(amount)
        case .string(let text): string(text)
        case .array(let elements):
            raw("[")
            for (index, element) in elements.enumerated() {
                if index > 0 { raw(",") }
                self.value(element)
            }
            raw("]")
        case .object(let members):
            raw("{")
            for (index, member) in members.sorted(by: { $0.key < $1.key }).enumerated() {
                if index > 0 { raw(",") }
                string(member.key)
                raw(":")
                self.value(member.value)
            }
            raw("}")
        }
    }

    @inline(__always)
    private mutating func digits(_ value: UInt) {
        if value >= 1000 { leadingDigits(value / 1000) }
        if value >= 100 { buffer.append(0x30 &+ UInt8(truncatingIfNeeded: value / 100 % 10)) }
        if value >= 10 { buffer.append(0x30 &+ UInt8(truncatingIfNeeded: value / 10 % 10)) }
        buffer.append(0x30 &+ UInt8(truncatingIfNeeded: value % 10))
    }

    @inline(never)
    private mutating func leadingDigits(_ value: UInt) { digits(value) }

    private mutating func escape(_ byte: UInt8) {
        switch byte {
        case 0x22: raw("\\\"")
        case 0x5C: raw("\\\\")
        case 0x0A: raw("\\n")
        case 0x0D: raw("\\r")
        case 0x09: raw("\\t")
        default:
            raw(byte < 0x10 ? "\\u000" : "\\u00")
            raw(bytes: Array(String(byte, radix: 16).utf8))
        }
    }
}
