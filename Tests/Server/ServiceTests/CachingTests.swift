import Dispatch
import FramewrightKit
import HTTPServer
import Locking
import LoopbackClient
import Testing

@testable import Service

struct CachingTests {
    private static let source = "<UIView width='50%'/>"

    @Test(arguments: [0, 100_000])
    func aRepeatedRequestIsAHit(padding: Int) throws {
        let body = CurlClient.Body.text(Self.source + String(repeating: " ", count: padding))
        try LiveService.run { service in
            let (first, second) = (try service.frames(body), try service.frames(body))
            #expect(first.isHit == false && second.isHit == true)
            #expect(first.body == second.body && first.headers["etag"] == second.headers["etag"])
            #expect(second.headers["vary"] == "Accept-Encoding")
        }
    }

    @Test func theKeyIsTheContentAndNotItsForm() throws {
        try LiveService.run { service in
            let raw = try service.frames(.text(Self.source), query: "width=200")
            let json = try service.frames(.json(#"{"width": 2e2, "source": "\#(Self.source)"}"#))
            let form = try service.frames(.form([.init("width", text: "200"), .init("source", text: Self.source)]))
            #expect([raw, json, form].map(\.isHit) == [false, true, true])

            let plain = try service.curl.post("/v1/frames?width=200", .text(Self.source))
            #expect(plain.isHit == true && plain.body == raw.body && plain.headers["content-encoding"] == nil)
            #expect(plain.headers["etag"] != raw.headers["etag"])
        }
    }

    @Test func noOtherRequestGetsAKeptAnswer() throws {
        try LiveService.run { service in
            #expect(try service.frames(.text(Self.source), query: "width=200").rootWidth == 100)
            #expect(try service.frames(.text(Self.source), query: "width=400").rootWidth == 200)
            #expect(try service.frames(.text("<UIView width='60%'/>"), query: "width=200").rootWidth == 120)
            #expect(try service.frames(.json(Self.source), query: "width=200").status == 400)
            #expect(try service.curl.post("/v1/format?width=200", .text(Self.source)).text.hasPrefix("<UIView"))
            let put = try service.curl.send("PUT", "/v1/frames?width=200", .text(Self.source), compressed: true)
            #expect(put.status == 405)
        }
    }

    @Test func withNoCacheEveryRequestMissesAndHasTheSameTag() throws {
        var tags: Set<String?> = []
        for cacheBytes in [0, 1 << 20] {
            try LiveService.run(cacheBytes: cacheBytes) { service in
                tags.insert(try service.frames(.text(Self.source)).headers["etag"])
                #expect(try service.frames(.text(Self.source)).isHit == (cacheBytes > 0))
            }
        }
        #expect(tags.count == 1 && !tags.contains(nil))
    }

    @Test(arguments: ["GET", "HEAD"])
    func aMatchingTagGives304(method: String) throws {
        try LiveService.run { service in
            let tag = try #require(try service.curl.send(method, "/openapi.yaml").headers["etag"])
            let response = try service.curl.send(method, "/openapi.yaml", headers: ["If-None-Match: \"a\", W/\(tag)"])
            #expect(response.status == 304 && response.headers["etag"] == tag)
            #expect(try service.curl.send(method, "/openapi.yaml", headers: ["If-None-Match: \"a\""]).status == 200)
        }
    }

    @Test func hitsAndProbesNeedNoWorker() throws {
        try LiveService.run { service in
            #expect(try service.frames(.text(Self.source)).isHit == false)
            #expect(eventually { service.pool.load == (0, 0) })
            let gate = DispatchSemaphore(value: 0)
            for _ in 1...2 { service.pool.submit({ gate.wait() }, orRefuse: { _ in }) }
            #expect(try service.frames(.text(Self.source)).isHit == true)
            #expect(try service.curl.get("/healthz").status == 200)
            let refused = try service.frames(.text("<UIView/>"))
            #expect(refused.status == 503 && refused.headers["retry-after"] != nil)
            for _ in 1...2 { gate.signal() }
            #expect(eventually { service.pool.load == (0, 0) })
            #expect(try service.frames(.text("<UIView/>")).status == 200)
        }
    }

    @Test(arguments: [true, false])
    func equalMissesAreComputedOnce(isCacheable: Bool) {
        let cache = ResponseCache(capacity: 1 << 20, hostedCacheControl: "")
        let key = ResponseKey(content: ContentHasher().finalize(), isGzipped: true)
        let hits = Locked<[Bool]>([])
        let client = ResponseCache.Client { _, isHit in hits.withLock { $0.append(isHit) } }
        var (answer, computed) = (Answer([1], as: "text/plain"), 0)
        answer.isCacheable = isCacheable
        func compute(_: @Sendable () -> Bool) -> Answer {
            computed += 1
            if computed == 1 { for _ in 1...2 { cache.obtain(key, for: client, compute: compute) } }
            return answer
        }
        cache.obtain(key, for: client, compute: compute)
        #expect(computed == 1 && hits.withLock { $0 } == [false, true, true])
        #expect((cache.representation(for: key) != nil) == isCacheable)
    }
}
