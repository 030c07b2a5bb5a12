"""The two ways of saying no."""


class InputError(Exception):
    """Something a person supplied cannot be used. The message is one line that names the cause."""


class Refusal(Exception):
    """A player may not do this. Raise it before changing anything.

    The page shows the catalogue text `refusal.<code>`, filled in with the details.
    """

    def __init__(self, code: str, **details: str | float) -> None:
        super().__init__(code)
        self.code = code
        self.details = details
