"""Reads a game's JSON tables into typed structs, with errors that say where and why."""

from crabcade.games.tables.files import Table, TableError, TableFiles
from crabcade.games.tables.text import decode_text

__all__ = ["Table", "TableError", "TableFiles", "decode_text"]
