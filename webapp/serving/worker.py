"""gunicorn's gevent worker, made fair to newcomers and quick to stop."""

from collections.abc import Iterator
from contextlib import contextmanager

import gevent
from gevent.server import StreamServer
from gunicorn.workers.ggevent import GeventWorker

# New connections for each turn of the loop. One leaves them waiting under load, and gevent's
# hundred would let one worker take a whole crowd.
ACCEPTS = 16


class Worker(GeventWorker):  # type: ignore[misc]
    def run(self) -> None:
        self.idle: dict[gevent.Greenlet, gevent.Timeout] = {}
        StreamServer.max_accept = ACCEPTS
        self.cfg.set("workers", 1)  # In this process only. With more, gunicorn accepts one a turn.
        super().run()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """Surrounds a connection's wait for its next request."""
        with super().timeout_ctx() as timeout:
            self.idle[gevent.getcurrent()] = timeout
            try:
                yield
            finally:
                del self.idle[gevent.getcurrent()]

    def notify(self) -> None:
        """Called once a second. When stopping, an idle connection is not worth waiting for."""
        super().notify()
        if not self.alive:
            for connection, timeout in self.idle.items():
                gevent.kill(connection, timeout)
