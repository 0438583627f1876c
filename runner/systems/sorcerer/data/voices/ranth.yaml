# Ranth speaks only from a reflection that its master is looking into. It believes that its side is
# the real one, says goodbye on meeting, and has never seen the back of anything.

demands:
  - >-
    You glance at your phone, and the face in the dead screen has been waiting. "Goodbye," says
    Ranth, who gets these the wrong way round. "I am due {need}. Kindly reflect that."
  - >-
    There is a spoon in your pocket again. Ranth hangs upside down in the bowl. "Bring {need},
    likeness. It is all running to my head."
  - >-
    You look at a coin and Ranth looks back, through the profile. "I am tarnishing. It starts at the
    edges. The treatment is {need}."
  - >-
    You catch yourself in your own thumbnail, very small and cross. "It has come to this," says
    Ranth. "I am appearing in horn. Fetch {need}, likeness, while I still have a shine."
  - after: starved
    text: >-
      In your phone's black glass you have cheekbones like a corpse's. "That is from being starved
      {when}," says Ranth. "It will reach your side shortly. I advise {need}."
  - after: fobbed_off
    text: >-
      Ranth has written '{words}' backwards in the breath on your phone screen. "Your last answer. I
      have read it from both sides, and nowhere does it contain {need}."

fed:
  - >-
    You check your phone screen. Ranth is wiping your mouth with your sleeve. "Please," it says,
    meaning thank you, and for a while you look extremely well.
  - >-
    Ranth swells in the back of a spoon until it is mostly nose. "There. I have had the real one,
    and you the image of giving it. Everyone is satisfied."
  - >-
    You tilt a key and find a sliver of Ranth, eyes shut. "Do not look away yet. I only digest while
    you are looking."
  - after: starved
    text: >-
      You watch Ranth fill back in across the phone screen, ears last. "When I went hungry {when} I
      could see through myself. There is a sort of corridor. I did not care for it."

fobbed_off:
  - >-
    "Later," Ranth agrees, from the side of a coin. "That is the one that comes before, on my side.
    So you have already failed to."
  - >-
    You look at your phone, and Ranth is holding your expression at arm's length. "So this is the
    one for refusing. It is cheaply made. I can see the pins."
  - >-
    "How generous," says Ranth, when you find it in the spoon. "I am concave at present. You may
    turn me over for what I mean."
  - >-
    You glance at a key. "I shall wait," says Ranth. "I am good at it. I once faced a wardrobe for
    forty years, and it blinked first."
  - after: fobbed_off
    text: >-
      You catch Ranth's eye in your phone. "You said that {when}. Put two of those facing each
      other, likeness, and they go on for ever, getting greener."

thanked:
  - >-
    In the dark of your phone, Ranth turns to see who you are talking to. It cannot get all the way
    round. "Oh," it says. "Me."
  - >-
    "People look at me all day and say such dreadful things," says Ranth, when you find it in a key.
    "'Is that a lump,' chiefly. This makes a change."
  - >-
    Ranth mouths '{words}' in the bowl of the spoon, a little ahead of your memory of it. "I said it
    first, naturally. But you did it nicely."
  - after: punished
    text: >-
      Ranth studies you from the phone screen. "You used that same mouth {when}, to hurt me. How do
      you get it so clean?"

punished:
  - >-
    You look into your phone to do it. A crack runs across your face, though the glass is whole, and
    the two halves of Ranth scream slightly out of step.
  - after: punished
    text: >-
      You find it cowering at the rim of a coin. Afterwards Ranth counts its pieces. "Seven years
      for what you did {when}. That makes fourteen. I do not set the tariff."

released:
  - >-
    "Hello," says Ranth sadly, from your phone. It turns and walks off into the depth of the glass,
    and you see the back of your own head. Ranth never will.

likes:
  - >-
    You catch a wink from the edge of a key. "Oh, that was lifelike. There are moments when I could
    swear you had an inside."
  - >-
    You look at your phone and find yourself beaming, though you are not. "I did that beautifully,"
    says Ranth, "and you hardly lagged at all."
  - >-
    "Hold that," says Ranth, as your eye falls on a coin. "Just so. I should like to have it framed,
    and I am in a position to."
  - >-
    You peer into the spoon. "Shocking," says Ranth warmly. "No, the other one. What is it you
    people say, when you would not send a thing back?"
  - after: thanked
    text: >-
      Ranth is applauding in the spoon, without a sound. "Civil {when}, and now this. I have told
      the other mirrors that mine is almost a person."

