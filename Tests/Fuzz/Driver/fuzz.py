"""Runs the fuzzers one after another, going on past findings, and fails if there were any.

In the work folder each fuzzer has its `corpus`, which grows from run to run, its `findings` and its `log`. To see a
finding again: FUZZ_TARGET=lima BINARY FOLDER/lima/findings/FILE
"""

import argparse
import hashlib
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from seeds import SEEDS

# What mutation would seldom spell by itself.
EXTREMES = ["1e308", "-1e308", "1e-320", "9223372036854775808", "4294967296", "(0/0)", "(1/0)", "nan", "inf", "\u0301"]
OPTIONS = ["-timeout=25", "-report_slow_units=25", "-rss_limit_mb=2048", "-print_final_stats=1", "-print_funcs=0"]


def prepare(name: str, folder: Path) -> None:
    """Writes the seeds, and a dictionary of their words."""
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    (folder / "findings").mkdir(exist_ok=True)
    words = {word.encode() for word in EXTREMES}
    for seed in SEEDS[name]():
        data = seed.encode() if isinstance(seed, str) else seed
        (folder / "corpus" / hashlib.sha1(data).hexdigest()).write_bytes(data)
        words.update(re.findall(rb'[\w.]{2,30}="[^"]{0,30}"|[A-Za-z][\w-]{2,40}', data))
    lines = ('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in sorted(words))
    (folder / "words").write_text("".join(lines))


def run(binary: Path, name: str, folder: Path, seconds: int) -> bool:
    """Replays the earlier findings, then the corpus, and fuzzes. Returns whether all went well."""
    prepare(name, folder)
    environment = {
        **os.environ,
        "FUZZ_TARGET": name,
        "SWIFT_BACKTRACE": "enable=no",
        "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('not-leaks.txt')}",
    }
    command = [str(binary), *OPTIONS, f"-artifact_prefix={folder}/findings/"]
    guidance = [
        f"-max_len={4096 if name in ('requests', 'projects', 'archives') else 1024}",
        f"-dict={folder}/words",
        f"{folder}/corpus",
    ]
    with (folder / "log").open("w") as log:

        def passes(*arguments: str) -> bool:
            return subprocess.run([*command, *arguments], env=environment, stdout=log, stderr=log).returncode == 0

        for finding in sorted((folder / "findings").iterdir()):
            if passes(str(finding)):
                finding.rename(folder / "corpus" / finding.name)
        start, before, failures = time.monotonic(), os.times(), 0
        # libFuzzer's own fork mode would start a process every few seconds, each of which reads the catalogue again.
        while (left := round(start + seconds - time.monotonic())) > 0 and failures < 100:
            failures += not passes(f"-max_total_time={left}", *guidance)
            for finding in (folder / "findings").iterdir():
                (folder / "corpus" / finding.name.rpartition("-")[2]).unlink(missing_ok=True)
    elapsed, after = time.monotonic() - start, os.times()
    busy = after.children_user + after.children_system - before.children_user - before.children_system
    text = (folder / "log").read_text(errors="replace")
    executions = sum(map(int, re.findall(r"number_of_executed_units: (\d+)", text)))
    edges = max(map(int, re.findall(r" cov: (\d+)", text)), default=0)
    print(f"| {name} | {elapsed:.0f} | {busy:.0f} | {executions:,} | {edges:,} | {failures} |", flush=True)
    return edges > 0 and not failures and not any((folder / "findings").iterdir())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600, help="for each fuzzer")
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", help=f"by default, all: {' '.join(SEEDS)}")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in SEEDS]:
        parser.error(f"there is no fuzzer '{unknown[0]}'")
    print("| fuzzer | seconds | CPU seconds | executions | edges | failures |\n" + "| --- " * 6 + "|", flush=True)
    names = options.names or list(SEEDS)
    if failed := [name for name in names if not run(options.binary, name, options.folder / name, options.seconds)]:
        sys.exit(f"See the log and the findings in {options.folder}, for: {' '.join(failed)}")


if __name__ == "__main__":
    main()
