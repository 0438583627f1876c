# A demon that is a thing.
demands:
  - >-
    {demon} has lost all lustre, and looks like something from the last hour of a jumble sale. No
    amount of polishing will do instead of {need}.
fed:
  - >-
    {demon} looks newly made. A scratch that you have known since the beginning has closed up,
    leaving a faint pink line.
thanked:
  - >-
    You feel a fool, talking to a piece of property. Then the light slides along {demon}, although
    neither you nor the light has moved.
volunteers:
  - >-
    {demon} is under your hand. You do not remember reaching, and you are fairly sure that you did
    not.
offers:
  - >-
    Your reflection shows in {demon}, small and bent, and winning. There is something wrong with the
    face. You could have that, if you liked.
meddles:
  - >-
    {demon} shifts an inch, the way things do on a ship, and then another. Downhill, it seems, is
    wherever there is a chance of {desire}.
whines:
  - >-
    {demon} has taken to catching on things, including things that you could swear you gave a wide
    berth.
balks:
  - >-
    {demon} does an impression of an inanimate object, and has the advantage of looking the part.
punished:
  - >-
    A sound comes out of {demon} that the material should not be able to make. Afterwards the
    surface is beaded with something like sweat.
