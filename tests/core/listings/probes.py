"""A listing with a report added to each line, to see what its language really does.

Each report asks for every variable. Those that the compiler refuses are out of scope there.
"""

import re
import subprocess
import sys

PYTHON = """
def say(outcome, mark, names):
    print("@", mark, outcome, *(f"{name}={names[name]}".replace(" ", "") for name in ASKED
                                if name in names))
    return outcome
"""
JAVA = """
class Probe {
    static java.io.PrintStream out = new java.io.PrintStream(
        new java.io.BufferedOutputStream(System.out), false);
    static { Runtime.getRuntime().addShutdownHook(new Thread(() -> out.flush())); }
    static boolean say(Boolean outcome, String mark, Object... pairs) {
        StringBuilder line = new StringBuilder("@ " + mark + " " + outcome);
        for (int i = 0; i < pairs.length; i += 2) {
            Object value = pairs[i + 1];
            if (value instanceof int[]) value = java.util.Arrays.toString((int[]) value);
            line.append(" " + pairs[i] + "=" + value.toString().replace(" ", ""));
        }
        out.println(line);
        return outcome == null || outcome;
    }
}
"""
CSHARP = """
class Probe {
    public static bool say(bool? outcome, string mark, params object[] pairs) {
        string line = "@ " + mark + " " + (outcome == null ? "null" : outcome.ToString());
        for (int i = 0; i < pairs.Length; i += 2) {
            object value = pairs[i + 1];
            if (value is int[]) value = string.Join(",", (int[]) value);
            line += " " + pairs[i] + "=" + value;
        }
        Console.WriteLine(line);
        return outcome ?? true;
    }
}
"""
LEAVES = re.compile(r"return|continue|throw|raise|(fill|arrange)\(", re.IGNORECASE)
ASKS = " // asks"


def _python(listing):
    source, loops = listing.source.split("\n"), []
    for number, text, mark in listing.lines[1:]:
        pad, code = text[: len(text) - len(text.lstrip())], text.strip()
        say = f"say(None, '{mark}', locals())"
        if test := re.fullmatch(r"(if|elif) (.*):", code):
            code = f"{test[1]} say({test[2]}, '{mark}', locals()):"
        elif code.startswith("for "):
            code += f"\n{pad}    {say}"
        elif mark:
            code = f"{say}; {code}" if LEAVES.match(code) else f"{code}; {say}"
        while loops and len(loops[-1][0]) >= len(pad):
            source[number - 2] += "\n" + "".join(loops.pop())
        loops += [(pad, f"else: {say}")] * code.startswith("for ")
        source[number - 1] = pad + code
    source[number - 1] += "".join("\n" + "".join(loop) for loop in reversed(loops))
    return f"ASKED = {listing.watched}\n{PYTHON}\n" + "\n".join(source)


def _like_c(listing):
    def say(outcome, mark):
        asks = "".join(f', "{name}", {name}{ASKS}\n' for name in listing.watched)
        return f'Probe.say({outcome}, "{mark}"\n{asks})'

    source, after_loop = listing.source.split("\n"), ""
    for number, text, mark in listing.lines[1:]:
        code, said = text.strip(), say("null", mark) + ";"
        if test := re.fullmatch(r"((?:else )?if \(|for \(.*?; )(.*?)(; .*|\)(?: \{)?)", code):
            code = test[1] + say(test[2], mark) + test[3]
        elif code.startswith("for"):
            code, after_loop = code + said, said
        elif code.startswith("return"):
            code = after_loop + said + code
        elif code.startswith(("int", "long")):
            code += said
        elif mark:
            code = f"{{ {said} {code} }}" if LEAVES.match(code) else f"{{ {code} {said} }}"
        source[number - 1] = code
    return "\n".join(source) + (JAVA if listing.language == "java" else CSHARP)


def with_probes(listings, folder):
    """The command that runs each of them."""
    files, language = {}, next(iter(listings.values())).language
    for name, listing in listings.items():
        files[name] = file = folder / name.replace("-", "_") / listing.file_name
        file.parent.mkdir()
        package = f"package {file.parent.name}; " if language == "java" else ""
        file.write_text(package + (_python if language == "python" else _like_c)(listing), "utf-8")
    if language == "java":
        _compile(["javac", "-Xmaxerrs", "9999"], [*files.values()])
        return {n: ["java", "-cp", folder, f"{f.parent.name}.{f.stem}"] for n, f in files.items()}
    if language == "csharp":
        for file in files.values():
            _compile(["mcs", "-warn:0"], [file])
        return {name: ["mono", file.with_suffix(".exe")] for name, file in files.items()}
    return {name: [sys.executable, file] for name, file in files.items()}


def _compile(compiler, files):
    while (done := subprocess.run([*compiler, *files], capture_output=True, text=True)).returncode:
        refused = 0
        for file in files:
            lines = file.read_text("utf-8").split("\n")
            for number in re.findall(re.escape(str(file)) + r"[:(](\d+)", done.stderr):
                if lines[int(number) - 1].endswith(ASKS):
                    lines[int(number) - 1], refused = "", refused + 1
            file.write_text("\n".join(lines), "utf-8")
        assert refused, done.stderr


def reports(command, given):
    """Each line that ran, as its mark, its outcome and its variables; and any error."""
    done = subprocess.run(command, input=f"{given}\n", capture_output=True, text=True)
    seen = []
    for _, mark, outcome, *pairs in (x.split() for x in done.stdout.splitlines() if x[:1] == "@"):
        values = {k: v.strip("[]()") for k, v in (pair.split("=") for pair in pairs)}
        if mark == "move" and seen[-1][0] == mark:  # Its two lines are lit as one.
            seen.pop()
        seen.append((mark, {"true": True, "false": False}.get(outcome.lower()), values))
    return seen, done.stderr
