/// One field of a form.
package struct FormPart: Equatable, Sendable {
    package let name: String
    /// As the client gave it, folders included. It is a label, never a path to open.
    package let fileName: String?
    /// A slice of the request's body.
    package let content: ArraySlice<UInt8>
}

/// Reads `multipart/form-data` (RFC 7578, and RFC 2046, section 5.1.1) in linear time.
package enum MultipartForm {
    private static let lineBreak: [UInt8] = [.carriageReturn, .lineFeed]
    private static let largestPartHead = 16 << 10

    /// The parts in their order. `type` is the request's `Content-Type`, which names the boundary.
    package static func parts(of body: [UInt8], type: MediaType) throws(Refusal) -> [FormPart] {
        guard let boundary = type.parameters["boundary"], (1...70).contains(boundary.utf8.count) else {
            throw invalid("its Content-Type needs a boundary of 1 to 70 characters; with curl -F, leave the type out")
        }
        let delimiter = lineBreak + Array("--\(boundary)".utf8)
        var rest = body[...]
        // The first delimiter needs no line break before it.
        if rest.starts(with: delimiter.dropFirst(2)) {
            rest = rest.dropFirst(delimiter.count - 2)
        } else if take(from: &rest, upTo: delimiter) == nil {
            throw invalid("the boundary \(Array(boundary.utf8).quoted) is not in the body")
        }

        var parts: [FormPart] = []
        while !rest.skip("--") {
            let number = parts.count + 1
            rest = rest.drop(while: \.isBlank)
            guard rest.isEmpty || rest.starts(with: lineBreak) else {
                throw invalid("the boundary before part \(number) must be followed by CRLF")
            }
            guard let text = take(from: &rest, upTo: delimiter) else {
                throw invalid("it ends in part \(number), without the closing boundary")
            }
            parts.append(try part(text, number: number))
        }
        return parts
    }

    /// Reads a part, from the line break that ends its boundary.
    private static func part(_ text: ArraySlice<UInt8>, number: Int) throws(Refusal) -> FormPart {
        var content = text
        var head = take(from: &content, upTo: lineBreak + lineBreak)
        if head == nil, text.suffix(2).elementsEqual(lineBreak) { (head, content) = (text, []) }
        guard let head else { throw invalid("part \(number) needs a blank line after its headers") }
        guard head.count <= largestPartHead else {
            throw invalid("the headers of part \(number) are over the limit of \(largestPartHead >> 10) KiB")
        }

        var disposition: Parameters?
        for var line in head.split(whereSeparator: lineBreak.contains) {
            if line.skip("Content-Disposition:") {
                let kind = line.take { $0 != .semicolon }.trimmed
                guard disposition == nil, kind.equalsIgnoringCase("form-data"),
                    let parameters = Parameters(line, quoting: .form)
                else { throw invalid("part \(number) must have one Content-Disposition: form-data; name=\"…\"") }
                disposition = parameters
            } else if line.skip("Content-Transfer-Encoding:") {
                guard ["7bit", "8bit", "binary"].contains(line.trimmed.lowercasedText) else {
                    throw invalid("part \(number) is encoded as \(line.trimmed.quoted); send its bytes as they are")
                }
            }
        }
        guard let values = disposition?.values, let name = values["name"] else {
            throw invalid("part \(number) has no name in a Content-Disposition header")
        }
        return FormPart(
            name: try label(name, number: number), fileName: try fileName(in: values, number: number), content: content)
    }

    /// RFC 7578 forbids `filename*`, but .NET sends it, beside a `filename` that is of no use outside ASCII.
    private static func fileName(in values: [String: [UInt8]], number: Int) throws(Refusal) -> String? {
        if var extended = values["filename*"]?[...], extended.skip("utf-8''"),
            let name = try? URLDecoding.text(extended)
        {
            return name
        }
        guard let name = values["filename"] else { return nil }
        return try label(name, number: number)
    }

    /// Browsers and curl percent-encode a quote and line breaks, and nothing else: not even a percent sign.
    private static func label(_ encoded: [UInt8], number: Int) throws(Refusal) -> String {
        var rest = encoded[...]
        var bytes: [UInt8] = []
        while let byte = rest.skip("%22")
            ? .quote : rest.skip("%0D") ? .carriageReturn : rest.skip("%0A") ? .lineFeed : rest.popFirst()
        {
            bytes.append(byte)
        }
        guard let text = String(validating: bytes, as: UTF8.self) else {
            throw invalid("the name or file name of part \(number) is not UTF-8")
        }
        return text
    }

    /// Removes everything up to the end of `marker`, and returns what came before it.
    private static func take(from rest: inout ArraySlice<UInt8>, upTo marker: [UInt8]) -> ArraySlice<UInt8>? {
        guard let index = rest.firstIndex(ofBytes: marker) else { return nil }
        defer { rest = rest[(index + marker.count)...] }
        return rest[..<index]
    }

    private static func invalid(_ fault: String) -> Refusal {
        Refusal(.badRequest, code: "invalid-multipart", message: "the multipart form cannot be read: \(fault)")
    }
}
