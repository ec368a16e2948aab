import AppEvaluation
import AppSyntax
import SourceText

/// What is known of a value that the run cannot work out, such as one that needs `state`.
final class Term {
    /// How to compute it, or why that cannot be done. Such a fault counts only if a view's property needs the value.
    let reading: Result<Computation, Diagnostic>
    /// The property that it was read from, so that a member of it can be set, as in `label.layer.borderWidth = 1`.
    var property: (view: AppObject, path: String)?
    /// The title and the image of a `UIAction`.
    var action: [(property: String, value: Term)]?
    /// The call that was passed over, and whose result it is.
    var call: String?
    /// Whether a statement has been warned of for dropping it. A helper hands its last value on to its caller.
    var isWarnedOf: Bool = false

    init(_ reading: Result<Computation, Diagnostic>) { self.reading = reading }

    convenience init(_ kind: Computation.Kind) { self.init(.success(Computation(kind))) }

    var value: AppValue {
        var unknown = Unknown()
        unknown.term = self
        return .unknown(unknown)
    }

    /// The key path that it stands for in `state` or `constants`.
    var name: (path: String, offset: Int)? {
        guard case .success(let computation) = reading, case .name(let path, let offset) = computation.kind else {
            return nil
        }
        return (path, offset)
    }
}

extension AppValue {
    var term: Term? { if case .unknown(let unknown) = self { unknown.term as? Term } else { nil } }
}

extension Expression {
    /// Its names with dots between them, after any `self`; `nil` if it is more than that.
    var keyPath: String? {
        switch kind {
        case .name(let name): name
        case .member(let base, let name): base.keyPath.map { $0 == "self" ? name : "\($0).\(name)" }
        default: nil
        }
    }
}
