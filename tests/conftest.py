import os
import signal
import sys

from hypothesis import settings
from hypothesis.internal.conjecture import providers

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"  # Or else the decimal mark would be this machine's.
# The other cores have tests of their own to run.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Or else each process that a test starts would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# A run in the background ignores Ctrl+C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform == "win32":  # Offscreen, Qt finds no fonts there by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%WINDIR%\Fonts"))
if sys.platform == "darwin":  # As under qt_log_ignore, for the processes that the tests start.
    os.environ.setdefault("QT_LOGGING_RULES", "qt.qpa.fonts.warning=false")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
# Hypothesis also draws on the constants of whichever of our modules are loaded, so its examples
# would depend on the tests that came before. No setting turns that off.
providers.is_local_module_file = lambda path: False
