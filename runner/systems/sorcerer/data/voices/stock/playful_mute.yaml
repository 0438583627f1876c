# A playful demon that cannot speak.
demands:
  - >-
    {demon} raps out shave-and-a-haircut and leaves off the end. This will go on, you understand,
    until you supply {need}.
  - >-
    {demon} has discovered how to give you hiccups. They stop whenever you take a step towards
    getting {need}: warmer, warmer, colder, hic.
fed:
  - >-
    {demon} fizzes like a dropped bottle of pop, and some of it comes down your nose.
  - >-
    {demon} finishes, shudders, and drops dead. You have just begun to panic when you are tickled.
thanked:
  - >-
    {demon} does something that feels like a cartwheel, then holds still for applause.
volunteers:
  - >-
    {demon} joins in uninvited, with a drum roll that you feel along your ribs.
offers:
  - >-
    {demon} dangles the strength you need, whisks it away, and dangles it again. You can have it for
    a forfeit: one of the things that keep you up at night.
meddles:
  - >-
    A giggle that is none of yours starts under your breastbone. {demon} has seen a chance of
    {desire} and is already tiptoeing towards it.
whines:
  - >-
    For want of anything better to do, {demon} is sending each of your limbs to sleep in turn, to
    see which is funniest.
balks:
  - >-
    {demon} starts to obey, stops, starts, and stops, like a friend with a car when you reach for
    the door.
  - after: bored
    text: >-
      {demon} was given nothing to play with {when}, and has decided that this order will do.
refuses:
  - >-
    {demon} builds up to a tremendous effort, holds it, and delivers a small rude vibration.
punished:
  - >-
    {demon} bounces up from the first of the pain, taking it for a new game. You feel the exact
    moment of understanding.
betrays:
  - >-
    {demon} counts you in, a one, a two, just as if you were going together, and on three whips the
    chair away.
