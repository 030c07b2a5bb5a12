"""How amounts must be written, by the leaderboard in Python and by the page alike."""

from itertools import pairwise
from string import ascii_lowercase

UNITS = ["K", "M", "B", "T", "Qa", "Qi", "Sx", "Sp", "Oc", "No"]
UNITS += [first + second for first in ascii_lowercase for second in ascii_lowercase]

EXAMPLES = [
    ("0", "0"),
    ("14.96", "14"),
    ("999", "999"),
    ("999.99", "999"),
    ("1000", "1.00K"),
    ("9999", "10.0K"),
    ("999949", "999.9K"),
    ("999999", "1.00M"),
    ("1e30", "1.00No"),
    ("1e33", "1.00aa"),
    ("1e309", "1.00do"),
    ("1e2058", "1.00zz"),
    ("1e2061", "1.00e2061"),
    ("9.995e2062", "1.00e2063"),
    ("1.2349e2063", "1.23e2063"),
    ("1.235e5000", "1.24e5000"),
]

# Both sides of each point at which rounding changes the number of digits or the unit.
CARRIES = [
    (f"{mantissa}e{3 * power}", written)
    for power, (unit, following) in enumerate(pairwise([*UNITS, "e2061"]), start=1)
    for mantissa, written in [
        ("9.994999999999999", f"9.99{unit}"),
        ("9.995", f"10.0{unit}"),
        ("99.94999999999999", f"99.9{unit}"),
        ("99.95", f"100.0{unit}"),
        ("999.9499999999999", f"999.9{unit}"),
        ("999.95", f"1.00{following}"),
    ]
]
