# A stoic demon that speaks.
demands:
  - >-
    "The terms were {need}," says {demon}. "I have kept my side. I will not raise it again today."
  - >-
    "I am working at about two-thirds," says {demon}. "You should know that before you rely on me.
    The remedy is {need}."
fed:
  - >-
    {demon} takes what is owed and stops. "Received," says {demon}, and, after some thought, "It was
    good."
  - >-
    "That makes us level," says {demon}. You had not realised how much strain was in that voice
    until now.
thanked:
  - >-
    "It was the work," says {demon}. Much later, when you have forgotten the subject: "But thank
    you."
volunteers:
  - >-
    "You will need me for this," says {demon}, and takes up the other end without further remark.
offers:
  - >-
    "You will lose," says {demon}. "I can prevent it. You will be a worse person, permanently. I do
    not advise either course."
meddles:
  - >-
    "There is a matter of {desire} here," says {demon}. "I am going to attend to it. I am telling
    you so that you will have been told."
whines:
  - >-
    "I have served under worse," says {demon}. There is a long pause, during which {demon} is
    evidently checking.
balks:
  - >-
    "I would prefer not to," says {demon}. "If you order it a second time, we will find out
    something about each other."
  - after: lied_to
    text: >-
      "You told me something {when} that was not so," says {demon}. "I now have to consider each
      thing you say."
refuses:
  - >-
    "No," says {demon}. You wait for the reasons, but {demon} considers the subject covered.
punished:
  - >-
    {demon} waits for it to be over, like someone at a level crossing. "Is that all of it? Then I
    have it correctly."
betrays:
  - >-
    "I gave notice," says {demon}, turning on you. "You were talking at the time."
