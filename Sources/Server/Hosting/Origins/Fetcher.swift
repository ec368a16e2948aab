import CCurl
import Dispatch
import Locking

/// Makes GET requests through one libcurl multi handle, which keeps connections open. It follows no redirect.
final class Fetcher: @unchecked Sendable {
    struct Fetched: Sendable {
        var status = 0
        /// By name in lower case.
        var headers: [String: String] = [:]
        var body: [UInt8] = []
    }

    enum Failure: Error {
        case timeout, tooLarge
        /// libcurl's words for its error code, which name no URL and no header.
        case broken(String)
    }

    /// Only the fetcher's queue touches a transfer once it has been handed over.
    private final class Transfer: @unchecked Sendable {
        let handle = curl_easy_init()
        var lines: UnsafeMutablePointer<curl_slist>?
        var fetched = Fetched()
        let byteLimit: Int
        let deliver: @Sendable (Result<Fetched, Failure>) -> Void

        init(byteLimit: Int, deliver: @escaping @Sendable (Result<Fetched, Failure>) -> Void) {
            self.byteLimit = byteLimit
            self.deliver = deliver
        }

        deinit {
            curl_easy_cleanup(handle)
            curl_slist_free_all(lines)
        }
    }

    private static let connectionsPerHost = 64
    private static let isSetUp = curl_global_init(Int(CURL_GLOBAL_DEFAULT)) == CURLE_OK
    private static let keptHeaders = [
        "age", "cache-control", "date", "etag", "expires", "last-modified", "location", "vary",
    ]

    private let options: Mounts.Options
    private let multi = Fetcher.isSetUp ? curl_multi_init() : nil
    private let queue = DispatchQueue(label: "hosting.fetcher")
    private let incoming = Locked((transfers: [Transfer](), isRunning: false))
    private var running: [UnsafeMutableRawPointer?: Transfer] = [:]

    init(options: Mounts.Options) {
        self.options = options
        fw_curl_multi_set_long(multi, CURLMOPT_MAXCONNECTS, Self.connectionsPerHost)
        fw_curl_multi_set_long(multi, CURLMOPT_MAX_HOST_CONNECTIONS, Self.connectionsPerHost)
    }

    deinit { curl_multi_cleanup(multi) }

    func fetch(
        _ url: String, headers: [String], byteLimit: Int, within time: Duration,
        then deliver: @escaping @Sendable (Result<Fetched, Failure>) -> Void
    ) {
        let transfer = Transfer(byteLimit: byteLimit, deliver: deliver)
        let handle = transfer.handle
        for line in headers { transfer.lines = curl_slist_append(transfer.lines, line) }
        fw_curl_set_string(handle, CURLOPT_URL, url)
        fw_curl_set_pointer(handle, CURLOPT_HTTPHEADER, transfer.lines)
        fw_curl_set_string(handle, CURLOPT_USERAGENT, "framewright")
        fw_curl_set_string(handle, CURLOPT_ACCEPT_ENCODING, "gzip")
        fw_curl_set_long(handle, CURLOPT_NOSIGNAL, 1)
        fw_curl_set_long(handle, CURLOPT_TIMEOUT_MS, max(1, Int(time / .milliseconds(1))))
        fw_curl_set_long(handle, CURLOPT_MAXFILESIZE, byteLimit)
        if let file = options.authorityFile { fw_curl_set_string(handle, CURLOPT_CAINFO, file) }
        fw_curl_set_pointer(handle, CURLOPT_WRITEDATA, Unmanaged.passUnretained(transfer).toOpaque())
        fw_curl_set_writer(handle, CURLOPT_WRITEFUNCTION) { data, _, count, transfer in
            guard let transfer = transfer.map({ Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }),
                count <= transfer.byteLimit - transfer.fetched.body.count
            else { return 0 }
            transfer.fetched.body += UnsafeRawBufferPointer(start: data, count: count)
            return count
        }
        let wasRunning = incoming.withLock { incoming in
            incoming.transfers.append(transfer)
            defer { incoming.isRunning = true }
            return incoming.isRunning
        }
        if wasRunning { curl_multi_wakeup(multi) } else { queue.async { self.runUntilIdle() } }
    }

    /// The transfers that have been handed over; `nil` if there is nothing left to do.
    private func takeIncoming() -> [Transfer]? {
        incoming.withLock { incoming in
            defer { incoming.transfers = [] }
            incoming.isRunning = !incoming.transfers.isEmpty || !running.isEmpty
            return incoming.isRunning ? incoming.transfers : nil
        }
    }

    private func runUntilIdle() {
        while let transfers = takeIncoming() {
            for transfer in transfers {
                guard curl_multi_add_handle(multi, transfer.handle) == CURLM_OK else {
                    transfer.deliver(.failure(.broken("libcurl cannot start a transfer")))
                    continue
                }
                running[transfer.handle] = transfer
            }
            var count: Int32 = 0
            curl_multi_perform(multi, &count)
            while let message = curl_multi_info_read(multi, &count)?.pointee {
                guard let transfer = running.removeValue(forKey: message.easy_handle) else { continue }
                let outcome = Self.outcome(of: transfer, code: message.data.result)
                curl_multi_remove_handle(multi, transfer.handle)
                transfer.deliver(outcome)
            }
            if !running.isEmpty { curl_multi_poll(multi, nil, 0, 1000, nil) }
        }
    }

    private static func outcome(of transfer: Transfer, code: CURLcode) -> Result<Fetched, Failure> {
        if code == CURLE_OPERATION_TIMEDOUT { return .failure(.timeout) }
        if code == CURLE_FILESIZE_EXCEEDED || code == CURLE_WRITE_ERROR { return .failure(.tooLarge) }
        guard code == CURLE_OK else { return .failure(.broken(String(cString: curl_easy_strerror(code)))) }
        var fetched = transfer.fetched
        fw_curl_get_long(transfer.handle, CURLINFO_RESPONSE_CODE, &fetched.status)
        for name in keptHeaders {
            var (values, header) = ([String](), UnsafeMutablePointer<curl_header>?.none)
            while curl_easy_header(transfer.handle, name, values.count, UInt32(CURLH_HEADER), -1, &header) == CURLHE_OK,
                let value = header?.pointee.value
            {
                values.append(String(cString: value))
            }
            if !values.isEmpty { fetched.headers[name] = values.joined(separator: ", ") }
        }
        return .success(fetched)
    }
}
