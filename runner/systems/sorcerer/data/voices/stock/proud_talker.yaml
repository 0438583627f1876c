# A proud demon that speaks.
demands:
  - >-
    "I do not ask," says {demon}. "I am informing you that {need} would now be accepted, and that
    the delay has been noticed."
  - >-
    "A city once kept a staff of sixty to see that I had {need}," says {demon}. "You will not have
    heard of it. They were late."
fed:
  - >-
    {demon} finishes every scrap, with an air of doing so to spare your feelings. "You may tell
    people I was satisfied."
  - >-
    "You did not see me hurry," says {demon}, who did. "You will not be recalling any noises."
thanked:
  - >-
    "Naturally," says {demon}. A minute later: "You may repeat the middle part. You mumbled."
volunteers:
  - >-
    "Stand aside," says {demon}. "My name is attached to yours, and I will not have it attached to
    what you were about to do."
offers:
  - >-
    "I have never been on a losing side," says {demon}, "and I shall not begin for the sake of your
    scruples. Hand one over."
meddles:
  - >-
    "They call this {desire}?" says {demon}, setting to work. "Amateurs. Someone had better show
    them how it was done at Nineveh."
whines:
  - >-
    "I make no complaint," says {demon}. "I merely observe that I have thirty-one titles, and that
    you have been addressing me as 'hey'."
balks:
  - >-
    "I believe you have mistaken me for staff," says {demon}. "Take a moment. It is an easy thing to
    apologise for."
  - after: forced
    text: >-
      "You compelled me {when}," says {demon}. "I have decided that it was a fluke, and I should
      like to check."
refuses:
  - >-
    "Your petition has been heard," says {demon}, "and we thank you for your interest."
punished:
  - >-
    {demon} takes it without a sound, at terrible expense. "Who saw that?" comes the question at
    last. "I shall want their names."
betrays:
  - >-
    "I should like you to know that this is no accident," says {demon}, turning on you. "I would
    hate to be thought clumsy."
