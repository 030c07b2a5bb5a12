"""A `--tables` folder of edited defaults."""

import json

from crabcade.catalog.installed import find_game
from crabcade.catalog.tables import table_files


def edit_table(folder, path, edit):
    """Writes the default table at `path`, such as `merge/play.json`, once `edit` has changed it."""
    game_id, _, name = path.partition("/")
    table = json.loads(table_files(find_game(game_id)).contents[name])
    edit(table)
    (folder / path).parent.mkdir(parents=True, exist_ok=True)
    (folder / path).write_text(json.dumps(table), encoding="utf-8")
    return folder
