format: 1
name: handicap
extends: banan-cala
setup:
  north:
    pile: {apple: 3}
