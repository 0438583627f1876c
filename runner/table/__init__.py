"""Where a player sits: typed lines in, things to show out, saved at every prompt."""
