"""Everything that turns the rules and a YAML adventure into a game."""
