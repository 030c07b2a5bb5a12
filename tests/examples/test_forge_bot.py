import subprocess
import sys

from tests.support.programs import ROOT

BOT = ROOT / "examples/forge_bot.py"


def test_the_documented_bot_hires_an_apprentice(serve):
    printed = subprocess.check_output([sys.executable, BOT, serve(games="forge").url], text=True)
    assert printed == "Apprentices: 1\n"


def test_the_docs_show_this_very_bot():
    docs = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    assert BOT.read_text(encoding="utf-8") in docs
