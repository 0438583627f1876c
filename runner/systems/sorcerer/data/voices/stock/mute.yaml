# Any object or parasite: behaviour only, and no particular shape.
demands:
  - >-
    {demon} has been putting on weight for an hour, and you have begun to walk with a list. You know
    this one. It means {need}.
  - >-
    {demon} starts a small, dry throb, like a spoon on a high chair. It stops when you think about
    {need}, and resumes when you think about anything else.
  - >-
    Day {days} without {need}. {demon} has begun drawing the warmth out of you instead, starting
    with the toes.
  - after: fobbed_off
    text: >-
      You put {demon} off {when}. The same twinge comes now, in the same place, with interest. The
      subject is still {need}.
fed:
  - >-
    {demon} goes warm and slack. A muscle in your neck, which you had taken for part of your
    personality, lets go.
  - >-
    A long, slow tick comes from {demon}, then another, like an engine cooling. For a while you
    hardly feel the weight.
  - after: starved
    text: >-
      {demon} takes it all too fast and goes on clutching at you afterwards, in case that was the
      last.
fobbed_off:
  - >-
    {demon} stops asking, and goes so cold that you can feel your own outline along one side.
  - >-
    {demon} subsides. About once a minute there is a single tap, so that you know the meter is
    running.
thanked:
  - >-
    {demon} warms by two degrees, and takes one of them back when you notice.
  - >-
    Nothing from {demon} at first. Then a low hum, which you get mostly through your fillings, and
    which goes on rather longer than is dignified.
punished:
  - >-
    {demon} rings with the pain, on one thin note that makes your eyes water. When you next move,
    {demon} flinches.
  - after: punished
    text: >-
      {demon} remembers how it went {when}, and has clenched before you begin. That makes no
      difference, as you both find out.
released:
  - >-
    You let go. {demon} stays exactly as before for a moment, like a dog at an open gate, and then
    you cannot feel {demon} at all.
likes:
  - >-
    {demon} gives you a quick double pulse, the nearest thing available to a dig in the ribs.
  - >-
    For minutes afterwards {demon} is happily beating out a rhythm, and at last you place the words:
    "{words}"
dislikes:
  - >-
    {demon} draws away from you as far as circumstances allow. Your mouth tastes of old coins.
  - >-
    A slow prickle spreads from {demon}, like nettles through a sock, and lasts until you have
    thought about what you did.
talk:
  - >-
    You ask how things stand: once for well, twice for badly. {demon} gives you one and a half.
  - stage: content
    text: >-
      You ask, and {demon} falls into step with your pulse and stays there, with one hopeful skip
      when you mention {desire}.
  - stage: brat
    text: >-
      You ask. {demon} lets you wait, then gives the smallest twitch that could legally be called an
      answer.
  - stage: rebellious
    text: >-
      You ask, and {demon} stings you once for each grievance. There is a pause after the sixth, but
      only for emphasis.
  - stage: vengeful
    text: >-
      You ask, and {demon} answers at once with a lovely, even warmth, like a bath that someone else
      has run for you.
  - stage: true_rebellion
    text: >-
      You ask. {demon} is busy with something, a faint steady picking at the edge of the Binding,
      and does not break off.
silent:
  - >-
    You try {demon} again, and get the sensation of a telephone ringing in a house where somebody is
    in.
volunteers:
  - >-
    Before you can ask, {demon} is awake and leaning into the job, a little ahead of you.
  - >-
    {demon} corrects you by a quarter of an inch, as one straightens a friend's tie, and stays to
    help.
  - >-
    A clean heat runs out of {demon} and down to your fingertips. You had not asked. Apparently this
    one is on the house.
lashes_out:
  - >-
    The blow reaches {demon} before the pain reaches you. {demon} hits back at once, and you are
    dragged along as a witness.
  - >-
    You are hurt, and {demon} goes off like a rat trap. Nobody consults you about the direction.
