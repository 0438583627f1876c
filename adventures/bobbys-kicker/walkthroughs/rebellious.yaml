about: Regin ends this game at rebellious.
seed: 2
moves:
  - Answer question six
  - Ask, as one student to another
  - Admit that you did not
  - Be one student among nine thousand
  - Ask why it cannot see her
  - Rinse the saucer and go to bed
  - Keep it to yourself, and do the hot towel the way he likes
  - Not now
  - Read what shows through the slats, with Regin's Perception
  - Take the 6, and watch the hotel
  - Bring him a tea from the garage
  - Drag your head round and go to the Dean
  - Leave it until you know she is safe
  - Get the key while he is busy
  - Look at her as Mr Ledyard taught you
  - Not now
  - Read the rune
  - Wipe the mirror
  - Creep out and look
  - You do not haggle with your own demon
  - Work the lock, dormitory fashion
  - Clear your throat
  - Tell them what the Black Wheel does with witnesses
  - Jump for the pool
  - '"You''re my eye."'
  - Ask what she wants
  - Not now
  - Ask for her help, with no Binding
  - Say something true
  - Remind it who is master
  - You do not haggle with your own demon
  - Say the four sentences, so that she stays away
  - Walk round the block, rehearsing
  - Call Wahoo, and hand her over
ending: Security
state: regin.stage == 'rebellious'
