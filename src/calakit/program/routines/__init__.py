"""The parts of a program that are the same for every ruleset.

These files are never called as modules. program/linking.py copies what a ruleset needs of them
into its program, and settles each `if FEATURE:` as it does. They are in the subset of Python that
program/wasm/source.py describes, and generated.pyi declares the names that the compiler adds.
"""
