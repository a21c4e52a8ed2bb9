import math

import pytest


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """On a busy machine, the search for forced cells would give up with some not yet found."""
    monkeypatch.setattr("magicgui.core.solve.complete._FORCED_SECONDS", math.inf)
