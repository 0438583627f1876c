# A sly demon that cannot speak.
demands:
  - >-
    You have thought of {need} four times in ten minutes, each time by a different and perfectly
    natural route. {demon} lies very innocent.
  - >-
    {demon} has developed a small fault, of a kind that would be awkward in an emergency. You have a
    feeling that {need} would clear it up.
fed:
  - >-
    {demon} takes what was agreed and, while you are tidying up, a bit more.
  - >-
    {demon} is sated, but keeps up a faint, brave tremor, towards next time.
thanked:
  - >-
    {demon} gives back exactly as much warmth as you put in, less a small commission.
volunteers:
  - >-
    Things have begun to go oddly smoothly. {demon} lets you take the credit for a second, then
    gives one tiny click, like a bead on an abacus.
offers:
  - >-
    {demon} waits until you have run out of ideas, then leaves a door ajar at the back of your mind.
    The strength is just inside. You would have to leave something decent as a deposit.
meddles:
  - >-
    You have drifted three steps from where you meant to be, and are now ideally placed for
    {desire}. {demon} is already at work, very softly.
whines:
  - >-
    {demon} aches only when you are about to decide something, and eases off when you lean the way
    {demon} would like.
balks:
  - >-
    {demon} makes all the signs of trying very hard. You have felt {demon} try, and it is quieter
    than this.
  - after: thwarted
    text: >-
      {demon} starts to obey and pulls up short, in a neat imitation of being stopped {when}.
refuses:
  - >-
    Wherever you press, {demon} has just left. It is like trying to get a bit of shell out of an
    egg.
punished:
  - >-
    {demon} goes limp a little before the pain could have arrived. Underneath the limpness,
    something is taking your measurements.
betrays:
  - >-
    {demon} helps, and helps, and draws you out to the very end of the plank, and there changes
    sides.
