about: Regin ends this game at brat.
seed: 3
moves:
  - Stare her down, then write
  - Have Regin set insects on Teddy
  - Admit that you did not
  - Manage without
  - Have Regin Hold Coyle
  - Promise it Marnie's band tomorrow night, and sleep
  - Ask what the fee is
  - Keep it to yourself, and let the razor slip
  - Read what shows through the slats
  - Take the 6, and watch the hotel
  - Let his tyres down
  - Stay for all eleven
  - Ring her
  - Have Regin set insects on the night clerk
  - Look at her as Mr Ledyard taught you
  - Manage without
  - Read the rune
  - Hold still and attend
  - Force it
  - Clear your throat
  - Talk to Dunphy as if Coyle were not there
  - Attack Coyle
  - Carry on, defending with 2 dice
  - Master the pain, for 1 die
  - Attack Coyle
  - Drop your action and defend
  - 'Master the pain, for 2 dice: your full Stamina'
  - Jump for the pool
  - Refuse to work it out
  - Ask what she wants
  - Put a stop to it
  - Tell her to get well away from all this
  - Bargain, by the contract
  - Say you will see her there. You may need her
  - Catch the 8:30
ending: Same Time Tomorrow
state: regin.stage == 'brat'
