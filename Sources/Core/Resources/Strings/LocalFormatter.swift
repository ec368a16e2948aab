import CUnicode
import Expressions
import SourceText

/// Writes numbers, prices and dates as one locale does. It serves one thread.
package final class LocalFormatter {
    private enum Style: Hashable {
        case number(currency: String?)
        case date(length: Int32, timeZone: String)
    }

    /// In ICU's order.
    private static let dateStyles: [String] = ["full", "long", "medium", "short"]
    /// State may name any number of currencies, and each format takes kilobytes.
    private static let mostOpenFormats: Int = 64

    private let locale: LocaleName
    private let timeZone: String
    private var formats: [Style: OpaquePointer] = [:]

    package init(locale: String, timeZone: String) {
        self.locale = LocaleName(locale)
        self.timeZone = timeZone
    }

    deinit { closeFormats() }

    package static func isTimeZone(_ name: String) -> Bool { !name.utf8.contains(0) && fw_is_time_zone(name) }

    package func text(of arguments: [Value], as format: LocalFormat) throws(ValueFault) -> String {
        guard format.arity.contains(arguments.count) else {
            throw .argumentCount(of: format.rawValue, expected: format.arity, found: arguments.count)
        }
        switch format {
        case .number: return try write(arguments[0].asNumber(), in: .number(currency: nil))
        case .currency: return try write(arguments[0].asNumber(), in: .number(currency: Self.code(arguments[1])))
        case .date: return try date(arguments[0], style: arguments[1].text)
        }
    }

    private static func code(_ currency: Value) throws(ValueFault) -> String {
        guard case .string(let code) = currency, code.utf8.count == 3, code.utf8.allSatisfy(\.isLetter) else {
            throw .mismatch(expected: "a currency's code, such as 'EUR',", found: currency)
        }
        return code.uppercased()
    }

    private func date(_ date: Value, style: String) throws(ValueFault) -> String {
        guard let length = Self.dateStyles.firstIndex(of: style) else {
            throw ValueFault(.invalidValue, "a date's style is short, medium, long or full, not \(quoted(style))")
        }
        var (milliseconds, hasOffset): (Double, Bool) = (0, false)
        guard case .string(let text) = date, !text.utf8.contains(0), fw_read_iso_date(text, &milliseconds, &hasOffset)
        else { throw .mismatch(expected: "a date such as '2025-03-09' or '2025-03-09T23:30:00Z'", found: date) }
        // A date with no offset is no instant, and so is the same day everywhere.
        return try write(milliseconds, in: .date(length: Int32(length), timeZone: hasOffset ? timeZone : "UTC"))
    }

    private func write(_ value: Double, in style: Style) throws(ValueFault) -> String {
        guard let format = formats[style] ?? open(style) else {
            throw ValueFault(.systemError, "ICU has no format for the locale \(quoted(locale.identifier))")
        }
        // The largest number has over 400 characters, of up to four bytes each.
        return withUnsafeTemporaryAllocation(of: UInt8.self, capacity: 2048) { bytes in
            let count = fw_format_write(format, value, bytes.baseAddress, Int32(bytes.count))
            return String(decoding: bytes.prefix(Int(count)), as: UTF8.self)
        }
    }

    private func open(_ style: Style) -> OpaquePointer? {
        if formats.count >= Self.mostOpenFormats { closeFormats() }
        formats[style] =
            switch style {
            case .number(let currency): fw_number_format_open(locale.identifier, currency)
            case .date(let length, let timeZone): fw_date_format_open(locale.identifier, length, timeZone)
            }
        return formats[style]
    }

    private func closeFormats() {
        for format in formats.values { fw_format_close(format) }
        formats = [:]
    }
}
