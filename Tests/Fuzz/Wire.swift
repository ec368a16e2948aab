@testable import HTTPServer

/// The server's parsers, with no socket.
enum Wire {
    /// The input is a connection's bytes, which must read the same however they are split.
    static func readRequests(_ input: [UInt8]) {
        let whole = messages(in: input, pieceSize: max(input.count, 1))
        require(whole == messages(in: input, pieceSize: 1 + input.count % 7), "splitting changes nothing")
        for case .success(let message) in whole {
            let head = message.request.head
            _ = (head.keepsAlive, head.authority, head.methodName, head.target)
            _ = (try? URLDecoding.text(head.path), try? URLDecoding.queryItems(head.query))
            _ = head[.contentType].flatMap(MediaType.init)
            _ = Negotiation.prefersGzip(head[.acceptEncoding])
            _ = Negotiation.bestMediaType(of: ["application/json", "text/plain"], accept: head[.accept])
            _ = head.failedPrecondition(tag: "\"tag\"")
            if message.isGzipped { _ = try? Gzip.decompress(message.request.body, limit: message.bodyLimit) }
        }
    }

    /// The input is a `Content-Type` on a line of its own, and then the body.
    static func readForm(_ input: [UInt8]) {
        let (header, body) = input.halves(at: "\n")
        guard let type = MediaType(header), let parts = try? MultipartForm.parts(of: body, type: type) else { return }
        for (part, next) in zip(parts, parts.dropFirst()) {
            require(part.content.endIndex <= next.content.startIndex || next.content.isEmpty, "parts do not overlap")
        }
    }

    private static func messages(in input: [UInt8], pieceSize: Int) -> [Result<RequestParser.Message, Refusal>] {
        var parser = RequestParser(headLimit: 1024)
        var results: [Result<RequestParser.Message, Refusal>] = []
        for start in stride(from: 0, to: input.count, by: pieceSize) {
            // A copy of its own, so that AddressSanitizer sees a read past the piece.
            Array(input[start...].prefix(pieceSize)).withUnsafeBytes { piece in
                var rest = piece
                do throws(Refusal) {
                    while let message = try parser.parse(&rest, bodyLimit: { _ in 1024 }) {
                        results.append(.success(message))
                    }
                } catch {
                    results.append(.failure(error))
                }
            }
            if case .failure = results.last { break }
        }
        return results
    }
}
