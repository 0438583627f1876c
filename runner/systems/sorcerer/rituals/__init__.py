"""The six rituals in play, whether an author sets one up or the player does."""
