"""Reads a game's JSON tables into typed structs, with errors that say where and why."""

from crabcade.games.tables.files import Table, TableError, TableFiles

__all__ = ["Table", "TableError", "TableFiles"]
