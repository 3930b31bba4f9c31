"""The mover's answers to the questions that come up during a move."""

from collections.abc import Sequence

from calakit.support import limits

YES, NO = "y", "n"


class UnansweredError(Exception):
    """What is written does not answer a question. `asked` counts the questions before it."""

    def __init__(self, asked: int, options: Sequence[str], wanted: int, purpose: str) -> None:
        self.asked, self.options, self.wanted, self.purpose = asked, tuple(options), wanted, purpose


class Answers:
    """Those that are written, and after them the first answer to each question.

    Sowing a move again with the `following` answers, until there are none, tries every way in
    which it can go. Pits that are picked together are tried in one order only.

    An option that takes nothing is legal, but is not offered. A question that then leaves no choice
    is idle: its answer need not be written, unless a later one is.
    """

    def __init__(
        self,
        written: Sequence[str] = (),
        *,
        are_all_written: bool = False,
        skips_idle: bool = True,
    ) -> None:
        self._written, self._are_all_written = written, are_all_written
        self._skips_idle = skips_idle
        self._given: list[str] = []
        self._in_order: list[str] = []
        self._next_in_line: list[str | None] = []
        self._needed = 0
        self.are_offered = True  # no answer is an option that is not offered

    @property
    def needed(self) -> tuple[str, ...]:
        """The answers that must be written, with pits that are picked together in one order."""
        return tuple(self._in_order[: self._needed])

    @property
    def asked(self) -> int:
        return len(self._given)

    def accepts(self, offered: str | None = None) -> bool:
        """Ask yes or no. The question is idle if only one of the two is `offered`."""
        options = (NO, YES) if offered == NO else (YES, NO)
        return self.pick(options, 1, useful=1 if offered else 2) == [YES]

    def pick(
        self, options: Sequence[str], wanted: int, purpose: str = "", useful: int | None = None
    ) -> list[str]:
        """Ask for so many of the options, of which the first `useful` ones take something."""
        if len(options) <= wanted:
            return list(options)
        offered = options if useful is None else options[: max(useful, wanted)]
        is_idle, unread = len(offered) == wanted, len(self._written) - self.asked
        must_be_written = self._are_all_written and not (
            is_idle and self._skips_idle and unread < 1
        )
        picked: list[str] = []
        for still_wanted in range(wanted, 0, -1):
            if self.asked < len(self._written):
                answer = self._written[self.asked]
            elif must_be_written:
                answer = ""
            else:
                answer = options[options.index(picked[-1]) + 1 if picked else 0]
            if answer in picked or answer not in options:
                shown = (YES, NO) if YES in options else offered
                left = [option for option in shown if option not in picked]
                raise UnansweredError(self.asked, left, still_wanted, purpose)
            later = options[options.index(answer) + 1 :]
            self._given.append(answer)
            self._next_in_line.append(later[0] if len(later) >= still_wanted else None)
            picked.append(answer)
        self._in_order += sorted(picked, key=options.index)
        is_offered = set(picked) <= set(offered)
        self.are_offered &= is_offered
        if not (is_idle and is_offered):
            self._needed = self.asked
        return picked

    def following(self) -> "Answers | None":
        for index in reversed(range(min(self.asked, limits.CHOICES))):
            if other := self._next_in_line[index]:
                return Answers((*self._given[:index], other))
        return None
