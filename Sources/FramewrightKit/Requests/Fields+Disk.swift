import Glibc
import SourceText

// The command and the library read files. The server reads only what lies in a mount.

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
                throw .badRequest(.unreadableFile, "cannot read '\(name)': \(String(cString: strerror(errno)))")
            }
            bytes += buffer[..<count]
        }
        throw .badRequest(.unreadableFile, "'\(name)' is over the limit of \(byteCountText(largestFile))")
    }

    static let largestFile = 256 << 20
}