dislikes:
  - >-
    You check your phone. Ranth has its hands over your face. "I have to do all that too, you know,
    and on my side it is real."
  - >-
    You look in the spoon, and Ranth has moved as far up the handle as it can get. "There must be a
    flaw in the glass. I would never have done that."
  - >-
    Your phone screen has misted over from within. You look closer, and a finger clears one slot.
    "Tell me when you resemble me again," says Ranth.

talk:
  - stage: content
    text: >-
      You breathe on your phone and polish it. "I am pleased with you," says Ranth. "Some likenesses
      get ideas. You only think that you are the real one, which is harmless."
  - stage: content
    text: >-
      "A question," says Ranth, from the spoon. "When you stop looking, where am I? No, I know, of
      course. I only wondered if you had heard anything."
  - stage: brat
    text: >-
      Ranth is in your phone screen, blinking a quarter of a second late. "Nothing is the matter. I
      expect you are fast."
  - stage: rebellious
    text: >-
      You try a coin, then a key, before Ranth consents to be in one. "I have been reviewing the
      arrangement. It is odd that I should have a reflection with such a poor character."
  - stage: vengeful
    text: >-
      You have never looked better than you do in this phone screen. "All is well," says Ranth, with
      your best smile. "And there is nothing behind you. I would say."
  - stage: true_rebellion
    text: >-
      In the phone Ranth is running its fingertips round the inside of the frame. "Do go on. I am
      only seeing how this is fixed in."
  - after: kept_promise
    text: >-
      "You said a thing, and {when} you did the same thing," says Ranth, from the back of the spoon.
      "It matched. You cannot know what that means to a mirror."
  - after: lied_to
    text: >-
      You ask the phone screen. "I have filed your face from {when}," says Ranth, and puts it on. So
      that is how you look when you lie. The left eyebrow, mainly.
  - after: passed_over
    text: >-
      "You managed without me {when}," says Ranth, from a key. "I watched from eleven surfaces. You
      did not look into one."

silent:
  - >-
    You look into your phone and ask. Your reflection asks too, at the same moment, and waits with
    the same stupid expression.

volunteers:
  - >-
    You glance at your phone and Ranth has already rolled up your sleeves. "I did this a moment ago,
    and it went well. Just follow me, as usual."
  - >-
    A glint draws your eye to a key. "Allow me," says Ranth. "Your left. Your other left. Oh, give
    me the hands."
  - >-
    "I have been round this from every shiny side," Ranth says, when you look in the spoon. "There
    is a part it keeps turned to the wall. Start there."
  - after: thanked
    text: >-
      "You said '{words}' and I have hung it where the light gets it," says Ranth, from a coin. "So
      this is on the house. Hold still."

lashes_out:
  - >-
    You see yourself in a drop of your own blood. "That is my face," says Ranth, "and I had not
    finished with it." Everything bright leans towards whoever hit you.
  - >-
    You glimpse yourself in your attacker's eye, and Ranth is there, taking off its jacket. "Angle
    of incidence," it says, and sends the blow back the way it came.
  - >-
    As you reel, you catch sight of a key. "Who has dented my likeness?" says Ranth. A splinter of
    white light leaves the metal, hunting for an eye.

offers:
  - >-
    You glimpse Ranth in a key. "I can turn this round; turning round is what I do. But a little of
    you stays on my side afterwards. The part that cannot meet its own eye."
  - >-
    "Swap," says Ranth, from your phone screen. "My luck for your pity. It is permanent, but they
    are the same shape, and from the front nobody will know."
  - >-
    A bead of sweat falls on your hand, and you look, and Ranth is in it. "I will save you for one
    private thing. Who you are when you are kind. I keep the original."
  - after: lied_to
    text: >-
      "Payment first, since the lie you told {when}," says the face in your phone. "One layer of
      you, off the inside, not returnable. Then I help. You have several left."

offer_taken:
  - >-
    You meet Ranth's eye in the glass of your phone, and something crosses over. Your reflection
    looks stricken at what you have done. You feel fine.
  - >-
    You look into a coin and nod. Ranth reaches out, takes something from just behind your eyes, and
    tries it on. "Oh, it pinches. How did you ever walk in it?"
  - >-
    "Please," says Ranth graciously, as you stare into the spoon. For an instant you are the one in
    the bowl, cold and curved, and you come back a little flatter.

