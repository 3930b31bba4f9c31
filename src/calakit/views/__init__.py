"""Boards, prose, reports and pages. A view decides nothing about a game."""
