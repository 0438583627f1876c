about: Regin ends this game at content.
seed: 1
moves:
  - Stare her down, then write
  - Have Regin set insects on Teddy
  - Run
  - Sit up all night with your neighbour's Wagner
  - Ask what the fee is
  - Keep it to yourself, and do the hot towel the way he likes
  - Borrow the key and skim it like a set text
  - Take the 6, and watch the hotel
  - Let his tyres down
  - Ring her
  - Show him what the fee for the first lesson looks like
  - Manage without
  - Talk your way up
  - Look at her as Mr Ledyard taught you
  - Put your eye to the ring and let it read you
  - Hold still and attend, with Regin's Perception
  - Force it
  - Clear your throat
  - Tell them what the Black Wheel does with witnesses
  - Run for it
  - Carry on, defending with 2 dice
  - '"You''re my eye."'
  - Ask what Constance meant to happen to you
  - Ask why Regin cannot see her
  - Ask about your three ruined dates
  - Ask why you should not simply leave town
  - Bind her
  - Bind by Lore (2) instead
  - Ask what Wahoo wants
  - Bind by Stamina (2) instead
  - Think better of it
  - Let Regin get on with it (-1 die on your next roll)
  - Ask for her help, with no Binding
  - Offer her Ledyard, on proper terms
  - Say that you will do whatever gets you to Saturday
  - Say you will see her there. You may need her
  - Sit in on the choir, for Regin
  - Say it to him
  - Find the part of you that means it
ending: The Wheel Comes Round
state: regin.stage == 'content'
