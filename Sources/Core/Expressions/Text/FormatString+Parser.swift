import SourceText

extension FormatString {
    /// Reads `%[position$][flags][width][.precision][length]conversion`, and the text between.
    struct Parser {
        private var cursor: ByteCursor
        private var nextArgument: Int
        private(set) var argumentCount = 0

        init(_ format: String, firstArgument: Int) {
            cursor = ByteCursor(Array(format.utf8))
            nextArgument = firstArgument
        }

        mutating func segments() throws(ValueFault) -> [Segment] {
            var segments: [Segment] = []
            while !cursor.isAtEnd {
                let literal = cursor.text { $0 != UInt8(ascii: "%") }
                if !literal.isEmpty { segments.append(.literal(literal)) }
                let start = cursor.offset
                guard cursor.take("%") else { break }
                guard let segment = directive() else {
                    cursor.advance()
                    let written = cursor.text(from: start)
                    throw ValueFault(
                        .invalidFormat, "\(quoted(written)) is not a placeholder; write a percent sign as '%%'")
                }
                segments.append(segment)
            }
            return segments
        }

        private mutating func directive() -> Segment? {
            if cursor.take("%") { return .literal("%") }
            let position = position()
            if let name = variableName() { return .variable(name: name, argument: claim(position)) }
            let flags = cursor.text { "-+ #0'".utf8.contains($0) }
            let width = amount()
            let precision = cursor.take(".") ? amount() ?? .fixed(0) : nil
            let length = cursor.text { "hlqLztj".utf8.contains($0) }
            guard length.utf8.count <= 2, let letter = cursor.current, "@sScCdDiuUoOxXfFeEgGaA".utf8.contains(letter)
            else { return nil }
            cursor.advance()
            return .placeholder(
                Placeholder(
                    argument: claim(position), flags: flags, width: width, precision: precision, length: length,
                    conversion: Character(Unicode.Scalar(letter))))
        }

        private mutating func variableName() -> String? {
            var ahead = cursor
            guard ahead.take("#@") else { return nil }
            let name = ahead.text { !"@% ".utf8.contains($0) }
            guard !name.isEmpty, ahead.take("@") else { return nil }
            cursor = ahead
            return name
        }

        private mutating func amount() -> Placeholder.Amount? {
            cursor.take("*") ? .argument(claim(position())) : number().map { .fixed($0) }
        }

        /// The index that `2$` names.
        private mutating func position() -> Int? {
            let start = cursor.offset
            if let number = number(), number > 0, cursor.take("$") { return number - 1 }
            cursor.move(to: start)
            return nil
        }

        private mutating func claim(_ position: Int?) -> Int {
            let index = position ?? nextArgument
            if position == nil { nextArgument += 1 }
            argumentCount = max(argumentCount, index + 1)
            return index
        }

        private mutating func number() -> Int? {
            let digits = cursor.text { $0.isDigit }
            return digits.isEmpty ? nil : Int(Int32(digits) ?? .max)
        }
    }
}
