import json
import re

import pytest

from crabcade.catalog.installed import BUILT_IN, WEB_FOLDER

SOURCE = WEB_FOLDER.parent


def catalogue(folder, language):
    return json.loads((WEB_FOLDER / folder / "text" / f"{language}.json").read_bytes())


def placeholders(texts):
    plain = {key: text for key, text in texts.items() if not key.endswith(".one")}
    return {key: set(re.findall(r"\{(\w+)\}", text)) for key, text in plain.items()}


def found_in(folder, files, pattern):
    sources = (path.read_text(encoding="utf-8") for path in folder.rglob(files))
    return {key for source in sources for key in re.findall(pattern, source)}


@pytest.mark.parametrize("folder", ["shell", *BUILT_IN])
@pytest.mark.parametrize("language", ["zh-Hans", "zh-Hant"])
def test_every_language_has_the_same_keys_and_placeholders(folder, language):
    english, other = catalogue(folder, "en"), catalogue(folder, language)
    assert other.keys() == english.keys()
    assert placeholders(other) == placeholders(english)


@pytest.mark.parametrize("folder", ["shell", *BUILT_IN])
def test_every_text_that_a_page_names_exists(folder):
    known = catalogue("shell", "en") | catalogue(folder, "en")
    named = found_in(WEB_FOLDER / folder, "*.js", r'\b(?:t|shellText)\(\s*"([\w.]+)"')
    assert named - known.keys() - {"title", "tagline"} == set()


@pytest.mark.parametrize(
    ("package", "folder"), [("rooms", "shell"), *((f"games/{g}", g) for g in BUILT_IN)]
)
def test_every_refusal_has_words(package, folder):
    known = catalogue("shell", "en") | catalogue(folder, "en")
    codes = found_in(SOURCE / package, "*.py", r'Refusal\(\s*"(\w+)"')
    assert {code for code in codes if f"refusal.{code}" not in known} == set()
