# A savage demon that cannot speak.
demands:
  - >-
    {demon} bites. There is no other word for it, whatever the anatomy. You are to provide {need} or
    be bitten again.
  - >-
    {demon} has begun lunging at nothing, hard enough to spoil your step. The lunges will get less
    particular until you come up with {need}.
fed:
  - >-
    {demon} tears through it in a series of jerks that you feel in your spine, and drops straight
    into sleep.
  - >-
    You try to call a halt slightly early, and a growl from {demon} comes up through your bones. You
    let {demon} finish.
thanked:
  - >-
    {demon} butts you affectionately. You will have the bruise for about a week.
volunteers:
  - >-
    {demon} hurls everything at the job before you are ready, and you can either keep up or be
    towed.
offers:
  - >-
    {demon} is raging to be let all the way off the chain. You can feel what the chain is made of,
    and that you would not get that link back.
meddles:
  - >-
    {demon} scents {desire} and bolts, with a wrench that clacks your teeth together.
whines:
  - >-
    {demon} paces. There is no room for pacing, so it is done in your nerves, up one arm and down
    the other.
balks:
  - >-
    {demon} takes the other end of your order and pulls, and seems glad of the exercise.
  - after: starved
    text: >-
      {demon} rounds on the order with a snap. You let {demon} go hungry {when}, and you are the
      nearest meat.
refuses:
  - >-
    {demon} shakes your order until its neck breaks, and drops it in front of you.
punished:
  - >-
    {demon} thrashes so that you nearly go over. What follows is the stillness of something that has
    got under a shed and is watching your ankles.
betrays:
  - >-
    {demon} feels you falter and is on you at once, with all the force you used to be so pleased
    about.
