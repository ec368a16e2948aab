import Documents
import SourceText

/// The frame trees that a batch asks for.
struct BatchOptions {
    /// A fault in a variant is only that variant's. Each is decoded when it is reached, so that one is held at a time.
    let variants: LazyMapSequence<[JSONValue], Result<Fields, Problem>>

    init(_ fields: Fields, limits: Limits) throws(Problem) {
        guard let overrides = fields[.variants]?.array else {
            throw .badRequest(.missingField, "a batch needs 'variants', a list of fields to override")
        }
        guard overrides.count <= limits.variants else {
            throw Problem([.limitExceeded("the batch has too many variants", limit: "\(limits.variants)", at: nil)])
        }
        variants = overrides.lazy.map { changes in Result { () throws(Problem) in try fields.variant(changes) } }
    }
}
