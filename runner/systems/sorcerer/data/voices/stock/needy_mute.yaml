# A needy demon that cannot speak.
demands:
  - >-
    {demon} nudges you, and nudges you, and nudges you. The moment you attend there is a rush of
    warmth, and the thought of {need}.
  - >-
    {demon} has started shivering, and shivers harder whenever you are looking. Nothing will stop it
    but {need}, from you personally.
fed:
  - >-
    {demon} keeps breaking off to check that you are still there. Afterwards you are clung to so
    hard that you get pins and needles.
  - >-
    {demon} is full, and goes on pretending to feed for a while, so that you will not start doing
    something else.
thanked:
  - >-
    {demon} goes hot all over, and for the next ten minutes keeps repeating, in miniature, whatever
    might have earned that.
volunteers:
  - >-
    {demon} rushes to help before you have quite decided what with, and keeps pressing on you to see
    if you have noticed.
offers:
  - >-
    {demon} clutches at you, frantic, holding out more strength than is good for you. All you need
    give up is some of the room you keep for other people.
meddles:
  - >-
    {demon} starts tugging towards {desire}, and keeps stopping to make sure you are watching, like
    a child on a diving board.
whines:
  - >-
    Whenever your mind settles on anything else, {demon} has a little spasm, and recovers as soon as
    you ask what is wrong.
balks:
  - >-
    {demon} goes limp and tragic. You gather that there was a time when you would have asked nicely.
  - after: passed_over
    text: >-
      {demon} hangs back, and sends you a sore little reminder of who got picked {when}.
refuses:
  - >-
    {demon} will not do it, and at the same time holds on to you tightly, in case you are cross.
punished:
  - >-
    {demon} shrinks from the pain, and, having nowhere else to go for comfort, shrinks towards you.
betrays:
  - >-
    Just when you most need to move freely, {demon} takes hold of you with everything, and has your
    whole attention at last.
