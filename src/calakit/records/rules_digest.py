"""A record's `RulesDigest`: finding the rules that it fits, and recording or renewing it."""

from dataclasses import replace

from calakit.records.model.transcript import Transcript
from calakit.records.model.verdict import Verdict
from calakit.records.rulebook import Rulebook
from calakit.records.validator import judge, judge_by_earlier_rules


def stamped(transcript: Transcript, rulebook: Rulebook, *, renumbering: bool) -> Verdict:
    """Judge a game, and give a valid one the digest of the rules that it was judged by.

    A game without a digest that fits only an earlier form of its rules gets that form's. A digest
    is renewed only if the game still replays to its result.
    """
    verdict = judge(transcript, rulebook, renumbering=renumbering)
    verdict = judge_by_earlier_rules(verdict, rulebook, renumbering) or verdict
    if not (game := verdict.valid):
        return verdict
    others = [each for each in verdict.diagnostics if each.code != "digest-mismatch"]
    if others != verdict.diagnostics and not verdict.fits:
        message = "today's rules do not end this game, so its digest is not renewed"
        hint = 'restore the rules; or, if play stopped here, add a tag such as [Termination "time"]'
        at = transcript.origin.of_tag("RulesDigest")
        return replace(verdict, diagnostics=[*others, at.report("wrong-result", message, hint)])
    tags = list(game.transcript.tags.items())
    names = [name for name, _ in tags]
    if "RulesDigest" not in names:
        tags.insert(names.index("Ruleset") + 1 if "Ruleset" in names else 0, ("RulesDigest", ""))
    renewed = dict(tags) | {"RulesDigest": game.engine.ruleset.digest}
    game.transcript = replace(game.transcript, tags=renewed)
    return replace(verdict, diagnostics=others)