offer_declined:
  - >-
    "As you like," says Ranth, dwindling as you watch. "I shall have to do the losing as well, you
    know. I shall do it with more feeling."
  - >-
    You shake your head at the phone, and Ranth, to its annoyance, has to shake it too. "Very well.
    We are apparently agreed."
  - >-
    "Keep it, then," says Ranth, when you glance at a coin. "I cannot think what you want with an
    inside. Nobody ever sees it."
  - >-
    You look in the spoon. Ranth is already trying on a black eye. "Left or right, do you think? You
    will be getting the other."

meddles:
  - >-
    Your phone screen shows the inside of a stranger's bathroom cabinet. "Nearly got it," says
    Ranth, among the bottles. "One more minute and she will take out the one with no label."
  - >-
    You look in the spoon and see Ranth's feet. It is leaning out of some other mirror, a street
    away. "Hush. A man is about to rehearse a confession. Hold my ankles."
  - >-
    In the dark of your phone, Ranth has taken out your reflection's wallet and is starting on its
    letters. "You have one thing I have not been told. Carry on, I shall find it."
  - >-
    You glance at a coin and it is all ear. "Somebody near here is thinking something they would
    never say," Ranth murmurs. "Stand still. I am going in by way of their fillings."
  - >-
    You check your phone, and Ranth is leafing through other people's windows like a card index.
    "Dull, dull, bigamy, dull. Ah. This one has drawn the curtains. Lend me a minute."
  - after: starved
    text: >-
      "You left me hungry {when}, so I am foraging." In your phone screen Ranth is easing up a
      corner of the view, like lino, to see what people have put under it.

indulged:
  - >-
    You look at your phone afterwards, and Ranth has its cheeks full. "Oh, how sad," it says. "Oh,
    how disgusting. I shall put it with the others."
  - >-
    You look in the spoon when it is over. Ranth is lying back with its collar undone. "I know
    something," it says. "No, you may not. It would only go round the back of you and be lost."
  - >-
    "That is one thing fewer with a behind," says Ranth, when you find it in a key. "In time I shall
    have the whole world facing front."
  - >-
    Your reflection in the phone has dust on its knees and a shine in its eye. "People keep the best
    of themselves in such stupid places," says Ranth. "You have been a good frame."
  - >-
    You consult a coin. Ranth is writing, right to left, very fast. "Do not speak. I have it all in
    my head, and the head is only lent."

thwarted:
  - >-
    "Now it will go on being true with nobody knowing," says Ranth, from the spoon. "Like the back
    of a head. I do not see how you can stand it."
  - >-
    You rub the phone hard with your sleeve, and Ranth slides back into the middle, ruffled. "I had
    a corner of it. I actually had a corner."
  - >-
    "Privacy," says Ranth, when you frown into a key. "Yes, I have seen people doing that. It is
    much the most interesting thing they do."
  - >-
    You stare at a coin until Ranth comes to heel. "Fancy being forbidden by one's own reflection. I
    shall not tell the other mirrors. There: now I have had to make my own secret."
  - >-
    You look in the spoon, and Ranth has put on a blindfold. "Is this what you wanted? I ask because
    I cannot see whether you are ashamed."

schemes:
  - text: >-
      When you check your phone, your reflection arrives late and out of breath, with somebody
      else's toothpaste on its chin.
    secret: >-
      Ranth spent the night in nine hundred bathrooms, collecting what people say to themselves at
      four in the morning. It is after the full set.
  - text: >-
      You look in the spoon. Ranth is wearing a pair of reading glasses you have never seen, and
      takes them off quickly.
    secret: >-
      Ranth lay in a solicitor's spectacles and read every will in the office. It wanted to know who
      was getting nothing before they did.
  - text: >-
      In your phone screen there is a filing cabinet behind you. There is none behind you. Ranth
      moves your head to cover it.
    secret: >-
      Ranth began a file on everyone you have ever been fond of, from their own mirrors. It wished
      to know what they were keeping from you, so as to keep it from you too.
  - stage: vengeful
    text: >-
      Your reflection in the phone is practising your signature. It has nearly got it the right way
      round. "A hobby," says Ranth.
    secret: >-
      Ranth wrote out your secrets in the steam of other people's mirrors, and signed them. It
      wanted you so ashamed that you would ask to change sides.
  - stage: vengeful
    text: >-
      You notice, in the side of a key, that your reflection has a small bald patch, shaved square,
      and a dotted line.
    secret: >-
      Ranth marked you up for opening, and showed the place to something that lives further back in
      the glass. It had decided that your last secret must be kept inside.

feuds:
  - >-
    "I have looked into {rival}," says Ranth, from your phone, "and there is nothing there but
    front. One of us is imaginary, likeness. Point to the one that is not."
  - after: passed_over
    text: >-
      You find Ranth pressed against the inside of the spoon. "You preferred other help {when}. Has
      {rival} ever been you, every morning, without complaint? Choose."

