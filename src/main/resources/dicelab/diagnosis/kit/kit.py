"""Dice Lab's kit for @PUZZLE@: runs your program on the inputs at the foot of this file.

    python kit.py FILE          a .py, .java, .c, .cc, .cpp, .js or .kt file
    python kit.py -- COMMAND    anything else

It writes dicelab-runs.txt for you to upload: what your program printed, and the lines of it that a crash names.
It holds no answers and opens no connection. It needs Python 3.8 or later.
"""
# flake8: noqa: E402
import sys

if __name__ == "__main__":
    del sys.path[0]  # A random.py of your own, beside the kit, must not stand in for Python's.

import contextlib
import json
import locale
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import zlib
from pathlib import Path
from typing import Any, Dict, List, NamedTuple, Tuple

PUZZLE = "@PUZZLE@"
WINDOWS = os.name == "nt"
MIB = 1 << 20
KEPT = 4000  # Of a long error message, this many bytes from each end.
ROOM = 7 * MIB  # What the runs may take of the file.
COMPILE_SECONDS = 300
JAVA = ["-Xss512m", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-DONLINE_JUDGE=1",
        "-XX:+UseSerialGC", "-XX:-UsePerfData"]
INPUT_NAME = re.compile(r"""(?:open|Stream|Reader|File|Sync|Path|Paths\.get)\s*\(\s*r?["']([^"'\n]+)["']"""
                        r"""|["'`]([^"'`\n]*(?:\.txt|\.in|stdin))["'`]""")
FOLDERS = re.compile(r"""(?<![\w.)\]\\])([A-Za-z]:[\\/]|\\\\|/(?!dev/)(?=[^\W\d][\w.-]*/|\.\.\.))"""
                     r"""[^"'\r\n:]{0,400}[\\/]""")
RELATIVE_FOLDERS = re.compile(r"""(["'`]|Exception: )[\w.][\w .\\/-]{0,400}[\\/]"""
                              r"""(?=[\w .-]{1,100}\.[A-Za-z]{1,5}(["'`]| \(|\r?$))""", re.MULTILINE)


class Stop(Exception):
    """The program cannot be run. The arguments are a key of WORDS and its details."""


class Run(NamedTuple):
    ending: str
    status: int
    output: str
    errors: str
    millis: int


def decode(data: bytes) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        korean, damaged = data.decode("cp949", "replace"), data.decode("utf-8", "replace")
        return korean if korean.count("\ufffd") < damaged.count("\ufffd") else damaged


def ends(file: Path, size: int) -> str:
    """A file's text, without its middle if that leaves more than `size` bytes at each end."""
    with file.open("rb") as stream:
        if file.stat().st_size <= 2 * size:
            return decode(stream.read(2 * size))
        start = stream.read(size)
        stream.seek(-size, os.SEEK_END)
        return decode(start) + "\n...\n" + decode(stream.read(size))


def end(process: "subprocess.Popen[bytes]") -> None:
    """Ends a process and whatever it started."""
    if sys.platform == "win32":
        if process.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(process.pid)], capture_output=True)
    else:
        with contextlib.suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def execute(command: List[str], folder: Path, scratch: Path, text: str, seconds: float) -> Run:
    """Runs a command once. Its streams are files, so that none can fill up and stall it."""
    source, out, err = scratch / "in", scratch / "out", scratch / "err"
    source.write_bytes(text.encode())
    with source.open("rb") as stdin, out.open("wb") as stdout, err.open("wb") as stderr:
        started = time.monotonic()
        try:
            process = subprocess.Popen(command, cwd=folder, stdin=stdin, stdout=stdout, stderr=stderr,
                                       start_new_session=not WINDOWS)
        except OSError:
            raise Stop("no-tool", command[0]) from None
        try:
            while process.poll() is None and time.monotonic() - started < seconds:
                if out.stat().st_size > MIB or err.stat().st_size > 256 * MIB:
                    break
                time.sleep(0.003)
            status = process.poll()
            millis = round(1000 * (time.monotonic() - started))
        finally:
            end(process)
    if status == 9009:  # Windows has a python3 that only points to its Store.
        raise Stop("no-tool", command[0])
    if out.stat().st_size > MIB:
        return Run("ENDLESS_OUTPUT", 0, ends(out, KEPT), ends(err, KEPT), millis)
    if status is None:
        ending = "ENDLESS_ERRORS" if err.stat().st_size > 256 * MIB else "TIMED_OUT"
        return Run(ending, 0, ends(out, KEPT), ends(err, KEPT), millis)
    # As Java gives it: 128 plus a signal's number, and Windows' codes with a sign.
    status = 128 - status if status < 0 else (status + 2**31) % 2**32 - 2**31
    return Run("CRASHED" if status else "FINISHED", status, ends(out, MIB), ends(err, KEPT), millis)


