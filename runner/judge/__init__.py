"""From a typed line and what the prompt offers, to a ruling."""
