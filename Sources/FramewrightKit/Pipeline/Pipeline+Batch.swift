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
        let start = ContinuousClock.now
        var secondsLeft: Double { limits.batchSeconds - (ContinuousClock.now - start) / .seconds(1) }
        var isCacheable = true
        var writer = JSONWriter()
        writer.raw(#"{"results":["#)
        for (index, overrides) in variants.enumerated() {
            if index > 0 { writer.raw(",") }
            do throws(Problem) {
                let body = try frames(fields.variant(overrides), budget: Budget(limits, seconds: secondsLeft))
                writer.raw(#"{"status":200,"body":"#)
                writer.bytes += body
                writer.raw("}")
            } catch {
                if error.isForTime { isCacheable = false }
                writer.value(["status": .number(Double(error.status)), "body": error.json])
            }
            try checkBatch(bytes: writer.bytes.count, secondsLeft: secondsLeft)
        }
        writer.raw("]}")
        var answer = Answer(json: writer.bytes)
        answer.isCacheable = isCacheable
        return answer
    }

    private func checkBatch(bytes: Int, secondsLeft: Double) throws(Problem) {
        if bytes > limits.responseBytes {
            let limit = byteCountText(limits.responseBytes)
            throw Problem([.limitExceeded("the response is too large", limit: limit, at: nil)])
        }
        if secondsLeft <= 0 {
            let message = "the batch takes too long: the limit is \(JSONValue.number(limits.batchSeconds).summary) s"
            throw Problem([.error(Budget.timeLimitCode, message, at: nil)])
        }
    }
}
