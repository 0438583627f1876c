"""The front ends: the full terminal, plain text and JSON."""
