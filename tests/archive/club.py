"""A small archive whose every answer can be worked out by hand."""

from helpers import write

# In Kalah, pit 3 from the start ends in the store, and so South moves again.
GAMES = {
    "a": ("Zoë", "Bo", "2025.01.10", "1. 3,6 2 1-0"),
    "b": ("BO", "Zoe\u0308", "2025-02-20", "1. 3,1 2 2. 4 0-1"),
    "c": ("ＺＯË", "Işık", "2025.??.??", "1. 2 1 1/2-1/2"),
    "d": ("IŞIK", "Zoe", "31/12/2024", "1. 3:SSSS {a repeat of a} 6 (1. 1) 2 1-0"),
    "e": ("?", "bo", "03/04/2025", "*"),
}


def record(name):
    south, north, date, moves = GAMES[name]
    tags = {"Ruleset": "kalah", "Event": name, "South": south, "North": north, "Date": date}
    head = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
    return f'{head}[Termination "time"]\n\n{moves}\n\n'


def write_club():
    write("club/1.bcr", record("a") + record("b"))
    write("club/more/2.bcr", record("c") + record("d") + record("e"))
    write("club/rules.yaml", "name: five\nextends: kalah\nsetup: {pit: 5}\n")
    write("club/notes.txt", "Bring biscuits.\n")


# Forfeits by one side and by both, a resignation, and a solitaire that is lost and one that is won.
OUTCOMES = """
[Event "a"] [South "Al"] [North "Bo"] [Termination "illness"] -/+
[Event "d"] [South "Al"] [North "Bo"] 0-0
[Event "f"] [South "Al"] [North "Bo"] [Termination "forfeit"] 1-0
[Event "l"] [South "Cy"] [North "Bo"] [Ruleset "tchuka-ruma"] 4
[Event "n"] [South "Al"] [North "Bo"] [Termination "resignation"] +A +B 0-1
[Event "w"] [South "Cy"] [Ruleset "tchuka-ruma"] 3,4,3,4,2,4
"""
