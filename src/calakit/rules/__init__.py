"""YAML to a checked `Ruleset`."""
