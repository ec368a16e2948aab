import Dispatch
import Glibc
import HTTPServer
import LoopbackClient
import Testing

@Suite(.serialized)
struct ShutdownTests {
    @Test func finishesRequestsInFlightAndClosesIdleConnections() throws {
        try withServer { server in
            // Connections go to the two loops in turn, so each loop gets one that is idle.
            let idlers = try (0..<2).map { _ in try server.connect(sending: wire("GET /")) }
            for idler in idlers { #expect(try idler.readResponse().status == 200) }
            let sending = try server.connect(sending: wire("POST /", "Content-Length: 4", body: "do"))
            let waiting = try server.connect(sending: wire("GET /parked"))
            let responder = try #require(server.nextParked())

            let stopping = DispatchGroup()
            DispatchQueue(label: "stop").async(group: stopping) { server.server.shutDown(within: .seconds(600)) }
            for idler in idlers { #expect(try idler.isClosedByServer()) }
            responder.send(Response(.ok, text: "done"))
            try sending.send("ne")
            for client in [waiting, sending] {
                let response = try client.readResponse()
                #expect([response.text, response.headers["connection"]] == ["done", "close"])
                client.finishSending()
            }
            #expect(stopping.wait(timeout: .now() + 60) == .success)
        }
    }

    @Test func aClientThatAsksWithoutAPauseIsToldToClose() throws {
        try withServer { server in
            let client = try server.connect(sending: wire("GET /"))
            #expect(try client.readResponse().status == 200)
            let stopping = DispatchGroup()
            DispatchQueue(label: "stop").async(group: stopping) { server.server.shutDown(within: .seconds(600)) }
            #expect(eventually { (try? server.connect(sending: wire("GET /"))) == nil })
            repeat { try client.send(wire("GET /")) } while try client.readResponse().headers["connection"] != "close"
            client.finishSending()
            #expect(stopping.wait(timeout: .now() + 60) == .success)
        }
    }

    @Test func cutsOffWhatOutlastsTheGrace() throws {
        try withServer { server in
            let client = try server.connect(sending: wire("GET /parked"))
            let responder = try #require(server.nextParked())
            server.server.shutDown(within: .milliseconds(20))
            responder.send(Response(.ok))
            #expect(try client.isClosedByServer())
        }
    }

    @Test func catchesTerminationAndIgnoresBrokenPipes() async {
        await #expect(processExitsWith: .success) {
            let termination = TerminationSignal()
            try withServer { _ in
                kill(getpid(), SIGPIPE)
                kill(getpid(), SIGTERM)
                termination.wait()
            }
        }
    }

    @Test func acceptsAgainAfterDescriptorsRunOut() async {
        await #expect(processExitsWith: .success) {
            try withServer { server in
                var limit = rlimit(rlim_cur: 128, rlim_max: 128)
                try #require(setrlimit(__rlimit_resource_t(RLIMIT_NOFILE.rawValue), &limit) == 0)
                var taken = (0..<128).map { _ in dup(STDERR_FILENO) }.filter { $0 >= 0 }
                close(taken.removeLast())
                let client = try server.connect(sending: wire("GET /"))
                usleep(100_000)
                try #require(server.server.openConnections == 0)
                for descriptor in taken { close(descriptor) }
                try #require(try client.readResponse().status == 200)
            }
        }
    }
}
