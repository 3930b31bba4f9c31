# yaml-language-server: $schema=../../schemas/ruleset.schema.json
format: 1
name: bao-la-kiswahili
about:
  title: Bao la Kiswahili
  summary: "The full Bao of Zanzibar: seeds come on from a reserve, and each player has a house."
  aliases: [Bao, bao-zanzibar]
  fame: 5
  regions: [Eastern Africa]
  countries: [Tanzania, Kenya, Comoros, Malawi]
  peoples: [Swahili]
  sources:
    - navpil.github.io, two guides of March 2026, which cite kibao.org and gamecabinet.com
    - The programs AbstractPlay/gameslib, talvola/abstract_games and geziefer/baolakiswahili
    - Donkers' Zanzibar Bao Rules for the Computer (rule 1.2), KIBA's (1.2.1) and Mancala World
  decisions:
    - >-
      A takasa stops in a working house in both stages, as in talvola and geziefer. In mtaji the
      guides and gameslib sow on.
    - >-
      Beside a standing house of under six, a namua takasa may start from any pit, as in the guides
      and geziefer. gameslib and talvola play single seeds last.
    - >-
      A pit under takasia must be captured in the next turn, in any lap. talvola has no such duty,
      and geziefer wants it in the first lap.
    - >-
      There is no takasia if the opponent can capture, and a lone kichwa may not be sown outward.
      gameslib allows both.
    - >-
      A capture that empties the opponent's inner row has won, whatever follows. No source says
      where the seeds then lie: they are sown on as in gameslib, for at most 100 laps, with no
      safari.
    - >-
      A first lap from the house sows on from a pit under takasia, as in Mancala World, gameslib and
      talvola.
    - An endless move is illegal. The sources void the game, make the mover lose, or stop the move.
    - A move's < or > is the way in which its first lap is sown, and does not name a kichwa.
  rests-on: [real-games, published-value, independent-description]
  evidence: >-
    A Zanzibar championship game of 1994 replays, and two published examples hold. It was written
    from players' guides, and follows random games of AbstractPlay/gameslib.
board: {pits: 8, rows: 4, stores: reserve}
setup:
  pit: [0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 6, 0, 0, 0, 0]
  store: 22
marks:
  house: {about: "the nyumba, which works while it holds six or more", pits: [12], square: true}
  takasia: {about: a pit that is held for capture}
sow: {direction: chosen}
moves:
  namua: {about: a seed goes into an inner pit, when: {own-store: 1+, number: 1-8}, then: forbid}
  single: {about: only pits of two or more are played, when: {own-store: 0, here: 1}, then: forbid}
  right-kimbi:
    about: a capture at the right end is sown from that end
    when: {own-store: 1+, opposite: 1+, number: [9, 10], way: clockwise}
    then: forbid
  left-kimbi:
    about: a capture at the left end is sown from that end
    when: {own-store: 1+, opposite: 1+, number: [15, 16], way: counter-clockwise}
    then: forbid
  right-kichwa:
    about: nobody empties their own inner row
    when: {number: 9, way: clockwise, one-pit: {in: own-inner, here: 1+}}
    then: forbid
  left-kichwa:
    about: nobody empties their own inner row
    when: {number: 16, way: counter-clockwise, one-pit: {in: own-inner, here: 1+}}
    then: forbid
  held: {about: this pit is under takasia, when: {marked: {takasia: [here]}}, then: forbid}
  must-capture: {about: you must capture if you can, when: {after: {captured: 0}}, then: avoid}
  duty:
    about: you must capture the pit under takasia
    when: {marked: {takasia: [opponent-inner]}, after: {marked: {takasia: [opponent-inner]}}}
    then: avoid
  keep-house:
    about: a takasa spares a working house
    when: {own-store: 1+, opposite: 0, here: 6+, marked: {house: [here]}}
    then: avoid
  singles-last:
    about: once the house has fallen, a takasa starts from two or more
    when: {own-store: 1+, opposite: 0, here: 1, unmarked: {house: [own-inner]}}
    then: avoid
  inner-first:
    about: a takasa starts in the inner row
    when: {number: 1-8, after: {captured: 0}}
    then: avoid
