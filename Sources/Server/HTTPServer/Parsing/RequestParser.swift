/// Turns a connection's bytes into requests. The result does not depend on how the bytes are split.
struct RequestParser {
    /// A request as it came, and what the transport still has to know about it.
    struct Message: Equatable {
        let request: Request
        let isGzipped: Bool
        let bodyLimit: Int
    }

    private let headLimit: Int
    private var headReader = HeadReader()
    /// The head of the request whose body is being read, or was refused.
    private(set) var head: RequestHead?
    private var body: [UInt8] = []
    private var bodyLimit = 0
    private var isGzipped = false
    private var chunks: ChunkedDecoder?
    /// The bytes that `Content-Length` still promises.
    private(set) var awaitedBytes = 0
    private var owesContinue = false

    init(headLimit: Int) {
        self.headLimit = headLimit
    }

    var isInsideRequest: Bool { head != nil || headReader.hasStarted }

    /// How much of the body has come.
    var bodyBytes: Int { body.count }

    /// Memory is taken as bytes arrive, never on a client's word.
    var heldBytes: Int { headReader.heldBytes + (head?.bytes.count ?? 0) + body.capacity }

    /// Consumes input up to the end of one request, or all of it if no request ends there.
    /// After a refusal the place in the stream is lost, and the parser must not be used again.
    mutating func parse(
        _ input: inout UnsafeRawBufferPointer, bodyLimit chooseLimit: (RequestHead) -> Int
    ) throws(Refusal) -> Message? {
        if head == nil {
            guard let bytes = try headReader.read(&input, limit: headLimit) else { return nil }
            try begin(RequestHead(parsing: bytes), chooseLimit: chooseLimit)
        }
        guard try readBody(&input), let head = head.take() else { return nil }
        defer { (body, chunks, owesContinue) = ([], nil, false) }
        return Message(
            request: Request(head: head, body: body), isGzipped: isGzipped && !body.isEmpty, bodyLimit: bodyLimit)
    }

    /// Says, once for a request, that its client is waiting for `100 Continue`.
    mutating func takeContinue() -> Bool {
        defer { owesContinue = false }
        return owesContinue
    }

    private mutating func begin(_ head: RequestHead, chooseLimit: (RequestHead) -> Int) throws(Refusal) {
        self.head = head
        let framing = try BodyFraming(of: head)
        owesContinue = try head.expectsContinue()
        isGzipped = try head.isGzipped()
        bodyLimit = framing == .length(0) ? 0 : max(0, chooseLimit(head))
        switch framing {
        case .length(let length):
            guard length <= bodyLimit else { throw .bodyTooLarge(limit: bodyLimit) }
            awaitedBytes = length
        case .chunked:
            chunks = ChunkedDecoder(bodyLimit: bodyLimit, metadataLimit: headLimit)
        }
    }

    private mutating func readBody(_ input: inout UnsafeRawBufferPointer) throws(Refusal) -> Bool {
        if let hasEnded = try chunks?.decode(&input, into: &body) { return hasEnded }
        let data = input.take(awaitedBytes)
        if body.count + data.count > body.capacity {
            // Left to itself, an array could end with twice the room that the whole body needs.
            body.reserveCapacity(min(body.count + awaitedBytes, 2 * (body.count + data.count)))
        }
        if !data.isEmpty { body.append(contentsOf: data) }
        awaitedBytes -= data.count
        return awaitedBytes == 0
    }
}
