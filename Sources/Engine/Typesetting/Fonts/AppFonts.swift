import CLinux
import Glibc

/// The faces in font files that need not be on any disk, such as those of an archive.
package struct AppFonts: Sendable {
    private(set) var faces: [FontFile] = []

    package init(files: [[UInt8]]) throws(FontShortage) {
        for bytes in files {
            // Fontconfig reads only paths. One file is open at a time, since a project may have a thousand.
            let descriptor = fw_memory_file()
            guard descriptor >= 0 else { throw FontShortage(code: errno) }
            defer { close(descriptor) }
            guard write(descriptor, bytes, bytes.count) == bytes.count else { throw FontShortage(code: ENOMEM) }
            try FontShortage.check()
            let found = FontFile.faces(at: "/proc/self/fd/\(descriptor)", holding: bytes.withUnsafeBytes(FontData.init))
            if found.isEmpty { try FontShortage.check() }
            faces += found
        }
    }
}
