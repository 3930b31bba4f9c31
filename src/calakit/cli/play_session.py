"""The conversation of `play`: boards, prompts, commands, and saving after every change."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from random import Random

from calakit.archive.save_file import SavedGame
from calakit.board.state import DRAW, WINS, Counts, State
from calakit.cli import terminal
from calakit.cli.keyboard import Keyboard
from calakit.cli.move_prompts import MovePrompt, without_inner_spaces
from calakit.cli.play_commands import command_words, commands, layout_now, read_line, things_to_type
from calakit.engine.engine import Engine
from calakit.engine.moves import END, PASS, AmbiguousMoveError, Move
from calakit.engine.sources import describe_sources
from calakit.records.formats.writer import ply_text, shown_text, write_game
from calakit.records.live_record import LiveGame
from calakit.records.model.notation import BCR, Notation
from calakit.records.model.tokens import Comment, Flaw, Ply, Token, number_text
from calakit.records.model.verdict import Replayed
from calakit.rules.ruleset import title
from calakit.search.bots import HINT, Bot
from calakit.support.diagnostics import InputError, LocatedError
from calakit.support.english import nearest, printable
from calakit.support.messages import t
from calakit.support.phrases import counted, listing, side
from calakit.support.signals import end_at_once, undisturbed
from calakit.views.text.board import BoardView, legend
from calakit.views.text.replay_text import ending, move_story, paragraphs
from calakit.views.text.results import player_names
from calakit.words.phrasing import game_noun

Players = tuple[Bot | None, Bot | None]  # None for a person

_MOST_MOVES_BETWEEN_BOTS = 1000


class PlaySession:
    """One game in the terminal, from its first board until it ends or the player quits."""

    def __init__(
        self,
        game: Replayed,
        players: Players,
        random: Random,
        file: SavedGame | None,
        keyboard: Keyboard,
    ) -> None:
        self._live, self._game, self._engine = LiveGame(game), game, game.engine
        self._players, self._random = players, random
        self._humans = {p for p in game.engine.geometry.players if not players[p]}
        self._file = file
        self._look, self._keyboard = terminal.look(), keyboard
        self._typed: deque[Token] = deque()  # the rest of a line with several moves
        self._typed_in: Notation = BCR  # the notation of that line
        self._notation: Notation = BCR  # that of the last move that a person played
        self._last_drawn: Counts = ()

    def run(self) -> int:
        """Play, save the game, and return the exit status."""
        end_at_once()  # saving cannot be disturbed, and nothing else needs cleaning up
        status = 0
        self._save()
        try:
            self._welcome()
            self._converse()
        except EOFError:
            print()
        except KeyboardInterrupt:
            print()
            status = terminal.INTERRUPTED
        except (LocatedError, InputError) as failure:  # the game so far is still wanted
            status = terminal.report_failure(failure)
        self._save()  # Ctrl-C may have come between a move and its saving
        if self._file:
            saved = t("Saved in {file}; add --resume to carry on.", file=self._file.path)
            if self._live.is_over:
                saved = t("Saved in {file}.", file=self._file.path)
            print(printable(saved))
        elif self._game.transcript.tokens:
            print("", t("The record (-o FILE would save it):"), "", sep="\n")
            terminal.show(map(printable, write_game(self._game).splitlines()))
        return status

    def _welcome(self) -> None:
        rules = self._engine.ruleset
        print(
            self._look.paint(printable(title(rules)), "bold") + ". " + t("Type a move, or 'help'.")
        )
        if letters := legend(self._engine, self._look):
            print(letters)
        self._show_board()

    def _converse(self) -> None:
        if self._live.is_over and self._humans and self._keyboard.is_terminal:
            prompt = t("'undo' reopens the game, and Enter leaves it")
            self._take_line(self._keyboard.ask(f"{prompt}> "))
        bot_moves = 0
        while True:
            player = self._game.final.mover
            if not self._typed and self._engine.is_lot(self._game.final):
                self._play(Ply(self._engine.sample_move(self._game.final, self._random)))
            elif self._typed and (player in self._humans or not isinstance(self._typed[0], Ply)):
                self._attempt(self._take_token)
            elif self._live.is_over:
                if not self._take_afterthought():
                    return
            elif not (bot := self._players[player]):
                self._take_line(self._keyboard.ask(f"{self._move_number()} {side(player)}> "))
            elif not self._humans and bot_moves >= _MOST_MOVES_BETWEEN_BOTS:
                print(t("Stopped after {n:,} moves between bots.", n=bot_moves))
                return
            else:
                bot_moves += 1
                self._play(Ply(bot.choose(self._engine, self._game.final, self._random)))

    def _take_afterthought(self) -> bool:
        """Take what a pipe sends after the end, such as an undo. Return whether to read on."""
        if self._typed:
            self._attempt(self._take_token)
            return False
        if self._keyboard.is_terminal or not self._humans:
            return False
        return self._take_line(self._keyboard.next_piped_line())

    def _take_line(self, line: str) -> bool:
        return self._attempt(lambda: self._interpret(line))

    def _attempt(self, action: Callable[[], None]) -> bool:
        """Do something that the player asked for, or say why not. Return whether it was done."""
        try:
            action()
        except InputError as error:
            self._say_why_not(error)
            self._skip_the_rest()
            if error.code == "game-over" and not self._keyboard.is_terminal:
                raise EOFError from None
            return False
        return True

    def _say_why_not(self, error: InputError) -> None:
        self._say(t("Not done: {reason}.", reason=error.message))
        if error.hint:
            self._say(t("Hint: {hint}", hint=error.hint))

    def _skip_the_rest(self) -> None:
        plies = (token for token in self._typed if isinstance(token, Ply))
        skipped = [shown_text(self._typed_in, ply) for ply in plies]
        self._typed.clear()
        if skipped:
            self._say(t("The rest of the line is skipped: {moves}", moves=" ".join(skipped)))

    def _interpret(self, line: str) -> None:
        word, rest = [*line.split(maxsplit=1), "", ""][:2]
        command = command_words().get(word.lower(), word.lower())
        actions: dict[str, Callable[[], object]] = {
            "undo": self._undo,
            "hint": self._hint,
            "board": self._show_board,
            "resign": self._resign,
            "help": self._help,
            "?": self._help,
        }
        if command in ("quit", "exit") and not rest:
            raise EOFError
        if command in actions and not rest:
            actions[command]()
        elif command == "comment" and rest:
            self._typed.append(Comment(rest))
        elif command == "tag" and len(rest.split()) > 1:
            self._live.tag(*rest.split(maxsplit=1))
            self._save()
        elif match := nearest(word, command_words(), cutoff=0.7):
            hint = t("try: {command}", command=commands()[command_words()[match]][0])
            raise InputError("unreadable-move", t("that is neither a move nor a command"), hint)
        else:
            line = without_inner_spaces(line)
            self._typed_in, tokens = read_line(line, self._engine, self._notation)
            self._typed += tokens

    def _take_token(self) -> None:
        token = self._typed.popleft()
        if isinstance(token, Flaw):
            raise token.error.with_traceback(None)
        if isinstance(token, Comment):
            self._live.comment(token.text)
            self._save(only_added=True)
            self._say(t("Comment added."))
        elif isinstance(token, Ply):
            try:
                self._play(token, self._typed_in)
            except AmbiguousMoveError as error:
                self._complete(token, error)

    def _complete(self, ply: Ply, error: AmbiguousMoveError) -> None:
        """Ask for what a move left out."""
        if error.code == "direction-needed":
            _refuse_if_no_way_is_open(self._engine, self._game.final, ply.move)
        question = MovePrompt(self._engine, self._game.final, ply.move, error)
        if question.board and question.board.counts != self._last_drawn:
            print("\n" + t("So far in the move {move}:", move=ply.move))
            self._draw(question.board)
        self._say(question.says)
        while True:
            reply = self._keyboard.ask(question.prompt)
            is_a_command = reply.lower().partition(" ")[0] in {"exit", *command_words()}
            move = None if is_a_command else question.completed(reply)
            if not (move or is_a_command) and question.board and reply.isalpha():
                self._say(t("That is none of the answers. An empty line drops the move."))
                continue
            if not move:  # it is a whole move or a command, or nothing at all
                self._say(t("{move} is not played.", move=ply.move))
                self._skip_the_rest()
                self._last_drawn = ()
                self._interpret(reply)
                return
            try:
                self._play(replace(ply, move=move))
            except AmbiguousMoveError as further:
                self._complete(replace(ply, move=move), further)
            except InputError as mistake:
                is_a_slip = mistake.code in ("wrong-order", "unknown-symbol", "no-offer")
                if not is_a_slip:
                    raise
                self._say_why_not(mistake)
                continue
            return

    def _play(self, ply: Ply, typed_in: Notation | None = None) -> None:
        before, number = self._game.final, self._move_number()
        self._live.play(ply, typed_in or BCR)
        self._notation = typed_in or self._notation
        self._save(only_added=True)
        if ply.move != PASS:  # the board has shown the pass already
            played = next(p for p in reversed(self._game.transcript.tokens) if isinstance(p, Ply))
            print("\n" + self._look.paint(f"{number} {self._spelt(before, played)[0]}", "bold"))
            engine = self._notation.labelled(self._engine)
            terminal.show(move_story(engine, before, played.move, self._look))
            self._show_board()

    def _undo(self) -> None:
        undone = self._live.undo(self._humans)
        if undone is None:
            raise InputError("no-such-move", t("there is no move of yours to take back"))
        self._save()
        moves = listing(self._spelt(self._game.final, *undone)) or t("the resignation")
        self._say(t("Took back {moves}.", moves=moves))
        self._show_board()

    def _hint(self) -> None:
        if self._live.is_over:
            raise InputError("game-over", t("the game is over"))
        move = HINT.choose(self._engine, self._game.final, Random(0))
        [spelt] = self._spelt(self._game.final, Ply(move))
        self._say(t("Hint: the strong bot would play {move}", move=spelt))

    def _resign(self) -> None:
        self._live.resign(self._game.final.mover)
        self._save()
        print(ending(self._game, self._look))

    def _help(self) -> None:
        print(self._look.table(["", ""], list(things_to_type(self._engine).items()), whole=1))

    def _draw(self, state: State) -> None:
        names, self._last_drawn = player_names(self._game.transcript.tags), state.counts
        engine = self._notation.labelled(self._engine)
        print(BoardView(engine, self._look, names, points=True).draw(state))

    def _show_board(self) -> None:
        state = self._game.final
        self._draw(state)
        if self._live.is_over:
            print("\n" + ending(self._game, self._look))
        elif state.mover in self._humans:
            if not self._engine.is_lot(state):
                self._say(_what_can_be_played(self._engine, state, self._notation))
            if _may_arrange(self._engine, state):
                self._say(
                    t(
                        "To arrange, type how many each of your pits is to hold, from pit 1. "
                        "This keeps them as they are: {move}",
                        move=layout_now(self._engine, state),
                    )
                )
            if self._engine.may_end(state):
                self._say(_offer_to_end(self._engine, state))

    def _spelt(self, before: State, *plies: Ply) -> list[str]:
        """Return plies that were played from a state, in Bao's notation if the player uses it."""
        if self._notation.depends_on_position:
            return self._notation.line_text(self._engine, before, *(p.move for p in plies)).split()
        return list(map(ply_text, plies))

    def _move_number(self) -> str:
        return number_text(self._game.final.turn)

    def _say(self, *sentences: str) -> None:
        terminal.show(paragraphs(sentences, self._look))

    def _save(self, only_added: bool = False) -> None:
        if self._file:
            with undisturbed():
                (self._file.save_new_moves if only_added else self._file.save)(self._game)


