# Kept so that stored games open. A capture that emptied the inner row did not always win at once.
format: 1
name: bao-la-kujifunza
about:
  title: Bao la Kujifunza
  summary: These rules have since been corrected.
board: {pits: 8, rows: 4}
setup: {pit: 2}
sow: {direction: chosen}
moves:
  single: {when: {here: 1}, then: forbid}
  must-capture: {when: {after: {captured: 0}}, then: avoid}
  inner-first: {when: {number: 1-8, after: {captured: 0}}, then: avoid}
landing:
  rest: {when: {here: 1}, then: stop}
  relay: {when: {opposite: 0}, take: [here], then: relay}
  quiet: {when: {captured: 0, lap: 2+}, take: [here], then: relay}
  heavy: {when: {captured: 0, sown: 16+}, take: [here], then: relay}
  right-end:
    when: {number: [9, 10]}
    take: [opposite]
    then: relay
    restart: own-inner
    direction: counter-clockwise
  left-end:
    when: {number: [15, 16]}
    take: [opposite]
    then: relay
    restart: own-inner
    direction: clockwise
  capture: {take: [opposite], then: relay, restart: own-inner}
end:
  bare: {when: {opponent-inner: 0}, then: win}
  blocked: {when: {stuck: true}, then: lose}
