# A needy demon that speaks.
demands:
  - >-
    "Is it something I did?" says {demon}. "Only you used to give me {need}, and I've been going
    back over everything."
  - >-
    "I don't even care about {need}," says {demon}, wobbling. "I care that you didn't think of it.
    And I do care about it. Please."
fed:
  - >-
    "You remembered," says {demon}, who reminded you. "Don't go yet. Can we just stay like this for
    a bit?"
  - >-
    "Was it nice for you as well?" says {demon}. "You looked at the time once. It's all right. I
    just saw you look."
thanked:
  - >-
    "Do you mean it?" says {demon}. "Which bit? More than last time? What was wrong with last time?"
volunteers:
  - >-
    "Let me, let me," says {demon}. "You'd never manage without me. Would you? Say you wouldn't."
offers:
  - >-
    "I can't watch this," says {demon}. "Let me in a bit further. You'll care less about other
    people, but you'll have me."
meddles:
  - >-
    "I'm making you a surprise," says {demon}. "It's to do with {desire}. You have to promise to
    like it."
whines:
  - >-
    "You've gone quiet," says {demon}. "You were quiet before, but that was a with-me quiet."
balks:
  - >-
    "You only talk to me when you want something," says {demon}. "Ask me how I am first. No, now it
    doesn't count."
  - after: passed_over
    text: >-
      "Oh, it's me you want now," says {demon}. "You had somebody better {when}. Are they busy?"
refuses:
  - >-
    "No," says {demon}, in tears. "And now you'll see what it's like without me, and you'll be
    sorry, and then we'll be close again."
punished:
  - >-
    "I know, I know, I made you," {demon} gasps. "You wouldn't bother if you didn't care. Did it
    hurt you at all? Are you all right?"
betrays:
  - >-
    "You'll need such a lot of looking after," says {demon} tenderly, and turns on you.
