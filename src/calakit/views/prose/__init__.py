"""Rulesets in plain English."""
