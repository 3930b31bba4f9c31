"""The classes and functions that `calakit` exports."""
