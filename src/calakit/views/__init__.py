"""Boards, prose and reports for people to read. A view decides nothing about a game."""