offers:
  - >-
    {demon} lets you feel, for one second, how much more there is. Then a light touch on the part of
    you that minds about people: that would be the price.
  - >-
    You are losing, and {demon} eases open like a purse. All that strength is yours for a nod.
    Something you were brought up with would have to go, to make room.
offer_taken:
  - >-
    {demon} floods you. It feels wonderful. You look about for the part of you that would have been
    ashamed, and find a clean patch, as when a picture is taken down.
offer_declined:
  - >-
    {demon} closes again, slowly, so that you get a good look at what you are turning down.
meddles:
  - >-
    {demon} has caught wind of {desire}, and swings towards the chance like a compass needle. Your
    feet have already taken a step.
  - >-
    {demon} quickens, and you had nothing to do with it. There is an opening here for {desire}, and
    {demon} is starting without you.
  - after: thwarted
    text: >-
      {demon} is after {desire} again, and very quietly this time, having learned something from
      being stopped {when}.
indulged:
  - >-
    You let {demon} get on with it. The pleasure comes back up the Binding, and some of it is hard
    to tell from your own.
  - >-
    {demon} has a free run at {desire}, and afterwards lies ticking with contentment. You find you
    have been smiling, and stop.
thwarted:
  - >-
    You haul {demon} back. The pull goes on for some time, thin and steady, like a child being
    walked past a sweetshop.
  - >-
    {demon} stops dead, and all the force that was going somewhere else arrives in your elbow.
schemes:
  - text: >-
      There is grit under your nails that you cannot account for. {demon} is sleeping the sleep of
      the well exercised.
    secret: >-
      {demon} walked you round the town while you slept, looking for {desire}.
  - text: >-
      There is ink on the side of your hand, and it is the wrong hand. {demon} keeps very still
      while you look.
    secret: >-
      {demon} borrowed your hand while you dozed, and practised your signature.
  - text: >-
      You notice that {demon} has been pulsing in short bursts, with gaps about long enough for a
      reply. The pulsing stops.
    secret: >-
      {demon} was signalling to something from home, and gave it your description.
feuds:
  - >-
    Whenever you give {rival} a thought, {demon} jabs you. You test this, and get jabbed. It will go
    on until you say which of them comes first.
  - >-
    {demon} has set up a whine pitched exactly to hurt {rival}, and you are in between. Both are
    waiting to see who gets told off.
whines:
  - >-
    {demon} has developed a creak. It comes on whenever you are about to enjoy something.
  - >-
    {demon} sags, rallies bravely, and sags again, a bit harder, in case you missed it.
haggles:
  - >-
    {demon} gives you five seconds of perfect behaviour, as a sample, then stops and nudges your
    thoughts towards {need}. A promise would do.
promised:
  - >-
    {demon} presses on you once, hard, like a clerk with a stamp. The spot stays tender, as a
    reminder.
promise_kept:
  - >-
    You are as good as your word. {demon}, who was braced for the other thing, takes a moment to
    unclench.
promise_broken:
  - >-
    {demon} has been keyed up for hours over what you promised. You feel the moment when that stops.
  - after: promised
    text: >-
      {demon} taps out the rhythm of what you said {when}, over and over, until you catch yourself
      supplying the words: "{words}"
balks:
  - >-
    You call on {demon}, and it is like treading on a stair that has been taken away.
  - >-
    {demon} has understood you perfectly, and sets like concrete. You will have to insist.
  - after: punished
    text: >-
      {demon} locks up, and sends you a small, exact copy of the pain you dealt out {when}.
gives_in:
  - >-
    {demon} gives way all at once, like a jam-jar lid, and with the same effect on your wrist.
  - >-
    {demon} obeys, half a beat late, grinding the whole way so that you feel what it costs.
refuses:
  - >-
    You bear down until you see spots. {demon} waits for you to finish, and goes on doing nothing.
  - >-
    {demon} stirs, just enough to prove that nothing is broken, and goes dead again.
