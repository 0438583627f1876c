"""`tallow playtest`: bots on the real engine, and what they find."""
