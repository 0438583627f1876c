# Any demon that speaks. It may have no body to speak of.
demands:
  - >-
    "I hate to interrupt," says {demon}, who has been waiting for something worth interrupting. "We
    agreed on {need}. You were there. You did a voice."
  - >-
    {demon} has gone hoarse. "I have been thinking about {need} for so long that I have started
    thinking about you the same way."
  - >-
    "Day {days}," says {demon}. "I only mention it because you have had breakfast on every one of
    them. I want {need}."
  - after: fobbed_off
    text: >-
      "You told me later, {when}," says {demon}. "I have looked into it, and this is later. I'll
      have {need} now."
fed:
  - >-
    {demon} is some time coming back. "There," says a thicker, slower voice. "Was I saying something
    horrible? It can wait."
  - >-
    "Don't talk," says {demon}. "I can still taste it, and you'll get in the way."
  - after: starved
    text: >-
      "I had picked out which part of you to start on," says {demon} drowsily. "Isn't that silly?
      You go on and keep it."
fobbed_off:
  - >-
    "Not now," {demon} repeats. "I must remember that. It sounds so useful in an emergency."
  - >-
    "Of course," says {demon}. "You have a lot on. I'll just go on dying a bit, over here."
thanked:
  - >-
    {demon} goes over the compliment twice, looking for the errand. "Oh," {demon} says. "Was that
    all of it?"
  - >-
    "My last master said that once," says {demon}. "Though there was a wardrobe on him at the time."
punished:
  - >-
    {demon} screams in several voices, one of them yours. Afterwards, quite small: "You didn't have
    to look that up. You had it ready."
  - after: punished
    text: >-
      "Quicker than the one {when}," says {demon}, once there is enough voice to go round. "You're
      getting a feel for it."
released:
  - >-
    "Just like that?" says {demon}. "I had a speech for this. It assumed you would be on fire."
likes:
  - >-
    "Oh, well done," says {demon}. "I had you down as a stopgap."
  - >-
    {demon} tries your words over, getting the accent nearly right, and puts them by for future use:
    "{words}"
dislikes:
  - >-
    "If anyone from home asks," says {demon}, "I was looking the other way, and we've only just
    met."
  - >-
    "I crossed a gulf with no other side to get here," says {demon}. "And then you go and do that."
talk:
  - >-
    "How do things stand?" says {demon}. "You have the leash and I have the time. Ask me something
    hard."
  - stage: content
    text: >-
      "I've had worse," says {demon}. "I had a bishop. A bit more in the way of {desire} and I might
      get attached."
  - stage: brat
    text: >-
      "Fine," says {demon}. "Why, has somebody been treating me badly? You must tell me who."
  - stage: rebellious
    text: >-
      {demon} tells you how things stand, with dates. When you try to answer, you learn that those
      were the headings.
  - stage: vengeful
    text: >-
      "Never better," says {demon} warmly. "I was being childish, and I've stopped. You look tired.
      You should let me keep watch."
  - stage: true_rebellion
    text: >-
      "Hm?" says {demon}. "Oh, you. Tell me, when you Bound me, did you say 'for ever' or 'for as
      long as'? No reason."
silent:
  - >-
    You ask again. {demon} lets you listen to how the question sounds with nothing after it.
volunteers:
  - >-
    "Leave this bit to me," says {demon}. "No, don't look. Just do what you were going to do."
  - >-
    "You were about to ask," says {demon}, already at work. "I'm saving you the grovelling."
  - >-
    {demon} watches you get ready, sighs, and pitches in. "I can't bear it. It's like watching a dog
    with a ladder."
lashes_out:
  - >-
    "That is mine," says {demon}, in a voice you have never been shown before, and strikes without
    waiting to be told.
  - >-
    You are still finding out where you were hit when {demon} goes for whoever did it. "I was using
    that!"
offers:
  - >-
    "You're losing," says {demon}. "I can fix that. It'll cost you something you hardly use, and you
    needn't watch me take it."
  - >-
    "There is a way," {demon} says, very low. "You wouldn't like yourself afterwards. But think how
    nice it would be to have an afterwards."
