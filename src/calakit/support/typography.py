"""Characters that word processors and phones put in place of the plain ones."""

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a"
PLAIN_DASHES = str.maketrans(dict.fromkeys(DASHES, "-"))
