# A stoic demon that cannot speak.
demands:
  - >-
    {demon} gives one slow knock. The next comes exactly a minute later, no louder. The account
    stands at {need}.
  - >-
    {demon} has made no fuss, and you notice only by chance how faint {demon} has become, going all
    this while without {need}.
fed:
  - >-
    {demon} takes the agreed amount at an even pace, and is ready for work before you are.
  - >-
    A steadiness comes back into {demon}, like a table with the beer mat put back under the leg.
thanked:
  - >-
    There is no response from {demon}. Some minutes on you get one brief pressure, like a hand on a
    shoulder at a funeral.
volunteers:
  - >-
    {demon} takes up the strain beside you, unasked, and with no more ceremony than a wall.
offers:
  - >-
    {demon} lays out the strength you lack, and beside it the piece of your conscience that it would
    cost. Neither is pushed towards you.
meddles:
  - >-
    {demon} has begun to move towards {desire}, at about the pace of a glacier and with the same
    openness to discussion.
whines:
  - >-
    {demon} does everything as usual, a few ounces heavier. From {demon}, this amounts to a scene.
balks:
  - >-
    {demon} stops, like an old horse at a bad bridge, and waits for you to think again.
  - after: lied_to
    text: >-
      {demon} used to take your word at once. Since what you said {when}, each order is weighed
      first, and this one is coming up light.
refuses:
  - >-
    You break your will on {demon} like a spade on a buried step. There is not even any triumph.
punished:
  - >-
    {demon} bears it. You go on a little longer than you meant to, waiting for a sign, and {demon}
    bears that too.
betrays:
  - >-
    {demon}, who has carried you so far without a murmur, chooses this spot to put you down.