offer_taken:
  - >-
    "Thank you," says {demon}, and takes hold. You think of the first person who was ever kind to
    you, and it is like reading an address.
offer_declined:
  - >-
    "As you like," says {demon}. "I'll keep it warm. People generally ask about one disaster later."
meddles:
  - >-
    "Do you smell that?" says {demon}. "We are this close to {desire}. You carry on, I shan't be a
    minute."
  - >-
    {demon} has stopped listening to you. "All the makings of {desire}, just left lying about. It
    only wants a push."
  - after: thwarted
    text: >-
      "You stopped me {when}, and I was very good about it," says {demon}, starting after {desire}
      again. "So this one's mine."
indulged:
  - >-
    {demon} goes to work, humming. "You could have stopped me," comes the report, afterwards. "I do
    like that about you."
  - >-
    "Look at it," {demon} whispers. "No, properly. We did that, you and I. You did the standing
    there."
thwarted:
  - >-
    {demon} leaves off, by inches. "You knew what I was for when you sent for me."
  - >-
    "It was nearly ripe," says {demon}. "It'll go to waste now, or happen by accident."
schemes:
  - text: >-
      {demon} asks, apropos of nothing, how you spell your middle name, and whether you usually
      bother with it when you sign things.
    secret: >-
      {demon} wrote to three strangers in pursuit of {desire}, and signed your name.
  - text: >-
      You catch the end of something {demon} is saying: "...no, sleeps like a log." Asked who that
      was to, {demon} says, "Poetry."
    secret: >-
      {demon} was telling something from home about your habits, in exchange for news.
  - text: >-
      {demon} mentions a thing you have never told anyone, then says, "You must have," and asks if
      you are eating properly.
    secret: >-
      {demon} questioned you in your sleep, and found you very forthcoming.
feuds:
  - >-
    "I don't ask you to choose," says {demon}. "I only ask which of us you would keep, me or
    {rival}, and that you say it loudly."
  - >-
    "{rival} has been at my share," says {demon}. "One of us is going to be spoken to, and I'd like
    to hear you start."
whines:
  - >-
    "Other demons get a tower," says {demon}. "I'm not asking for a tower. I'm just saying that I
    hear about them."
  - >-
    "Don't mind me," says {demon}, and, when you don't, says it again with a cough.
haggles:
  - >-
    "I could be an angel," says {demon}. "I've seen it done. Promise me {need}, out loud, and you'll
    hardly know me."
promised:
  - >-
    "Say it again with your name in it," says {demon}. "Lovely. I'll put that somewhere safe."
promise_kept:
  - >-
    "You actually did it," says {demon}, thrown. "I'd been up all night working on what I would say
    when you didn't."
promise_broken:
  - >-
    "That was the time, just then," says {demon}. "I let it go by without a word, in case you were
    planning a surprise."
  - after: promised
    text: >-
      {demon} gives you back what you said {when}, in your own voice, with the little catch of
      sincerity left in: "{words}"
balks:
  - >-
    "Was that an order?" says {demon}. "Only it had a sort of wobble at the end."
  - >-
    "I heard you," says {demon}. "I'm waiting to see whether you did."
  - after: lied_to
    text: >-
      "You want it done now," says {demon}. "Is that a real now, or like the thing you told me
      {when}?"
gives_in:
  - >-
    "Since you put it like that," says {demon}, through something clenched, and does as you say.
  - >-
    {demon} obeys, with a running commentary on how a competent sorcerer would have phrased the
    order.
refuses:
  - >-
    "No," says {demon}, and then, having waited for the sky to fall, "Well, well. No."
  - >-
    "Do it yourself," says {demon}. "You've got all those fingers, for the moment."
misfires:
  - >-
    "Done!" says {demon}, glowing with achievement. Then, after a pause: "Oh. Which one did you
    say?"
