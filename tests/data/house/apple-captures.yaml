format: 1
name: apple-captures
extends: banan-cala
landing:
  capture:
    when: {piece: apple}
