"""Set up whatever is missing, then run a command. It needs nothing but Python.

usage: python3 packaging/bootstrap.py COMMAND [ARGUMENTS]

  run [ARGUMENTS]     open the window or a file, or run magic-squares with these arguments
  test [ARGUMENTS]    run the tests; the arguments go to pytest, and -n0 keeps to one core
  lint                run ruff, mypy, import-linter and ESLint
  bench NAME          run tests/benchmarks/bench_NAME.py
  python [ARGUMENTS]  run Python, with the project and its development tools
  bundle              build the downloads in dist/
  smoke [PROGRAM]     try the built bundle: its commands, and its window or its installer
  installs            try the wheel, the sdist and a git URL with pip, pipx and uv
  lock [--upgrade]    bring requirements.lock into line with pyproject.toml
  translations [CODE] bring resources/translations up to date, or start a language
  system [PACKAGES]   only install Qt's Linux libraries, and these Debian packages
"""

import sys

# This file keeps to the syntax of Python 3.6, so that an old Python gets as far as saying so.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.stderr.write(
        f"Magic Squares needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/\n"
    )
    sys.exit(2)

import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from shutil import which

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

from environment import prepared  # noqa: E402
from system import SetupError, provide_packages, provide_qt, say  # noqa: E402


def run(arguments: list[str]) -> int:
    names_file = len(arguments) == 1 and os.path.isfile(arguments[0])  # noqa: PTH113
    if not arguments or arguments[0].lower() == "open" or names_file:
        provide_qt(window=True)
    elif any(word.lower().endswith(("png", "svg", "pdf", "gif", "html")) for word in arguments):
        provide_qt(window=False)
    # -P keeps a stray numpy.py in the working directory from being imported.
    return become(prepared(), "-P", "-m", "magicgui", *arguments)


def test(arguments: list[str]) -> int:
    provide_qt(window=False)
    tests = ROOT / "tests"
    paths = [Path(word.partition("::")[0]) for word in arguments]
    chosen = [p for p in paths if os.access(p, os.F_OK) and p.resolve().is_relative_to(ROOT)]
    whole = [] if chosen or Path.cwd() == ROOT else [str(tests)]
    # Workers take longer to start than most files take to run.
    one_file = len({*chosen}) == 1 and chosen[0].is_file()
    workers = [] if one_file else ["--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
    return become(prepared("dev"), "-P", "-m", "pytest", *workers, *whole, *arguments)


def lint(arguments: list[str]) -> int:
    tools = prepared("dev").parent
    checks = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
    statuses = [subprocess.call([tools / tool, *rest], cwd=ROOT) for tool, *rest in checks]
    provide_packages("eslint")
    if eslint := which("eslint"):
        # Only Debian's own Node looks in Debian's folder of modules without being told.
        env = {"NODE_PATH": "/usr/share/nodejs"} | os.environ
        plain = "--format=unix"  # The usual format needs a package that Debian only recommends.
        statuses.append(subprocess.call([eslint, plain, "resources/web"], cwd=ROOT, env=env))
    else:
        say("There is no eslint, so the web pages' scripts were not checked.")
    return int(any(statuses))


def bench(arguments: list[str]) -> int:
    scripts = (ROOT / "tests" / "benchmarks").glob("bench_*.py")
    names = sorted(script.stem.removeprefix("bench_") for script in scripts)
    if not arguments or arguments[0] not in names:
        raise SetupError(f"Name a benchmark: {', '.join(names)}.")
    provide_qt(window=True)
    module = f"tests.benchmarks.bench_{arguments[0]}"
    return become(prepared("dev", "bench"), "-P", "-m", module, *arguments[1:])


def python(arguments: list[str]) -> int:
    provide_qt(window=False)
    return become(prepared("dev"), *arguments)


def bundle(arguments: list[str]) -> int:
    provide_qt(window=True)
    tools = ["appstream", "binutils", "desktop-file-utils", "dpkg-dev"]
    linked = ["libcups2", "libwayland-cursor0"]
    if sys.base_prefix == "/usr":  # Debian's Python keeps its shared library in another package.
        linked.append(f"libpython3.{sys.version_info.minor}")
    provide_packages(*tools, *linked)
    # An environment of its own, so that no development tool can stray into the bundle.
    return become(prepared("bundle", name=".venv-bundle"), str(HERE / "bundle.py"), *arguments)


def smoke(arguments: list[str]) -> int:
    provide_qt(window=True)
    provide_packages("xclip", "xdotool", "xvfb")
    if arguments:
        os.environ["MAGIC_SQUARES_PROGRAM"] = str(Path(arguments[0]).resolve())
    own = {"linux": ["smoke/linux.py"], "win32": ["smoke/windows.py"]}.get(sys.platform, [])
    return slow_tests(["smoke/commands.py", *own])


def installs(arguments: list[str]) -> int:
    provide_qt(window=False)
    provide_packages("git")
    return slow_tests(["installs.py"], "installers")


def lock(arguments: list[str]) -> int:
    import tempfile

    # In an environment that ignores the lock, which may be the very thing that is wrong.
    with tempfile.TemporaryDirectory() as folder:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--target", folder, "uv"]
        uv = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras"]
        uv += ["--universal", "--python-version", "3.11", "--no-annotate", "--quiet"]
        uv += ["--custom-compile-command", "python3 packaging/bootstrap.py lock"]
        uv += ["--output-file", "requirements.lock", *arguments]
        env = os.environ | {"PYTHONPATH": folder}
        return subprocess.call(pip) or subprocess.call(uv, cwd=ROOT, env=env)


def translations(arguments: list[str]) -> int:
    return become(prepared("dev"), str(HERE / "translations.py"), *arguments)


def system(arguments: list[str]) -> int:
    provide_qt(window=True)
    provide_packages(*arguments)
    return 0


def slow_tests(files: list[str], *extras: str) -> int:
    paths = [str(ROOT / "tests" / "packaging" / file) for file in files]
    limits = ["--timeout=1800", "--override-ini=faulthandler_timeout=0"]  # Some of them download.
    return become(prepared("dev", *extras), "-P", "-m", "pytest", "-v", *limits, *paths)


def become(program: Path, *arguments: str) -> int:
    """Hand this process over, with its streams, signals and exit status."""
    if sys.platform == "win32":  # Its exec returns to the shell at once.
        return subprocess.call([program, *arguments])
    return os.execv(program, [str(program), *arguments])


COMMANDS: dict[str, Callable[[list[str]], int]] = {
    command.__name__: command
    for command in (
        *(run, test, lint, bench, python),
        *(bundle, smoke, installs, lock, translations, system),
    )
}


def main(arguments: list[str]) -> int:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, end="")
        return 0
    if not arguments or arguments[0] not in COMMANDS:
        print(__doc__, end="", file=sys.stderr)
        return 2
    try:
        return COMMANDS[arguments[0]](arguments[1:])
    except (SetupError, OSError) as error:
        print(f"bootstrap: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
