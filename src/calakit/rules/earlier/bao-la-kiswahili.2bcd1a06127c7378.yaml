# Kept so that stored games open. A capture that emptied the inner row did not always win at once.
format: 1
name: bao-la-kiswahili
about:
  title: Bao la Kiswahili
  summary: These rules have since been corrected.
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
  rest: {when: {here: 1}, then: stop}
  mtaji:
    about: a turn that opens with a capture can capture again, and any other is a takasa
    when: {unfired: [seed], lap: 1, sown: 2-15, opposite: 1+}
    then: continue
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
    when: {fired: [seed], here: 6+, marked: {house: [here]}}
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
