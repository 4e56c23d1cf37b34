"""Ctrl-C and SIGTERM, for work that can only stop between two steps."""

import signal
from typing import Any

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def note_stop_requests(requests: list[int]) -> dict[int, Any]:
    """Returns the handlers that it replaced."""
    return {number: signal.signal(number, lambda number, _: requests.append(number)) for number in STOP_SIGNALS}
