# A sly demon that speaks.
demands:
  - >-
    "No hurry about {need}," says {demon}. "I'm happy to let it mount up. You did read the part
    about mounting up?"
  - >-
    "I heard something that would interest you," says {demon}, "but I'm so faint it's gone clean out
    of my head. Perhaps {need} would bring it back."
fed:
  - >-
    "Very nice," says {demon}. "We'll call that the interest, shall we, and not spoil things by
    discussing the rest."
  - >-
    {demon} feeds neatly, paying close attention to you throughout. "So you will do that, if you're
    pressed. It's useful to know."
thanked:
  - >-
    "How kind," says {demon}. "Would you go so far as to say that you owe me one? It's only an
    expression."
volunteers:
  - >-
    "Allow me," says {demon}. "No, no charge. I like to have a few things about that I haven't
    charged for."
offers:
  - >-
    "As it happens I have just the thing," says {demon}, who has had it ready for some time. "A
    sliver off the conscience. You won't find the place afterwards."
meddles:
  - >-
    "I'm not doing anything," says {demon}. "I'm leaving a few things near each other. If that leads
    to {desire}, I'll be as shocked as you."
whines:
  - >-
    "I always stick up for you," says {demon}. "When the others say that you're mean and won't last,
    I say you're not that mean."
balks:
  - >-
    "Gladly," says {demon}. "Remind me which part of our agreement that comes under, and I'll get
    straight on."
  - after: thwarted
    text: >-
      "Oh, I mustn't," says {demon}. "You were so clear {when} about my not interfering. I took it
      to heart."
refuses:
  - >-
    "Would you believe I can't?" says {demon}. "No? Well, it's the answer that leaves us both some
    dignity, so I'd have another try."
punished:
  - >-
    {demon} howls, begs, and stops the instant you do. "So that's as hard as you can go," says a
    thoughtful voice.
betrays:
  - >-
    "You'll laugh," says {demon}, turning on you, "when you work out how long ago I set this up."
