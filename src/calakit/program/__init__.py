"""A ruleset as a small integer program, which Python or WebAssembly runs."""