def tool(*names: str) -> str:
    """The first of these programs that is installed, be it a .bat or a .cmd."""
    path = os.environ.get("PATH", "")
    if "JAVA_HOME" in os.environ:
        path += os.pathsep + os.path.join(os.environ["JAVA_HOME"], "bin")
    for name in names:
        found = shutil.which(name, path=path)
        if found:
            return os.path.abspath(found)
    raise Stop("no-tool", names[0])


def main_class(classes: Path, file: Path) -> str:
    """The class with a main method, whatever its package and name."""
    names = sorted(".".join(each.relative_to(classes).with_suffix("").parts) for each in classes.rglob("*.class")
                   if b"\x01\x00\x04main" in each.read_bytes())
    if not names:
        raise Stop("no-main", file.name)
    return min(names, key=lambda name: (name.split(".")[-1] not in ("Main", file.stem), "$" in name))


def build(name: str, source: str, work: Path, scratch: Path) -> List[str]:
    """Compiles a copy of the program as the judge would, and gives the command that runs it."""
    def check(*command: str) -> None:
        run = execute(list(command), work, scratch, "", COMPILE_SECONDS)
        if run.ending != "FINISHED":
            raise Stop("no-compile", run.output + run.errors)

    file = work / name
    kind = file.suffix.lower()
    if kind == ".java":  # A class that is not public may be in a file of any name.
        source = re.sub(r"\bpublic(?=(\s+(final|abstract))*\s+(class|interface|enum|record)\s)", "", source)
    if kind == ".py":  # The copy is UTF-8, whatever the original says.
        source = re.sub(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+", r"\1utf-8", source)
    if kind == ".js":  # Many programs choose their input by this, and the judge ran on Linux.
        source = re.sub(r"(?<![\w.])process\.platform\b", "'linux'", source)
    if kind in (".py", ".js") and WINDOWS:
        source = re.sub(r"""(["'`])/dev/stdin\1""", "0", source)
    file.write_bytes(source.encode())
    if kind == ".py":
        check(sys.executable, "-I", "-m", "py_compile", str(file))
        return [sys.executable, "-W", "ignore", str(file)]
    if kind == ".js":
        check(tool("node"), "--check", str(file))
        return [tool("node"), "--stack-size=65536", str(file)]
    if kind == ".java":
        javac = tool("javac")
        check(javac, "-encoding", "UTF-8", "-nowarn", "-d", ".", os.path.join(".", name))
        # The java on the PATH may be older than the compiler.
        java = shutil.which("java", path=os.path.dirname(os.path.realpath(javac))) or tool("java")
        return [java, *JAVA, "-cp", ".", main_class(work, file)]
    if kind == ".kt":
        check(tool("kotlinc"), os.path.join(".", name), "-nowarn", "-include-runtime", "-d", "program.jar")
        return [tool("java"), *JAVA, "-jar", "program.jar"]
    if kind in (".c", ".cc", ".cpp"):
        compiler = tool("gcc", "clang") if kind == ".c" else tool("g++", "clang++")
        stack = ["-Wl,--stack,268435456"] if WINDOWS and "clang" not in compiler else []
        check(compiler, "-O2", "-DONLINE_JUDGE", os.path.join(".", name), "-o", "program.exe", "-lm", *stack)
        return [str(work / "program.exe")]
    raise Stop("no-language", name)


def input_files(source: str, work: Path) -> List[Path]:
    """Where in the scratch folder the program may look for its input."""
    names = {(opened or named).replace("\\\\", "\\") for opened, named in INPUT_NAME.findall(source)}
    files = {Path(os.path.normpath(work / name.lstrip("/\\"))) for name in names if ":" not in name}
    return [file for file in files if work.parents[2] in file.parents and not os.path.exists(file)]


def supply(files: List[Path], text: str) -> None:
    for file in files:
        with contextlib.suppress(OSError, ValueError):  # Not all that looks like a file's name is one.
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())


