import os
import shutil

import pytest

TOOLS = {"python": [], "java": ["javac", "java"], "csharp": ["mcs", "mono"]}


@pytest.fixture(scope="module", params=TOOLS)
def language(request):
    absent = [tool for tool in TOOLS[request.param] if not shutil.which(tool)]
    if absent and os.getenv("MAGIC_SQUARES_ALL_LANGUAGES"):
        pytest.fail(f"{absent[0]} is not installed")
    if absent:
        pytest.skip(f"The {request.param} listings were not run: {absent[0]} is not installed")
    return request.param
