"""The GM playing the demons: their minds, their voices and dealings with them."""
