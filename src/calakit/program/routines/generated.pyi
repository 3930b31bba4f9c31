"""The names that program/generating.py defines for each ruleset."""

Array = list[int]
Table = tuple[int, ...]

# Features. A line that tests only one of these is settled when the program is put together.
MIXED: bool  # there are several kinds of piece
ORDER_IS_CHOSEN: bool
ORDERS_VARY: bool  # some move has a choice of order
ORDERS_DECIDE: bool  # and that can decide whether it is legal. Only for a search or a browser
WAYS_DIFFER: bool  # some moves of a source may be legal, and others not
ENTRIES: bool
PIE_RULE: bool
ORIGIN_FIRST: bool
ORIGIN_SKIPPED: bool
MOVES_RULES: bool
LIFT_RULES: bool
SKIP_RULES: bool
DROP_RULES: bool
ASKS: bool  # a move can hold choices besides its source and its order
RECALLS: bool  # a rule asks whether another has fired
KNOWS_LIFTED: bool  # a rule asks where the latest lap came from
ONE_BY_ONE: bool  # a piece that falls does more than add one to its cell
TALLIES: bool  # something reads what the move has done so far, beyond its captures
RELAYS: bool
MOVES_CAN_FAIL: bool  # only sowing a move shows that it is endless, or forbidden as it lands
RESTRICTED: bool  # a move can be illegal although its source has the pieces
CIRCLES_ARE_ENDLESS: bool
CLAIMS: bool
CLAIMS_AT_HOME: bool
TERRITORY: bool
CLOSES: bool
PASSES: bool
RULES_WAIT: bool  # some `end` rule is not tried before a move has been made
HAS_BONUSES: bool
REMEMBERS: bool  # a rule asks about repetition
COUNTS_TURNS: bool  # a rule asks which turn it is
METERED: bool  # a position could take more work than is allowed
COUNTS_RULES: bool  # the state counts how often each rule has fired

# The cells. `s[cell]` is how many pieces one holds, and `s[CELLS * (kind + 1) + cell]` how many of
# a kind, where there are several.
STORES: int
PILES: int
HAND: int
NOWHERE: int  # always empty: it stands for a place that is not there
CELLS: int
KINDS: int

# The rest of a state. The slots before POSITION_SIZE and the mover make up a position.
CLAIMED: int  # a slot for each cell, where pits can be claimed
KEPT: int  # and so for each flag that the game has
TURNED: int
CLOSED: int
MARKED: int  # each slot has a bit for each mark
SWAP_OPEN: int
POSITION_SIZE: int
HASH_FACTOR: Table  # for each of those slots
TURN: int
LANDED: int
PASSED: int
RESULT: int
ENDED_BY: int  # the rule's number
IS_SETTLED: int  # for `begin` alone: the `end` rules have been tried on this state
OVERWORKED: int  # once this is set, nothing else in the state can be trusted
WORK: int  # the steps spent on the question in hand, before this move
TESTED: int  # the player for whom an `end` rule has fired
REMOVED_BY: int  # a bit for each `moves` rule that removed a move in the last survey
HAS_MOVED: int  # someone has, since the state was laid out
TURN_GOES_ON: int  # the last move earned another
ASKED: int  # this and the next nine: see answers.py
GIVEN: int
MISANSWERED: int  # an answer that is written does not fit its question
NEEDED: int  # how many answers must be written
UNOFFERED: int  # some answer is an option that is not offered
WANTS_UNOFFERED: int  # such ways are being listed, since no other is legal
TO_TELL: int  # the questions that a browser is told of
MILDEST: int  # the objections to the legal moves of the source in hand
ANSWERS: int  # MOST_CHOICES slots
NEXT_IN_LINE: int  # as many: what to try after each answer
FIRED: int  # a slot for each rule's number, if rules are counted
SIZE: int

# Every Fact of one number has a slot too. See words/facts.py.
BEGAN: int
ROUND: int
PIECES: int
ORIGIN: int
PIECE: int
LAP: int
SOWN: int
CAPTURED: int
LINKS: int
HAS_FIRED: int  # a bit for each rule that is asked about
LIFTED_FROM: int
FORWARD: int
RESTART: int
LAST_MOVER: int
REPEATS: int
IS_STUCK: int

