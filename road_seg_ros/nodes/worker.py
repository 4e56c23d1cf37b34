"""One thread that serves several cameras in turn, always with each one's newest frame."""

import threading
from collections.abc import Callable


class NewestFirstWorker:
    def __init__(self) -> None:
        self._waiting: dict[object, Callable[[], None]] = {}
        self._changed = threading.Condition()
        self._stopping = False
        self._thread = threading.Thread(target=self._work, name="worker")
        self._thread.start()

    def offer(self, camera: object, job: Callable[[], None]) -> bool:
        """Returns whether the job replaced an older one of that camera, whose place in the queue it keeps."""
        with self._changed:
            replaced = camera in self._waiting
            self._waiting[camera] = job
            self._changed.notify()
        return replaced

    def stop(self) -> None:
        """Call before destroying the node, or its shared-memory segment leaks."""
        with self._changed:
            self._stopping = True
            self._changed.notify()
        self._thread.join()

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting or self._stopping)
                if self._stopping:
                    return
                job = self._waiting.pop(next(iter(self._waiting)))
            job()
