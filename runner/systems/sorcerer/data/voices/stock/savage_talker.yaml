# A savage demon that speaks.
demands:
  - >-
    "Hungry," says {demon}. "You said {need}. Get it, or I pick something, and I pick from what's
    near."
  - >-
    {demon} has been making a noise like a saw in wet wood. It turns out to have words in. The words
    are "{need}" and "now".
fed:
  - >-
    {demon} goes at it so hard that you step back. "Good," comes the verdict, eventually. "Small.
    Good."
  - >-
    "Now I don't want to kill anything," says {demon}, puzzled. "Is this what you have? All day?"
thanked:
  - >-
    "Why are you making the soft noise?" says {demon}. "Are you hurt?" Then, gruffly: "Make it
    again."
volunteers:
  - >-
    "Too slow," says {demon}, and is into the job ahead of you like a dog into a river.
offers:
  - >-
    "You keep stopping," says {demon}. "There's a thing in you that stops. I can bite it off. Then
    we win."
meddles:
  - >-
    "There," says {demon}. "Smell it? That's {desire}." The Binding snaps taut and starts to run out
    through your hands.
whines:
  - >-
    "Talk, talk, walk, talk," says {demon}. "When do we get to the part where something runs away?"
balks:
  - >-
    "Make me," says {demon}, with no malice at all, and a good deal of appetite.
  - after: starved
    text: >-
      "No food {when}," says {demon}. "No food, no pull. Even a dog knows that, and I've had dogs."
refuses:
  - >-
    "You pushed. I pushed. I won," says {demon}. "Think about what that makes you."
punished:
  - >-
    {demon} roars and fights it all the way down. Then, panting: "Good. You have teeth. You also
    sleep."
betrays:
  - >-
    "You're limping," says {demon}, almost sadly. "Inside, you're limping. You know what happens to
    that one." And comes for you.
