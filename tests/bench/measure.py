"""What the benchmarks share."""
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

CLI = os.environ["DEDALE_CLI"]
CORPUS = Path(os.environ.get("DEDALE_CORPUS", "/nonexistent"))


def run_cli(*words: object) -> dict[str, Any]:
    """The command's JSON, with the whole process's `process_ms` and peak `memory_mb` added."""
    began = time.perf_counter()
    with subprocess.Popen([CLI, *map(str, words), "--json"], stdout=subprocess.PIPE,
                          stderr=subprocess.DEVNULL) as process:
        assert process.stdout
        result: dict[str, Any] = json.load(process.stdout)
        usage = os.wait4(process.pid, 0)[2]
    return {**result, "process_ms": 1000 * (time.perf_counter() - began),
            "memory_mb": usage.ru_maxrss / 1024}


def processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def generate(kind: str, walls: int, path: Path) -> Path:
    subprocess.run([CLI, "generate", kind, "--walls", str(walls), "-o", path], check=True)
    return path


def print_row(*cells: object) -> None:
    print("| " + " | ".join(f"{cell:,.0f}" if isinstance(cell, (int, float)) else str(cell)
                            for cell in cells) + " |", flush=True)


def print_head(*names: str) -> None:
    print()
    print_row(*names)
    print("|---" * len(names) + "|")
