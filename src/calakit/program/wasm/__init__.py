"""A program to WebAssembly text."""
