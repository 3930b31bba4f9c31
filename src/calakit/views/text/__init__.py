"""Boards and games for a terminal."""
