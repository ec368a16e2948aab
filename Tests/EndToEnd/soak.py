"""Keeps honest clients beside slow, deaf and rude ones on a server with default limits, and overloads it each minute.

Memory must level out, descriptors must return, honest clients must be served, and overload must be a 503.
    soak.py BINARY [SECONDS]
"""

import asyncio
import itertools
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from loopback import EXAMPLES, Client, Server, labels, request

LOGIN = (EXAMPLES / "Login.xml").read_bytes()
HIT = request("POST /v1/frames", LOGIN, "Accept-Encoding: gzip")
FAULTS = [
    (request("POST /v1/frames", b'<UIView widht="1 +"/>'), 422),
    (request("POST /v1/frames?devise=x", LOGIN), 400),
    (request("POST /v1/frames", b"not gzip", "Content-Encoding: gzip"), 400),
    (request("DELETE /v1/frames"), 405),
]
OTHER_ROUTES = ["preview?format=png&scale=1", "preview?format=svg", "check?failOn=never", "code?target=swift"]
# The caches' bound, and a quarter more for the process itself and what is under way.
MOST_MEBIBYTES = 320


class Soak:
    def __init__(self, server: Server, folder: Path) -> None:
        self.server = server
        self.folder = folder
        self.numbers = itertools.count(1)
        self.random = random.Random(1)
        self.counts: Counter[str] = Counter()
        self.memory: list[int] = []
        self.descriptors: list[int] = []

    async def expect(self, client: Client, kind: str, data: bytes, status: int = 200, words: str = "") -> None:
        """An honest request. One that needs a worker may be told to retry, and then does."""
        for _ in range(1 if kind in ("hit", "probe") else 10):
            response = await client.ask(data)
            if not response.says(503):
                break
            self.counts["told to retry"] += 1
            await asyncio.sleep(1)
        self.counts[f"{kind} served" if response.says(status, words) else f"FAILED: {kind} got {response.status}"] += 1

    async def hit(self, client: Client) -> None:
        await self.expect(client, "hit", HIT)

    async def probe(self, client: Client) -> None:
        await self.expect(client, "probe", request(f"GET /{self.random.choice(['healthz', 'readyz', 'metrics'])}"))
        self.memory.append(self.server.mebibytes())
        self.descriptors.append(self.server.descriptors())

    async def miss(self, client: Client) -> None:
        text = f"Row of list {next(self.numbers)}"
        source = labels(self.random.randrange(20, 600), text)
        await self.expect(client, "miss", request("POST /v1/frames", source), words=text)

    async def other_route(self, client: Client) -> None:
        route, source = self.random.choice(OTHER_ROUTES), labels(10, f"Label {next(self.numbers)}")
        await self.expect(client, "other route", request(f"POST /v1/{route}", source))

    async def fault(self, client: Client) -> None:
        missing = (request(f"GET /v1/frames/app/{next(self.numbers)}.xml"), 404)
        await self.expect(client, "error", *self.random.choice([*FAULTS, missing]))

    async def edit(self, client: Client) -> None:
        """Saves a hosted file. A watcher must hear of it, and a request must see it at once."""
        text = f"Draft {next(self.numbers)}"
        with await self.server.connect() as watcher:
            await watcher.ask(request(f"GET /v1/watch/app/Main.xml?width={next(self.numbers) % 1000}"))
            await watcher.reader.readuntil(b"\n\n")
            (self.folder / "Main.xml").write_bytes(labels(5, text))
            await self.expect(client, "hosted", request("GET /v1/frames/app/Main.xml"), words=text)
            await watcher.reader.readuntil(text.encode())
            self.counts["watcher served"] += 1

    async def drip(self) -> None:
        with await self.server.connect() as client:
            start = self.random.choice([1, len(HIT) - len(LOGIN)])
            refusal = asyncio.ensure_future(client.ask(HIT[:start]))
            try:
                while not (await asyncio.wait([refusal], timeout=1))[0]:
                    await client.send(HIT[start : (start := start + 1)])
            finally:
                refusal.cancel()
            self.counts["slow sender timed out" if refusal.result().says(408) else "FAILED: no 408"] += 1

    async def never_read(self) -> None:
        with await self.server.connect() as client:
            await client.send(request("GET /v1/catalog") * 100)
            await asyncio.sleep(45)
            self.counts["client that never read"] += 1

    async def reset(self) -> None:
        whole = self.random.choice(
            [
                HIT,
                request(f"POST /v1/frames?width={next(self.numbers) % 9999}", LOGIN),
                request("GET /v1/watch/app/Main.xml"),
            ]
        )
        with await self.server.connect() as client:
            client.reset_on_close()
            await client.send(whole[: self.random.choice([len(whole), self.random.randrange(len(whole))])])
            await asyncio.sleep(self.random.random() / 500)
            self.counts["reset"] += 1

    async def overload(self) -> None:
        source = b"(define (f n) (if (= n 0) 0 (f (- n 1)))) (f 30000) ; %d"
        with ExitStack() as stack:
            clients = [stack.enter_context(await self.server.connect()) for _ in range(300)]
            asked = (client.ask(request("POST /v1/frames", source % next(self.numbers))) for client in clients)
            for response in await asyncio.gather(*asked):
                kind = "refused with 503" if response.says(503) else "answered" if response.says(422) else None
                self.counts[f"overload {kind}" if kind else f"FAILED: overload got {response.status}"] += 1

    async def repeat(self, step: Callable[[], Awaitable[None]], pause: float) -> None:
        while True:
            await asyncio.sleep(pause)
            try:
                async with asyncio.timeout(60):
                    await step()
            except (OSError, EOFError) as fault:
                self.counts[f"FAILED: {step.__name__}: {fault!r}"] += 1

    async def converse(self, step: Callable[[Client], Awaitable[None]], pause: float) -> None:
        """Repeats a step on one connection, which must last."""
        with await self.server.connect() as client:

            async def honest_request() -> None:
                await step(client)

            await self.repeat(honest_request, pause)

    async def run(self, seconds: int) -> None:
        (self.folder / "Main.xml").write_bytes(LOGIN)
        await self.server.ask(HIT)
        everyone = asyncio.gather(
            *(self.converse(self.hit, 0.02) for _ in range(4)),
            *(self.converse(self.miss, 0.08) for _ in range(2)),
            self.converse(self.fault, 0.05),
            self.converse(self.other_route, 0.5),
            self.converse(self.edit, 0.5),
            self.converse(self.probe, 1),
            *(self.repeat(self.drip, index / 10) for index in range(50)),
            *(self.repeat(self.never_read, index / 2) for index in range(10)),
            self.repeat(self.reset, 0.05),
            self.repeat(self.overload, min(55, seconds / 3)),
        )
        with suppress(TimeoutError):
            await asyncio.wait_for(everyone, seconds)


