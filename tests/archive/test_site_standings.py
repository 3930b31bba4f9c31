"""A site's standings, cross-tables and players' pages, as they are written."""

import re
from html import unescape
from pathlib import Path

import pytest
from events import column, record
from helpers import run, run_json, write

from calakit.support import limits


def game(south, north, round_, result, event="Cup", ending="time"):
    tags = {"Ruleset": "kalah", "Event": event, "Round": round_, "South": south, "North": north}
    tags["Termination"] = ending
    moves = "" if ending == "bye" else "2 1"
    return "".join(f'[{name} "{value}"]' for name, value in tags.items()) + f" {moves} {result}\n\n"


CUP = game("Al", "Bo", 1, "1-0") + game("Cy", "", 1, "1-0", ending="bye")
CUP += game("Cy", "Al", 2, "1/2-1/2") + game("Bo", "", 2, "1-0", ending="bye")


def publish(games=CUP, settings="system: swiss", *options):
    write("club/tournament.yaml", settings)
    write("club/games.bcr", games)
    return run("site", "club", "-o", "site", *options)


def text_of(pattern):
    return min(Path("site").glob(pattern), key=lambda path: len(path.name)).read_text("utf-8")


def table(pattern, name):
    [body] = re.findall(f'<table class="{name}">.*?<tbody>(.*?)</table>', text_of(pattern), re.S)
    rows = (re.findall(r"<td[^>]*>(.*?)</td>", row, re.S) for row in body.split("</tr>")[:-1])
    return [[unescape(re.sub("<.*?>", "", cell)).strip() for cell in row] for row in rows]


def test_one_event_has_its_table_by_the_organisers_settings():
    publish(settings="system: swiss\npoints: [3, 1, 0]\ntie-breaks: none\nratings: {Bo: 1900}")
    assert [row[:3] for row in table("standings.html", "standings")] == [
        ["1 Al", "4", "1528 +28"],
        ["1 Cy", "4", "1501 +1"],
        ["3 Bo", "3", "1871 −29"],
    ]


def test_a_swiss_has_a_column_for_each_round_and_a_result_leads_to_its_game():
    publish()
    rows = {row[0][2:]: row[1:] for row in table("standings.html", "crossed")}
    assert rows["Cy"] == ["1 bye", "½ 1 S"]
    link = re.search(r'class="drawn" href="([^"]*)"', text_of("standings.html"))[1]
    assert link.startswith("games/cy-al-")
    assert Path("site", link).is_file()


def test_all_play_all_has_a_column_for_each_player():
    publish(game("Al", "Bo", 1, "1-0") + game("Cy", "Bo", 2, "1/2-1/2"), "system: all-play-all")
    assert table("standings.html", "crossed") == [
        ["1 Al", "", "1", ""],
        ["2 Bo", "0", "", "½"],
        ["3 Cy", "", "½", ""],
    ]


def test_a_cross_table_that_is_too_wide_is_left_out(monkeypatch):
    monkeypatch.setattr(limits, "SITE_CROSS_TABLE", 1)
    publish()
    assert "Cross-table" not in text_of("standings.html")


def test_a_bye_has_no_page_and_is_in_no_list():
    assert publish().stdout.endswith("with 2 games.\n")
    assert len(list(Path("site/games").iterdir())) == 2
    assert [row[0] for row in table("index.html", "games")] == ["Al v Bo", "Cy v Al"]


def test_a_season_adds_up_its_events_and_each_has_a_page():
    publish(CUP + game("Bo", "Al", 1, "1-0", event="<b>League"))
    assert table("standings.html", "standings")[0][:2] == ["1 Bo", "2"]
    assert [row[0] for row in table("standings.html", "events")] == ["Cup", "<b>League"]
    assert table("events/b-league-*", "standings")[1][:2] == ["2 Al", "0"]


def test_an_alias_has_the_page_of_the_proper_name():
    publish(CUP + game("Albert", "Di", 3, "0-1"), "aliases: {Albert: Al}")
    assert [row[1] for row in table("players/al-*", "games")] == [
        "won 1-0",
        "drawn ½-½",
        "lost 0-1",
    ]
    assert "url=../players/al-" in text_of("players/albert-*")


def test_a_long_list_has_pages_of_its_own_for_each_outcome():
    results = ["1-0"] * 101 + ["0-1"] * 2
    publish("".join(game("Al", "Bo", n, result) for n, result in enumerate(results, 1)))
    assert len(table("players/al-*-won-2.html", "games")) == 1
    assert [row[1] for row in table("players/bo-*-won.html", "games")] == ["won 0-1"] * 2


def test_the_chart_rises_with_a_win_and_falls_with_a_loss():
    publish(game("Al", "Bo", 1, "1-0") + game("Al", "Bo", 2, "0-1"))
    # The ratings are 1500, 1516 and 1498.53, between lines at 1525 and 1475.
    assert 'points="0.0,50.0 50.0,18.0 100.0,52.9"' in text_of("players/al-*")


def test_a_slip_in_the_standings_is_not_passed_over_in_silence():
    assert "The standings have 1 warning" in publish(CUP + game("Al", "Bo", 1, "1-0")).stderr
    assert "1 game is not counted" in text_of("standings.html")


def test_a_game_or_a_bye_that_was_entered_twice_counts_once_on_every_page():
    def counts():
        lists = [table("players.html", "tallies"), table("players/al-*", "games")]
        return [*lists, text_of("openings/*.js").count("games/")]

    publish()
    before = counts()
    assert before[2] == 2
    publish(CUP + game("Al", "Bo", 1, "1-0") + game("Cy", "", 1, "1-0", ending="bye"))
    assert counts() == before
    assert len(table("index.html", "games")) == 3


@pytest.mark.parametrize(
    "games", ['[Ruleset "kalah"] 1 *', '[Ruleset "tchuka-ruma"] [South "Al"] 4']
)
def test_games_without_two_names_have_no_standings_and_no_warning(games):
    assert "standings" not in publish(games).stderr
    assert "There is no finished game" in text_of("standings.html")


def two_seasons():
    write("club/cup/tournament.yaml", "event: Cup\npoints: 3,1,0")
    games = [record("Al", "Bo", "1-0", Date=f"{year}-03-14") for year in (2025, 2026)]
    write("club/cup/games.bcr", "".join(games))


def test_the_games_of_one_time_keep_their_events_points():
    two_seasons()
    table = run_json("standings", "club", "--date", "2026")
    assert column(table, "points") == {"Al": 3, "Bo": 0}
    assert "with 1 game." in run("site", "club", "--date", "2026", "-o", "site").stdout
    assert "win 3, draw 1" in Path("site/standings.html").read_text("utf-8")
    assert "Cup" in Path("site/games.js").read_text("utf-8")


def test_found_games_take_their_event_along_and_say_what_stays_behind():
    two_seasons()
    found = run("find", "club", "--tag", "Event=Cup")
    assert found.stdout.count('[Event "Cup"]') == 2
    assert "tournament.yaml does not go with them" in found.stderr
    assert "tournament.yaml" not in run("find", "club", "-o", "club/cup/all.bcr").stderr


def test_an_events_page_marks_a_forfeit_and_tells_of_an_unfinished_game():
    games = record("Al", "Bo", "+/-", 1, Event="Cup") + record("Al", "Cy", "*", 2, Event="Cup")
    publish(games + game("Al", "Bo", 1, "1-0", event="League"))
    assert "1-0 (forfeit)" in text_of("index.html")
    assert "1 game is not counted" in text_of("events/cup*.html")
