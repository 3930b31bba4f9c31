"""The sizes in a program's memory."""

NUMBER_BYTES = 8
PAGE_BYTES = 1 << 16
