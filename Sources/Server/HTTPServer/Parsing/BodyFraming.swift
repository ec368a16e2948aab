/// How a request's body is delimited (RFC 9112, section 6.3). Whatever two parsers could read differently is refused.
enum BodyFraming: Equatable {
    case length(Int)
    case chunked

    init(of head: RequestHead) throws(Refusal) {
        guard let codings = head[.transferEncoding]?.listItems else {
            guard let digits = head[.contentLength] else {
                self = .length(0)
                return
            }
            self = .length(try Self.length(digits))
            return
        }
        guard head[.contentLength] == nil else {
            throw .malformed("a request cannot have both Content-Length and Transfer-Encoding")
        }
        guard !head.isHTTP10 else { throw .malformed("an HTTP/1.0 request cannot have Transfer-Encoding") }
        guard codings.firstIndex(where: { $0.equalsIgnoringCase("chunked") }) == codings.count - 1 else {
            throw .malformed("Transfer-Encoding must end with 'chunked', and name it once")
        }
        guard codings.count == 1 else {
            throw .notImplemented("the transfer coding \(codings[0].quoted) is not supported, only 'chunked'")
        }
        self = .chunked
    }

    /// A length too great for an `Int` becomes one that is merely over any limit.
    private static func length(_ digits: ArraySlice<UInt8>) throws(Refusal) -> Int {
        guard !digits.isEmpty, digits.allSatisfy({ $0.decimalValue != nil }) else {
            throw .malformed("Content-Length must be decimal digits, not \(digits.quoted)")
        }
        return digits.reduce(0) { $0 >= .max / 10 ? .max : $0 * 10 + ($1.decimalValue ?? 0) }
    }
}

extension RequestHead {
    /// Whether the body is gzipped. Any other content coding is refused.
    func isGzipped() throws(Refusal) -> Bool {
        guard let value = self[.contentEncoding] else { return false }
        let codings = value.listItems.filter { !$0.equalsIgnoringCase("identity") }
        guard codings.count <= 1, codings.allSatisfy(\.namesGzip) else { throw .unsupportedCoding(value) }
        return !codings.isEmpty
    }

    /// Whether the client waits for `100 Continue`. Any other expectation is refused.
    func expectsContinue() throws(Refusal) -> Bool {
        guard let expectations = self[.expect]?.listItems, !expectations.isEmpty else { return false }
        guard expectations.allSatisfy({ $0.equalsIgnoringCase("100-continue") }) else { throw .unsupportedExpectation }
        return !isHTTP10
    }
}
