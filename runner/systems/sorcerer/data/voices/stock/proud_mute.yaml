# A proud demon that cannot speak.
demands:
  - >-
    {demon} gives one rap, as on a hotel desk, and does not repeat it. You are expected to know that
    this means {need}.
  - >-
    {demon} is plainly starving, and holding rigid so as not to shake. You will have to bring up
    {need} as if it were your own idea.
fed:
  - >-
    {demon} lets you wait before starting, and leaves a very little at the end, for manners.
  - >-
    A shudder of relief gets out of {demon} and is cut off short. The stiffness afterwards suggests
    that you imagined it.
thanked:
  - >-
    {demon} receives your praise as a statue receives a wreath. You notice that you have been made
    to stand up straighter.
volunteers:
  - >-
    {demon} puts up with your technique for as long as possible, then takes over, with a flourish
    that the job does not need.
offers:
  - >-
    {demon} will not be seen to lose. Power is set before you like a dropped glove, and to pick it
    up you need only stoop lower than you ever have.
meddles:
  - >-
    Your chin lifts without your say-so. {demon} has seen an occasion for {desire}, and is
    proceeding to it, with you as the carriage.
whines:
  - >-
    {demon} has begun to shrink from contact with you, very slightly, like a duchess on a bus.
balks:
  - >-
    Your order reaches {demon} and is left to stand in the hall with its hat on.
  - after: forced
    text: >-
      {demon} has not got over being made to obey {when}, and meets this order already braced.
refuses:
  - >-
    {demon} lets you push with everything you have, and does you the discourtesy of not pushing
    back.
punished:
  - >-
    {demon} will not give you a tremor. Only when you have finished, and turned to something else,
    comes one small crack, like ice in a glass.
betrays:
  - >-
    {demon} gives you one formal tap, so that you will know who is responsible, and then turns on
    you.
