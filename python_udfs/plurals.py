"""English plurals, for tags whose words are already joined.

Rules look only at how a tag ends, so `video games` and `videogames` cannot part ways. A word that merely ends in s
(`paris`) loses it too, which is harmless unless what is left is another tag. Then the log's use of the two decides.
"""

import re


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Common tags that mean something else without their last letter, for logs too small to show it.
_NOT_PLURAL = frozenset(
    _words("aids arms bios commons customs glasses goods mars means sales shorts cors cups emacs pandas rails redis")
)

_NOT_PLURAL_ENDINGS = _words("""
    ss xs sis ous ics ios js news blues windows series species
    https ftps smtps imaps ldaps
""")

# A final s is part of the name in short tags (aws), acronyms (hdfs), decades (1990s) and models (3gs).
_NAME_IN_S = re.compile(r".{,2}s|[b-df-hj-np-tv-xz]{3,4}s|.*(\W|\d[a-z]?)s")
_PLURAL_ACRONYMS = frozenset(
    _words("""
    ads cds cdns crms djs dlls dvds eps hdds ids ips jpgs lcds llms lps mp3s nfts pcs pdfs pngs rpgs sdks ssds svgs
    tvs uis vms vpns
    """)
)

# Nouns that just add -s, though their plural has an ending that says otherwise.
_REGULAR_NOUNS = _words("""
    alcoholic characteristic classic clinic comic critic epic fabric fic heuristic italic lyric mnemonic mosaic
    pic picnic psychic relic republic generic rubric tactic
    audio folio patio radio ratio scenario studio trio
    birdie boogie bookie bowtie brownie budgie calorie collie cookie cutie foodie freebie genie goalie goodie groupie
    hippie hoodie indie junkie lingerie magpie movie necktie newbie oldie pixie prairie quickie rookie
    selfie smoothie talkie techie veggie yuppie zombie
    avalanche brioche cache cliche headache heartache moustache mustache niche pastiche psyche quiche mousse
    aloe canoe oboe shoe
    abuse phobia
""")

# Nouns that end in s themselves, and add -es.
_NOUNS_IN_S = _words("""
    alias atlas bias bonus bus campus canvas census chorus circus focus genius iris lens octopus status surplus
    syllabus thesaurus virus walrus
""")

_IRREGULAR = {
    "children": "child",
    "nurseries": "nursery",
    "geese": "goose",
    "teeth": "tooth",
    "criteria": "criterion",
    "phenomena": "phenomenon",
    "cacti": "cactus",
    "fungi": "fungus",
    "cactus": "cactus",
    "fungus": "fungus",
    "quizzes": "quiz",
    "indices": "index",
    "vertices": "vertex",
    "matrices": "matrix",
    "appendices": "appendix",
    "analyses": "analysis",
    "crises": "crisis",
    "diagnoses": "diagnosis",
    "theses": "thesis",
    "knives": "knife",
    "wives": "wife",
    "thieves": "thief",
    "leaves": "leaf",
    "loaves": "loaf",
    "dwarves": "dwarf",
    "scarves": "scarf",
    "calves": "calf",
    "halves": "half",
    "elves": "elf",
    "wolves": "wolf",
}

# Whole tags only: as endings these would catch ramen, olives and biometrics.
_IRREGULAR_TAGS = {"men": "man", "mice": "mouse", "feet": "foot", "lives": "life", "gases": "gas", "metrics": "metric"}

# Each ending with its singular. The longest that matches decides.
_ENDINGS = {
    "s": "",
    "ies": "y",
    **{ending + "es": ending for ending in _words("ss x zz tz ch sh o")},
    **{ending: ending for ending in _NOT_PLURAL_ENDINGS + _NOUNS_IN_S},
    **{noun + "es": noun for noun in _NOUNS_IN_S},
    **{noun + "s": noun for noun in _REGULAR_NOUNS},
    **{kind + "men": kind + "man" for kind in _words("business cave fire fisher gentle gun hit police sales snow wo")},
    **_IRREGULAR,
}
_ANY_ENDING = ("s", *(ending for ending in _ENDINGS if not ending.endswith("s")))
_LONGEST_ENDING = max(map(len, _ENDINGS))


def singular(tag: str) -> str:
    if tag in _IRREGULAR_TAGS:
        return _IRREGULAR_TAGS[tag]
    if not tag.endswith(_ANY_ENDING) or tag in _NOT_PLURAL:
        return tag
    if tag in _PLURAL_ACRONYMS or (len(tag) == 4 and tag.endswith(("ies", "oes", "xes"))):  # pies, toes, axes
        return tag[:-1]
    if _NAME_IN_S.fullmatch(tag):
        return tag
    ending = tag[-_LONGEST_ENDING:]
    while ending not in _ENDINGS:
        ending = ending[1:]
    return tag.removesuffix(ending) + _ENDINGS[ending]
