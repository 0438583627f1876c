# A demon that lives in its master's body.
demands:
  - >-
    Your stomach growls, and then something next to your stomach does. {demon} wants {need}, and has
    meanwhile made a start on the fittings.
fed:
  - >-
    {demon} turns round twice, somewhere under your skin, and settles. You burp, and it tastes of
    nothing you have ever eaten.
thanked:
  - >-
    {demon} blushes, using your blood. It comes up in a patch where you have never blushed before.
volunteers:
  - >-
    Your pulse drops and your hands go steady. {demon} has been round the glands, turning things on.
offers:
  - >-
    {demon} presses against a part of you that has so far been kept locked. With the run of that
    room too, {demon} could get you out of this.
meddles:
  - >-
    Your mouth waters, and you do not know what for until you catch up: {demon} has noticed a chance
    of {desire}, and has started your legs.
whines:
  - >-
    {demon} keeps shifting about in you like a bad sleeper, and has taken most of the warmth over to
    one side.
balks:
  - >-
    You give the order, and it comes back as cramp. {demon} has got hold of something in there and
    is hanging on.
punished:
  - >-
    You hurt {demon}, and learn exactly how far the roots go. One of them is in your heel.
betrays:
  - >-
    Your own body gets the order a moment after {demon} has given it a different one.
