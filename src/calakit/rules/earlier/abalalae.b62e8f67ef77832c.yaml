# Kept so that stored games open. It says the same in other words.
format: 1
name: abalalae
about:
  title: Abalala'e
  summary: These rules have since been reworded.
board: {pits: 6, rows: 3}
setup: {pit: 3}
sow: {path: [1-9, o9-o1]}
landing:
  capture:
    when: {in: own-pits, here: 1, unless: {front: 0, back: 0}}
    take: [front, back]
    resow: [here]
    then: relay
  relay: {when: {here: 2+}, take: [here], then: relay}
end:
  bare: {when: {own-pits: 0}, take: [board], to: owner}
  cycle: {when: {repeats: 40+}, take: [board], to: owner}
