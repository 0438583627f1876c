"""What joins the engine to Sorcerer's rules."""