# Sources are numbered from 0: the pits, each way, and then the entries by size.
SOURCES: int
PIT_SOURCES: int
SWAP: int  # stands in place of a source
SOURCE_SIZE: Table  # the fewest pieces that its cell must hold
SOURCE_CELL: Table  # this and the next: by `player * SOURCES + source`
SOURCE_PATH: Table
FIRST_PIT: Table  # by player

# The board. `path + cell` leads to a cell as one player sowing one way meets it.
FOLLOWING: Table  # by `path + cell`
OWNER: Table
NUMBER: Table
OTHER_SIDE: Table
PRECEDING: Table  # by `path + cell`
PLAYERS: int
RING: int  # the number of cells that a player sows round

# The rules are numbered from 1, through all the sections; 0 is no rule.
COURSE: Table
MOVES_RULE_COUNT: int
LOOKS_AHEAD: int  # a bit for each `moves` rule that has an `after`
LAST_RESORT: int
REPEATS_TO_END: int
FORBID: int  # every Course has a number
MOVE_AGAIN: int
RELAY: int
PASS: int
SCORE: int
WIN: int
LOSE: int
DRAW: int
SKIP: int
SOW: int

# Scoring.
VALUE: Table  # by `player * KINDS + kind`
COUNTED: Table  # 1 for a cell whose pieces score
SIGN: int  # -1 if the lowest score wins
BONUSES: int
BONUS_VALUE: Table

# Limits, and the steps that each thing counts for.
MOST_LAPS: int
MOST_DROPS: int
MOST_STEPS: int
MOST_CHOICES: int
FIRST_LANDMARK: int
DROP_COST: int
LAP_COST: int
LINK_COST: int
RETRY_COST: int

def moves_rules(s: Array, player: int, here: int, path: int) -> int: ...
def moves_rules_after(s: Array, player: int, here: int, path: int) -> int: ...
def lift_rules(s: Array, player: int, here: int, path: int) -> int: ...
def skip_rules(s: Array, player: int, here: int, path: int) -> int: ...
def drop_rules(s: Array, player: int, here: int, path: int) -> int: ...
def landing_rules(s: Array, player: int, here: int, path: int) -> int: ...
def end_rules(s: Array, moved: int) -> int: ...
def early_end_rules(s: Array, moved: int) -> int: ...  # see engine/repetition.py
def any_move_is_in_doubt(s: Array, player: int) -> int: ...
def pieces_to_move(s: Array, player: int) -> int: ...
def times_earned(s: Array, bonus: int, player: int) -> int: ...

# Only a search has the rest, from program/search/.
ADVANCES: bool  # no position can come again
SURE_TO_END: bool
BY_SCORE: bool  # no rule names a winner outright
RELATIVE: bool  # a key leaves out the lead that is banked
STORES_ARE_IN_PLAY: bool  # what lies in them is not yet a score
PAST_MATTERS: bool
CAPTURES_END_THE_PAST: bool

KEY_WORDS: int
GREATEST_LEAD: int
SURE_WIN: int  # no value is higher
CHOICES_SIZE: int  # for a move with the longest order
MOVE_SIZE: int
MOVES_ROOM: int
MOST_LISTED: int
MOVE_COST: int  # this and the next: in steps, beyond those of the sowing
LISTING_COST: int
KINDS_BY_WORTH: Table  # by `player * KINDS + rank`, from the worst

def banked_lead(s: Array) -> int: ...  # South's, in pieces that can never be lost
def banked_points(s: Array) -> int: ...  # the points that those put out of play
def write_key(s: Array, key: Array) -> int: ...

# Only a browser's program has the rest, from program/browser.py.
TELLS: bool
IS_TOLD: int  # a slot, which every state has: see telling.py
STAND_IN: Table  # by kind: the one as which it is searched
IS_A_MATCH: bool
FROM_WINNINGS: bool  # the pits are filled from them, or they decide who owns the pits
SET_UP: Table  # a whole state
FILL_ORDER: Table  # the pits of each side in turn
PER_SIDE: int
FULL_PIT: int
ENOUGH_FOR_A_PIT: int
LOT_AT: int
FEWEST_TO_GO_ON: int
LAST_ROUND: int  # this and the next: 0 for none
WINS_NEEDED: int
STARTS_NEXT: int
FILLS_IN_TURN: int  # this and the next two: 0 or 1
PITS_ARE_CHOSEN: int
UNFILLED_STAY_OPEN: int

def tell(what: int, first: int, second: int) -> int: ...  # the browser supplies this
