import SourceText

extension FormatString {
    /// Reads `%[position$][flags][width][.precision][length]conversion`, and the text between.
    struct Parser {
        private var rest: ArraySlice<UInt8>
        private var nextArgument: Int
        private(set) var argumentCount = 0

        init(_ format: String, firstArgument: Int) {
            rest = Array(format.utf8)[...]
            nextArgument = firstArgument
        }

        mutating func segments() throws(ValueFault) -> [Segment] {
            var segments: [Segment] = []
            while !rest.isEmpty {
                let literal = take { $0 != UInt8(ascii: "%") }
                if !literal.isEmpty { segments.append(.literal(literal)) }
                let start = rest
                guard skip("%") else { break }
                guard let segment = directive() else {
                    let written = String(decoding: start.prefix(start.count - rest.count + 1), as: UTF8.self)
                    throw ValueFault(
                        "invalid-format", "\(quoted(written)) is not a placeholder; write a percent sign as '%%'")
                }
                segments.append(segment)
            }
            return segments
        }

        private mutating func directive() -> Segment? {
            if skip("%") { return .literal("%") }
            let position = position()
            if let name = variableName() { return .variable(name: name, argument: claim(position)) }
            let flags = take { "-+ #0'".utf8.contains($0) }
            let width = amount()
            let precision = skip(".") ? amount() ?? .fixed(0) : nil
            let length = take { "hlqLztj".utf8.contains($0) }
            guard length.utf8.count <= 2, let letter = rest.first, "@sScCdDiuUoOxXfFeEgGaA".utf8.contains(letter)
            else { return nil }
            rest.removeFirst()
            return .placeholder(
                Placeholder(
                    argument: claim(position), flags: flags, width: width, precision: precision, length: length,
                    conversion: Character(Unicode.Scalar(letter))))
        }

        private mutating func variableName() -> String? {
            guard rest.starts(with: "#@".utf8) else { return nil }
            let name = rest.dropFirst(2).prefix { !"@% ".utf8.contains($0) }
            guard !name.isEmpty, rest.dropFirst(2 + name.count).first == UInt8(ascii: "@") else { return nil }
            rest.removeFirst(name.count + 3)
            return String(decoding: name, as: UTF8.self)
        }

        private mutating func amount() -> Placeholder.Amount? {
            skip("*") ? .argument(claim(position())) : number().map { .fixed($0) }
        }

        /// The index that `2$` names.
        private mutating func position() -> Int? {
            let start = rest
            if let number = number(), number > 0, skip("$") { return number - 1 }
            rest = start
            return nil
        }

        private mutating func claim(_ position: Int?) -> Int {
            let index = position ?? nextArgument
            if position == nil { nextArgument += 1 }
            argumentCount = max(argumentCount, index + 1)
            return index
        }

        private mutating func number() -> Int? {
            let digits = take { $0.isDigit }
            return digits.isEmpty ? nil : Int(Int32(digits) ?? .max)
        }

        private mutating func take(while belongs: (UInt8) -> Bool) -> String {
            let taken = rest.prefix(while: belongs)
            rest.removeFirst(taken.count)
            return String(decoding: taken, as: UTF8.self)
        }

        private mutating func skip(_ character: Unicode.Scalar) -> Bool {
            guard rest.first == UInt8(ascii: character) else { return false }
            rest.removeFirst()
            return true
        }
    }
}
