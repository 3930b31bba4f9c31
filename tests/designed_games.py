"""Small rulesets with shared rows, ends, counters, regions, pits taken over and a tie-break."""

from helpers import write

TRACK = """\
board: {pits: 5, rows: 1, shared: true, regions: {centre: [2-4]}}
setup: {pit: 2}
sow: {direction: {south: up, north: down}, ends: true}
end:
  hollow: {when: {holds: {the centre: 0}}, then: lose}
  stuck: {when: {stuck: true}, then: lose}
  long: {when: {repeats: 2+}}
"""
RING = """\
board: {pits: 4, rows: 1, shared: true, stores: shared}
setup: {pit: 2, north: {pile: 1}}
counters: {chips: {start: 3}}
sow: {direction: {south: down, north: up}, stores: both}
landing:
  goal: {when: {in: stores}, take: [here]}
  toll: {add: {chips: {self: -1, opponent: 2}}, then: continue}
"""
# South's pit 3 wins North's pit 1, and North's pit 3 wins South's.
LAND = """\
board: {pits: 3}
setup: {pit: 1}
landing:
  conquest: {when: {in: opponent-pits}, take: [here], take-over: [here]}
score:
  count: []
  pits: {land: {in: own-pits, value: 1}}
  tie-break: {count: [pile]}
"""
# It ends at once, with three pits each. South's pit 3 has then captured 2 seeds.
TIED = LAND.replace(", take-over: [here]", "") + "end: {over: {when: {own-pile: 1+}}}\n"
LONG = TRACK.replace("pits: 5", "pits: 36")
DESIGNED = {"track": TRACK, "ring": RING, "land": LAND, "tied": TIED, "long": LONG}


def written(name):
    """Return the path of a file with one of these."""
    return write(f"{name}.yaml", f"name: {name}\n{DESIGNED[name]}")
