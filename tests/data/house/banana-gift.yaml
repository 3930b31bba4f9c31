format: 1
name: banana-gift
extends: banan-cala
landing:
  capture:
    to: {banana: opponent}