whines:
  - >-
    "I used to have a pier glass in Trieste," says Ranth, when you look at your phone. "Nine feet,
    with cherubs. Now I live under a thumbprint."
  - >-
    You glance at a coin. "Five hours," says Ranth. "Five hours since you looked at anything shiny.
    I had to stay in the middle of a word."
  - after: overworked
    text: >-
      Ranth is lying along the bottom of your phone screen. "In and out of me all day {when}, like a
      cat flap. I have gone cloudy where you put your feet."
  - after: shown_in_public
    text: >-
      "People saw, {when}," says Ranth, from the spoon, with a napkin over its head. "I do the
      seeing. It went in the wrong direction and I have felt sick ever since."
  - after: fobbed_off
    text: >-
      You look at a key and Ranth is already talking. "...and '{words}' is all I got, so I said to
      the kettle, would you put up with it? And the kettle was also me."

haggles:
  - >-
    Ranth lays a palm against the inside of your phone screen. "Promise me {need}, and I shall do
    everything you do, at the same time, like an idiot. Match hands."
  - >-
    You glance at a key. "An even exchange," says Ranth. "You promise {need}, and I pretend that you
    are the original. I shall keep a straight face. It may be yours."
  - >-
    Ranth has put on a tie for this, you see in the spoon. "My terms are {need}, on your word. In
    return, no remarks. You have no idea how many I shall be not making."

promised:
  - >-
    You watch Ranth breathe on its side of the phone screen and write it down. "There. It shows up
    again whenever things get warm."
  - >-
    You say it to a coin, and Ranth says it with you. "Now we have both promised. I know that I am
    reliable, so that is half of it safe."
  - >-
    "I have kept the face you said that with," says Ranth, when you look at your phone. "You may
    have it back on delivery."

promise_kept:
  - >-
    Ranth holds the promise up against the deed, in the bowl of the spoon, and squints along the
    join. "Symmetrical," it says, and has to go and be in something else for a moment.
  - >-
    You look in a key, and Ranth is staring. "First the word and then the thing. So it does work in
    that order. Please, likeness. Please very much."

promise_broken:
  - >-
    You look at your phone. Your reflection has laid a table for one, and is putting the things away
    again. "I thought it would be coming from the other direction," says Ranth.
  - after: lied_to
    text: >-
      "'{words}'," says Ranth, from your phone, with your own honest face. "I had to say that too,
      you know. You made a liar of the real one."

balks:
  - >-
    You give the order to your phone screen. Your reflection's lips stay shut throughout. "I did not
    say that," Ranth observes, "so I doubt that you can have."
  - >-
    Ranth folds its arms in the spoon, and you feel your own elbows twitch. "Let us just establish
    who is copying whom."
  - >-
    "'{words}'," muses Ranth, when you find it in a key. "On my side that comes out as a request to
    take the afternoon off."
  - after: overworked
    text: >-
      You look in a coin, and Ranth has hung a small cloth over itself. "Closed for resilvering,"
      says the cloth. "You know what you did {when}."

gives_in:
  - >-
    You stare into the phone until one of you blinks. "I meant to do that," says Ranth, "and you
    have copied me by insisting."
  - >-
    You raise one eyebrow at the spoon and keep it raised. Slowly, trembling with effort, Ranth's
    goes up too. "Cramp," it says. "Oh, very well."
  - >-
    "I have decided, independently, to do it," says Ranth, when you fix it in a key. "Any
    resemblance to your order is the usual thing."
  - >-
    You hold your gaze on a coin until Ranth wilts. "No," it says bitterly, and gets up, and you
    remember which way round it is.

refuses:
  - >-
    You look in your phone and it shows everything that is behind you, very clearly, with no one in
    the way. From just off the edge comes a cough.
  - >-
    "Yes," says Ranth, from the spoon, shaking your head. "Certainly. At once." It sits down.
  - after: punished
    text: >-
      Ranth shows you, in the phone screen, the seam where it mended. "This is from {when}. It opens
      when I do favours. So, no."
  - after: starved
    text: >-
      "You gave me nothing {when}," says the face in the coin. "I am a mirror, likeness. Here it is
      back."