def anonymous(text: str, work: Path, file: Path) -> str:
    """The text without the names of this machine's folders and its user."""
    text = text.replace(str(work) + os.sep, "")
    for folder in sorted({str(work), str(file.parent), os.getcwd(), os.path.expanduser("~")}, key=len, reverse=True):
        if len(folder) > 3:
            text = re.sub(re.escape(folder) + r"(?!\w)", "/...", text)
    text = RELATIVE_FOLDERS.sub(r"\1.../", FOLDERS.sub(r"\1.../", text))
    user = os.environ.get("USERNAME" if WINDOWS else "USER", "")
    # These two are more likely a variable's name, and give nothing away.
    if len(user) > 2 and not user.isdigit() and user.lower() not in ("root", "user"):
        text = re.sub(r"\b" + re.escape(user) + r"\b", "USER", text)
    return text


def write(records: List[Dict[str, Any]]) -> None:
    """Each line starts with a checksum of all the lines so far, by which a damaged file is told."""
    lines, checksum = [b"dicelab-runs 1"], 0
    for text in [json.dumps(record, ensure_ascii=False) for record in records] + ["end"]:
        data = text.encode("utf-8", "replace")
        checksum = zlib.crc32(data, checksum)
        lines.append(b"%08x %s" % (checksum, data))
    Path("dicelab-runs.txt").write_bytes(b"\n".join(lines) + b"\n")


