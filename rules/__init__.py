"""The games' rules as a library: no story, no terminal, and dice passed in."""
