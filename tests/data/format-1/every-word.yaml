# Ruleset format 1, as released. Never edit this file: records hold its digest.
format: 1
name: every-word
about: {title: Every word, summary: Not a game to play., inventor: nobody, year: 2026, sources: [none]}
board: {pits: 4, rows: 2, stores: left}
pieces:
  red: {symbol: R, value: 2}
  blue: {symbol: B, value: -1}
setup:
  pit: [{red: 2}, {red: 1, blue: 1}, 0, {blue: 3}]
  store: {red: 2}
  south: {pile: {blue: 1}}
  north: {store: {blue: 1}}
  swap: true
enter: {max: 2}
sow: {direction: chosen, stores: both, order: chosen, origin: first}
moves:
  lone: {about: A note., when: {here: 1, number: 1-2}, then: avoid}
  huge: {when: {here: 12+, from: own-pits}, then: forbid}
drop:
  toll: {when: {in: claimed, hand: 1+}, take: [here], to: owner, into: store}
landing:
  gift: {when: {piece: blue, here: even, after: {board: 4+}}, take: [here, next], to: {blue: opponent}, chain: backward}
  mine: {before: gift, when: {in: opponent-pits, here: 3, unclaimed: [opponent-pits, twin]}, then: claim}
  again: {when: {in: own-store, lap: 1, sown: [1, 2], captured: 0}, then: move-again}
  leap: {when: {opposite: 5+, beyond: 0}, take: [opposite]}
end:
  rich: {when: {own-pile: majority}, then: win}
  circle: {when: {repeats: 2+}, take: [board, stores], to: owner}
  blocked: {when: {stuck: true}, then: pass}
score:
  count: [pile, store]
  winner: lowest
  sets: {pair: {of: {red: 1, blue: 1}, value: 3}}
examples:
  - {about: The store holds no blue., moves: +B, illegal: true}
