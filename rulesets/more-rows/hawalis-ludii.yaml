# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 1
name: hawalis-ludii
about:
  title: Hawalis (Ludii)
  summary: One lap a turn. Ending in your inner row captures the pit opposite.
  regions: [Oman, Western Asia]
  sources:
    - "Ludii's summary of de Voogt 2003: 95-97"
  decisions:
    - >-
      These are the rules as Ludii describes them, without the relay that people play in hawalis.
      Its program also lets a single seed into a loaded pit, and captures only from an empty one.
    - The rule cycle is calakit's own, so that play cannot go round in circles for ever.
  evidence: 'None: Ludii plays it differently. The sources were not read.'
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
examples:
  - about: A capture, as Ludii plays it.
    position: 4,3,0,1,4,2,0,1,4,4,2,2,0,0/1,4,2,0,4,0,4,3,3,2,0,1,0,2 0/0 2/1 S
    moves: 9x3
    final: 4,3,0,1,4,2,0,1,0,5,3,3,1,0/1,4,2,0,4,0,4,3,0,2,0,1,0,2 0/0 5/1 N
