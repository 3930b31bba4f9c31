format: 1
name: cherry
extends: banan-cala
pieces:
  cherry: {symbol: C, value: 3}
setup:
  store: {cherry: 2}
