# A demon that wears someone else's body.
demands:
  - >-
    "When I go without {need}, the previous tenant wakes up," says {demon}. One borrowed hand has
    begun plucking at you. "You don't want to meet."
fed:
  - >-
    {demon} settles back down into the body, working into the extremities like someone putting on
    wet gloves. "There. All quiet downstairs."
thanked:
  - >-
    {demon} beams at you with the borrowed face. One eye does not join in, and has been trying to
    catch yours for some time.
volunteers:
  - >-
    "There's a knack for this in here somewhere," says {demon}, rummaging. "Under the childhood.
    Yes, got it."
offers:
  - >-
    "I could make you a bit more like me," says {demon}, through someone else's teeth. "You'd win.
    And you'd stop wondering whose these were."
meddles:
  - >-
    "This body never went in for {desire}," says {demon}, setting off in it. "All those years, and
    hardly a mile on the clock."
whines:
  - >-
    "You might have found me one with better knees," says {demon}. "And it keeps missing somebody.
    It's like living over a dripping tap."
balks:
  - >-
    {demon} lets the body go slack, and speaks without moving the mouth. "Nobody in. Try next door."
punished:
  - >-
    Two voices scream, out of the one throat. {demon} recovers first. "I passed on about half of
    that. I thought you'd like to know."
