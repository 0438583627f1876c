"""The games that an adventure can name under system."""
