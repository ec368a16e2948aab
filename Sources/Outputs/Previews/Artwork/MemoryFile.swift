import CLinux
import Glibc

/// Files that are on no disk, for libraries and programs that read only files.
enum MemoryFile {
    /// A descriptor at the start of a new file, which the caller closes.
    static func descriptor(holding bytes: [UInt8]) -> Int32? {
        let descriptor: Int32 = fw_memory_file()
        guard descriptor >= 0 else { return nil }
        if pwrite(descriptor, bytes, bytes.count, 0) == bytes.count { return descriptor }
        close(descriptor)
        return nil
    }

    static func contents(of descriptor: Int32) -> [UInt8] {
        let size: Int = max(lseek(descriptor, 0, SEEK_END), 0)
        return [UInt8](unsafeUninitializedCapacity: size) { buffer, count in
            count = buffer.baseAddress.map { max(pread(descriptor, $0, size, 0), 0) } ?? 0
        }
    }
}
