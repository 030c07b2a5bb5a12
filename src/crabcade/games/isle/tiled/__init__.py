"""Reads maps as the Tiled editor saves them, and draws the tileset that it shows."""
