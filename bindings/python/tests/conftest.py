import signal

import pytest


@pytest.fixture(autouse=True)
def ctrl_c_is_heard():
    """A job that a shell starts in the background inherits an ignored SIGINT."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)
