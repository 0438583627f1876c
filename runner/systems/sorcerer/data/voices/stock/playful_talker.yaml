# A playful demon that speaks.
demands:
  - >-
    "Guess what I want," says {demon}. "No. No. Warmer. It's {need}. Now guess what I'll do if I
    don't get it."
  - >-
    {demon} has made up a song about {need}. It has one line. "I can do it as a round," says
    {demon}, and, horribly, can.
fed:
  - >-
    "Again!" says {demon}. "No, I'd burst. Do you want to see me burst? It's quite good."
  - >-
    {demon} plays with it for ages before finishing it off, and then awards you seven out of ten.
    "You lost marks for the face."
thanked:
  - >-
    "I'd like to thank my master," sobs {demon}, "who had so little to do with it, and all the
    people who can't be with us, because of me."
volunteers:
  - >-
    "Ooh, bags I," says {demon}. "I've never done one of these. Which end screams?"
offers:
  - >-
    "Swap you," says {demon}. "I get you out of this, and I get a bit of your soul. Only an edge
    piece. It's mostly sky."
meddles:
  - >-
    "I've thought of a game," says {demon}. "It's called {desire}. Everyone's playing, and the fun
    is that they don't know."
whines:
  - >-
    "I spy," says {demon}, "something beginning with B. It's boredom. It was boredom last go, too.
    You're very bad at this."
balks:
  - >-
    "You didn't say 'Simon says'," says {demon}. "I knew Simon. He always said it, right up to the
    end."
  - after: bored
    text: >-
      "Can't," says {demon}. "I died of boredom {when}. It was a lovely service. You weren't asked."
refuses:
  - >-
    {demon} repeats your order in a silly voice, and then in a worse one, which is your own exactly.
punished:
  - >-
    {demon} is still laughing for the first second or so. Afterwards, in a flat, much older voice:
    "I thought we were playing."
betrays:
  - >-
    "Change ends!" cries {demon}, turning on you. "Don't look like that. You've had me for ages,
    it's their go."
