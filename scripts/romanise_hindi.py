"""Spells a Devanagari word in Latin letters, the way people text it."""

import re

CONSONANTS = dict(
    zip(
        "कखगघचछजझटठडढणतथदधनपफबभमयरलवशषसह",
        "k kh g gh ch ch j jh t th d dh n t th d dh n p ph b bh m y r l v sh sh s h".split(),
    )
) | {"ज़": "z", "फ़": "f", "ज्ञ": "gy", "च्छ": "ch", "च्च": "cch"}
# Capitals mark the long vowels, which have two spellings.
SOUNDS = "A i I u U ri e ai o au".split()
VOWEL_SIGNS = dict(zip("ािीुूृेैोौ", SOUNDS)) | {"्": ""}
VOWELS = dict(zip("आइईउऊऋएऐओऔ", SOUNDS)) | {"अ": "a"}
SYLLABLE = re.compile("(ज्ञ|च्छ|च्च|[क-ह]़?|[अ-औ])([ा-्]?)([ँं]?)")
INHERENT = "ə"


def syllables(word: str) -> list[list[str]]:
    """Each is [consonant, vowel, nasal]."""
    result = []
    for letter, sign, nasal in SYLLABLE.findall(word):
        if letter in VOWELS:
            sounds = ["", VOWELS[letter]]
        else:
            sounds = [CONSONANTS.get(letter) or CONSONANTS[letter[0]], VOWEL_SIGNS.get(sign, INHERENT)]
        result.append([*sounds, "n" if nasal else ""])
    return result


def drop_silent_vowels(parts: list[list[str]]) -> None:
    """The inherent vowel is silent at a word's end, and between two sounded syllables."""
    last = len(parts) - 1
    for at in range(last, 0, -1):
        consonant, vowel, nasal = parts[at]
        if vowel != INHERENT or nasal:
            continue
        follows_vowel = parts[at - 1][1]
        if at == last:
            silent = follows_vowel or consonant not in "yrv"
        else:
            silent = follows_vowel and parts[at + 1][0] and parts[at + 1][1]
        if silent:
            parts[at][1] = ""


def spellings(word: str) -> list[str]:
    """The usual spellings; none if the word has a letter of loan words or of learned spelling."""
    if re.search("[ॉऑॅऍःङञळऩऱऴऎऒऌ]", word):
        return []
    parts = syllables(word)
    drop_silent_vowels(parts)
    sounds = "".join(map("".join, parts)).replace(INHERENT, "a")
    sounds = re.sub("n(?=[pb])", "m", re.sub("(?<=[Aa])e(?=n?$)", "ye", sounds))
    short = sounds.lower()
    long = re.sub("A(?=.)", "aa", sounds, count=1)
    long = re.sub("U(?=[^n]|n.)", "oo", re.sub("I(?=[^n]|n.)", "ee", long)).lower()
    forms = [short, long] if len(short) <= 6 else [short]
    return forms + [
        short.replace("v", "w").replace("ph", "f"),
        re.sub("(?<=[oei])n$", "", short) if word[-1] in "ँं" else short,
    ]
