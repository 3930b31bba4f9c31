# Kept so that stored games open. It had no relay, and the wrong capture.
format: 1
name: hawalis
about:
  title: Hawalis
  summary: These rules have since been corrected.
board: {pits: 7, rows: 4}
setup: {pit: 2}
moves:
  single: {about: single seeds are played last, when: {here: 1}, then: avoid}
  crowded: {about: a single seed needs an empty pit, when: {here: 1, next: 1+}, then: forbid}
landing:
  capture: {when: {opposite: 1+}, take: [opposite]}
end:
  bare: {when: {own-pits: 0}, take: [board], to: owner}
  cycle: {when: {repeats: 40+}, take: [board], to: owner}
  standstill: {when: {stuck: both}, take: [board], to: owner}
  pass: {when: {stuck: true}, then: pass}
