"""Fights: rounds, the choices of the hero and of everyone else, and their narration."""
