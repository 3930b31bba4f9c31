"""The compiler turns a subset of Python into a flat program, which Python or WebAssembly runs."""
