"""Ways to reach a state of Crab Merge without playing a whole game."""


def deal(play, levels):
    """The crabs come in this order, and then the last again and again."""
    play["drops"]["stages"] = [
        {"fromDrop": drop, "weights": [0] * (level - 1) + [1]} for drop, level in enumerate(levels)
    ]
