import Documents
import SourceText

extension Pipeline {
    /// One result for each variant. A fault in a variant is that variant's result; only a limit ends the batch.
    func batch(_ fields: Fields) throws(Problem) -> Answer {
        guard let variants = fields[.variants]?.array else {
            throw .badRequest("missing-field", "a batch needs 'variants', a list of fields to override")
        }
        guard variants.count <= limits.variants else {
            throw Problem([.limitExceeded("the batch has too many variants", limit: "\(limits.variants)", at: nil)])
        }
        let deadline = Deadline(for: "batch", limits: limits)
        var isCacheable = true
        var writer = JSONWriter()
        writer.raw(#"{"results":["#)
        for (index, overrides) in variants.enumerated() {
            if index > 0 { writer.raw(",") }
            do throws(Problem) {
                let body = try frames(fields.variant(overrides), budget: deadline.budget())
                writer.raw(#"{"status":200,"body":"#)
                writer.raw(bytes: body)
                writer.raw("}")
            } catch {
                if error.isForTime { isCacheable = false }
                writer.value(["status": .number(Double(error.status)), "body": error.json])
            }
            try limits.checkResponse(bytes: writer.count)
            try deadline.check()
        }
        writer.raw("]}")
        var answer = Answer(json: writer.bytes)
        answer.isCacheable = isCacheable
        return answer
    }
}
