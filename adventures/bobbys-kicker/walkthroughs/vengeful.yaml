about: Regin ends this game at vengeful.
seed: 1
moves:
  - Stare her down, then write
  - Have Regin set insects on Teddy
  - Run
  - Ask about the jar
  - Ask why it cannot see her
  - Put a stop to it
  - Rinse the saucer and go to bed
  - Keep it to yourself, and let the razor slip
  - Read what shows through the slats, with Regin's Perception
  - Take the 6, and watch the hotel
  - Bring him a tea from the garage
  - Drag your head round and go to the Dean
  - Tell him it is a wonderful opportunity
  - Not now
  - Have Regin set insects on the night clerk
  - Look at her as Mr Ledyard taught you
  - Read the rune
  - You do not haggle with your own demon
  - Creep out and look
  - Force it
  - Hit them before they turn round
  - Run for it
  - Attack Coyle
  - Manage without
  - 'Master the pain, for 2 dice: your full Stamina'
  - Give up
  - Thank her
  - Refuse to work it out
  - Ask about your three ruined dates
  - Ask what she wants
  - Bind her
  - Master the pain first (costs no action)
  - Master the pain, for 1 die
  - Bind by Lore (2) instead
  - Bind by Will (6) instead
  - Think better of it
  - Ask for her help, with no Binding
  - Offer her Ledyard, on proper terms
  - Remind it who is master
  - Say you will see her there. You may need her
  - Find somewhere to lie down
  - Say it to him
  - Thank him, as his student, and let it follow
ending: The Wheel Comes Round
state: regin.stage == 'vengeful'
