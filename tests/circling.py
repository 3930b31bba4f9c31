"""A game that can only circle: one seed goes round the board, so every move is forced."""

CIRCLING = """board: {pits: 2}
setup: {south: {pit: [1, 0]}}
end:
  cycle: {when: {repeats: 40+}, take: [board], to: owner}
  wait: {when: {stuck: true}, then: pass}
"""
