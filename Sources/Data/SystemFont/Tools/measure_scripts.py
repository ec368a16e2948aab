#!/usr/bin/env python3
"""Writes Tables/scripts.json: the advances of the scripts that iOS does not set in the system font, taken from Noto.

Needs Debian's fonts-noto-core and libharfbuzz0b.

    measure_scripts.py [--fonts FOLDER] > ../Tables/scripts.json

A letter has four advances: alone, joined to the next letter, joined to both, and joined to the one before. Arabic
letters join by their nature, and Indic consonants join through a virama. A mark has the room that it adds to a letter.
"""

import argparse
import ctypes
import json
import statistics
import unicodedata
from dataclasses import dataclass
from pathlib import Path

UNITS_PER_EM = 1000
JOINER = "\u200d"
# A pair is listed if the advances of its two letters miss its width by more than this.
LIGATURE_THRESHOLD = 200


@dataclass(frozen=True)
class Script:
    name: str
    family: str
    first: int
    last: int
    # The share by which a width on iOS may differ: a judgement, since iOS has other fonts for most of these.
    doubt: float
    # A common syllable that reaches high, and one that reaches low. Empty if the script fits a Latin line.
    tall_sample: str = ""
    virama: str = ""
    is_cursive: bool = False


SCRIPTS = [
    Script("Armenian", "NotoSansArmenian", 0x0530, 0x058F, 0.10),
    Script("Hebrew", "NotoSansHebrew", 0x0590, 0x05FF, 0.10),
    Script("Arabic", "NotoSansArabic", 0x0600, 0x06FF, 0.15, "\u0623 \u064a \u062c", is_cursive=True),
    Script("Devanagari", "NotoSansDevanagari", 0x0900, 0x097F, 0.12, "र्थें ट्टू", "\u094d"),
    Script("Bengali", "NotoSansBengali", 0x0980, 0x09FF, 0.15, "র্টী ন্তু", "\u09cd"),
    Script("Gurmukhi", "NotoSansGurmukhi", 0x0A00, 0x0A7F, 0.15, "ਹੈਂ ਪ੍ਰੂ", "\u0a4d"),
    Script("Gujarati", "NotoSansGujarati", 0x0A80, 0x0AFF, 0.15, "ર્થી ટ્રૂ", "\u0acd"),
    Script("Oriya", "NotoSansOriya", 0x0B00, 0x0B7F, 0.15, "ର୍ତି ନ୍ତୁ", "\u0b4d"),
    Script("Tamil", "NotoSansTamil", 0x0B80, 0x0BFF, 0.15, "நீ ழு", "\u0bcd"),
    Script("Telugu", "NotoSansTelugu", 0x0C00, 0x0C7F, 0.15, "కీ ర్థ", "\u0c4d"),
    Script("Kannada", "NotoSansKannada", 0x0C80, 0x0CFF, 0.12, "ಕೀ ಕ್ಷ", "\u0ccd"),
    Script("Malayalam", "NotoSansMalayalam", 0x0D00, 0x0D7F, 0.20, "കീ പ്പു", "\u0d4d"),
    Script("Sinhala", "NotoSansSinhala", 0x0D80, 0x0DFF, 0.20, "කී පු"),
    Script("Thai", "NotoLoopedThai", 0x0E00, 0x0E7F, 0.12, "ที่ ดู"),
    Script("Lao", "NotoLoopedLao", 0x0E80, 0x0EFF, 0.15, "ທີ່ ດູ"),
    Script("Myanmar", "NotoSansMyanmar", 0x1000, 0x109F, 0.15, "ကို က္က", "\u1039"),
    Script("Georgian", "NotoSansGeorgian", 0x10A0, 0x10FF, 0.12),
    Script("Ethiopic", "NotoSansEthiopic", 0x1200, 0x137F, 0.15),
    Script("Khmer", "NotoSansKhmer", 0x1780, 0x17FF, 0.20, "ប៉ី ក្ដុ", "\u17d2"),
]


class Font:
    """A font file, shaped by HarfBuzz."""

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise SystemExit(f"error: {path} is missing; install fonts-noto-core, or give --fonts")
        self.library = ctypes.CDLL("libharfbuzz.so.0")
        face = self.create("hb_face_create", self.create("hb_blob_create_from_file", bytes(path)), 0)
        self.font = self.create("hb_font_create", face)
        self.buffer = self.create("hb_buffer_create")
        self.library.hb_font_set_scale(self.font, UNITS_PER_EM, UNITS_PER_EM)

    def create(self, function: str, *arguments: object) -> ctypes.c_void_p:
        call = getattr(self.library, function)
        call.restype = ctypes.c_void_p
        return ctypes.c_void_p(call(*arguments))

    def has(self, character: str) -> bool:
        return bool(self.library.hb_font_get_nominal_glyph(self.font, ord(character), ctypes.byref(ctypes.c_uint())))

    def shape(self, text: str) -> list[tuple[int, int, int]]:
        """Each glyph with its advance and its rise."""
        encoded = text.encode()
        self.library.hb_buffer_clear_contents(self.buffer)
        self.library.hb_buffer_add_utf8(self.buffer, encoded, len(encoded), 0, -1)
        self.library.hb_buffer_guess_segment_properties(self.buffer)
        self.library.hb_shape(self.font, self.buffer, None, 0)
        # Both of HarfBuzz's structures are five integers.
        records = ctypes.POINTER(ctypes.c_int32 * 5)
        glyphs = ctypes.cast(self.create("hb_buffer_get_glyph_infos", self.buffer, None), records)
        places = ctypes.cast(self.create("hb_buffer_get_glyph_positions", self.buffer, None), records)
        count = self.library.hb_buffer_get_length(self.buffer)
        return [(glyphs[index][0], places[index][0], places[index][3]) for index in range(count)]

    def width(self, text: str) -> int:
        return sum(advance for _, advance, _ in self.shape(text))

    def reach(self, text: str) -> tuple[int, int]:
        """How far the ink goes above the baseline, and below it."""
        above = below = 0
        for glyph, _, rise in self.shape(text):
            extents = (ctypes.c_int32 * 4)()
            self.library.hb_font_get_glyph_extents(self.font, glyph, extents)
            above, below = max(above, rise + extents[1]), max(below, -(rise + extents[1] + extents[3]))
        return above, below


