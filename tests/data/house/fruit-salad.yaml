format: 1
name: fruit-salad
extends: banan-cala
score:
  sets:
    salad:
      of: {banana: 1, grape: 1, apple: 1, orange: 1}
      value: 2