lift:
  seed: {when: {own-store: 1+}, take: [own-store], count: 1, into: here, then: continue}
  strike:
    when: {fired: [seed], opposite: 1+}
    take: [opposite]
    unmark: [opposite]
    then: relay
    restart: own-inner
  tax:
    when: {fired: [seed], here: 7+, marked: {house: [here]}}
    take: [here]
    count: 2
    then: relay
  fall: {when: {marked: {house: [here]}}, unmark: {house: [here]}}
landing:
  won: {about: a move that has won is never endless, when: {opponent-inner: 0, lap: 100+}, then: stop}
  rest: {when: {here: 1}, then: stop}
  mtaji:
    about: a turn that opens with a capture can capture again, and any other is a takasa
    when: {unfired: [seed], lap: 1, sown: 2-15, opposite: 1+}
    then: continue
  from-house:
    about: a takasa's first lap from the house sows on, even from a pit under takasia
    when: {lap: 1, fired: [fall], unfired: [mtaji]}
    take: [here]
    unmark: [here]
    then: relay
  blocked: {when: {marked: {takasia: [here]}}, then: stop}
  home: {when: {captured: 0, unfired: [mtaji], here: 6+, marked: {house: [here]}}, then: stop}
  takasa: {when: {captured: 0, unfired: [mtaji]}, take: [here], unmark: [here], then: relay}
  right-end:
    when: {opposite: 1+, number: [9, 10]}
    take: [opposite]
    unmark: [opposite]
    then: relay
    restart: own-inner
    direction: counter-clockwise
  left-end:
    when: {opposite: 1+, number: [15, 16]}
    take: [opposite]
    unmark: [opposite]
    then: relay
    restart: own-inner
    direction: clockwise
  capture:
    when: {opposite: 1+}
    take: [opposite]
    unmark: [opposite]
    then: relay
    restart: own-inner
  safari:
    about: to go on from the house is to give it up
    when: {fired: [seed], here: 6+, marked: {house: [here]}, opponent-inner: 1+}
    optional: true
    take: [here]
    unmark: [here]
    then: relay
  stay: {when: {fired: [seed], here: 6+, marked: {house: [here]}}, then: stop}
  relay: {take: [here], unmark: [here], then: relay}
end:
  bare: {when: {opponent-inner: 0}, then: win}
  takasia:
    about: your opponent cannot capture, and you threaten just one pit
    when:
      player: last-mover
      stores: 0
      captured: 0
      no-pit: {in: opponent-inner, here: 1+, opposite: 1+, reached: {here: 2-15}}
      one-pit: {in: own-inner, here: 1+, opposite: 1+, reached: {here: 2-15}}
    mark: {takasia: [opponent-inner]}
    where: {here: 1+, opposite: 1+, reached: {opposite: 2-15}}
    then: continue
  spare-house:
    when: {player: last-mover, marked: {takasia: [opponent-inner]}}
    unmark: {takasia: [opponent-inner]}
    where: {here: 6+, marked: {house: [here]}}
    then: continue
  spare-last:
    when:
      player: last-mover
      marked: {takasia: [opponent-inner]}
      one-pit: {in: opponent-inner, here: 1+}
    unmark: {takasia: [opponent-inner]}
    then: continue
  spare-playable:
    when:
      player: last-mover
      marked: {takasia: [opponent-inner]}
      one-pit: {in: opponent-inner, here: 2+}
    unmark: {takasia: [opponent-inner]}
    where: {here: 2+}
    then: continue
  blocked: {when: {stuck: true}, then: lose}
