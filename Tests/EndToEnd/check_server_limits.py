"""Goes past each of the server's own limits, at its default, with a fresh server under a cap on memory and time.

The refusal must name the limit, and the server must then still lay out a source.
    check_server_limits.py BINARY [CASE...]
"""

import asyncio
import gzip
import io
import json
import sys
import tarfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from loopback import EXAMPLES, HANG_UP, KIB, MIB, Client, Response, Server, labels, request

FRAMES, CHECK = "POST /v1/frames", "POST /v1/check"
GZIPPED, ARCHIVE, JSON = "Content-Encoding: gzip", "Content-Type: application/gzip", "Content-Type: application/json"
HEALTH = request("GET /healthz")
CHUNKED = b"POST /v1/frames HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
Action = Callable[[Server], Awaitable[None]]


@dataclass(frozen=True)
class Case:
    name: str
    action: Action
    cpu_seconds: float = 1
    mebibytes: int = 64
    only_waits: bool = False
    """Such cases run beside the others."""


def expect(response: Response, status: int, words: str = "") -> None:
    assert response.says(status, words), (
        f"expected {status} and '{words}', not {response.status} {response.body[:200]!r}"
    )


def answer_to(make: Callable[[], bytes], status: int, words: str = "") -> Action:
    async def action(server: Server) -> None:
        expect(await server.ask(make()), status, words)

    return action


def crowd(count: int, make: Callable[[], bytes], *allowed: tuple[int, str]) -> Action:
    """Many clients send the same at once. Each gets one of the answers, and some get the first."""

    async def action(server: Server) -> None:
        data = make()
        responses = await asyncio.gather(*(server.ask(data) for _ in range(count)))
        assert any(response.says(*allowed[0]) for response in responses), f"nobody got {allowed[0]}"
        for response in responses:
            expect(response, *next((answer for answer in allowed if response.says(*answer)), allowed[0]))

    return action


def padded(size: int) -> bytes:
    return b"<UIView/>".ljust(size)


