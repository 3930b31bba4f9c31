format: 1
name: lowest-wins
extends: banan-cala
score:
  winner: lowest
