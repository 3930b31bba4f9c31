"""Following games in which a turn holds several choices: Ludii's larger boards, and famous.md's."""

from dataclasses import replace

from traces import DisagreementError, OfLudii, same

from calakit.board.geometry import Cursor
from calakit.engine.legality import FAILS
from calakit.engine.moves import MoveError


class OfLudiiByTurns(OfLudii):
    """Ludii makes each choice in a turn a step of its own."""

    def follow(self):
        self.begin(self.trace["start"])
        self.steps = list(self.trace["steps"])
        while self.steps:
            number, step = len(self.trace["steps"]) - len(self.steps) + 1, self.steps.pop(0)
            self.latest = step
            try:
                if self.resigns(step):
                    return
                self.step(step, is_last=False)
            except (DisagreementError, MoveError) as error:
                raise DisagreementError(f"step {number}, {step['move']}: {error}") from None
            self.last_seen = self.latest["after"]
        if self.state.outcome or "stopped" not in self.trace:
            same("the result", self.state.result, self.trace["result"])

    def resigns(self, step):
        return step["move"] == "pass" and len(step["legal"]) > 1 and not self.steps

    def sow(self, step):
        moves = self.moves()
        legal = [move for move in step["legal"] if move != "pass"]
        theirs = {getattr(self.source_of(move, moves), "name", move) for move in legal}
        ours = {source.name for source in moves.values()}
        same("the legal moves", sorted(ours), sorted(theirs - self.endless(theirs - ours)))
        move = self.move_from(self.source_of(step["move"], moves))
        while (question := self.engine.question(self.state, move)) and self.steps:
            self.latest = self.steps.pop(0)
            move = replace(move, answers=(*move.answers, self.answer(question, self.latest)))
        while self.steps and self.steps[0]["move"].startswith("x"):  # picks that left no choice
            self.latest = self.steps.pop(0)
        if not question:
            self.play(move)
        elif "stopped" not in self.trace:  # Ludii has ended the game in the middle of the turn
            moves = self.engine.moves(self.state)
            self.play(next(each for each in moves if str(each).startswith(f"{move}~")))

    def answer(self, question, step):
        same("who chooses", "SN"[question.player], step["player"])
        if question.is_an_offer:
            same("the number of options", 2, len(step["legal"]))
            return "y" if step["move"] == "pass" or self.is_clockwise(step["move"]) else "n"
        pits = self.geometry.pits_by_name(question.player)
        options = {f"x{self.square(pits[name])}": name for name in question.options}
        same("the pits to pick", sorted(options), sorted(step["legal"]))
        return options[step["move"]]

    def is_clockwise(self, written):
        return any(
            written == self.arrow(source) and not source.forward
            for source in self.engine.sources[self.state.mover]
        )

    def arrow(self, source):
        return f"{self.square(source.cell)}>{self.square(self.following(source))}"

    def is_endless(self, source):
        board, number = (
            self.engine.snapshots.board(self.state),
            self.engine.codec.numbers[source.name],
        )
        return self.engine.interpreter.legality.mildest_from(board, number) == FAILS

    def endless(self, names):
        found = set()
        for source in self.engine.sources[self.state.mover]:
            spellings = names & {self.square(source.cell), self.arrow(source)}
            if spellings and self.is_endless(source):
                found |= spellings
        return found


class OfAFamousGame(OfLudiiByTurns):
    """A step is a whole turn, and so is each of its legal moves."""

    def follow(self):
        self.compare(self.trace["start"])
        steps = self.trace["steps"]
        for number, step in enumerate(steps, 1):
            moves = {self.written(move): move for move in self.engine.moves(self.state)}
            moves.pop(None, None)
            theirs = {self.as_far_as_played(text, moves) for text in step["legal"]}
            same(f"the legal moves at step {number}", sorted(moves), sorted(theirs))
            self.play(moves[self.as_far_as_played(step["move"], moves)])
            self.compare(step["after"] | ({"to_move": None} if step is steps[-1] else {}))
        same("the result", self.state.result, self.trace["result"])

    def as_far_as_played(self, text, moves):
        return text

    def source(self, move):
        return next(s for s in self.engine.sources[self.state.mover] if s.name == move._source)

    def questions(self, move):
        for count, answer in enumerate(move.answers):
            so_far = replace(move, answers=move.answers[:count])
            yield self.engine.question(self.state, so_far), answer


class OfBao(OfAFamousGame):
    """The other engine offers a safari even after the capture that wins."""

    def has_emptied_the_row(self, state):
        return bool(state.outcome) and state.outcome.rule == "bare" and state.captured > 0

    def as_far_as_played(self, text, moves):
        shorter = text.rpartition(",")[0]
        if text not in moves and shorter in moves:
            return (
                shorter
                if self.has_emptied_the_row(self.engine.play(self.state, moves[shorter]))
                else text
            )
        return text

    def written(self, move):
        source, choices = self.source(move), [{"y": "safari", "n": "stop"}[a] for a in move.answers]
        first = self.arrow(source)
        facing = self.geometry.opposite.get(source.cell)
        reserve = self.geometry.stores[self.state.mover]
        if facing is not None and self.state.counts[0][reserve] and self.state.counts[0][facing]:
            kichwa = self.geometry.pits[self.state.mover][8 if source.forward else 15]
            first = f"{self.square(source.cell)}>{self.square(kichwa)}"
        return ",".join([first, *choices])

    def winnings(self):
        return [0, 0]

    def compare(self, after):
        super().compare(after)
        same(
            "the reserves",
            [self.state.counts[0][c] for c in self.geometry.stores],
            after["reserve"],
        )
        marks = {(self.square(cell), name) for cell, name in self.state.flags.marked}
        theirs = {(square, "house") for square in after.get("marks", ())}
        same(
            "the marks",
            marks,
            theirs | {(after["takasia"], "takasia")} if "takasia" in after else theirs,
        )


class OfOmweso(OfAFamousGame):
    def written(self, move):
        """None for a turn that sows a capture clockwise again: the other engine has none."""
        parts = [self.arrow(self.source(move))]
        for question, answer in self.questions(move):
            if question.rule.name == "again" and answer == "y":
                return None
            if question.rule.name == "reverse":
                here = question.if_accepted.cell
                onward = self.geometry.following(Cursor(question.player, here, answer == "n"))
                parts.append(f"{self.square(here)}>{self.square(onward)}")
        return ",".join(parts)


class OfOAnQuan(OfAFamousGame):
    def written(self, move):
        return self.arrow(self.source(move))

    def square(self, pit):
        return super().square(pit) if self.geometry.is_pit(pit) else "RL"[self.geometry.owners[pit]]

    def compare(self, after):
        if not after["to_move"]:  # the other engine leaves the last stones on the board
            same("the points", list(self.engine.score(self.state)), self.trace["final_points"])
            return
        (small, big), geometry = self.state.counts, self.geometry
        same("the pits", list(small[: geometry.pit_count]), self.pits(after))
        same("the mover", "SN"[self.state.mover], after["to_move"])
        same("the points", list(self.engine.score(self.state)), after["points"])
        for key, counts, cells in (
            ("extra", small, geometry.stores[::-1]),
            ("big", big, geometry.stores[::-1]),
            ("won", small, geometry.piles),
            ("big_won", big, geometry.piles),
        ):
            same(key, [counts[cell] for cell in cells], after[key])


FAMOUS = {"bao-la-kiswahili": OfBao, "omweso": OfOmweso, "o-an-quan": OfOAnQuan}
