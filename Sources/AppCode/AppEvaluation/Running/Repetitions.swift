import AppSyntax

/// Spares the later runs of a method that can find nothing new.
///
/// Once a scene has appeared, its code is run only to learn what it *may* do. A method such as `refresh()` is called from
/// dozens of places, and does the same each time unless it is handed something, or a property has been set since.
struct Repetitions {
    private struct Run: Hashable {
        let code: ObjectIdentifier
        let receiver: ObjectIdentifier
    }

    /// `nil` while every call is followed.
    var relevance: Relevance?
    private var areSpared: Bool = false
    private var knowledge: Int = 0
    private var lastRuns: [Run: Int] = [:]

    /// The runs so far have already seen what they stored themselves.
    mutating func startSparing(beyond relevance: Relevance) {
        (self.relevance, areSpared) = (relevance, true)
        lastRuns = lastRuns.mapValues { _ in knowledge }
    }

    /// Notes that a property of an object of the screen has been given a value.
    mutating func note(stored value: AppValue) {
        if value.options.contains(where: \.mayLeadToTexts) { knowledge += 1 }
    }

    /// Whether a method only works out a place or a size, which no longer applies once the scene has appeared.
    func isNeedless(_ result: TypeName?, of receiver: AppValue) -> Bool {
        areSpared && receiver.object?.isOnScreen == true && ["CGRect", "CGSize", "CGPoint"].contains(result?.last)
    }

    /// Whether a method that gives nothing need not be run.
    mutating func isSpared(_ code: AnyObject, on receiver: AppValue, with arguments: [AppValue]) -> Bool {
        guard let object = receiver.object, object.isOnScreen else { return false }
        let options = arguments.lazy.flatMap(\.options)
        if options.contains(where: { $0.object?.isView == true }) { return false }
        // A method that leads to no view may still keep a text for one that does.
        if relevance?.rulesOut(code) == true { return !options.contains { $0.text.isLocalized } }
        if options.contains(where: \.mayLeadToTexts) { return false }
        let run = Run(code: ObjectIdentifier(code), receiver: ObjectIdentifier(object))
        return lastRuns.updateValue(knowledge, forKey: run) == knowledge && areSpared
    }
}

extension AppValue {
    fileprivate var mayLeadToTexts: Bool {
        switch self {
        case .text(let text): text.dataName == nil
        case .enumCase, .tuple: true
        case .array(let items): !items.isEmpty
        // What is from outside, such as a timer, holds no texts; and a shared object is a service.
        case .object(let object): !object.isShared && (!object.type.isExternal || !object["string"].isUnset)
        default: false
        }
    }
}
