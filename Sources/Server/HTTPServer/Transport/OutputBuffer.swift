import Glibc

/// Gathers the responses to what one read brought, so that one call sends them all.
final class OutputBuffer {
    /// What a response says about its connection.
    enum Persistence {
        case implied, keepAlive, close
    }

    /// A body up to this size is copied beside its head. A larger one is sent from where it is.
    static var largestCopiedBody: Int { 16 << 10 }

    @exclusivity(unchecked) private var bytes: [UInt8] = []
    @exclusivity(unchecked) private var largeBody: [UInt8] = []
    @exclusivity(unchecked) private var dateLine: [UInt8] = []
    @exclusivity(unchecked) private var dateSecond: time_t = -1

    /// Whether to send before adding more.
    var isFull: Bool { !largeBody.isEmpty || bytes.count >= 32 << 10 }

    func updateDate() {
        let second = time(nil)
        guard second != dateSecond else { return }
        dateSecond = second
        dateLine = Array("Date: \(Self.httpDate(second))\r\n".utf8)
    }

    func addContinue() {
        bytes.append("HTTP/1.1 100 Continue\r\n\r\n")
    }

    func add(_ response: Response, withBody: Bool, persistence: Persistence) {
        append(response.head)
        append(dateLine)
        switch persistence {
        case .implied: bytes.append("\r\n")
        case .keepAlive: bytes.append("Connection: keep-alive\r\n\r\n")
        case .close: bytes.append("Connection: close\r\n\r\n")
        }
        guard withBody else { return }
        if response.body.count <= Self.largestCopiedBody { append(response.body) } else { largeBody = response.body }
    }

    /// `+=` would count a reference to the piece, which all loops share.
    private func append(_ piece: borrowing [UInt8]) {
        piece.withUnsafeBufferPointer { bytes.append(contentsOf: $0) }
    }

    /// Empties the buffer: into the socket, and what that does not take into `unsent`. Returns false if it is broken.
    func flush(to socket: Int32, keepingRestIn unsent: inout UnsentBytes) -> Bool {
        if bytes.isEmpty { return true }
        defer { bytes.removeAll(keepingCapacity: true) }
        guard largeBody.isEmpty else {
            unsent = UnsentBytes(first: ArraySlice(Array(bytes[...])), second: largeBody[...])
            largeBody = []
            return unsent.send(to: socket)
        }
        guard let sent = UnsentBytes.progress(send(socket, bytes, bytes.count, Int32(MSG_NOSIGNAL))) else {
            return false
        }
        if sent < bytes.count { unsent = UnsentBytes(first: ArraySlice(Array(bytes[sent...]))) }
        return true
    }

    /// The IMF-fixdate of RFC 9110, section 5.6.7. `strftime` would follow the locale.
    static func httpDate(_ second: time_t) -> String {
        var (second, parts) = (second, tm())
        gmtime_r(&second, &parts)
        let weekday = ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"][Int(parts.tm_wday)]
        let months = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
        func padded(_ number: Int32) -> String { number < 10 ? "0\(number)" : "\(number)" }
        let clock = [parts.tm_hour, parts.tm_min, parts.tm_sec].map(padded).joined(separator: ":")
        return "\(weekday), \(padded(parts.tm_mday)) \(months[Int(parts.tm_mon)]) \(parts.tm_year + 1900) \(clock) GMT"
    }
}
