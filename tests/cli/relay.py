"""A UDP relay on loopback that delays, loses and counts packets, and can change them."""
import heapq
import random
import select
import socket
import threading
import time
from collections.abc import Callable

HERE = "127.0.0.1"
HEADERS = 28  # of IP and UDP


def local_socket() -> socket.socket:
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind((HERE, 0))
    return made


class Relay:
    """For one client. `delay` is of a round trip, and varies by a fifth."""

    def __init__(self, port: int, delay: float = 0, loss: float = 0,
                 change: Callable[[bytes], bytes] = bytes) -> None:
        self.server, self.delay, self.loss, self.change = (HERE, port), delay, loss, change
        self.socket = local_socket()
        self.place = f"{HERE}:{self.socket.getsockname()[1]}"
        self.bytes_down = self.bytes_up = 0
        self.running = True
        self.thread = threading.Thread(target=self.run, daemon=True)

    def __enter__(self) -> "Relay":
        self.thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.running = False
        self.thread.join()
        self.socket.close()

    def run(self) -> None:
        chance, client = random.Random(1), self.server
        waiting: list[tuple[float, bytes, tuple[str, int]]] = []
        while self.running or waiting:
            while waiting and waiting[0][0] <= time.monotonic():
                self.socket.sendto(*heapq.heappop(waiting)[1:])
            wait = max(waiting[0][0] - time.monotonic(), 0) if waiting else 0.05
            if not select.select([self.socket], [], [], wait)[0]:
                continue
            data, sender = self.socket.recvfrom(2048)
            if sender == self.server:
                self.bytes_down += len(data) + HEADERS
            else:
                self.bytes_up += len(data) + HEADERS
                client, data = sender, self.change(data)
            if self.running and chance.random() >= self.loss:
                due = time.monotonic() + self.delay / 2 * chance.uniform(0.8, 1.2)
                receiver = client if sender == self.server else self.server
                heapq.heappush(waiting, (due, data, receiver))
