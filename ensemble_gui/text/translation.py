"""Sentences, numbers and lists as the window and the report print them."""

CATALOG: dict[str, str] = {}  # From English to the language in use.


def tr(text: str, **values: object) -> str:
    """Words for the user, with `values` filled in. "one|many" is chosen by the value `n`."""
    text = CATALOG.get(text, text)
    if "n" in values and "|" in text:
        text = text.split("|")[values["n"] != 1]
    return text.format(**values) if values else text


def phrase(text: str) -> str:
    """Marks words that are stored now and pass through `tr` when shown."""
    return text
