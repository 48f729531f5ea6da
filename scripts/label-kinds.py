"""Gives kinds to the real SMS that have none, for the English triage classifier to learn from.

Usage: label-kinds.py DATA, with torch and transformers installed. It fine-tunes all-MiniLM-L6-v2 (Apache-2.0) on the
messages that have a kind, and writes the ids and kinds of others to models/labels/inferred/nus-sms.txt.
"""

import random
import re
import sys
from pathlib import Path

import torch
from corpus_sets import MODELS, read_set, write_labels
from transformers import AutoModelForSequenceClassification, AutoTokenizer, PreTrainedModel

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
FOLDER = MODELS / "en"
KINDS = ["other", "appointment", "callback"]
PASSES = 3
BATCH = 32
# A message that is this surely `other` teaches little, so only one in ten is kept.
PLAIN = 0.995

Labelled = tuple[str, int]
tokenizer = AutoTokenizer.from_pretrained(TEACHER)


def written() -> list[Labelled]:
    files = [path for path in sorted(FOLDER.glob("messages/*.txt")) if not path.name.startswith(("dev", "held-out"))]
    lines = [line for path in [*files, FOLDER / "triage/kinds/chat.txt"] for line in path.read_text().splitlines()]
    plain = [re.sub(r"\[([^|\]]*)\|[^\]]*\]", r"\1", line) for line in lines]
    return [(line[2:], "OAC".index(line[0])) for line in plain if re.match("[OAC] ", line)]


def scores(model: PreTrainedModel, texts: list[str]) -> torch.Tensor:
    return model(**tokenizer(texts, padding=True, truncation=True, max_length=64, return_tensors="pt")).logits


def train(messages: list[Labelled]) -> PreTrainedModel:
    model = AutoModelForSequenceClassification.from_pretrained(TEACHER, num_labels=len(KINDS)).train()
    optimiser = torch.optim.AdamW(model.parameters(), lr=1e-4)
    steps = PASSES * (len(messages) // BATCH + 1)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min(step / 100, 1 - step / steps))
    for _ in range(PASSES):
        # Texts of about one length need little padding.
        messages.sort(key=lambda message: len(message[0]) + 20 * random.random())
        for start in random.sample(range(0, len(messages), BATCH), k=(len(messages) - 1) // BATCH + 1):
            texts, kinds = zip(*messages[start : start + BATCH])
            torch.nn.functional.cross_entropy(scores(model, list(texts)), torch.tensor(kinds)).backward()
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()
    return model.eval()


@torch.no_grad()
def chances(model: PreTrainedModel, texts: list[str]) -> list[list[float]]:
    batches = [scores(model, texts[start : start + BATCH]) for start in range(0, len(texts), BATCH)]
    return torch.cat(batches).softmax(1).tolist()


def main() -> None:
    random.seed(1)
    torch.manual_seed(1)
    data = Path(sys.argv[1])
    texts = [line["text"] for line in read_set(data, "nus-sms")]
    known = read_set(data, "plans/nus-sms", "train") + read_set(data, "kinds/nus-sms")
    model = train(written() + [(line["text"], KINDS.index(line["kind"])) for line in known])
    taken = {line["text"] for line in known + read_set(data, "plans/nus-sms", "dev")}
    numbers = sorted((number for number, text in enumerate(texts) if text not in taken), key=lambda number: len(texts[number]))
    every = zip(numbers, chances(model, [texts[number] for number in numbers]))
    kept = [(number, chance) for number, chance in every if chance[0] < PLAIN or random.random() < 0.1]
    write_labels("inferred/nus-sms", [], {"train": {number: {"kind": KINDS[chance.index(max(chance))]} for number, chance in kept}})


main()
