import Expressions
import SourceText
import Templates

/// The text of a `__condition`, and what it means.
struct Condition {
    let text: String
    /// `nil` if it always holds.
    let test: Guard?
    /// The names that it asks the request about.
    let flags: [String]

    private static let longestTerm = 256
    private static let comparisons: [String: InfixOperator] = [
        "=": .equal, "==": .equal, "!=": .notEqual, "≠": .notEqual, "<": .less, "<=": .lessOrEqual, "≤": .lessOrEqual,
        ">": .greater, ">=": .greaterOrEqual, "≥": .greaterOrEqual,
    ]

    init(_ text: String, termLimit: Int) throws(ValueFault) {
        let terms = text.split(whereSeparator: \.isWhitespace)
            .split(omittingEmptySubsequences: false) { $0.lowercased() == "and" }.map { $0.joined(separator: " ") }
        guard terms.count <= termLimit else {
            throw ValueFault(.limitExceeded, "a condition has too many terms: the limit is \(termLimit)")
        }
        let guards = try terms.filter { $0.lowercased() != "default" }.map(Self.test)
        self.text = text
        test = guards.count > 1 ? .all(guards) : guards.first
        flags = guards.compactMap { if case .flag(let name) = $0 { name } else { nil } }
    }

    private static func test(of term: String) throws(ValueFault) -> Guard {
        func fault(_ advice: String, suggestion: String? = nil) -> ValueFault {
            ValueFault(
                .invalidCondition, "unknown term \(quoted(term)) in a condition (\(advice))", suggestion: suggestion)
        }
        guard term.utf8.count <= longestTerm else { throw fault("a term has at most \(longestTerm) bytes") }
        if term.hasPrefix("?"), term.count > 1, !term.contains(" ") { return .flag(String(term.dropFirst())) }
        let lowercased = term.lowercased()
        let subject = lowercased.prefix(while: \.isLetter)
        let rest = lowercased[subject.endIndex...].trimmingPrefix(" ")
        let sign = rest.prefix(while: "=!<>≠≤≥".contains)
        let object = rest[sign.endIndex...].trimmingPrefix(" ")

        let subjects = ["width", "height", "horizontal", "vertical", "idiom"]
        guard subjects.contains(String(subject)), let comparison = comparisons[String(sign)] else {
            throw fault(
                "a term compares width, height, horizontal, vertical or idiom, or is ?name or default",
                suggestion: nearestName(to: String(subject), among: subjects))
        }
        let axis: Axis = subject == "width" || subject == "horizontal" ? .horizontal : .vertical
        let equality: Guard
        switch subject {
        case "width", "height":
            let digits = object.hasSuffix("px") || object.hasSuffix("pt") ? object.dropLast(2) : object
            guard let size = Double(digits), size.isFinite else { throw fault("\(subject) is a number") }
            return .viewport(axis, comparison, size)
        case "idiom":
            guard let idiom = Idiom(rawValue: String(object)) else { throw fault("an idiom is phone or pad") }
            equality = .idiom(idiom)
        default:
            guard let size = SizeClass(rawValue: String(object)) else {
                throw fault("a size class is compact or regular")
            }
            equality = .sizeClass(axis, size)
        }
        return comparison == .equal ? equality : comparison == .notEqual ? .not(equality) : .any([])
    }
}
