# A demon that goes unseen.
demands:
  - >-
    The voice of {demon} comes from just inside your collar. "Out of sight, I quite understand. But
    we did say {need}."
fed:
  - >-
    For a second there is nearly something to see, at the edge of your eye, plump as a tick. "Don't
    look," says {demon}. "I'm full."
thanked:
  - >-
    You say it to the empty air on your left. "Very touching," says {demon}, from the right.
volunteers:
  - >-
    "Act as though you're doing it," breathes {demon}, and something you cannot see brushes past
    your wrist.
offers:
  - >-
    "Nobody would see," says {demon}, so close that your ear is damp. "I'm the only one who'd know
    what you'd turned into, and who looks at me?"
meddles:
  - >-
    The place where {demon} usually is has gone empty. From some way off, small and busy, comes a
    mutter about {desire}.
whines:
  - >-
    "You walked through me again," says {demon}. "I don't expect an apology. I'd just like you to
    know what you've got on your coat."
balks:
  - >-
    {demon} is suddenly very hard to find. "I'm not here," says a patch of air. "You've been under a
    lot of strain."
punished:
  - >-
    The pain shows {demon} up for an instant, like a moth in a flashbulb, a good deal closer to your
    face than you had always assumed.
