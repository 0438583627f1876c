about: Regin ends this game at true rebellion.
seed: 3
moves:
  - Stare her down, then write
  - Have Regin set insects on Teddy
  - Admit that you did not
  - Manage without
  - Have Regin Hold Coyle
  - Ask about the jar
  - Ask why it cannot see her
  - Rinse the saucer and go to bed
  - Keep it to yourself, and let the razor slip
  - Not now
  - Read what shows through the slats, with Regin's Perception
  - Take the 6, and watch the hotel
  - Bring him a tea from the garage
  - Drag your head round and go to the Dean
  - Leave it until you know she is safe
  - Not now
  - Be a student with an essay to hand in
  - Keep your dinner down
  - Read the notebook
  - Put your eye to the ring and let it read you
  - You do not haggle with your own demon
  - Hold still and attend, with Regin's Perception
  - Hold still and attend
  - Force it
  - Hit them before they turn round
  - Jump for the pool
  - '"You''re my eye."'
  - Ask what Constance meant to happen to you
  - Ask what she wants
  - Not now
  - Tell her to get well away from all this
  - Bargain, by the contract
  - Say you will see her there. You may need her
  - Catch the 8:30
ending: Same Time Tomorrow
state: regin.stage == 'true_rebellion'