def _what_can_be_played(engine: Engine, state: State, notation: Notation) -> str:
    sources = engine.open_sources(state)
    player, moves = side(state.mover), describe_sources(sources)
    if sources and all(source.is_entry for source in sources):
        example = next(next(engine.branches(state)).moves())
        moves = t("{moves}, such as {move}", moves=moves, move=example)
    are_all_pits = all(source.name[0].isdigit() for source in sources)
    if are_all_pits and (sowings := notation.sowings(engine, state)):
        moves = listing(sowings, "or")
    if state.may_swap:
        moves = t("{moves}, or swap", moves=moves)
    if engine.rounds and state.is_choosing:
        purpose = t(engine.rounds.refill.purpose)
        return t(
            "{player} chooses a pit {purpose}: {moves}.",
            player=player,
            purpose=purpose,
            moves=moves,
        )
    return t("{player} can play {moves}.", player=player, moves=moves)


def _refuse_if_no_way_is_open(engine: Engine, state: State, move: Move) -> None:
    """Raise the reason why a pit cannot be played at all, so that no direction is asked for."""
    sources = engine.open_sources(state)
    if all(source.name.rstrip("<>") != move._source for source in sources):
        with suppress(AmbiguousMoveError):
            engine.play(state, replace(move, _source=f"{move._source}>"))
        hint = t("play {moves}", moves=describe_sources(sources))
        raise InputError("no-such-move", t("no move can begin there now"), hint)


def _may_arrange(engine: Engine, state: State) -> bool:
    layouts = engine.interpreter.layouts
    is_possible = bool(layouts.rules) and not state.is_choosing
    return is_possible and layouts.rule(engine.snapshots.board(state)) > 0


def _offer_to_end(engine: Engine, state: State) -> str:
    result = engine.one_round.play(state, END).result
    fields = {"player": side(state.mover), "game": game_noun(engine.setting)}
    outcome = t("{player} would lose the {game}", **fields)
    if result == WINS[state.mover]:
        outcome = t("{player} would win the {game}", **fields)
    elif result == DRAW:
        outcome = t("{player} would draw the {game}", **fields)
    return t(
        "This position has come {times} before. Type 'end' to stop here: {outcome}.",
        times=counted(state.repeats, "time"),
        outcome=outcome,
    )
