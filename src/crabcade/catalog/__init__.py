"""Finds the installed games and reads their table files from disk."""
