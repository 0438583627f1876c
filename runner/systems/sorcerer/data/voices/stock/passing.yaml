# A demon with a body of its own, which passes for a person or an animal.
demands:
  - >-
    {demon} has stopped bothering to blink. "It takes effort, looking like this. Get me {need}, or
    people are going to start counting my joints."
fed:
  - >-
    The colour comes back into {demon}, a bit too far, and is adjusted. "How's that? Do I look
    born?"
thanked:
  - >-
    {demon} attempts a pleased expression, copied from one of yours. You had not known that you did
    that with your lip.
volunteers:
  - >-
    {demon} is at your side, having crossed the space between without troubling to use all of it.
    "Budge up."
meddles:
  - >-
    {demon} wanders off, looking like something that might belong to anyone, in the precise
    direction of {desire}. "Just stretching the legs."
whines:
  - >-
    "This body leaks," says {demon}, "and it has to be taken everywhere. I don't know how you've
    stuck it so long."
balks:
  - >-
    {demon} sits down where you will have to go round, and becomes absorbed in one foot. "I'm on my
    break."
punished:
  - >-
    For a moment {demon} loses hold of the shape, and you see what has been folded up to fit. It
    goes back on slightly crooked.
betrays:
  - >-
    {demon} takes a few steps, turns round, and is facing you from the other side of things. "I've
    always wondered how you look from here."
