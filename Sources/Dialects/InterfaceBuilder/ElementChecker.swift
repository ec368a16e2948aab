import Documents
import SourceText
import Templates

/// What every reader of a scene's elements needs: their numbers checked, their faults reported, and its work counted.
struct ElementChecker {
    private let compilation: Compilation

    init(compilation: Compilation) {
        self.compilation = compilation
    }

    /// Each look-up in an element goes through all that it holds, which a hostile file makes long.
    func chargeSearch(of element: XMLTag) throws(Diagnostic) {
        try compilation.budget.spend(steps: element.attributes.count + element.content.count)
    }

    /// Warns of something that the frames will not show.
    func warn(_ message: String, at element: XMLTag) {
        compilation.report(.warning(.unmodelledElement, message, at: element.position))
    }

    /// An attribute that has to be a number if it is there.
    func number(_ name: String, of element: XMLTag) -> Double? {
        guard let attribute = element[name] else { return nil }
        if let number = element.number(name) { return number }
        reportMalformed(attribute, expected: "a number")
        return nil
    }

    func reportMalformed(_ attribute: XMLAttribute, expected: String) {
        let message = "\(quoted(attribute.name)) must be \(expected), not \(quoted(attribute.value))"
        compilation.report(.error(.malformedElement, message, at: attribute.position))
    }
}
