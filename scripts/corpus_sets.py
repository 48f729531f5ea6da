"""Reads the sets of texts that recipes name, and writes the files of models/labels."""

import json
import os
import subprocess
from pathlib import Path
from typing import Any

Line = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
MODELS = ROOT / "models"
WHOWHEN = os.environ.get("WHOWHEN", ROOT / "target/quick/whowhen")


def read_set(data: Path, name: str, part: str | None = None) -> list[Line]:
    """The lines of a set such as `btc` or `read/nus-sms`. A corpus's are in order, so a line's place is its number."""
    command = [WHOWHEN, "build-export", MODELS, name, "--data", data, *(["--part", part] if part else [])]
    return [json.loads(line) for line in subprocess.check_output(command).splitlines()]


def write_labels(name: str, labels: list[str], parts: dict[str, dict[int, Line]]) -> None:
    """Writes a set such as `teacher/nus-sms`, from each part's lines by their numbers."""
    rows = [["labels", *labels]]
    for part, lines in parts.items():
        rows.append(["part", part])
        for number, line in sorted(lines.items()):
            spans = [f"{span['start']}-{span['end']}:{span['label']}" for span in line.get("spans", [])]
            rows.append([str(number), *filter(None, [line.get("kind")]), *spans])
    path = MODELS / "labels" / f"{name}.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(" ".join(row) + "\n" for row in rows))
