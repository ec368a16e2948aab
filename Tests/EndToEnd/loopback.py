"""A server in a process of its own on a free loopback port, and a client that can behave as badly as a check needs."""

import asyncio
import re
import resource
import socket
import struct
import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

EXAMPLES = Path(__file__).parents[2] / "Examples"
KIB, MIB = 1 << 10, 1 << 20
# What a client sees when the server has closed or reset its connection.
HANG_UP = (ConnectionError, asyncio.IncompleteReadError)


def request(line: str, body: bytes = b"", *headers: str, length: int | None = None) -> bytes:
    """A request's bytes. `length` is what it declares, if that is not the body's own."""
    lines = [f"{line} HTTP/1.1", "Host: localhost", f"Content-Length: {length or len(body)}", *headers, "", ""]
    return "\r\n".join(lines).encode() + body


def labels(count: int, text: str) -> bytes:
    rows = (f'<UILabel top="previous.bottom" text="{text} {row}"/>' for row in range(count))
    return f"<UIView>{''.join(rows)}</UIView>".encode()


@dataclass(frozen=True)
class Response:
    status: int
    head: str
    body: bytes

    def says(self, status: int, words: str = "") -> bool:
        asks_to_retry = "\r\nRetry-After:" in self.head
        return self.status == status and words.encode() in self.body and asks_to_retry == (status == 503)


@dataclass(frozen=True)
class Client:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.writer.transport.abort()

    async def send(self, data: bytes) -> None:
        """Sends in pieces, so that many clients can share one large request. A hang-up is left for `read` to find."""
        with suppress(*HANG_UP):
            for start in range(0, len(data), 256 * KIB):
                self.writer.write(data[start : start + 256 * KIB])
                await self.writer.drain()

    async def read(self) -> Response:
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"\r\nContent-Length: (\d+)", head)
        return Response(int(head[9:12]), head, await self.reader.readexactly(int(length[1]) if length else 0))

    async def ask(self, data: bytes) -> Response:
        """Stops sending as soon as there is an answer, as curl does."""
        sending = asyncio.create_task(self.send(data))
        try:
            return await self.read()
        finally:
            sending.cancel()

    def reset_on_close(self) -> None:
        self.writer.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


class Server:
    """It may have no more memory than Deploy/kubernetes gives a pod."""

    def __init__(self, binary: str, *flags: str) -> None:
        most_descriptors = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_descriptors, most_descriptors))
        command = [binary, "serve", "--host", "127.0.0.1", "--port", "0", "--workers", "2", *flags]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env={"no_proxy": "*"}, text=True
        )
        resource.prlimit(self.process.pid, resource.RLIMIT_DATA, (2048 * MIB, 2048 * MIB))
        assert self.process.stdout
        self.url = self.process.stdout.readline().split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        self.facts = Path(f"/proc/{self.process.pid}")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.communicate()

    async def connect(self) -> Client:
        return Client(*await asyncio.open_connection("127.0.0.1", self.port))

    async def ask(self, data: bytes) -> Response:
        with await self.connect() as client:
            return await client.ask(data)

    def mebibytes(self, figure: str = "VmRSS") -> int:
        """Resident memory now or, for `VmHWM`, at its peak."""
        return int((self.facts / "status").read_text().split(f"{figure}:")[1].split()[0]) // KIB

    def descriptors(self) -> int:
        return len(list((self.facts / "fd").iterdir()))

    def cpu_seconds(self) -> float:
        user, system = (self.facts / "stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / 100