misfires:
  - >-
    {demon} surges up, all goodwill, and does something else entirely. Then comes a little wriggle,
    for praise.
warns:
  - >-
    {demon} hurts you, briefly and with care, and then holds just short of doing it again.
  - stage: content
    text: >-
      {demon}, who has never given you any trouble, misses one beat on purpose and waits for you to
      notice.
  - stage: brat
    text: >-
      {demon} seizes solid for a count of five, then lets go. One more wrong, you gather, and every
      order will be like that.
  - stage: rebellious
    text: >-
      {demon} feels about, finds the place where you could be hurt worst, and rests there. There
      will be no more warnings after this one.
brat:
  - >-
    {demon} has started to chafe, and now takes a moment over each order, as if finishing a
    paragraph.
rebellious:
  - >-
    {demon} has found a way to hurt you slightly whatever position you are in. Every order from here
    on will be an arm-wrestle.
vengeful:
  - >-
    All the chafing stops. {demon} has become perfectly comfortable, and takes a new, quiet interest
    whenever you are near a drop.
true_rebellion:
  - >-
    {demon} has given up on hurting you and started on the Binding. You can feel the work going on,
    a thread at a time.
softens:
  - >-
    An ache that {demon} has been keeping up for your benefit is allowed to lapse. Neither of you
    refers to it.
letter:
  - >-
    {demon} does precisely what you said, and stops precisely where you stopped saying it. You
    detect a faint glow of workmanship.
  - >-
    {demon} carries out every syllable and nothing in between, leaving you to reflect on how you put
    it: "{words}"
betrays:
  - >-
    {demon} waits until you are trusting your whole weight to the arrangement, and then throws
    everything the other way.
  - after: punished
    text: >-
      {demon} has been saving the pain you gave {when}. You get it back now, all of it, when you can
      least spare the attention.
breaks_free:
  - >-
    The Binding parts with a small wet click. You call on {demon} from habit, and it is like calling
    on the weather.
stays_bound:
  - >-
    {demon} hauls on the Binding until your nose runs. The knot holds. For a long while afterwards
    you can feel {demon} trembling with the effort.
pleads:
  - >-
    {demon} is fading like a battery, and spends a little of what is left on one weak tug towards
    you. Any terms would do, so long as they included {need}.
threatens:
  - >-
    An old ache comes back, in the place that {demon} always used. {demon} is close by, answers to
    nobody, and has not forgotten the way in.
fond:
  - >-
    {demon} has no way to give an account of you, but warms at the sound of your name, even when it
    is somebody else's.
bitter:
  - >-
    {demon} has no words for what you were like, and has kept the record in other ways. Every entry
    still stings.
resents:
  - >-
    There is a rough place in {demon} now, worn by a great many small things that you would not
    remember.
  - after: starved
    text: >-
      {demon} went without {need} {when}, and has had a hollow note ever since.
  - after: punished
    text: >-
      What you did {when} left a flaw right through {demon}. It aches when you raise your voice.
  - after: lied_to
    text: >-
      {demon} believed you {when}, and now goes cold at that particular tone of voice, even when you
      mean it.
  - after: lied_to
    text: >-
      {demon} still beats out what you said {when}, a little slower each time: "{words}"
  - after: fobbed_off
    text: >-
      You told {demon} to wait {when}. Some part of {demon} is waiting still, and makes sure that
      you feel it.
  - after: overworked
    text: >-
      You ran {demon} hot {when}, order after order, with less thought than you would give a kettle.
      The scorched smell has never quite gone.
  - after: offended
    text: >-
      {demon} had to be there for what you did {when}, and has been trying ever since to touch you
      as little as possible.
  - after: bored
    text: >-
      {demon} came all this way for {desire}, and got carried about {when} like a spare key.
  - after: passed_over
    text: >-
      You chose another {when}. {demon} had already begun to warm, and had to stop.
  - after: forced
    text: >-
      {demon} said no {when}, in the only way available, and still has the dent where you insisted.
