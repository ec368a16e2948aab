import SourceText

/// A `printf` format as localized strings use it: IEEE's conversions, `%@`, and a plural rule's `%#@name@`.
package struct FormatString: Sendable {
    enum Segment: Sendable {
        case literal(String)
        case placeholder(Placeholder)
        case variable(name: String, argument: Int)
    }

    private let segments: [Segment]
    /// How many arguments the format takes: the highest position that it reads.
    package let argumentCount: Int

    package init(_ format: String) throws(ValueFault) {
        try self.init(format, firstArgument: 0)
    }

    /// - Parameter firstArgument: The index that the first placeholder without a position reads.
    package init(_ format: String, firstArgument: Int) throws(ValueFault) {
        var parser = Parser(format, firstArgument: firstArgument)
        segments = try parser.segments()
        argumentCount = parser.argumentCount
    }

    /// Each `%#@name@`, with the index of the argument that it reads.
    package var variables: [(name: String, argument: Int)] {
        segments.compactMap { if case .variable(let name, let argument) = $0 { (name, argument) } else { nil } }
    }

    /// The index of the first argument that is set as a number.
    package var firstNumberArgument: Int? {
        segments.compactMap { if case .placeholder(let own) = $0, !own.isText { own.argument } else { nil } }.min()
    }

    /// Whether the argument at an index is set as a text, and not as a number.
    package func takesText(at index: Int) -> Bool {
        segments.contains { if case .placeholder(let own) = $0 { own.argument == index && own.isText } else { false } }
    }

    package func format(_ arguments: [Value], byteLimit: Int) throws(ValueFault) -> String {
        guard arguments.count == argumentCount else { throw .argumentCount(arguments.count, expected: argumentCount) }
        return try format(arguments, byteLimit: byteLimit) { (name, _) throws(ValueFault) in
            throw .noPluralRule(for: name)
        }
    }

    /// Formats a part of a larger text, which need not read every argument.
    /// - Parameter expand: Gives the text of a variable, from its name and its argument's index.
    package func format(
        _ arguments: [Value], byteLimit: Int, expand: (String, Int) throws(ValueFault) -> String
    ) throws(ValueFault) -> String {
        guard arguments.count >= argumentCount else { throw .argumentCount(arguments.count, expected: argumentCount) }
        // What a conversion makes and then drops counts too, as the zeros of `%.1000g` or the text of `%.0@`.
        var (result, dropped) = ("", 0)
        for segment in segments {
            switch segment {
            case .literal(let text): result += text
            case .placeholder(let placeholder):
                let (text, made) = try placeholder.text(from: arguments, byteLimit: byteLimit)
                result += text
                dropped += max(0, made - text.utf8.count)
            case .variable(let name, let argument): result += try expand(name, argument)
            }
            guard max(result.utf8.count, dropped) <= byteLimit else { throw .formattedTextTooLong(limit: byteLimit) }
        }
        guard result.offsetOfTooManyMarks == nil else { throw .tooManyMarks }
        return result
    }
}

extension ValueFault {
    package static func argumentCount(_ count: Int, expected: Int) -> ValueFault {
        ValueFault(.formatMismatch, "the format takes \(expected) argument\(expected == 1 ? "" : "s"), not \(count)")
    }

    package static func noPluralRule(for name: String) -> ValueFault {
        ValueFault(.invalidFormat, "the format's variable \(quoted(name)) has no plural rule")
    }

    package static func formattedTextTooLong(limit: Int) -> ValueFault {
        ValueFault(.limitExceeded, "the formatted text is too long: the limit is \(byteCountText(limit))")
    }
}
