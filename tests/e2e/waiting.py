"""Waits for a state, where a sleep would guess."""

import time


def until(condition, what="the condition", seconds=30):
    """Waits for a truthy result and returns it. The limit only keeps a failure from hanging the suite."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.04)
    return result
