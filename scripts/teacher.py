"""Fine-tunes a pretrained encoder on labelled lines, and labels other lines with it, for the tagger to learn from.

    teacher.py TEACHER.pt DATA train SET...     goes on from TEACHER.pt if it exists; name a set twice for two passes
    teacher.py TEACHER.pt DATA label CORPUS N   writes labels for N lines to models/labels/teacher/CORPUS.txt

Needs torch and transformers.
"""

import itertools
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

import numpy as np
import torch
from corpus_sets import MODELS, Line, read_set, write_labels
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

Item = TypeVar("Item")

ENCODER = "sentence-transformers/all-MiniLM-L12-v2"
LABELS = ["PER", "LOC", "ORG", "EVENT", "DATE", "TIME", "PHONE"]
TAGS = ["O"] + [f"{edge}-{label}" for label in LABELS for edge in "BI"]
UNIT = re.compile(r"[^\W\d_]+|\d+|\S")
SHAPES = 10
MOST_PIECES = 128
HEAD_WIDTH, SHAPE_WIDTH = 192, 16
ENCODER_RATE, HEAD_RATE, WARM_UP = 1.2e-4, 1e-3, 0.06
CHARACTERS_PER_BATCH = 2400
LOWER_CASED_SHARE = 0.12
# Lines outside these lengths, in characters, are not labelled: they teach little, or may pass MOST_PIECES.
SHORTEST_LINE, LONGEST_LINE = 12, 260
# One labelled line in so many is kept from the tagger, for the correction rules.
FOR_RULES_EVERY = 8
SAVED_EVERY = 2000
# Whether a tag, by row, may be followed by another, by column.
FOLLOWS = np.array([[0 if b[0] != "I" or a[2:] == b[2:] else -1e9 for b in TAGS] for a in TAGS])


def shape(text: str, unit: re.Match[str]) -> int:
    """Letter case and spacing, which an uncased encoder does not see."""
    word = unit[0]
    case = 0 if word.islower() else 1 if word.istitle() else 2 if word.isupper() else 3 if word.lower() != word else 4
    return 2 * case + (unit.start() == 0 or text[unit.start() - 1].isspace())


class Teacher(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, attention_probs_dropout_prob=0, hidden_dropout_prob=0)
        self.encoder.get_input_embeddings().requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.shapes = nn.Embedding(SHAPES + 1, width)
        self.unit_shapes = nn.Embedding(2 * SHAPES, SHAPE_WIDTH)
        nn.init.zeros_(self.shapes.weight)
        self.window = nn.Linear(3 * SHAPE_WIDTH, HEAD_WIDTH)
        self.pieces = nn.Linear(width, HEAD_WIDTH)
        self.tags = nn.Sequential(nn.GELU(), nn.Dropout(0.1), nn.Linear(HEAD_WIDTH, len(TAGS)))

    def forward(self, texts: list[str]) -> tuple[Tensor, list[list[re.Match[str]]]]:
        """The log-probability of each tag for each unit, and the units."""
        encoded = self.tokenizer(texts, padding=True, pad_to_multiple_of=4, truncation=True, max_length=MOST_PIECES, return_offsets_mapping=True, return_tensors="np")
        units = [list(UNIT.finditer(text)) for text in texts]
        piece_of, unit_shapes = np.zeros((2, len(texts), max(1, *map(len, units))), np.int64)
        piece_shapes = np.full(encoded["input_ids"].shape, SHAPES)
        for row, text in enumerate(texts):
            for column, unit in enumerate(units[row]):
                piece = encoded.char_to_token(row, unit.start()) or 0
                starts_piece = piece_shapes[row, piece] == SHAPES
                if piece and starts_piece:
                    piece_shapes[row, piece] = shape(text, unit)
                piece_of[row, column], unit_shapes[row, column] = piece, 2 * shape(text, unit) + starts_piece
        tensor = torch.from_numpy
        with torch.autocast("cpu", torch.bfloat16):
            inputs = self.encoder.get_input_embeddings()(tensor(encoded["input_ids"])) + self.shapes(tensor(piece_shapes))
            hidden = self.pieces(self.encoder(inputs_embeds=inputs, attention_mask=tensor(encoded["attention_mask"]))[0])
            window = nn.functional.pad(self.unit_shapes(tensor(unit_shapes)), (0, 0, 1, 1)).unfold(1, 3, 1).flatten(2)
            scores = self.tags(hidden[torch.arange(len(texts))[:, None], tensor(piece_of)] + 0.3 * self.window(window))
        return scores.float().log_softmax(-1), units


def batches(lines: list[Line], characters: int) -> Iterator[list[Line]]:
    """Lines of about one length together, so that little is padding."""
    batch: list[Line] = []
    for line in sorted(lines, key=lambda line: len(line["text"].encode()) + 8 * random.random()):
        batch.append(line)
        if len(batch) * (len(line["text"].encode()) + 10) >= characters:
            yield batch
            batch = []
    if batch:
        yield batch


