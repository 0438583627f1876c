"""A Game: one command in, events out. It knows no game's rules and never prints."""
