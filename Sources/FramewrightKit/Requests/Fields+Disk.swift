import Documents
import FoundationEssentials
import Glibc
import SourceText
import Stylesheets

// The command and the library read files. The server never calls these: a request cannot name a path.

extension Fields {
    /// Adds the file at a path, under that name.
    package mutating func add(_ field: Field, contentsOf path: String) throws(Problem) {
        try add(field, bytes: Self.contents(of: path), fileName: path)
    }

    package static func contents(of path: String) throws(Problem) -> [UInt8] {
        // A stream, since the path may be a pipe, such as a shell's `<(…)`.
        let descriptor = open(path, O_RDONLY | O_CLOEXEC)
        defer { if descriptor >= 0 { close(descriptor) } }
        return try contents(ofDescriptor: descriptor, named: path)
    }

    package static func contents(ofDescriptor descriptor: Int32, named name: String) throws(Problem) -> [UInt8] {
        var (bytes, buffer) = ([UInt8](), [UInt8](repeating: 0, count: 64 << 10))
        while bytes.count <= largestFile {
            let count = descriptor < 0 ? -1 : read(descriptor, &buffer, buffer.count)
            if count == 0 { return bytes }
            guard count > 0 else {
                throw .badRequest("unreadable-file", "cannot read '\(name)': \(String(cString: strerror(errno)))")
            }
            bytes += buffer[..<count]
        }
        throw .badRequest("unreadable-file", "'\(name)' is over the limit of \(byteCountText(largestFile))")
    }

    private static let largestFile = 256 << 20

    /// Adds the files that the source, its rows, its classes and the stylesheet refer to,
    /// each from beside the file that names it.
    /// What is not there is left for compiling to report.
    package mutating func addImportsFromDisk(limits: Limits) throws(Problem) {
        if let stylesheet {
            try addImports(of: stylesheet, besides: []) { Stylesheet.imports(of: $0, budget: Budget(limits)) }
        }
        guard let source else { return }
        let classFiles = (self[.views]?.object ?? [:]).values.compactMap { $0["xml"]?.string }
        try addImports(of: source, besides: classFiles + RowData.templates(in: try RowData.sections(in: self))) {
            (try? XMLTree.parse($0, budget: Budget(limits)).root).map(Self.imports) ?? []
        }
    }

    private mutating func addImports(of entry: SourceFile, besides paths: [String], imports: (SourceFile) -> [String])
        throws(Problem)
    {
        var pending = [(file: entry, paths: paths)]
        var seen = Set(([entry.name] + files.keys).map(Self.identity))
        while let (file, paths) = pending.popLast() {
            let folder = file.name.lastIndex(of: "/").map { String(file.name[...$0]) } ?? ""
            for path in paths + imports(file) {
                let path = path.hasPrefix("/") ? path : folder + path
                guard Self.isRegularFile(path), seen.insert(Self.identity(path)).inserted else { continue }
                try add(.files, contentsOf: path)
                if let imported = files[path] { pending.append((imported, [])) }
            }
        }
    }

    private static func imports(of tag: XMLTag) -> [String] {
        tag.attributes.filter { $0.name == "xml" || $0.name == "template" }.map(\.value) + tag.children.flatMap(imports)
    }

    private static func identity(_ path: String) -> String {
        URL(filePath: path).absoluteURL.standardizedFileURL.path
    }

    private static func isRegularFile(_ path: String) -> Bool {
        var status = stat()
        return stat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFREG
    }
}