def allowed_tags(line: Line, units: list[re.Match[str]], length: int) -> np.ndarray:
    """Outside its spans, a line allows the tags of the labels that it did not look for."""
    allowed = np.ones((length, len(TAGS)), bool)
    allowed[: len(units)] = [tag[2:] not in (line.get("labels") or LABELS) for tag in TAGS]
    for span in line["spans"]:
        inside = [index for index, unit in enumerate(units) if span["start"] < unit.end() and unit.start() < span["end"]]
        for index in inside if span["label"] in LABELS else []:
            allowed[index] = [tag == f"{'B' if index == inside[0] else 'I'}-{span['label']}" for tag in TAGS]
    return allowed


def train(teacher: Teacher, lines: list[Line]) -> None:
    steps = shuffled(list(batches(lines, CHARACTERS_PER_BATCH)))
    head = [weights for name, weights in teacher.named_parameters() if not name.startswith("encoder.")]
    encoder = [weights for weights in teacher.encoder.parameters() if weights.requires_grad]
    optimiser = torch.optim.AdamW([{"params": encoder, "lr": ENCODER_RATE}, {"params": head, "lr": HEAD_RATE}], fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / (WARM_UP * len(steps)), 1 - step / len(steps)))
    teacher.train()
    for step, batch in enumerate(steps):
        texts = [line["text"] for line in batch]
        scores, units = teacher([text.lower() if random.random() < LOWER_CASED_SHARE and len(text.lower()) == len(text) else text for text in texts])
        allowed = np.stack([allowed_tags(line, its_units, scores.shape[1]) for line, its_units in zip(batch, units)])
        loss = -scores.masked_fill(~torch.from_numpy(allowed), -1e4).logsumexp(-1).sum() / sum(map(len, units))
        loss.backward()
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
        if step % 25 == 0:
            print(f"step {step} of {len(steps)}: loss {loss.item():.3f}", file=sys.stderr, flush=True)


def shuffled(items: list[Item]) -> list[Item]:
    return random.sample(items, len(items))


def best_tags(scores: np.ndarray) -> list[int]:
    """The Viterbi path, in which an I tag only goes on with its own label."""
    best, pointers = scores[0] + FOLLOWS[0], []
    for row in scores[1:]:
        paths = best[:, None] + FOLLOWS
        pointers.append(paths.argmax(0))
        best = paths.max(0) + row
    path = [int(best.argmax())]
    for pointer in reversed(pointers):
        path.append(int(pointer[path[-1]]))
    return path[::-1]


@torch.inference_mode()
def label(teacher: Teacher, lines: list[Line]) -> Iterator[Line]:
    """Each line with its spans, in any order."""
    teacher.eval().bfloat16()
    for batch in shuffled(list(batches(lines, 2 * CHARACTERS_PER_BATCH))):
        scores, units = teacher([line["text"] for line in batch])
        for line, its_scores, its_units in zip(batch, scores.numpy(), units):
            path, spans = best_tags(its_scores[: len(its_units)]), []
            for unit, tag in zip(its_units, (TAGS[tag] for tag in path)):
                if tag[0] == "B":
                    spans.append({"start": unit.start(), "end": unit.end(), "label": tag[2:]})
                elif tag[0] == "I":
                    spans[-1]["end"] = unit.end()
            yield {**line, "spans": spans}


def unlabelled_lines(data: Path, corpus: str) -> list[Line]:
    """A corpus's lines with their numbers, shuffled, without repeats, and without those that were labelled by reading."""
    folders = [path.parent.name for path in MODELS.glob(f"labels/*/{corpus}.txt") if path.parent.name in ("read", "plans")]
    taken = {line["text"].lower() for folder in folders for line in read_set(data, f"{folder}/{corpus}")}
    numbered = {line["text"].lower(): {"text": line["text"], "number": number} for number, line in enumerate(read_set(data, corpus))}
    return shuffled([line for key, line in numbered.items() if key not in taken and SHORTEST_LINE <= len(key.strip()) <= LONGEST_LINE])


def label_corpus(teacher: Teacher, data: Path, corpus: str, count: int) -> None:
    parts: dict[str, dict[int, Line]] = {"train": {}, "rules": {}}
    lines = label(teacher, unlabelled_lines(data, corpus)[:count])
    while chunk := list(itertools.islice(lines, SAVED_EVERY)):
        for line in chunk:
            parts["train" if line["number"] % FOR_RULES_EVERY else "rules"][line["number"]] = line
        write_labels(f"teacher/{corpus}", LABELS, parts)


def main() -> None:
    path, data, verb, names = Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3], sys.argv[4:]
    random.seed(1)
    torch.manual_seed(1)
    teacher = Teacher(ENCODER)
    if verb == "label" or path.exists():
        teacher.load_state_dict(torch.load(path)["weights"])
    if verb == "label":
        label_corpus(teacher, data, names[0], int(names[1]))
    else:
        train(teacher, [line for name in names for line in read_set(data, name, "train")])
        torch.save({"weights": teacher.state_dict()}, path)


if __name__ == "__main__":
    main()
