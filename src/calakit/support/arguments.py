"""The error for a program that passes the wrong type of argument."""


def wrong_type(what: str, wanted: str, given: object) -> TypeError:
    return TypeError(f"{what} must be {wanted}, not {type(given).__name__}")
