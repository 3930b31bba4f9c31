# pre-commit knows no .bcr file type, so these hooks match by name.
- id: calakit-validate
  name: validate mancala records
  description: Replay each game against its rules, and check all that it states, also when rules change.
  entry: calakit-hook records
  language: python
  files: (?i)\.(bcr|ogn|pgn|suite|trl|txt|json|ya?ml)$
  always_run: true  # a deleted ruleset matches no pattern
  require_serial: true
- id: calakit-validate-rulesets
  name: validate mancala rulesets
  description: Check the rulesets in a rulesets/ folder, and run their examples.
  entry: calakit-hook rulesets
  language: python
  files: (?i)(^|/)rulesets/.*\.ya?ml$
  require_serial: true
- id: calakit-fmt
  name: format mancala records
  description: Rewrite .bcr files in the canonical form.
  entry: calakit-hook fmt
  language: python
  files: (?i)\.bcr$
  require_serial: true
