import FramewrightKit
import HTTPServer
import PlaygroundFiles

/// The web files that are in the binary: the playground at `/` and under `/playground/`, and the web client at `/view` and
/// under `/client/`.
enum Playground {
    /// Pictures are `blob:` images. With Trusted Types and no policy, no script can write a string as markup.
    private static let securityPolicy = """
        default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
        base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; \
        trusted-types 'none'
        """

    /// A screen's images may be anywhere on the web.
    private static let viewerPolicy: String = securityPolicy.replacing("blob:", with: "https: http:")
    private static let pages: [String: String] = ["index.html": "/", "/view.html": "/view"]
    private static let mediaTypes: [Substring: String] = [
        "html": "text/html", "css": "text/css", "js": "text/javascript", "svg": "image/svg+xml",
    ]

    private static let files: [String: (tag: String, response: Response)] = {
        var count = 0
        let start = fw_playground_files(&count)
        return UnsafeBufferPointer(start: start, count: count).reduce(into: [:]) { files, file in
            let (name, body) = (String(cString: file.name), Array(String(cString: file.text).utf8))
            let mediaType = name.split(separator: ".").last.flatMap { mediaTypes[$0] } ?? "text/plain"
            let policy = name.hasPrefix("/") ? viewerPolicy : securityPolicy
            var hasher = ContentHasher()
            hasher.add(policy)
            hasher.add(bytes: body)
            let tag = "\"\(hasher.finalize().hex)\""
            let response = Response(
                .ok,
                headers: [
                    "Content-Type": "\(mediaType); charset=utf-8", "Content-Security-Policy": policy,
                    "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache", "ETag": tag,
                ], body: body)
            files[pages[name] ?? (name.hasPrefix("/") ? name : "/playground/\(name)")] = (tag, response)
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