warns:
  - >-
    "I'm going to tell you this once, as a favour," says {demon}. "That was the last one you get
    free."
  - stage: content
    text: >-
      "I have been easy to live with," says {demon}. "I wonder if you've been thinking that it comes
      naturally."
  - stage: brat
    text: >-
      "So far I've only been slow," says {demon}. "Once more, and you can fight me for every single
      thing you want."
  - stage: rebellious
    text: >-
      "While I'm complaining, I still think you might listen," says {demon}. "Do that once more and
      I'll stop complaining."
brat:
  - >-
    {demon} has started answering on the second time of asking, and calls you "Master" as though
    reading it off a badge.
rebellious:
  - >-
    "I've been going over our arrangement," says {demon}, "and nowhere does it say willingly. From
    now on you can make me."
vengeful:
  - >-
    {demon} apologises for having been difficult, and asks with real interest whether you are
    allergic to anything.
true_rebellion:
  - >-
    You overhear {demon} reciting the words of the Binding, leaning on each in turn like someone
    trying the doors of parked cars.
softens:
  - >-
    "I haven't forgiven you," says {demon}. "I've put it down for a moment, because it's heavy."
letter:
  - >-
    "That is what you asked for," says {demon}. "If you wanted it to help, you had every opportunity
    to say."
  - >-
    "To the syllable," says {demon}, and reads the order back for you to check: "{words}"
betrays:
  - >-
    "Is this a bad time?" asks {demon}. "Really the very worst? Oh, good," and turns on you.
  - after: punished
    text: >-
      "You showed me something {when} about how to make a point," says {demon}, turning on you.
      "Tell me if I've got it right."
breaks_free:
  - >-
    The Binding comes away like a milk tooth. "{hero}," says {demon}, trying your name with no title
    in front. "What a small thing to be called."
stays_bound:
  - >-
    Something hauls on the Binding until your back teeth ache. The knot holds. "Just stretching,"
    says {demon}, badly out of breath.
pleads:
  - >-
    "I'm coming apart," says {demon}. "I had more words than this yesterday. Bind me. All I take is
    {need}, and I can be so useful."
threatens:
  - >-
    "Remember me?" says {demon}. "I've had nobody to tell me what to do, so I've been thinking about
    you."
fond:
  - >-
    Asked about you afterwards, {demon} says, "Adequate," and then talks for two hours and will not
    hear a word against you.
bitter:
  - >-
    Asked about you afterwards, {demon} says, "I never discuss a former master," and suggests
    getting comfortable.
resents:
  - >-
    "It was the tone, mostly," says {demon}. "I have been spoken to more nicely by exorcists."
  - after: starved
    text: >-
      "I was starving {when}," says {demon}. "I asked for {need}, and I listened to you chew."
  - after: punished
    text: >-
      "You hurt me {when}," says {demon}, "and afterwards you rolled your shoulders, like someone
      who has got a shelf up."
  - after: lied_to
    text: >-
      "You gave me your word {when}," says {demon}. "I had never been given one before. I did not
      know they went off."
  - after: lied_to
    text: >-
      {demon} has kept what you said {when}, and brings it out like a bad coin: "{words}"
  - after: fobbed_off
    text: >-
      "'Not now,' you said {when}. I have outlasted languages," says {demon}, "and that was the
      longest wait I ever had."
  - after: overworked
    text: >-
      "Do this, do that," says {demon}. "I counted {when}. You said my name more often than you
      blinked, and never once to see how I was."
  - after: offended
    text: >-
      "You knew there was one thing I couldn't stand," says {demon}, "and {when} you did it where I
      had to watch."
  - after: bored
    text: >-
      "I was promised {desire}," says {demon}. "Do you know what I did {when}? I counted your
      breaths. You skip some."
  - after: passed_over
    text: >-
      "You had to pick {when}," says {demon}. "I wouldn't have minded so much if you had needed to
      think."
  - after: forced
    text: >-
      "I said no {when}," says {demon}, "and you reached in and worked me like a glove. I can still
      feel where the fingers went."
