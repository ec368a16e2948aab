import FramewrightKit
import HTTPServer
import PlaygroundFiles

/// The playground's files, which are in the binary: its page at `/`, and the rest under `/playground/`.
enum Playground {
    /// Pictures are `blob:` images. With Trusted Types and no policy, no script can write a string as markup.
    private static let securityPolicy = """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
        base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
        trusted-types 'none'
        """

    private static let mediaTypes: [Substring: String] = [
        "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
    ]

    private static let files: [String: (tag: String, response: Response)] = {
        var count = 0
        let start = fw_playground_files(&count)
        return UnsafeBufferPointer(start: start, count: count).reduce(into: [:]) { files, file in
            let (name, body) = (String(cString: file.name), Array(String(cString: file.text).utf8))
            let mediaType = name.split(separator: ".").last.flatMap { mediaTypes[$0] } ?? "text/plain"
            var hasher = ContentHasher()
            hasher.add(securityPolicy)
            hasher.add(bytes: body)
            let tag = "\"\(hasher.finalize().hex)\""
            let response = Response(
                .ok,
                headers: [
                    "Content-Type": "\(mediaType); charset=utf-8", "Content-Security-Policy": securityPolicy,
                    "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache", "ETag": tag,
                ], body: body)
            files[name == "index.html" ? "/" : "/playground/\(name)"] = (tag, response)
        }
    }()

    static func hasFile(at path: ArraySlice<UInt8>) -> Bool { files[path.text] != nil }

    static func response(to head: RequestHead) -> Response {
        guard let file = files[head.path.text] else { return Response(.notFound(head.path), to: head) }
        guard let status = head.failedPrecondition(tag: file.tag) else { return file.response }
        guard status == .notModified else { return Response(.preconditionFailed, to: head) }
        return Response(.notModified, headers: ["ETag": file.tag, "Cache-Control": "no-cache"])
    }
}
