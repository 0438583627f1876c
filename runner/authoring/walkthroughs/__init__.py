"""`tallow test`: games written down, and played again."""