examples:
  - about: The way to de Voogt's endless move (Mancala World, problem 3).
    moves: >-
      11< 11< 13< 11< 12> 14< 9<~y 9< 13< 13> 9< 10< 16> 13< 11< 13> 15> 13> 13> 13> 10< 13>
    final: 2,1,0,5,0,3,0,1,0,4,5,0,1,3,6,1/0,0,0,0,0,0,0,0,0,0,0,0,9,0,0,1 11/11 0/0 S
  - about: De Voogt's endless move.
    position: 2,1,0,5,0,3,0,1,0,4,5,0,1,3,6,1/0,0,0,0,0,0,0,0,0,0,0,0,9,0,0,1 11/11 0/0 S
    moves: 14<
    illegal: true
  - about: Takasia, from kibao.org. North may not start from the pit that is held.
    position: 0,0,2,2,0,2,6,4,0,2,0,0,0,0,2,0/2,2,8,4,1,2,1,0,10,0,0,10,2,1,0,1 0/0 0/0 S
    moves: 10< 13>
    illegal: true
  - about: A first lap from the house does not stop in the pit that is held.
    position: 0,0,0,0,0,0,0,0,0,0,0,2*house,0,2*takasia,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S
    moves: 12<
    final: 1,0,0,0,0,0,0,0,0,0,0,0,1,0,1,1/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 N
  - about: Any other takasa stops there.
    position: 0,0,0,0,0,0,0,0,0,0,0,2,0,2*takasia,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S
    moves: 12<
    final: 0,0,0,0,0,0,0,0,0,0,0,0,1,3*takasia,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 N
  - about: No other capture will do while a pit is held.
    position: 0,0,0,0,0,0,0,2,0,1,0,1,0,2,0,0/0,0,0,0,0,0,0,0,2,0,0,0,2*takasia,0,1,0 0/0 0/0 S
    moves: 8>
    illegal: true
  - about: The only inner pit that can be played is not held.
    position: 0,0,0,0,0,0,0,0,1,0,0,2,0,0,2,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1 0/0 0/0 S
    moves: 12<
    final: 0,0,0,0,0,0,0,0,1,0,0,0,1,1,2,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,1 0/0 0/0 N
  - about: Nor is the only inner pit that has seeds.
    position: 0,0,0,0,0,0,0,0,1,0,0,2,0,0,2,0/2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S
    moves: 12<
    final: 0,0,0,0,0,0,0,0,1,0,0,0,1,1,2,0/2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 N
  - about: A lone kichwa at the right is not sown outward.
    position: 0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S
    moves: 9>
    illegal: true
  - about: Nor is one at the left.
    position: 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,2/0,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0 0/0 0/0 S
    moves: 16<
    illegal: true
  - about: Without a house, a takasa of namua does not start from a single seed.
    position: 0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 5/5 0/0 S
    moves: 11<
    illegal: true
  - about: In mtaji, a single seed is not played.
    position: 0,0,0,0,0,0,0,0,0,2,1,0,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 S
    moves: 11<
    illegal: true
  - about: Failing a capture, the inner row comes first.
    position: 2,0,0,0,0,0,0,0,0,0,0,2,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 S
    moves: 1>
    illegal: true
  - about: A takasa stops in a working house.
    position: 0,0,0,0,0,0,0,0,0,2,0,6*house,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 S
    moves: 10<
    final: 0,0,0,0,0,0,0,0,0,0,1,7*house,0,0,0,0/0,0,0,0,0,0,0,0,2,0,0,0,0,0,0,0 0/0 0/0 N
  - about: Emptying the inner row wins before any safari.
    position: 0,0,0,0,0,0,0,0,0,0,0,6*house,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0,0,4,0,0,0 5/5 0/0 S
    moves: 12<
    result: 1-0
  - about: It also wins where the sowing would never come to rest.
    position: 1,2,1,2,0,1,0,1,0,3,0,1,0,3,3,1/0,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0 1/1 0/0 S
    moves: 15>
    result: 1-0
  - about: A capture in namua, as gameslib plays it.
    position: 0,0,0,0,0,0,1,1,0,1,0,8*house,1,1,0,0/0,0,0,0,0,0,0,0,0,0,3,7*house,0,0,0,0 20/21 0/0 N
    moves: 11<x1
    final: 0,0,0,0,0,0,1,1,0,1,0,8*house,1,0,0,0/0,0,0,0,0,0,0,0,1,0,4,7*house,0,0,0,0 20/20 0/0 S
  - about: Taxing the house, as gameslib plays it.
    position: 0,0,0,0,0,1,1,1,1,1,1,15*house,0,0,0,1/0,0,0,1,1,2,0,3,0,0,0,14*house,0,0,0,0 10/11 0/0 N
    moves: 12>
    final: 0,0,0,0,0,1,1,1,1,1,1,15*house,0,0,0,1/0,0,0,1,1,2,0,3,0,1,1,13*house,0,0,0,0 10/10 0/0 S
  - about: A safari, as gameslib plays it.
    position: 1,0,0,0,0,0,1,1,1,2,0,3,0,4,1,1/0,0,0,0,0,0,0,0,1,7,0,10*house,0,0,0,0 15/16 0/0 N
    moves: 9<~yx1
    final: 1,0,0,0,0,0,1,1,1,2,0,3,0,4,1,0/1,1,1,1,1,1,1,0,0,8,1,0,1,1,1,1 15/15 0/0 S