class Kit:
    def __init__(self) -> None:
        setting = os.environ.get("LC_ALL") or os.environ.get("LANG") or locale.setlocale(locale.LC_CTYPE, None)
        self.korean = setting.lower().startswith("ko")
        self.seconds = 5.0

    def say(self, key: str, *details: object) -> None:
        words = WORDS[key][self.korean] % details
        encoding = sys.stdout.encoding
        print(words.encode(encoding, "replace").decode(encoding), flush=True)

    def main(self, args: List[str], scratch: Path) -> None:
        while len(args) > 1 and re.fullmatch(r"--lang (ko|en)|--timeout [0-9]{1,3}(\.[0-9]+)?", " ".join(args[:2])):
            if args[0] == "--lang":
                self.korean = args[1] == "ko"
            else:
                self.seconds = max(0.1, float(args[1]))
            args = args[2:]
        if len(args) == 1 and not args[0].startswith("--"):
            file = Path(os.path.abspath(args[0]))
            if not file.is_file():
                raise Stop("no-file", args[0])
            source = decode(file.read_bytes())
            work = scratch / "a" / "b" / "c" / "d"  # Deep enough for ../../input.txt.
            work.mkdir(parents=True)
            self.test(build(file.name, source, work, scratch), work, scratch, file, source, input_files(source, work))
        elif len(args) > 1 and args[0] == "--":
            named = [Path(os.path.abspath(name)) for arg in args[1:] for name in (arg, arg + ".java")
                     if re.search(r"\.(py|java|js|kt|c|cc|cpp)$", name) and os.path.isfile(name)]
            file, source = (named[0], decode(named[0].read_bytes())) if named else (Path(), "")
            self.test([tool(args[1]), *args[2:]], Path.cwd(), scratch, file, source, [])
        else:
            raise Stop("usage", "python kit.py", "python kit.py")

    def test(self, command: List[str], work: Path, scratch: Path, file: Path, source: str, files: List[Path]) -> None:
        def run(text: str, supplied: List[Path]) -> Run:
            supply(supplied, text)
            return execute(command, work, scratch, text, self.seconds)

        inputs = [re.sub(r"\{([^}]*)\}\*([0-9]+)", lambda m: m[1] * int(m[2]), text) for text in INPUTS]
        # Whether it really opens a file that it names shows only by running it without and with that file.
        sample = inputs[len(inputs) // 2]
        reads_file = bool(files) and run(sample, [])[:4] != run(sample, files)[:4]
        self.say("running", len(inputs))
        records: List[Dict[str, Any]] = []
        room, slow, place = ROOM, 0, 0
        while place < len(inputs):
            one = run(inputs[place], files)
            one = one._replace(output=anonymous(one.output, work, file), errors=anonymous(one.errors, work, file))
            record = {"input": inputs[place], **one._asdict()}
            size = len(json.dumps(record))
            if size <= room:
                records.append(record)
                room -= size
            print("." if one.ending == "FINISHED" else "!", end="", flush=True)
            # Each slow failure skips twice as far as the last, so a program that always hangs costs a few waits.
            if one.ending != "FINISHED" and one.millis > 1000 * self.seconds / 3:
                slow += 1
                place += 2**slow - 1
            place += 1
        print()
        name = anonymous(file.name, work, file)
        errors = "\n".join(record["errors"] for record in records)
        named = set(re.findall(re.escape(name) + r'(?:", line |:)([0-9]+)', errors))
        lines: Dict[int, str] = {}
        for number, line in enumerate(re.split(r"\r\n?|\n", source), 1):
            absolute = re.match(r"""[^#/]*["']([A-Za-z]:[\\/]|/Users/|/home/)""", line)
            if absolute:
                self.say("absolute", number)
            if source and (absolute or str(number) in named) and len(lines) < 500:
                lines[number] = anonymous(line, work, file)[:500]
        write([{"puzzle": PUZZLE, "file": name, "lines": lines, "readsFile": reads_file}, *records])
        if reads_file:
            self.say("reads-file")
        if len(records) < len(inputs):
            self.say("skipped", len(inputs) - len(records))
        self.say("done", len(records))


def main() -> int:
    os.environ.update(PYTHONUTF8="1", PYTHONIOENCODING="utf-8", PYTHONDONTWRITEBYTECODE="1", NO_COLOR="1")
    kit = Kit()
    if sys.platform == "linux":
        os.environ["LC_ALL"] = "C.UTF-8"  # Or Java could not name a class file in Hangul.
    if sys.platform != "win32":
        import resource
        with contextlib.suppress(ValueError, OSError):  # The judge gave deep recursion room.
            most = resource.getrlimit(resource.RLIMIT_STACK)[1]
            resource.setrlimit(resource.RLIMIT_STACK, (256 * MIB if most < 0 else min(most, 256 * MIB), most))
    scratch = Path(tempfile.mkdtemp(prefix="dicelab-")).resolve()
    try:
        kit.main(sys.argv[1:], scratch)
        return 0
    except Stop as stop:
        kit.say(*stop.args)
        return 0 if sys.argv[-1:] == ["--help"] else 2
    except OSError as error:
        kit.say("failed", error)
        return 3
    except KeyboardInterrupt:
        return 130
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


# In English and in Korean.
WORDS: Dict[str, Tuple[str, str]] = {
    # @WORDS@
}

# {TEXT}*N stands for N times TEXT.
INPUTS: List[str] = [
    # @INPUTS@
]

if __name__ == "__main__":
    sys.exit(main())
