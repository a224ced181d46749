"""The people who make up a load in `fairness.py`. They do as little work as a client can."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

LOOPBACK = "127.0.0.1"


@dataclass
class Answer:
    status: int
    body: bytes
    seconds: float

    def checked(self) -> "Answer":
        assert self.status < 300, self.body
        return self

    def json(self) -> Any:
        return json.loads(self.checked().body)


@dataclass
class Caller:
    """One HTTP connection, which acts as a guest if it has a token."""

    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    token: str = ""

    async def open_page(self) -> Answer:
        """Asks for Home's HTML, as a browser does."""
        return await self.send(f"GET / HTTP/1.1\r\nHost: {LOOPBACK}\r\nAccept-Encoding: gzip\r\n\r\n")

    async def call(self, route: str, body: object = None, method: str = "") -> Answer:
        """Without a `method`, it sends a POST if there is a body."""
        method, data = (method or "GET", "") if body is None else (method or "POST", json.dumps(body))
        headers = f"Host: {LOOPBACK}\r\nContent-Length: {len(data)}\r\n"
        if self.token:
            headers += f"Authorization: Bearer {self.token}\r\n"
        return await self.send(f"{method} /api/v1{route} HTTP/1.1\r\n{headers}\r\n{data}")

    async def send(self, request: str) -> Answer:
        start = time.perf_counter()
        self.writer.write(request.encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        length = int((head.partition(b"content-length:")[2] or b"0").split()[0])
        answer = await self.reader.readexactly(length)
        return Answer(int(head.split()[1]), answer, time.perf_counter() - start)


class Watcher(asyncio.Protocol):
    """A WebSocket that counts presence messages and answers pings, without parsing any frame."""

    PING = b"\x89\x00"
    MASKED_PONG = b"\x8a\x80\x00\x00\x00\x00"

    def __init__(self, route: str) -> None:
        self.route = route
        self.presence_messages = 0
        self.is_watching = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self.transport = transport
        transport.write(
            f"GET /api/v1{self.route}/ws HTTP/1.1\r\nHost: {LOOPBACK}\r\n"
            "Connection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )

    def say(self, **message: object) -> None:
        """Sends a message of under 126 bytes, with a mask that changes nothing."""
        text = json.dumps(message).encode()
        self.transport.write(bytes([0x81, 0x80 + len(text), 0, 0, 0, 0]) + text)

    def data_received(self, data: bytes) -> None:
        if messages := data.count(b'"presence"'):
            self.presence_messages += messages
        if messages or b'"type":"tournament"' in data:
            self.is_watching.set()
        if self.PING in data:
            self.transport.write(self.MASKED_PONG)

    def connection_lost(self, error: Exception | None) -> None:
        self.is_watching.clear()


@dataclass
class Crowd:
    """Connects people to the server, and tells them how long to keep the load up."""

    port: int
    seconds: float
    on_start: Callable[[], None]
    end: float = 0

    def start(self) -> None:
        """Says that the set-up is done and the load begins."""
        self.end = time.perf_counter() + self.seconds
        self.on_start()

    def goes_on(self) -> bool:
        return time.perf_counter() < self.end

    async def caller(self, person: int, token: str = "") -> Caller:
        reader, writer = await asyncio.open_connection(LOOPBACK, self.port, local_addr=address_of(person))
        return Caller(reader, writer, token)

    async def guest(self, person: int) -> Caller:
        guest = await self.caller(person)
        guest.token = (await guest.call("/guests", {})).json()["token"]
        return guest

    async def watcher(self, person: int, route: str) -> Watcher:
        _, watcher = await asyncio.get_running_loop().create_connection(
            lambda: Watcher(route), LOOPBACK, self.port, local_addr=address_of(person)
        )
        await watcher.is_watching.wait()
        return watcher


def address_of(person: int) -> tuple[str, int]:
    """Each class of 40 shares a loopback address, and none shares the bystander's."""
    return f"127.0.0.{2 + person // 40}", 0
