"""Writes models/<lang>/clusters.txt: the language's commonest words and names, in clusters of those used alike.

Usage: python3 scripts/word-clusters.py DATA VECTORS LANG...
VECTORS holds spaCy's en_core_web_lg and sv_core_news_lg. models/lists.md tells the method, and the packages it needs.
"""

import math
import re
import sys
import tomllib
from collections import Counter, defaultdict
from functools import cache
from pathlib import Path

import numpy as np
from corpus_sets import MODELS, read_set
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.linear_model import RidgeClassifier
from sklearn.neural_network import MLPClassifier
from spacy.vocab import Vocab
from wordfreq import top_n_list, zipf_frequency

DATA, VECTORS = Path(sys.argv[1]), Path(sys.argv[2])
WORD = re.compile(r"[^\W\d_]{2,}")
CLASSES = ["O", "PER", "LOC", "ORG"]
FAMILY_SIZE, LAST_CLUSTER, ORDINARY_FAMILIES = 16, 255, 7
# How many ordinary words, and how many names, each model has room for.
ROOM = {"en": (9_000, 17_000), "sv": (26_000, 30_000), "fil": (30_000, 28_000), "hi-en": (28_000, 30_000)}
CANDIDATES = {"en": 110_000, "sv": 90_000, "fil": 30_000}
# Unlabelled text that shows how often a word has a capital.
CASED_TEXT = {"en": ["tweeteval", "parakweet-email"], "sv": ["forums", "xed"], "fil": ["newscrawl"]}
DICTIONARIES = {"en": [("british-english", "utf-8"), ("american-english", "utf-8")], "sv": [("swedish", "latin-1")]}
# wordfreq has no Hindi in Latin letters, so this many words whose vectors look like it count as this frequent.
HINDI_WORDS, HINDI_ZIPF = 16_000, 3.6
# English counts this much less, on the Zipf scale, in another language's model.
ENGLISH_DISCOUNT = {"en": 0.0, "sv": 1.0, "fil": 0.3, "hi-en": 0.0}
# A word counts as often as it is labelled, up to this.
MOST_USES = 3
# From so many uses, a word's own labels count too, against a guess that counts as so many. With fewer, the tagger would
# learn to trust its cluster more than it can for a new word.
FEWEST_OWN_USES, GUESS_USES = 4, 3
LEAST_NAME_CHANCE = 0.2
DIMENSIONS = 96


@cache
def vectors(lang: str) -> Vocab:
    return Vocab().from_disk(next(VECTORS.glob(f"**/{lang}_core_*_lg-*/vocab")))


def unit_vectors(lang: str, words: list[str]) -> np.ndarray:
    table = vectors(lang).vectors
    if table.mode == "floret":
        found = table.get_batch(words) + table.get_batch([word.title() for word in words])
    else:
        rows = np.max([table.find(keys=[spell(word) for word in words]) for spell in (str.lower, str.title, str.upper)], 0)
        found = table.data[rows] * (rows >= 0)[:, None]
    return found / np.maximum(np.linalg.norm(found, axis=1, keepdims=True), 1e-6)


@cache
def dictionary(lang: str) -> set[str]:
    files = DICTIONARIES.get(lang, [])
    return {word for name, encoding in files for word in Path("/usr/share/dict", name).read_text(encoding).split()}


@cache
def capitals(lang: str) -> dict[str, list[int]]:
    """How often each word is in lower case and how often not, away from the starts of sentences."""
    counts: dict[str, list[int]] = defaultdict(lambda: [0, 0])
    for line in (line for name in CASED_TEXT.get(lang, []) for line in read_set(DATA, name)):
        for word in re.findall(r"(?<=[a-zåäö,] )" + WORD.pattern, line["text"]):
            counts[word.lower()][not word.islower()] += 1
    return dict(counts)


def listed(lang: str) -> dict[str, dict[str, int]]:
    """For each list's name, the rank of each of its entries."""
    folders = [MODELS / "world", *(folder for name in (lang, "en") for folder in (MODELS / name / "lists", DATA / "lists" / name))]
    ranks: dict[str, dict[str, int]] = defaultdict(dict)
    for path in (path for folder in folders for path in sorted(folder.glob("*.txt"))):
        for rank, entry in enumerate(path.read_text("utf-8").lower().splitlines()):
            ranks[path.stem].setdefault(entry, rank)
    return ranks


def uses(lang: str) -> dict[str, Counter[str]]:
    """How often each word has each class in the texts that the recipe trains on."""
    recipe = tomllib.loads((MODELS / lang / "recipe.toml").read_text("utf-8"))
    names = [name for usage in recipe["training"] + recipe.get("borrowed", []) if "visits" in usage for name in usage["sets"]]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for line in (line for name in names for line in read_set(DATA, name, "train")):
        for word in WORD.finditer(line["text"]):
            label = next((span["label"] for span in line["spans"] if span["start"] <= word.start() < span["end"]), "O")
            if line["text"][word.start() - 1 : word.start()] not in ("@", "#", "/"):
                counts[word[0].lower()][label if label in CLASSES else "O"] += 1
    return counts


def hindi_words() -> list[str]:
    """The words whose vectors are most like those of the Hindi-English lists."""
    english = {word.lower() for word in dictionary("en")}
    own = {word for path in (MODELS / "hi-en/lists").glob("*.txt") for word in path.read_text("utf-8").lower().split()} - english
    vocabulary = vectors("en")
    every = sorted({word.lower() for word in vocabulary.strings if WORD.fullmatch(word) and word.isascii() and vocabulary.has_vector(word)})
    table = unit_vectors("en", every)
    is_own = np.array([word in own for word in every])
    sample = is_own | (np.arange(len(every)) % 10 == 0)
    scores = RidgeClassifier().fit(table[sample], is_own[sample]).decision_function(table)
    return [every[index] for index in np.argsort(-scores)[:HINDI_WORDS] if every[index] not in english]


