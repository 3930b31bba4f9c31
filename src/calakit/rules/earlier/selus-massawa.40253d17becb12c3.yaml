# Kept so that stored games open. It says the same in other words.
format: 1
name: selus-massawa
about:
  title: Selus (Massawa)
  summary: These rules have since been reworded.
board: {pits: 6, rows: 3}
setup: {pit: 3}
moves:
  claimed: {when: {in: claimed}, then: forbid}
landing:
  empty: {when: {here: 1}}
  eye: {when: {in: own-row, number: 1, unless: {unclaimed: [here]}}}
  feast: {when: {in: own-claimed}, take: [here], count: 2, then: move-again}
  far-eye: {when: {in: claimed, number: 1}, take: [here], count: 2, then: move-again}
  raid: {when: {in: claimed}, take: [here], count: 2}
  opening: {when: {round: 1, turn: 1, here: 4}, take: [here], then: relay}
  claim: {when: {here: 4}, claim: [here]}
  relay: {when: {here: 2+}, take: [here], then: relay}
end:
  cycle: {when: {repeats: 40+}, take: [board], to: owner}
  over: {when: {stuck: both}, take: [board], to: owner}
  pass: {when: {stuck: true}, then: pass}
match: {refill: territory, remainder: 2, order: chosen, needs: 3, starter: fewer-pits, rounds: 30}
