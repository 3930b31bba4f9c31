# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 1
name: bawo
extends: bao-la-kiswahili
about:
  title: Bawo
  summary: >-
    Malawi's Bao: the house holds eight, and each player opens by laying out five seeds as they
    like.
  variant-of: bao-la-kiswahili
  regions: [Eastern Africa]
  countries: [Malawi]
  peoples: [Yao]
  sources:
    - https://mancala.fandom.com/wiki/Bawo
    - https://jmnmove.wordpress.com/
  decisions:
    - >-
      These rules are partial. Mancala World lists more differences from Bao, which could not be
      read, and there they follow bao-la-kiswahili.
    - The house starts with 8 and the reserve with 20. Some play 10 and 18.
    - North's opening turn is taken to be like South's.
    - >-
      An endless move is illegal. In Malawi a player may say that a takasa seems endless, and stop
      after that lap.
  rests-on: [one-description]
  evidence: >-
    The opening part of Mancala World's page. A player's account confirms the house of eight.
setup:
  pit: [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 8, 0, 0, 0, 0]
  store: 20
marks:
  house: {about: "the kuu, which works while it holds eight or more"}
actions:
  nemo:
    about: your first turn begins with one seed from the reserve
    when: {turn: 1, own-store: 20}
    take: [own-store]
    count: 1
    into: picked
    then: move-again
moves:
  opening:
    about: first bring in a seed, and then lay out all but the house, written counter-clockwise
    before: namua
    when:
      turn: 1
      from: pits
      any: [{own-store: 20}, {marked: {house: [here]}}, {way: clockwise}]
    then: forbid
  namua: {about: a seed goes into an inner pit, when: {turn: 2+}}
  right-kimbi: {about: a capture at the right end is sown from that end, when: {turn: 2+}}
  left-kimbi: {about: a capture at the left end is sown from that end, when: {turn: 2+}}
  right-kichwa: null
  left-kichwa: null
  keep-house: {about: a takasa spares a working house, when: {here: 8+}}
  inner-first: {about: a takasa starts in the inner row, when: {turn: 2+}}
lift:
  arrange: {before: seed, when: {turn: 1, unmarked: {house: [here]}}, then: arrange}
  outward:
    about: a lone kichwa is sown towards the outer row
    before: seed
    when:
      one-pit: {in: own-inner, here: 1+}
      any: [{number: 9, way: clockwise}, {number: 16, way: counter-clockwise}]
    then: continue
  tax: {when: {here: 9+}}
landing:
  home: {when: {here: 8+}}
  safari: {about: to go on from the house is to give it up, when: {here: 8+}}
  stay: {when: {here: 8+}}
end:
  given-up: {before: bare, when: {player: last-mover, fired: [outward]}, then: lose}
  spare-house: {where: {here: 8+}}
examples:
  - about: South brings in a seed, and lays out the five that are not in the house.
    moves: "@nemo~10 =0-0-0-0-0-0-0-0-1-0-0-8-2-2-0-0"
    final: 0,0,0,0,0,0,0,0,1,0,0,8*house,2,2,0,0/0,0,0,0,0,0,0,0,0,2,2,8*house,0,0,0,0 19/20 0/0 N
  - about: The house keeps its eight.
    moves: "@nemo~10 =0-0-0-0-0-0-0-0-2-0-0-7-2-2-0-0"
    illegal: true
  - about: A house of seven does not work, so a takasa sows on from it.
    position: 0,0,0,0,0,0,0,0,0,2,0,6*house,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 S turns=50
    moves: 10<
    final: 1,1,1,0,0,0,0,0,0,0,1,0,1,1,1,1/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 N
  - about: A lone kichwa may be sown towards the outer row, and that loses.
    position: 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,10/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S turns=50
    moves: 16<
    result: 0-1
  - about: As in Bao, a takasa stops in the pit that is held.
    position: 0,0,0,0,0,0,0,0,0,0,0,2,0,2*takasia,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S turns=50
    moves: 12<
    final: 0,0,0,0,0,0,0,0,0,0,0,0,1,3*takasia,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 N
  - about: As in Bao, no other capture will do while a pit is held.
    position: 0,0,0,0,0,0,0,2,0,1,0,1,0,2,0,0/0,0,0,0,0,0,0,0,2,0,0,0,2*takasia,0,1,0 0/0 0/0 S turns=50
    moves: 8>
    illegal: true
  - about: As in Bao, a takasa of namua without a house does not start from a single seed.
    position: 0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 5/5 0/0 S turns=30
    moves: 11<
    illegal: true
  - about: As in Bao, emptying the inner row wins where the sowing would never come to rest.
    position: 1,2,1,2,0,1,0,1,0,3,0,1,0,3,3,1/0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0 1/1 0/0 S turns=38
    moves: 15>
    result: 1-0
  - about: As in Bao, a player with only single seeds cannot move, and loses.
    position: 0,0,0,0,0,0,0,0,0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0 0/0 0/0 S turns=50
    moves: 10<
    result: 1-0
  - about: As in Bao, North may not start from the pit that is held.
    position: 0,0,2,2,0,2,6,4,0,2,0,0,0,0,2,0/2,2,8,4,1,2,1,0,10,0,0,10,2,1,0,1 0/0 0/0 S turns=50
    moves: 10< 13>
    illegal: true
  - about: As in Bao, the only inner pit that can be played is not held.
    position: 0,0,0,0,0,0,0,0,1,0,0,2,0,0,2,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1 0/0 0/0 S turns=50
    moves: 12<
    final: 0,0,0,0,0,0,0,0,1,0,0,0,1,1,2,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1 0/0 0/0 N
  - about: As in Bao, nor is the only inner pit that has seeds.
    position: 0,0,0,0,0,0,0,0,1,0,0,2,0,0,2,0/2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S turns=50
    moves: 12<
    final: 0,0,0,0,0,0,0,0,1,0,0,0,1,1,2,0/2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 N