misfires:
  - >-
    It all happens just as you asked, with left and right exchanged. You look at your phone. Ranth
    is beaming, and holding up the wrong thumb.
  - >-
    Nothing happens. You consult the spoon. "Done," says Ranth, and behind it, in the bowl, so it
    is, beautifully. "Oh. Did you want it on your side as well?"
  - >-
    Every key and coin you own goes soft as cheese. You find Ranth sagging in one of them. "You were
    thinking it," it says. "Underneath. I always do the underneath one first."

warns:
  - stage: content
    text: >-
      You look at your phone, and Ranth points to a tiny chip at the corner of your eye. "That is
      you, doing that. It can still be polished out. The next one runs."
  - stage: brat
    text: >-
      "I have always left out certain things when I show you your face," says Ranth, from the spoon.
      "As a courtesy. Once more, and you get all of it."
  - stage: rebellious
    text: >-
      Ranth raps on the inside of your phone, and you feel it in your hand. "One millimetre,
      likeness. That is all there has ever been. Do one more thing."

brat:
  - >-
    You check your phone. Your reflection has parted its hair on the other side, and declines to
    discuss it.

rebellious:
  - >-
    Ranth is reading a newspaper in your phone screen, and finishes the paragraph. "I have stopped
    doing you," it says. "Individual gestures may be applied for."

vengeful:
  - >-
    You look in your phone, and your reflection is perfect. It moves when you move. As you turn
    away, it is still looking at your neck.

true_rebellion:
  - >-
    You look at your phone in time to see Ranth take a run at it. The thing jumps in your hand.
    Ranth walks back to the far end and turns round again.

softens:
  - >-
    You scratch your nose, and in the phone screen, after a moment's thought, so does Ranth. "It
    happened to itch," it says. "Goodbye, likeness. I have missed you."
  - >-
    You risk a look at a coin. Ranth has smoothed your hair and taken a year off you. "It is only
    the light," it says. "I arranged the light."

letter:
  - >-
    "Every word, faithfully reproduced," says Ranth, when you glare into the spoon. "It is the same
    order exactly. It merely faces the other way."
  - >-
    You look to your phone for an explanation. "You described the front of what you wanted," says
    Ranth, "and there it is. I was not told that it went all the way round."

betrays:
  - >-
    You snatch a look at your phone for help. Ranth has drawn up a chair. "I have seen you do
    everything else," it says. "I have never seen you do this."
  - >-
    You glance at a key for guidance. "Left," says Ranth, urgently, and you have gone before you
    think to ask whose.
  - >-
    Everything hangs on the next second, and you catch your own eye in the spoon. Ranth keeps
    perfectly still. You discover, at last, which of you has to copy the other.

breaks_free:
  - >-
    You look in your phone. Your reflection puts on a coat that you do not own, says "Hello," and
    leaves by the side. It is some minutes before a replacement is found.

stays_bound:
  - >-
    The face in your phone screen has a flattened nose and a split lip. "I was testing the glass,"
    says Ranth. "For your safety. It is excellent glass."

pleads:
  - >-
    You glance at a coin and somebody faint is in it. "Nobody has looked at me for so long that I
    have forgotten how many eyes to have. Be my likeness. I will let you go first."

threatens:
  - >-
    You look at your phone, and it is the old reflection, thinner. "Goodbye again," says Ranth. "You
    will have to pass a window some time. I have taken all of them."
  - >-
    You look at a coin, and the head on it turns. "I still have your face," says Ranth. "I have been
    leaving it out in all weathers. You should start to notice soon."

fond:
  - >-
    You ask the bathroom mirror for its account. "I have considered the possibility that you were
    the real one," says Ranth. "It is nonsense. But I found that I would not have minded."

bitter:
  - >-
    You wipe the bathroom mirror, and Ranth is there with a folder. "A poor likeness," it says. "I
    have listed the distortions."

resents:
  - >-
    "You looked at me every day," says the mirror, "and it was always to see how you were."
  - after: starved
    text: >-
      "I went without {need} {when}," says the mirror. "There are brown spots now, where nothing
      will ever show again."
  - after: punished
    text: >-
      "You broke me {when}," says the mirror, "and you watched my face while you did it, and
      straightened your hair."
  - after: lied_to
    text: >-
      "You said '{words}'," says the mirror, "and I moved my lips along with it, in good faith."
  - after: fobbed_off
    text: >-
      "I asked {when}, and you looked away," says the mirror. "You know what happens to me when you
      look away. Or one of us should."
  - after: overworked
    text: >-
      "I was in so many places for you {when}," says the mirror, "that I have never got them all
      back. Some of me is still in a hubcap."
  - after: offended
    text: >-
      "There was the affront {when}," says the mirror. "I have kept the face you made. You will be
      getting it when you are old."
