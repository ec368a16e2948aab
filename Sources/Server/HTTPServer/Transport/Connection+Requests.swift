// A request's way from the parser to the handler, and its response's way to the output buffer.

extension Connection {
    /// Consumes input up to the end of one request, and serves that request.
    func serveRequest(from input: inout UnsafeRawBufferPointer, on loop: EventLoop) {
        do throws(Refusal) {
            let hadHead = parser.head != nil
            let message = try parser.parse(&input) { [resources] in
                resources.handler.bodyLimit(for: $0) ?? resources.limits.bodyBytes
            }
            if !hadHead, let head = message?.request.head ?? parser.head {
                // A request that follows another in one read may have come since the loop woke.
                head.notes.arrival = hasAnswered ? .now : loop.now
                if let response = resources.handler.interception(of: head) {
                    return message == nil ? abort(with: response, on: loop) : answer(head, with: response, on: loop)
                }
            }
            guard let message else {
                // A body that has no chance of fitting is refused before it is sent.
                try checkMemory(forFurther: hadHead ? 0 : parser.awaitedBytes)
                if parser.takeContinue() { loop.output.addContinue() }
                return
            }
            if message.isGzipped, !resources.handler.inflatesOwnBody(of: message.request.head) {
                inflate(message.request, limit: message.bodyLimit, on: loop)
            } else {
                serve(message.request, on: loop)
            }
        } catch {
            abort(with: error, on: loop)
        }
    }

    /// Takes up the pending request again.
    func finish(with outcome: Responder.Outcome, on loop: EventLoop) {
        guard let head = pending.take()?.head else { return }
        account()
        guard !isClosed else { return }
        // Earlier responses may still be on their way out, and this one must not overtake them.
        guard unsent.isEmpty else { return hold(outcome, for: head) }
        switch outcome {
        case .response(let response): answer(head, with: response, on: loop)
        case .refusal(let refusal): answer(head, with: response(for: refusal, to: head), on: loop)
        case .decoded(let request): serve(request, on: loop)
        }
        proceed(on: loop)
    }

    /// Refuses a request that was not read to its end, after which nothing more can be read.
    func abort(with refusal: Refusal, on loop: EventLoop) {
        abort(with: response(for: refusal, to: parser.head), on: loop)
    }

    private func abort(with response: Response, on loop: EventLoop) {
        add(response, to: parser.head, persistence: .close, on: loop)
        parser = RequestParser(headLimit: 0)
        hasAnswered = true
        end(clientAsked: false)
    }

    private func serve(_ request: Request, on loop: EventLoop) {
        switch resources.handler.reply(to: request) {
        case .now(let response): answer(request.head, with: response, on: loop)
        case .later(let start): if let responder = suspend(request, on: loop) { start(responder) }
        case .stream(let response, let heartbeat, let start):
            let size = request.head.bytes.count
            account()
            guard size <= resources.memory.available else {
                return answer(request.head, with: self.response(for: memoryFull, to: request.head), on: loop)
            }
            add(response, to: request.head, persistence: .close, on: loop)
            hasAnswered = true
            end(clientAsked: false)
            guard request.head.method != .head, loop.drainDeadline == nil else { return }
            let stream = ResponseStream(heartbeat: heartbeat, heldBytes: size) { [mailbox = loop.mailbox] in
                mailbox.post(.streamed(self))
            }
            self.stream = stream
            start(stream)
        }
    }

    private func add(
        _ response: consuming Response, to head: RequestHead?, persistence: OutputBuffer.Persistence, on loop: EventLoop
    ) {
        let elapsed = head?.departure.map { Duration.nanoseconds(loop.now.nanoseconds - $0.nanoseconds) } ?? .zero
        if response.status == .serviceUnavailable { response.addHeader("Retry-After", "1") }
        resources.handler.willSend(&response, to: head, after: elapsed)
        loop.output.add(response, withBody: head?.method != .head, persistence: persistence)
    }

    private func inflate(_ request: Request, limit: Int, on loop: EventLoop) {
        guard let responder = suspend(request, on: loop) else { return }
        resources.pool.submit {
            do throws(Refusal) {
                let body = try Gzip.decompress(request.body, limit: limit)
                responder.finish(.decoded(Request(head: request.head, body: body)))
            } catch {
                responder.refuse(error)
            }
        } orRefuse: {
            responder.refuse($0)
        }
    }

    /// Lets a request leave the loop, or refuses it if there is no memory to hold it meanwhile.
    private func suspend(_ request: Request, on loop: EventLoop) -> Responder? {
        account()
        guard request.body.isEmpty || request.body.capacity <= resources.memory.available else {
            answer(request.head, with: response(for: memoryFull, to: request.head), on: loop)
            return nil
        }
        request.head.departure = request.head.departure ?? loop.now
        pending = (request.head, request.head.bytes.count + request.body.capacity)
        account()
        let client = presence ?? Responder.Presence(true)
        presence = client
        return Responder(to: client) { [mailbox = loop.mailbox] in mailbox.post(.finished(self, $0)) }
    }

    private func answer(_ head: RequestHead, with response: consuming Response, on loop: EventLoop) {
        let clientKeepsAlive = head.keepsAlive
        var persistence: OutputBuffer.Persistence = head.isHTTP10 ? .keepAlive : .implied
        if !clientKeepsAlive || loop.drainDeadline != nil {
            persistence = .close
            end(clientAsked: !clientKeepsAlive)
        }
        let size = head.method == .head ? 0 : response.body.count
        // The request's own body, which was counted as it came in, is no longer held.
        if size > OutputBuffer.largestCopiedBody { account() }
        if !canHold(size) { response = self.response(for: memoryFull, to: head) }
        add(response, to: head, persistence: persistence, on: loop)
        hasAnswered = true
        if loop.output.isFull { flush(on: loop) }
    }

    private func hold(_ outcome: Responder.Outcome, for head: RequestHead) {
        let size =
            switch outcome {
            case .response(let response): response.byteCount
            case .decoded(let request): request.body.capacity
            case .refusal: 0
            }
        let fits = canHold(size)
        pending = (head, head.bytes.count + (fits ? size : 0))
        heldOutcome = fits ? outcome : .refusal(memoryFull)
        account()
    }

    /// Small responses always go, so that probes and refusals are answered when memory is short.
    private func canHold(_ size: Int) -> Bool {
        size <= OutputBuffer.largestCopiedBody || size <= resources.memory.available
    }

    private func checkMemory(forFurther bytes: Int) throws(Refusal) {
        account()
        if parser.isInsideRequest, bytes > resources.memory.available { throw memoryFull }
    }

    private var memoryFull: Refusal { .memoryFull(limit: resources.memory.limit) }

    private func response(for refusal: Refusal, to head: RequestHead?) -> Response {
        var response = resources.handler.response(for: refusal, to: head)
        if refusal.code == Refusal.unsupportedCoding([]).code { response.addHeader("Accept-Encoding", "gzip") }
        return response
    }
}