def gzip_bomb(size: int) -> bytes:
    """About that many bytes, which inflate to a thousand times as many."""
    member = gzip.compress(bytes(64 * MIB))
    return member * (size // len(member))


def tar(files: dict[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return packed.getvalue()


def archive_bomb() -> bytes:
    entry = tarfile.TarInfo("A.xml")
    entry.size = 1 << 40
    return request(CHECK, gzip.compress(entry.tobuf()) + gzip_bomb(60 * MIB), ARCHIVE)


def hollow_archive() -> bytes:
    """Files that nothing reads, of which none is too large by itself."""
    entry = tarfile.TarInfo("Intro.mp4")
    entry.size = 64 * MIB
    return request(CHECK, gzip.compress(entry.tobuf() + bytes(entry.size)) * 100, ARCHIVE)


def layered_archive() -> bytes:
    """Three layers of gzip, of which the innermost is terabytes of members that hold nothing."""
    layer = gzip.compress(b"")
    for _ in range(2):
        layer = gzip.compress(layer * (32 * MIB // len(layer)))
    return request(CHECK, layer * 100, ARCHIVE)


def largest_archive() -> bytes:
    return tar({"A.xml": padded(9)} | {f"{index}.txt": bytes(MIB) for index in range(255)})


async def hang_up(client: Client) -> None:
    with suppress(*HANG_UP):
        assert await client.reader.read(1) == b""


def after(seconds: float, action: Action) -> Action:
    async def timed(server: Server) -> None:
        start = time.monotonic()
        await action(server)
        assert seconds <= time.monotonic() - start < seconds + 15, f"it did not take {seconds} s"

    return timed


async def stay_idle(server: Server) -> None:
    with await server.connect() as client:
        expect(await client.ask(HEALTH), 200)
        await hang_up(client)


async def never_read(server: Server) -> None:
    before = server.descriptors()
    with await server.connect() as client:
        await client.send(request("GET /v1/catalog") * 200)
        await asyncio.sleep(1)
        while server.descriptors() > before:
            await asyncio.sleep(0.5)


async def hold_connections(server: Server) -> None:
    with ExitStack() as clients:
        for _ in range(100):
            hundred = [clients.enter_context(await server.connect()) for _ in range(100)]
            for response in await asyncio.gather(*(client.ask(HEALTH) for client in hundred)):
                expect(response, 200)
        expect(await server.ask(HEALTH), 503, "10000 open connections")


async def stall_bodies(server: Server) -> None:
    data = request(FRAMES, padded(8 * MIB))[:-1]
    with ExitStack() as stack:
        clients = [stack.enter_context(await server.connect()) for _ in range(200)]
        await asyncio.gather(*(client.send(data) for client in clients))
        expect(await server.ask(HEALTH), 200)
        responses = await asyncio.gather(*(client.ask(b" ") for client in clients), return_exceptions=True)
        assert any(isinstance(response, Response) and response.says(503, "512 MiB") for response in responses)


async def leave_responses(server: Server) -> None:
    view = '<UIView accessibilityHint="{text}"/>'
    body = json.dumps({"source": f"<UIView>{view * 128}</UIView>", "state": {"text": "x" * 128 * KIB}}).encode()
    with ExitStack() as stack:
        for width in range(100):
            client = stack.enter_context(await server.connect())
            await client.send(request(f"{FRAMES}?width={width}", body, JSON))
            if (await client.reader.readline()).startswith(b"HTTP/1.1 503"):
                assert b"512 MiB" in await client.reader.readuntil(b"}")
                return
    raise AssertionError("nobody was refused")


def zeros(size: int) -> str:
    """JSON of about that size, which takes many times as much once it is parsed."""
    return '{"a":[' + "0," * (size // 2) + "0]}"


async def await_origin_with_state(server: Server) -> None:
    data = request("POST /v1/frames/cms/Slow.xml", f'{{"state":{zeros(MIB)}}}'.encode(), JSON)
    for response in await asyncio.gather(*(server.ask(data) for _ in range(100))):
        expect(response, *(BUSY if response.status == 503 else (504, "10")))


async def watch_with_state(server: Server) -> None:
    with ExitStack() as stack:
        for width in range(1000):
            client = stack.enter_context(await server.connect())
            expect(await client.ask(request(f"GET /v1/watch/app/Login.xml?width={width}&state={zeros(30 * KIB)}")), 200)
            await client.reader.readuntil(b"\n\n")


async def fill_everything(server: Server) -> None:
    """Full caches, as many bodies as may be held, and the heaviest JSON on every worker."""
    for number in range(400):
        source = b'<UIView accessibilityHint="%d%s"/>' % (number, b"x" * 500 * KIB)
        expect(await server.ask(request(FRAMES, source)), 200)
    body = f'{{"source":"<UIView/>","state":{zeros(8 * MIB - KIB)}}}'.encode()
    await crowd(200, lambda: request(FRAMES, body, JSON), FULL, BUSY, (200, ""))(server)


def form_of_many_parts() -> bytes:
    part = b'--b\r\nContent-Disposition: form-data; name="files"; filename="%d.xml"\r\n\r\n<UIView/>\r\n'
    body = b"".join(part % index for index in range(90_000)) + b"--b--\r\n"
    return request(f"{FRAMES}?entry=7.xml", body, "Content-Type: multipart/form-data; boundary=b")


def deep_archive() -> bytes:
    """Few files, whose paths imply many folders."""
    return request(CHECK, tar({f"{index}/" + f"{'a' * 30}/" * 120 + "A.xml": b"" for index in range(2000)}), ARCHIVE)


async def fill_queue(server: Server) -> None:
    def long_batch(number: int) -> bytes:
        variants = [{"source": f"(define (f) (f)) (f) ; {number} {index}"} for index in range(1000)]
        return request("POST /v1/batch", json.dumps({"variants": variants}).encode(), JSON)

    asked = [asyncio.create_task(server.ask(long_batch(number))) for number in range(140)]
    answers = asyncio.as_completed(asked)
    for _ in range(10):
        expect(await next(answers), 503, "128 requests waiting")
    expect(await server.ask(HEALTH), 200)
    for _ in range(128):
        expect(await next(answers), 503, "10 s")
    for task in asked:
        task.cancel()


async def misbehave_as_origin(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with Client(reader, writer) as client, suppress(*HANG_UP):
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        if path == b"/Bomb.xml":
            await client.send(b"HTTP/1.1 200 OK\r\nContent-Encoding: gzip\r\n\r\n" + gzip_bomb(MIB))
        elif path == b"/Many.xml":
            body = b"<UIView>%s</UIView>" % b"".join(b'<UIView xml="%d.xml"/>' % index for index in range(200))
            await client.send(b"HTTP/1.1 200 OK\r\nContent-Length: %d\r\n\r\n%s" % (len(body), body))
            return
        elif path != b"/Slow.xml":
            await client.send(b"HTTP/1.1 404 Not Found\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
        await reader.read()


FULL, BUSY = (503, "512 MiB"), (503, "worker")
CASES = [
    Case("header-time", after(10, answer_to(lambda: b"GET / HT", 408, "10 s")), only_waits=True),
    Case("body-time", after(30, answer_to(lambda: request(FRAMES, b"<", length=9), 408, "30 s")), only_waits=True),
    Case("response-time", after(30, never_read), only_waits=True),
    Case("idle-time", after(75, stay_idle), only_waits=True),
    Case(
        "fetch-time", after(10, answer_to(lambda: request("GET /v1/frames/cms/Slow.xml"), 504, "10")), only_waits=True
    ),
    Case("long-target", answer_to(lambda: request("GET /" + "a" * MIB), 414, "32 KiB")),
    Case("many-headers", answer_to(lambda: request("GET /", b"", *["Accept: a"] * 100_000), 431, "32 KiB")),
    Case("many-trailers", answer_to(lambda: CHUNKED + b"0\r\n" + b"A: b\r\n" * 100_000, 431, "32 KiB")),
    Case("largest-body", answer_to(lambda: request(FRAMES, padded(8 * MIB)), 200), mebibytes=128),
    Case("large-body", answer_to(lambda: request(FRAMES, padded(8 * MIB + 1)), 413, "8 MiB")),
    Case("many-chunks", answer_to(lambda: CHUNKED + b"1\r\n \r\n" * 9 * MIB, 413, "8 MiB"), cpu_seconds=2),
    Case("many-parts", answer_to(form_of_many_parts, 200), cpu_seconds=2, mebibytes=128),
    Case("deep-json", answer_to(lambda: request(FRAMES, b"[" * 4 * MIB + b"]" * 4 * MIB, JSON), 400, "128"), 1, 256),
    Case("wide-json", answer_to(lambda: request(FRAMES, zeros(8 * MIB - KIB).encode(), JSON), 400, "'a'"), 2, 384),
    Case("gzip-bomb", answer_to(lambda: request(FRAMES, gzip_bomb(8 * MIB), GZIPPED), 413, "8 MiB")),
    Case("fetched-gzip-bomb", answer_to(lambda: request("GET /v1/frames/cms/Bomb.xml"), 502, "8 MiB")),
    Case("many-fetches", answer_to(lambda: request("GET /v1/frames/cms/Many.xml"), 422, "100")),
    Case("largest-archive", answer_to(lambda: request(CHECK, largest_archive(), ARCHIVE), 200), mebibytes=512),
    Case("large-archive", answer_to(lambda: request(CHECK, b"", ARCHIVE, length=256 * MIB + 1), 413, "256 MiB")),
    Case("archive-bomb", answer_to(archive_bomb, 413, "1024 MiB"), cpu_seconds=2, mebibytes=320),
    Case("layered-archive", answer_to(layered_archive, 400, "tar archive"), cpu_seconds=2, mebibytes=256),
    Case(
        "many-files",
        answer_to(lambda: request(CHECK, tar({f"{n}.xib": b"" for n in range(20_001)}), ARCHIVE), 413, "20000"),
    ),
    Case("many-folders", answer_to(deep_archive, 413, "200000"), cpu_seconds=3, mebibytes=256),
    Case("many-holes", answer_to(hollow_archive, 413, "1024 MiB"), cpu_seconds=5, mebibytes=128),
    Case("connections", hold_connections, cpu_seconds=3),
    Case("stalled-bodies", stall_bodies, cpu_seconds=20, mebibytes=1024),
    Case("unread-responses", leave_responses, cpu_seconds=20, mebibytes=1024),
    Case("many-bodies", crowd(200, lambda: request(FRAMES, padded(8 * MIB)), FULL, BUSY, (200, "")), 20, 1024),
    Case(
        "many-gzip-bombs",
        crowd(200, lambda: request(FRAMES, gzip_bomb(MIB), GZIPPED), (413, "8 MiB"), BUSY),
        cpu_seconds=20,
        mebibytes=512,
    ),
    Case(
        "many-archives",
        crowd(6, lambda: request(CHECK, largest_archive(), ARCHIVE), FULL, BUSY, (200, "")),
        cpu_seconds=20,
        mebibytes=1024,
    ),
    Case("slow-origin-with-state", await_origin_with_state, cpu_seconds=20, mebibytes=384),
    Case("watchers-with-state", watch_with_state, cpu_seconds=20, mebibytes=128),
    Case("everything", fill_everything, cpu_seconds=40, mebibytes=2048),
    Case("queue", fill_queue, cpu_seconds=30, mebibytes=256),
]


async def passes(case: Case, binary: str, origin: str) -> bool:
    with Server(binary, "--mount", f"cms={origin}", "--mount", f"app={EXAMPLES}") as server:
        try:
            async with asyncio.timeout(120):
                await case.action(server)
                if case.action is not fill_queue:
                    await asyncio.sleep(0.5)
                    expect(await server.ask(request(FRAMES, labels(1, "alive"))), 200, "alive")
            seconds, peak = server.cpu_seconds(), server.mebibytes("VmHWM")
            print(f"{case.name}: {seconds} s of CPU, {peak} MiB at most", flush=True)
            assert seconds <= case.cpu_seconds, f"it may take {case.cpu_seconds} s of CPU"
            assert peak <= case.mebibytes, f"it may take {case.mebibytes} MiB"
        except (AssertionError, OSError, EOFError) as fault:
            print(f"{case.name}: FAILED: {fault!r}; the server's exit status is {server.process.poll()}", flush=True)
            return False
    return True


async def main(binary: str, names: list[str]) -> int:
    by_name = {case.name: case for case in CASES}
    cases = [by_name[name] for name in names] or CASES
    mock = await asyncio.start_server(misbehave_as_origin, "127.0.0.1", 0)
    origin = f"http://127.0.0.1:{mock.sockets[0].getsockname()[1]}"
    waiting = asyncio.gather(*(passes(case, binary, origin) for case in cases if case.only_waits))
    await asyncio.sleep(1)
    results = [await passes(case, binary, origin) for case in cases if not case.only_waits] + await waiting
    print(f"server limits: {len(results)} cases, {results.count(False)} faults")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1], sys.argv[2:])))