async def main(binary: str, seconds: int) -> int:
    with tempfile.TemporaryDirectory() as folder, Server(binary, "--mount", f"app={folder}") as server:
        idle = server.descriptors()
        soak = Soak(server, Path(folder))
        await soak.run(seconds)
        await asyncio.sleep(3)
        left, cpu = server.descriptors(), server.cpu_seconds()
        server.process.terminate()
        status = server.process.wait(30)

    size = len(soak.memory) // 10
    tenths = [max(soak.memory[index * size :][:size]) for index in range(10)]
    print(*(f"{count:>8} {kind}" for kind, count in sorted(soak.counts.items())), sep="\n")
    print("most MiB in each tenth of the run:", *tenths)
    print(f"descriptors: {idle} before, {max(soak.descriptors)} at most, {left} after")
    print(f"server CPU: {cpu:.0f} s in {seconds} s")
    demands = {
        "every client gets its due answer": not any(kind.startswith("FAILED") for kind in soak.counts),
        "overload is refused with 503": soak.counts["overload refused with 503"] > 0,
        f"memory stays under {MOST_MEBIBYTES} MiB": max(tenths) < MOST_MEBIBYTES,
        "memory grows under 5% in the second half": tenths[-1] < 1.05 * max(tenths[:5]),
        "descriptors return": left == idle,
        "the server ends cleanly": status == 0,
    }
    print(*(f"{'met' if is_met else 'MISSED'}: {demand}" for demand, is_met in demands.items()), sep="\n")
    return 0 if all(demands.values()) else 1


if __name__ == "__main__":
    sys.exit(asyncio.run(main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 600)))
