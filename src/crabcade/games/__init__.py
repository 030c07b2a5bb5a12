"""The rules of every game. Pure: no I/O, no clock and no global random state."""