def frequencies(lang: str) -> dict[str, float]:
    """Each candidate word's frequency on the Zipf scale."""
    found = dict.fromkeys(hindi_words(), HINDI_ZIPF) if lang == "hi-en" else {}
    for source in {"en", lang} & CANDIDATES.keys():
        for word in filter(WORD.fullmatch, top_n_list(source, CANDIDATES[source])):
            zipf = zipf_frequency(word, source) - (ENGLISH_DISCOUNT[lang] if source == "en" else 0)
            found[word] = max(found.get(word, 0), zipf)
    return found


def evidence(lang: str, words: list[str], zipfs: dict[str, float]) -> np.ndarray:
    """What dictionaries, capitals, frequency and the lists say of each word. The first column is its share of capitals."""
    columns = []
    for source in dict.fromkeys(["sv" if lang == "sv" else "en", "en", lang]):
        counts = np.array([capitals(source).get(word, [0, 0]) for word in words])
        columns += [(counts[:, 1] - counts[:, 0]) / (counts.sum(1) + 1)]
        columns += [[spell(word) in dictionary(source) for word in words] for spell in (str.lower, str.title, str.upper)]
    columns.append([zipfs.get(word, 0) / 4 for word in words])
    for ranks in listed(lang).values():
        columns.append([1.5 - math.log10(ranks[word] + 10) / 4 if word in ranks else 0 for word in words])
    return np.array(columns, np.float32).T


def class_chances(features: np.ndarray, words: list[str], counts: dict[str, Counter[str]]) -> np.ndarray:
    """How often each word has each class: a small network's guess, and for a common word its own labels too."""
    random, rows, classes = np.random.default_rng(1), [], []
    for row, word in enumerate(words):
        if word in counts:
            drawn = random.permutation(list(counts[word].elements()))[:MOST_USES]
            rows += [row] * len(drawn)
            classes += map(CLASSES.index, drawn)
    network = MLPClassifier((96,), alpha=0.02, batch_size=256, max_iter=10, random_state=1)
    guesses = network.fit(features[rows], classes).predict_proba(features)
    own = np.array([[counts[word][name] if word in counts else 0 for name in CLASSES] for word in words])
    blend = GUESS_USES * guesses + own * (own.sum(1, keepdims=True) >= FEWEST_OWN_USES)
    return blend / blend.sum(1, keepdims=True)


def name_family(chances: np.ndarray, capital_share: float) -> int | None:
    """Three families of people, two each of places and organisations, by how surely; then doubtful ones, and capitalised words."""
    best = int(chances[1:].argmax()) + 1
    if 1 - chances[0] < LEAST_NAME_CHANCE:
        return 8 if capital_share > 0.4 else None
    levels = {1: [(0.8, 0), (0.5, 1), (0, 2)], 2: [(0.7, 3), (0.35, 4), (0, 7)], 3: [(0.6, 5), (0.35, 6), (0, 7)]}
    return next(family for least, family in levels[best] if chances[best] >= least)


def k_means(points: np.ndarray, count: int) -> np.ndarray:
    return KMeans(count, n_init=1, max_iter=30, random_state=1).fit_predict(points)


def clusters(lang: str) -> dict[int, list[str]]:
    zipfs, counts = frequencies(lang), uses(lang)
    total = sum(count.total() for count in counts.values())
    for word in (word for word, count in counts.items() if count.total() >= FEWEST_OWN_USES):
        zipfs[word] = max(zipfs.get(word, 0), math.log10(1e9 * counts[word].total() / total))
    words = sorted(zipfs.keys() | counts.keys(), key=lambda word: (-zipfs.get(word, 0), word))
    table = np.hstack([unit_vectors(source, words) for source in (["sv", "en"] if lang == "sv" else ["en"])])
    points = PCA(DIMENSIONS, random_state=1).fit(table[::4]).transform(table)
    known = evidence(lang, words, zipfs)
    chances = class_chances(np.hstack([3 * table, known]), words, counts)
    families = [name_family(its_chances, share) for its_chances, share in zip(chances, known[:, 0])]
    candidates = [row for row, word in enumerate(words) if word in zipfs]
    ordinary = [row for row in candidates if families[row] is None][: ROOM[lang][0]]
    names = [row for row in candidates if families[row] is not None][: ROOM[lang][1]]
    first_ordinary = math.ceil(LAST_CLUSTER / FAMILY_SIZE) - ORDINARY_FAMILIES
    for row, family in zip(ordinary, k_means(points[ordinary], ORDINARY_FAMILIES)):
        families[row] = first_ordinary + family
    found: dict[int, list[str]] = defaultdict(list)
    for family in range(first_ordinary + ORDINARY_FAMILIES):
        rows, first = [row for row in sorted(ordinary + names) if families[row] == family], 1 + family * FAMILY_SIZE
        count = min(FAMILY_SIZE, LAST_CLUSTER + 1 - first, len(rows))
        for row, place in zip(rows, k_means(np.hstack([points[rows], 1.5 * np.sqrt(chances[rows])]), count)):
            found[first + place].append(words[row])
    return found


if __name__ == "__main__":
    for language in sys.argv[3:]:
        lines = [f"{number} {' '.join(words)}\n" for number, words in sorted(clusters(language).items())]
        (MODELS / language / "clusters.txt").write_text("".join(lines), "utf-8")
