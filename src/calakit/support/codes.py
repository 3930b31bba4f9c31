"""The stable diagnostic codes. docs/diagnostics.md is generated from these tables."""

ERRORS = {
    # Files
    "cannot-open": "A file or folder cannot be read or written.",
    "file-exists": "The output file exists, and needs `--force`; or `site` did not write it.",
    "file-changed": "A file was edited while it was being rewritten, so the edit is kept.",
    "outside-archive": "A path in a file, or a link in a folder, leads outside the archive.",
    "still-published": "A page that the site no longer needs was edited, and so is not removed.",
    "encoding": "The file is not text in UTF-8, or in the encoding that `--encoding` names.",
    "empty-file": "The file holds no game or no ruleset.",
    "nothing-to-check": "The paths given hold nothing that the command reads.",
    "limit": "The input is past one of the stated limits.",
    # Rulesets
    "yaml-syntax": "The file is not well-formed YAML, or uses a YAML feature that rulesets lack.",
    "duplicate-key": "A YAML map has the same key twice.",
    "unknown-key": "A key is not part of the ruleset language, or not at this place.",
    "missing-key": "A required key is absent.",
    "empty-value": "A key has nothing after it.",
    "bad-value": "A value has the wrong type, is out of range, or is an unknown word.",
    "nothing-to-remove": "`null` is written where nothing is inherited.",
    "unknown-kind": "A kind of piece is not listed under `pieces`.",
    "unknown-rule": "`before` names no other rule of its section, or goes round in a circle.",
    "unknown-ruleset": "A name is not bundled, or a path does not lead to a regular YAML file.",
    "bad-ruleset": "The ruleset that a record names has errors.",
    "extends-cycle": "Rulesets extend each other in a circle.",
    "incompatible": "Two words of the ruleset cannot work together.",
    "never-applies": "A rule's condition can never hold.",
    "pre-empted": "An earlier rule always fires in place of this one.",
    "example-failed": "An example's last move was expected to be illegal, and is not.",
    # Reading a record
    "bad-tag": "A tag is malformed, or its value cannot be read.",
    "bad-json": "A JSON record is malformed or does not fit its schema.",
    "bad-position": "A position cannot be read, or does not fit the game.",
    "unclosed-comment": "A `{` has no `}`.",
    "side-line": "A side line is empty, unclosed, unopened, or follows no move.",
    "unreadable-move": "A word is not a move.",
    "unknown-symbol": "A move uses a letter that is no piece of the game.",
    # Ambiguous moves
    "order-needed": "A mixed pit is sown without saying in which order.",
    "direction-needed": "A pit is sown without saying in which direction.",
    "choice-needed": "A move leaves out a pick, or whether it accepts an optional rule.",
    # Illegal moves
    "no-such-move": "The game has no such pit, direction or kind of move, or not at this turn.",
    "empty-pit": "The pit played is empty.",
    "wrong-order": "The order written is not one that the pit can be sown in.",
    "not-in-store": "An entry needs pieces that the store does not hold.",
    "no-offer": "A move writes a choice that it does not come to, or that is not on offer.",
    "forbidden-move": "A rule under `moves` rules the move out.",
    "endless-move": "The move would never end.",
    "game-over": "A move follows the end of the game, or its closing result.",
    # What a record states
    "move-number": "A move number is wrong, or no move follows it.",
    "wrong-capture": "A stated capture, running total or gain disagrees with the replay.",
    "wrong-landing": "The landing digit or square of a move disagrees with the replay.",
    "wrong-claim-mark": "A tuzdyk lacks its X, or a move has an X or a takasia mark in error.",
    "wrong-side": "A move names one of the other player's pits.",
    "wrong-result": "A result disagrees with the replay or with the closing result.",
    "wrong-score": "A score disagrees with the replay.",
    "wrong-termination": "A game is said to have ended by repetition, and could not have.",
    "wrong-final": "The last position disagrees with the replay.",
    # Bots
    "bot-failed": "A bot of your own, or another engine, fails or makes no legal move.",
    # Tournaments
    "cannot-pair": "The next round cannot be paired, or the results so far are in doubt.",
    # Writing
    "not-formatted": "A file is not in the canonical form, and was left as it is.",
    "cannot-convert": "The target format cannot hold this game.",
}

WARNINGS = {
    "skipped-file": "A folder holds something that may have games in it, and is not read.",
    "similar-name": "A new rule's name is nearly that of an inherited one.",
    "no-effect": "A key of the ruleset has no effect.",
    "earlier-rules": "A variant fits only the rules that its parent had before a correction.",
    "digest-mismatch": "The rules have changed since the record was written.",
    "unfinished-result": "A result stands on an unfinished board, with no `Termination` tag.",
    "doubtful-side-line": "A side line only repeats its move, or looks like a move number.",
    "doubtful-title": "A title line holds something that looks like a move.",
    "doubtful-comment": "A comment after `;` or `%` holds moves or tags, or one has a second `{`.",
    "doubtful-tag": "A tag looks misspelt, or names a game or a start that is not the one used.",
    "doubtful-position": "A start position has more pieces than its game does.",
    "row-numbers": "The first word of each line counts 1, 2, 3, but is read as a move.",
    "changed-mover": "`fmt --renumber` gives a move to another player than its number said.",
    "blank-line": "Blank lines leave a doubt about where one game ends and the next begins.",
    "not-counted": "A game lacks a result, two players or a count that the standings need.",
    "game-twice": "A game is entered twice, or seems to be.",
    "twice-in-round": "A player has two games or byes in one round.",
    "doubtful-round": "A match lacks games, two players meet too often, or a Swiss skips a round.",
    "two-spellings": "A player's or an event's name is spelt in two ways, or seems to be.",
    "unlisted-player": "A game names a player whom the tournament's settings do not list.",
    "lossy-conversion": "The target format cannot hold part of a game.",
}

# These say that a command could not do its work, and not that its input is wrong.
FILE_FAILURES = ("cannot-open", "file-exists", "file-changed")