def is_mark(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def consonants(script: Script, characters: list[str]) -> list[str]:
    """The letters that take marks and form conjuncts. Unicode lists a script's consonants from KA to HA."""
    letters = [character for character in characters if unicodedata.category(character) == "Lo"]
    names = [unicodedata.name(letter).split(" LETTER ")[-1] for letter in letters]
    if not script.virama:
        return letters
    return letters[names.index("KA") : names.index("HA") + 1]


def measure(script: Script, font: Font, characters: list[str]) -> tuple[dict[str, list[int]], dict[str, int]]:
    """Each character's advances, and what to add for the pairs that those do not explain."""
    bases = consonants(script, characters) or characters
    forms: dict[str, list[int]] = {}
    for character in characters:
        if is_mark(character):
            added = statistics.median(font.width(base + character) - font.width(base) for base in bases)
            forms[character] = [round(added)]
        elif script.is_cursive and character in bases:
            contexts = [character, character + JOINER, JOINER + character + JOINER, JOINER + character]
            widths = [font.width(context) for context in contexts]
            # A letter such as alef never joins the next one, and so has only the first form and the last.
            glyphs = [{glyph for glyph, advance, _ in font.shape(context) if advance} for context in contexts]
            count = 4 if glyphs[1] != glyphs[0] else 2 if glyphs[3] != glyphs[0] else 1
            forms[character] = widths if count == 4 else [widths[0], widths[3]][:count]
        else:
            forms[character] = [font.width(character)]
    if script.virama:
        forms |= conjunct_forms(script.virama, font, bases, forms[script.virama][0])

    link = forms[script.virama][0] if script.virama else 0
    ligatures = {}
    for left in (letter for letter in characters if len(forms[letter]) == 4):
        for right in (letter for letter in characters if len(forms[letter]) > 1):
            miss = font.width(left + script.virama + right) - forms[left][1] - link - forms[right][-1]
            if abs(miss) > LIGATURE_THRESHOLD:
                ligatures[left + right] = miss
    return forms, ligatures


def conjunct_forms(virama: str, font: Font, letters: list[str], link: int) -> dict[str, list[int]]:
    """Splits what each conjunct saves into a part for its first consonant and a part for its second."""
    alone = {letter: font.width(letter) for letter in letters}
    change = {(a, b): font.width(a + virama + b) - alone[a] - link - alone[b] for a in letters for b in letters}
    first = {a: statistics.median(change[a, b] for b in letters) for a in letters}
    second = {b: statistics.median(change[a, b] - first[a] for a in letters) for b in letters}
    return {
        letter: [
            round(alone[letter] + part) for part in (0, first[letter], first[letter] + second[letter], second[letter])
        ]
        for letter in letters
    }


def table(script: Script, folder: Path) -> dict[str, object]:
    regular, bold = (Font(folder / f"{script.family}-{weight}.ttf") for weight in ("Regular", "Bold"))
    characters = [chr(code) for code in range(script.first, script.last + 1)]
    characters = [c for c in characters if regular.has(c) and unicodedata.category(c) not in ("Cf", "Cn")]
    forms, ligatures = measure(script, regular, characters)
    letters = [character for character in characters if unicodedata.category(character).startswith("L")]
    ascent, descent = regular.reach(script.tall_sample)
    return {
        "name": script.name,
        "font": script.family,
        "doubt": script.doubt,
        "boldFactor": round(sum(map(bold.width, letters)) / sum(map(regular.width, letters)), 3),
        "ascent": ascent,
        "descent": descent,
        "virama": ord(script.virama) if script.virama else None,
        "marks": [ord(character) for character in characters if is_mark(character)],
        "advances": [[ord(character), *widths] for character, widths in forms.items()],
        "ligatures": [[ord(pair[0]), ord(pair[1]), miss] for pair, miss in ligatures.items()],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, default=Path("/usr/share/fonts/truetype/noto"))
    folder = parser.parse_args().fonts
    about = "Written by Tools/measure_scripts.py from the Noto fonts (SIL Open Font License 1.1). Numbers only."
    rows = ",\n".join(json.dumps(table(script, folder), separators=(",", ":")) for script in SCRIPTS)
    print(f'{{\n"about":"{about}",\n"unitsPerEm":{UNITS_PER_EM},\n"scripts":[\n{rows}\n]\n}}')


if __name__ == "__main__":
    main()
