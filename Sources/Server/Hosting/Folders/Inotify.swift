import Glibc

/// The kernel's news of changes in folders.
final class Inotify: Sendable {
    struct Event {
        let watch: Int32
        let mask: Int32
        /// Empty if the event is about the watched folder itself.
        let name: String

        var changesListing: Bool { mask & (IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO) != 0 }
        var meansLostEvents: Bool { mask & IN_Q_OVERFLOW != 0 }
    }

    let descriptor: Int32

    init?() {
        descriptor = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
        if descriptor < 0 { return nil }
    }

    /// The number that a folder's events will carry; `nil`, with `errno` set, if it cannot be watched.
    /// - Parameter writes: Whether writes to its files count too. A folder that is only passed through may be busy.
    func watch(_ folder: String, writes: Bool) -> Int32? {
        let content = writes ? IN_MODIFY | IN_CLOSE_WRITE : 0
        let names = IN_ATTRIB | IN_CREATE | IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO | IN_DELETE_SELF | IN_MOVE_SELF
        let watch = inotify_add_watch(descriptor, folder, UInt32(content | names | IN_ONLYDIR | IN_MASK_ADD))
        return watch < 0 ? nil : watch
    }

    var hasEvents: Bool {
        var count: Int32 = 0
        return ioctl(descriptor, UInt(FIONREAD), &count) != 0 || count > 0
    }

    /// Takes the events that had come by the time of the call.
    func takeEvents() -> [Event] {
        var count: Int32 = 0
        guard ioctl(descriptor, UInt(FIONREAD), &count) == 0, count > 0 else { return [] }
        var buffer = [UInt8](repeating: 0, count: Int(count))
        let end = read(descriptor, &buffer, buffer.count)
        var (events, offset) = ([Event](), 0)
        while case let start = offset + MemoryLayout<inotify_event>.size, start <= end {
            let event = buffer.withUnsafeBytes { $0.loadUnaligned(fromByteOffset: offset, as: inotify_event.self) }
            offset = min(end, start + Int(event.len))
            let name = String(decoding: buffer[start..<offset].prefix { $0 != 0 }, as: UTF8.self)
            events.append(Event(watch: event.wd, mask: Int32(truncatingIfNeeded: event.mask), name: name))
        }
        return events
    }
}
