import Glibc
import SourceText

extension FormatString {
    /// One conversion, such as `%2$05.1f`.
    struct Placeholder: Sendable {
        enum Amount: Sendable {
            case fixed(Int)
            /// `*`: the amount is the argument at this index.
            case argument(Int)
        }

        let argument: Int
        let flags: String
        let width: Amount?
        let precision: Amount?
        let length: String
        let conversion: Character

        var isText: Bool { "@sScC".contains(conversion) }

        /// The text, and how many bytes were made on the way to it.
        func text(from arguments: [Value], byteLimit: Int) throws(ValueFault) -> (text: String, made: Int) {
            let width = try resolve(width, from: arguments) ?? 0
            let precision = try resolve(precision, from: arguments) ?? -1
            guard abs(width) <= byteLimit, isText || precision <= byteLimit else {
                throw .formattedTextTooLong(limit: byteLimit)
            }
            if isText {
                let whole = try string(from: arguments)
                let text = precision < 0 ? whole : String(whole.prefix(precision))
                let padding = String(repeating: " ", count: width == 0 ? 0 : max(0, abs(width) - text.count))
                return (width < 0 || flags.contains("-") ? text + padding : padding + text, whole.utf8.count)
            }
            let (suffix, number) = try numberForC(from: arguments)
            let text = printed("%\(flags)*.*\(suffix)", [Int32(clamping: width), Int32(clamping: precision), number])
            return (text, precision)
        }

        private func string(from arguments: [Value]) throws(ValueFault) -> String {
            let value = arguments[argument]
            guard value != .null else { throw mismatch(at: argument, in: arguments, expected: "a value") }
            guard "cC".contains(conversion) else { return value.text }
            switch value {
            case .string(let text) where text.count == 1, .assumed(let text): return text
            case .number(let code):
                if let scalar = UInt32(exactly: code).flatMap(Unicode.Scalar.init) { return String(scalar) }
            default: break
            }
            throw mismatch(at: argument, in: arguments, expected: "one character")
        }

        /// The end of a C format, and an argument of just the type that it reads.
        private func numberForC(from arguments: [Value]) throws(ValueFault) -> (String, any CVarArg) {
            if "fFeEgGaA".contains(conversion) { return (String(conversion), try number(at: argument, in: arguments)) }
            let integer = try integer(at: argument, in: arguments)
            let letter = conversion == "X" ? "X" : conversion.lowercased()
            if length == "h" || length == "hh" { return (length + letter, Int32(truncatingIfNeeded: integer)) }
            // A negative `int` wraps at 32 bits under an unsigned conversion. Larger numbers keep all their digits.
            if length.isEmpty, let narrow = Int32(exactly: integer) { return (letter, narrow) }
            return ("l" + letter, integer)
        }

        private func resolve(_ amount: Amount?, from arguments: [Value]) throws(ValueFault) -> Int? {
            switch amount {
            case nil: nil
            case .fixed(let count): count
            case .argument(let index): Int(Int32(clamping: try integer(at: index, in: arguments)))
            }
        }

        private func integer(at index: Int, in arguments: [Value]) throws(ValueFault) -> Int {
            guard let integer = Int(exactly: try number(at: index, in: arguments).rounded(.towardZero)) else {
                throw mismatch(at: index, in: arguments, expected: "a number that fits 64 bits")
            }
            return integer
        }

        private func number(at index: Int, in arguments: [Value]) throws(ValueFault) -> Double {
            try FormatString.number(at: index, in: arguments, for: name)
        }

        private func mismatch(at index: Int, in arguments: [Value], expected: String) -> ValueFault {
            .mismatch(name, needs: expected, at: index, in: arguments)
        }

        private var name: String { "'%\(length)\(conversion)'" }

        private func printed(_ format: String, _ arguments: [any CVarArg]) -> String {
            let count = max(0, Int(withVaList(arguments) { vsnprintf(nil, 0, format, $0) }))
            var bytes = [CChar](repeating: 0, count: count + 1)
            _ = withVaList(arguments) { vsnprintf(&bytes, count + 1, format, $0) }
            return bytes.withUnsafeBytes { String(decoding: $0.dropLast(), as: UTF8.self) }
        }
    }

    /// An argument as a number.
    /// - Parameter user: What needs the number, for a message.
    package static func number(
        at index: Int, in arguments: [Value], for user: @autoclosure () -> String
    ) throws(ValueFault) -> Double {
        switch arguments[index] {
        case .number(let number): number
        case .boolean(let isTrue): isTrue ? 1 : 0
        case .assumed: 0
        default: throw .mismatch(user(), needs: "a number", at: index, in: arguments)
        }
    }
}

extension ValueFault {
    fileprivate static func mismatch(_ user: String, needs: String, at index: Int, in arguments: [Value]) -> Self {
        let found = arguments[index] == .null ? "nil" : quoted(arguments[index].text)
        return ValueFault(.formatMismatch, "\(user) needs \(needs), but argument \(index + 1) is \(found)")
    }
}
