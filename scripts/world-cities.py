"""Writes the world's cities, best known first, in Latin letters and in Hangul.

Usage: python3 scripts/world-cities.py DATA, which holds GeoNames' cities15000 as a table with the columns name,
population and alternatenames. It needs wordfreq, and Debian's wamerican.
"""

import csv
import math
import re
import sys
from pathlib import Path

from corpus_sets import MODELS
from wordfreq import zipf_frequency

DATA = Path(sys.argv[1])
CITIES = 3000
# A smaller city is left out if it shares its name with one of so many common first names or surnames.
LARGE_CITY, COMMON_NAMES = 400_000, 8000
# A name that is far more often written than its city's size explains mostly means something else, as `Obama` does.
MOST_ZIPF_ABOVE_SIZE = -0.6


def fame(city: dict[str, str]) -> float:
    """How often its name is written, with its size to break ties. Nothing if the name mostly means something else."""
    size = math.log10(int(city["population"]) + 1)
    zipf = zipf_frequency(city["name"], "en")
    if " " in city["name"] or "-" in city["name"]:
        return min(zipf, size - 2.5) + size / 2
    return zipf + size / 2 if zipf - size < MOST_ZIPF_ABOVE_SIZE else 0


def main() -> None:
    ordinary = set(Path("/usr/share/dict/american-english").read_text("utf-8").split())
    with (DATA / "corpora/gazetteers/geonames/cities15000.tsv").open(encoding="utf-8", newline="") as file:
        cities = sorted(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE), key=fame, reverse=True)
    people = {name for path in DATA.glob("lists/en/PER-*.txt") for name in path.read_text("utf-8").split()[:COMMON_NAMES]}
    people |= set((MODELS / "world/PER-famous.txt").read_text("utf-8").split("\n"))
    cities = [city for city in cities if city["name"] not in people or int(city["population"]) > LARGE_CITY]
    cities = [city for city in cities if len(city["name"]) > 3 and city["name"].lower() not in ordinary][:CITIES]
    korean_words = set((MODELS / "ko/lists/WORD-common.txt").read_text("utf-8").split())
    others = (name for city in cities for name in city["alternatenames"].split("|"))
    hangul = [name for name in others if re.fullmatch("[가-힣 ]{3,}", name) and name not in korean_words]
    for path, names in (("world", [city["name"] for city in cities]), ("ko/lists", hangul)):
        (MODELS / path / "LOC-cities.txt").write_text("".join(f"{name}\n" for name in dict.fromkeys(names)), "utf-8")


main()
