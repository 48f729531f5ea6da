"""Removes each training line that is near a line of a benchmark, or of the UCI SMS Spam Collection.

Usage: python3 scripts/remove-near-lines.py DATA [--dry-run]
It reads the plain JSONL files of DATA/bench, but for their training and dev splits, and prints only our own lines.
"""

import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from corpus_sets import MODELS, read_set

DATA = Path(sys.argv[1])
# Two lines are near if they have so many word pairs in common, and those are this share of ours. Short lines recur by
# chance. Model-written lines are held to more, since they may be another line in other words.
REAL_LIMITS = [(6, 0.5)]
WRITTEN_LIMITS = [(5, 0.5), (6, 0.3), (7, 0.0)]
# The same for a whole thread of ours and a whole chat.
THREAD_LIMITS = [(5, 0.35), (8, 0.2)]
# A pair that this many measured lines have is no sign of any of them.
COMMONPLACE = 60


def pairs(text: str) -> set[tuple[str, str]]:
    words = re.findall(r"\w+", re.sub(r"\d+|https?:\S+", "0", text.lower()))
    return set(zip(words, words[1:]))


def measured_texts() -> Iterator[str]:
    with (DATA / "corpora/en/uci-sms-spam/SMSSpamCollection").open(encoding="utf-8") as file:
        yield from (line.partition("\t")[2] for line in file)
    for path in sorted(DATA.glob("bench/*/*.jsonl")):
        if path.stem not in ("train", "dev") and path.parent.name != "files":
            for row in map(json.loads, path.read_bytes().splitlines()):
                texts = [message.get("text", "") for message in row.get("messages", [row])]
                yield from texts
                if len(texts) > 1:
                    yield "\n".join(texts)


LINES_WITH: dict[tuple[str, str], list[int]] = defaultdict(list)
for number, measured in enumerate(measured_texts()):
    for pair in pairs(measured):
        LINES_WITH[pair].append(number)


def is_near(text: str, limits: list[tuple[int, float]]) -> bool:
    own = pairs(text)
    shared = Counter(line for pair in own if len(LINES_WITH.get(pair, [])) < COMMONPLACE for line in LINES_WITH.get(pair, []))
    most = max(shared.values(), default=0)
    return any(most >= max(fewest, share * len(own)) for fewest, share in limits)


def remove(path: Path, is_unwanted: Callable[[str], bool], separator: str = "\n") -> None:
    kept = []
    for part in path.read_text("utf-8").removesuffix("\n").split(separator):
        if is_unwanted(part):
            print(f"{path.relative_to(MODELS)}: {part}")
        else:
            kept.append(part)
    if "--dry-run" not in sys.argv:
        path.write_text(separator.join(kept) + "\n", "utf-8")


def is_near_message(line: str) -> bool:
    text = re.sub(r"\[([^\[\]|]+)\|[^\[\]]+\]", r"\1", line[2:]).replace("\\n", "\n")
    return not line.startswith("#") and is_near(text, WRITTEN_LIMITS)


def is_near_thread(thread: str) -> bool:
    lines = [re.sub(r"^\S+ |\[[\w-]+\]", "", line) for line in thread.splitlines() if line[:1].isupper()]
    wordings = [wording for line in lines for wording in line.split(" | ")]
    return any(is_near(wording, WRITTEN_LIMITS) for wording in wordings) or is_near("\n".join(lines), THREAD_LIMITS)


for file in sorted(MODELS.glob("*/triage/threads/*.txt")):
    remove(file, is_near_thread, separator="\n\n")
for file in sorted([*MODELS.glob("*/messages/*.txt"), *MODELS.glob("*/triage/kinds/*.txt")]):
    if not file.name.startswith(("dev", "held-out")):
        remove(file, is_near_message)
for file in sorted(MODELS.glob("labels/*/*.txt")):
    texts = [line["text"] for line in read_set(DATA, file.stem)]
    remove(file, lambda row: row[:1].isdigit() and is_near(texts[int(row.split()[0])], REAL_LIMITS))
