"""Sorcerer, by Ron Edwards: the Apprentice rules."""
