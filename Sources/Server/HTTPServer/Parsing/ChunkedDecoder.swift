/// Undoes the chunked transfer coding (RFC 9112, section 7.1). Extensions and trailers are checked and dropped.
struct ChunkedDecoder {
    private enum State {
        case sizeStart, size, beforeExtension, inExtension, sizeLineFeed
        case data, dataLineFeed
        case trailerStart, trailerName, trailerValue, trailerLineFeed
        case lastLineFeed, done
    }

    private let bodyLimit: Int
    private let metadataLimit: Int
    private var state = State.sizeStart
    /// What is left of the current chunk.
    private var remaining = 0
    private var paddingInLine = 0
    /// The bytes of extensions and trailers, which the body limit does not bound.
    private var metadataBytes = 0

    init(bodyLimit: Int, metadataLimit: Int) {
        self.bodyLimit = bodyLimit
        self.metadataLimit = metadataLimit
    }

    /// Moves the content of `input` to `body`, and says whether the body has ended.
    mutating func decode(_ input: inout UnsafeRawBufferPointer, into body: inout [UInt8]) throws(Refusal) -> Bool {
        while state != .done, let byte = input.first {
            if state == .data, remaining > 0 {
                let data = input.take(remaining)
                body.append(contentsOf: data)
                remaining -= data.count
            } else {
                _ = input.take(1)
                state = try nextState(after: byte, room: bodyLimit - body.count)
            }
        }
        return state == .done
    }

    private mutating func nextState(after byte: UInt8, room: Int) throws(Refusal) -> State {
        if state == .sizeStart || state == .size, let digit = byte.hexValue {
            guard remaining <= room / 16, remaining * 16 + digit <= room else { throw .bodyTooLarge(limit: bodyLimit) }
            // Some clients pad every size to a fixed width.
            paddingInLine = state == .size && remaining == 0 ? paddingInLine + 1 : 0
            guard paddingInLine <= 16 else { throw .malformed("a chunk's size has too many leading zeros") }
            remaining = remaining * 16 + digit
            return .size
        }
        switch (state, byte) {
        case (.size, .carriageReturn), (.inExtension, .carriageReturn): return .sizeLineFeed
        case (.sizeLineFeed, .lineFeed): return remaining == 0 ? .trailerStart : .data
        case (.data, .carriageReturn): return .dataLineFeed
        case (.dataLineFeed, .lineFeed): return .sizeStart
        case (.trailerStart, .carriageReturn): return .lastLineFeed
        case (.trailerValue, .carriageReturn): return .trailerLineFeed
        case (.trailerLineFeed, .lineFeed): return .trailerStart
        case (.lastLineFeed, .lineFeed): return .done
        default: return try nextState(afterMetadata: byte)
        }
    }

    private mutating func nextState(afterMetadata byte: UInt8) throws(Refusal) -> State {
        metadataBytes += 1
        guard metadataBytes <= metadataLimit else {
            throw .headTooLarge("the chunk extensions and trailers", limit: metadataLimit)
        }
        switch state {
        case .size where byte.isBlank, .beforeExtension where byte.isBlank: return .beforeExtension
        case .size where byte == .semicolon, .beforeExtension where byte == .semicolon: return .inExtension
        case .inExtension where byte.isFieldText: return .inExtension
        case .trailerStart where byte.isToken, .trailerName where byte.isToken: return .trailerName
        case .trailerName where byte == .colon, .trailerValue where byte.isFieldText: return .trailerValue
        case .sizeStart, .size, .beforeExtension, .inExtension, .sizeLineFeed:
            throw .malformed("a chunk must start with its size in hexadecimal, and CRLF")
        case .data, .dataLineFeed:
            throw .malformed("a chunk must be as long as its size says, and end with CRLF")
        default:
            throw .malformed("a chunked body must end with trailers of the form 'name: value', and a blank line")
        }
    }
}
