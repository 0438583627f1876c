# Strase calls its master Wall, and wants to know what noise everything makes when it breaks.

demands:
  - >-
    The tattoo rips its head free, like a plaster coming off. "Wall. Oi. Wall. I want {need}. I'm
    lying on a kidney here and I'm starting to wonder about it."
  - >-
    Something walks up your back under the skin and leans out at your collar. "Guess what I want.
    Wrong. Too slow. It's {need}."
  - >-
    "Look at me," says Strase, from your forearm. "I've gone that green. I look like I was done in a
    prison. Get me {need}."
  - >-
    Strase has got hold of a vein and is twanging it. "This is a song about {need}," it says. "It's
    got four hundred verses. You know how to stop it."
  - after: fobbed_off
    text: >-
      "You said '{words}' {when}," says Strase, "and I waited, and I hated it, and I'm never doing
      it again. I want {need}."
  - after: starved
    text: >-
      Strase has drawn itself ribs. "Nothing, I got, {when}. I ate one of your freckles. Get me
      {need} or I start on the moles."

fed:
  - >-
    Strase slaps back on to your arm and spreads. It used to stop at the elbow. "Don't bend," it
    says. "I'm full."
  - >-
    "Ohh," says Strase. "Oh, that's gone right to my outline." It belches, and a little blue cloud
    is tattooed on your shoulder for an hour.
  - >-
    Strase lies on its back across your collarbone with one foot going. "I wouldn't break anything
    now," it says. "Not if you paid me. There, it's passed."
  - after: starved
    text: >-
      It takes the lot with its arms round it, growling. "That's how I do it now. You taught me that
      {when}. Stand further off."

fobbed_off:
  - >-
    "Later," says Strase. "I've heard of that. Never seen one." It goes back in crooked, on purpose,
    with a corner sticking up.
  - >-
    "Right. I'll just amuse myself, then." You feel it go down your spine, knocking on each bone and
    listening.
  - >-
    "In a minute, is it? Right. One. Two. Three." Strase counts with a claw, into you. "What comes
    after three? Never mind. One."
  - >-
    Strase throws itself flat on your forearm with crosses for eyes. "Dead," it says. "Died waiting.
    You've got to go round with that on you now."

thanked:
  - >-
    "Get off," says Strase, and goes and hides in your armpit. You can feel it in there, doing your
    voice.
  - >-
    "Did you see, though? Did you see the bit where I went like that?" It goes like that. You lose a
    button.
  - >-
    Strase bites you, quite gently, to the depth of a staple. "That's a nice one," it explains.
    "You'd know the other sort."
  - after: thanked
    text: >-
      "You said '{words}' {when}, and all," says Strase. "I've had it put on me." It shows you its
      backside. The tattoo has a tattoo.

punished:
  - >-
    Its lines run like a letter in the rain. It takes a good while to collect its mouth. "So that's
    the noise I make," it says.
  - after: punished
    text: >-
      Strase sees it coming, and gets behind your shoulder blade, where it hid {when}. That is no
      good this time either. It leaves ten small punctures where it held on.

released:
  - >-
    Strase shakes itself out to nine feet and back. "Nobody's holding me," it says. "Nobody's
    holding me! What's near?"

likes:
  - >-
    Both its heels are drumming on your ribs. "Wall! You had that in you the whole time? And me
    lying right on top of it!"
  - >-
    "Do it again," Strase whispers, hoarse with love. "Do it again, I had my mouth open, I couldn't
    hear."
  - >-
    Strase does a lap of you, up one side and down the other, screaming quietly. "That's my wall,
    that is! I'm on that!"
  - >-
    "Oh, you horrible article," says Strase tenderly. It draws a heart on your shoulder, and then
    puts its foot through it.

dislikes:
  - >-
    "Oh, well done," says Strase. "And everything still in one piece, just how you found it. I could
    be sick."
  - >-
    "Boo," says Strase. "Boo. Get off." It draws a tomato, and throws it at the inside of your skin.
  - >-
    Strase slides down to your ankle and stays there. "I'm going in the sock," it says. "It's better
    in the sock. I can't see you from here."
  - after: disliked
    text: >-
      "That's like {when}. That's behaving, that is." Strase pulls a fold of your skin over its
      face. "Anyone asks, I'm a birthmark."

talk:
  - >-
    "Me? I've been looking at stuff. Everything's got one bit that's holding the rest up, Wall.
    Everything. I don't know how you people stay so calm."
  - stage: content
    text: >-
      "Lovely," says Strase, swinging from your ear. "Warm wall, gets about a bit. I was on a
      lighthouse keeper once. Thirty years, and only the one thing to break."
  - stage: brat
    text: >-
      "Not telling." It lasts four seconds. "You're no fun and you wash too much and I've been
      drawing on your back. Not telling what."
  - stage: rebellious
    text: >-
      "How am I?" The fangs come out further than the head goes back. "I'm nine foot tall and I live
      on your arm. Have a think."
  - stage: vengeful
    text: >-
      "Very well, thank you for asking," says Strase. It is sitting with its hands in its lap. It
      has drawn itself a little tie.
  - stage: true_rebellion
    text: >-
      "Busy," says Strase, muffled. It has the last line that joins its tail to your skin between
      its back teeth.
  - after: indulged
    text: >-
      "Still thinking about {when}," Strase says dreamily. "When you could've said stop, and I
      looked at you, and you didn't."
  - after: bored
    text: >-
      "Nothing fell over {when}. Nothing at all. I counted your hairs, Wall. Then I pulled one out
      so I could count them again."

silent:
  - >-
    You address your arm. It has a rather poor tattoo of an imp on it, seen from behind.

volunteers:
  - >-
    "Ooh, mine, mine, let me." Strase comes off your arm so fast that it takes the hairs with it.
  - >-
    "You're going to do it carefully, aren't you? I can feel you going to. Budge up."
  - >-
    Ink pours down to your fingertips and bunches there, with teeth in it. "No reason," says Strase.
    "Just looked like it might go bang."
  - after: fed
    text: >-
      "This is for {need}, {when}," says Strase, spitting on its hands. The spit is blue. "Don't get
      used to it, I've got no memory."

lashes_out:
  - >-
    "That's my wall!" It leaves your skin the size of a playing card, and is the size of a wardrobe
    by the time it arrives.
  - >-
    Strase looks at where you are hurt. "You've smudged me," it tells whoever did it, quite softly,
    and starts unfolding.
  - >-
    Your sleeve bursts. "Oi! I'm saving that one for last!" Strase goes up your attacker like a cat
    up a curtain.

offers:
  - >-
    "I can fix this. Only I get to keep a bit of you. That flinch you do when somebody's hurt. You
    hardly use it. Quick, Wall, yes or yes?"
  - >-
    "I only go down a sixteenth of an inch," says Strase in your ear. "Let me go right through and
    we'll win. You won't be so nice after. It doesn't wash out."
  - >-
    "You've got a little voice in here going don't, don't. I've been lying next to it for ages. One
    bite of that and I'll give you everything I've got."
  - after: thwarted
    text: >-
      "You know the bit of you that stopped me {when}? The decent bit? Give it here and I'll get you
      out of this. Call it a swap."

offer_taken:
  - >-
    It feels like ten thousand needles, going in from the inside. Afterwards you think of the most
    delicate thing you own, and wonder what noise it would make.
  - >-
    Strase dives in, and comes up chewing. "Bit like custard," it says. You wait to feel sick about
    it, and the part that would have has tooth marks round where it was.
  - >-
    The ink sinks until you can taste it. "Ooh, roomy," says Strase, from much too far down.
    Something gets kicked over in there, and you laugh before you know what it was.

offer_declined:
  - >-
    "Suit yourself." Strase moves round to the side of you least likely to get hit. "I like a
    collapse either way."
  - >-
    "No? With your face about to go like it's going to go?" Strase draws itself a deckchair. "Off
    you pop, then."
  - >-
    "Keep it, then, your manky little conscience." Strase spits blue. "I only wanted it because you
    had it."
  - >-
    Strase draws itself a hard hat and does up the strap. "Fair enough, Wall. When you go, go
    sideways. I don't want to be underneath."

meddles:
  - >-
    Strase is off your arm and holding a match, which you did not know it had, against its own front
    tooth. "I'm only going to introduce it to a few things."
  - >-
    "Found it," says Strase. It has both arms round some small part of your surroundings. "The bit
    that does the holding. Shall I? I'm going to. Shall I?"
  - >-
    Strase has your phone. "I've put 'I know what you did' and I've picked everybody." Its claw
    hangs over the button. "Say nothing if you want me to."
  - >-
    Strase has peeled off and is shaking a can of something, with both hands, in a blur. The can has
    begun to tick. "Don't know," it says. "Label came off. Want to find out?"
  - >-
    Strase is down by your feet with a bag of ball bearings, worrying the knot. "Thousand in here,
    Wall. All wanting to go different places. Seems cruel, keeping them in."
  - after: thwarted
    text: >-
      "You stopped me {when}, so it's my go." Strase is winding up to throw a doorknob as hard as it
      can, with its eyes shut. "Wherever it lands, that's fate."

indulged:
  - >-
    When it is done Strase stands with one finger raised, like a man listening for a cuckoo.
    "There," it breathes. "And that'll set off other things."
  - >-
    Strase comes back to your arm filthy, and one fang short. "Don't wash me," it says. "Don't ever
    wash me. I want to remember it."
  - >-
    "And you let me!" Strase keeps stopping to look at you. "You've got a mouth and everything, and
    you never used it. That makes it half yours."
  - >-
    Afterwards Strase lies along your wrist, doing all the noises again in order. It gets one wrong,
    and has to go back to the start.
  - >-
    "Nobody's ever getting that back how it was," says Strase, with a catch in its voice. "I made
    that, Wall. Me. Out of something that was fine."

thwarted:
  - >-
    "I wasn't going to," says Strase. "I was nearly going to." It climbs back on and spends some
    time being a tattoo of a rude gesture.
  - >-
    Strase lets go, one claw at a time. "It wanted me to," it says. "You never think about what it
    wanted."
  - >-
    "Aw, Wall!" Strase stamps back up your arm, leaving a row of small bruises. "Now it's just going
    to stay like that. For ever. Being all right."
  - >-
    Strase stops, and stands there vibrating. "Well, it's got to go somewhere now," it says, and
    bites its own leg.
  - >-
    "Yes, Wall. Sorry, Wall." Strase lies back down and draws itself a halo. A little later you hear
    it eating the halo.

schemes:
  - text: >-
      There is a large bolt in your pocket, still warm, with municipal paint on it. "Oh, that," says
      Strase. "They had loads."
    secret: >-
      Strase took one bolt out of a water tower, because it had a bet with itself about which one
      mattered. It won, at ten past four.
  - text: >-
      The tattoo is on the wrong arm, and smells of smoke. It is pretending to be asleep, with a row
      of little Zs.
    secret: >-
      Strase set off every alarm in a hotel, one floor at a time, to see four hundred people meet in
      their night things. The fire was an afterthought.
  - text: >-
      There is a feather stuck to the tattoo. Somewhere a long way off, a siren starts, and Strase
      mouths along.
    secret: >-
      Strase opened every cage at a poultry show and then the doors of the ballroom next to it. It
      had always wondered, and now it knows.
  - stage: vengeful
    text: >-
      The tattoo is lying very straight, and somebody has cleaned its nails. Your keys are in the
      wrong pocket.
    secret: >-
      Strase let itself into your home and loosened everything by half a turn, ending with the
      banister. It wanted to hear what noise you made.
  - stage: vengeful
    text: >-
      There is brick dust in the creases of your knuckles. "You slept lovely," says Strase. "I
      watched. Some of the time."
    secret: >-
      Strase put in eleven windows overnight, having first stretched itself into your outline and
      walked slowly past a camera. It wanted something of yours broken, and chose your name.

feuds:
  - >-
    "Me or {rival}," says Strase. "Come on. One of us is the good one and one of us gets dropped off
    something. I've been looking at somethings."
  - after: passed_over
    text: >-
      Strase has been biting {rival}, and does not trouble to swallow before speaking. "You left me
      on your arm {when} like a picture. Say I'm best. Say it so {rival} hears."

whines:
  - >-
    "Sleeves," says Strase bitterly. "All day, sleeves. I'm the best thing that ever happened to you
    and I know your shirt better than your face."
  - >-
    "Are we doing anything yet? Are we now? What about now? Wall. Wall. What about now?"
  - after: bored
    text: >-
      "We walked past so much glass {when}," Strase says. "And you just looked through it."
  - after: overworked
    text: >-
      "Bite this, be big, bite that. I left a whole leg's worth of ink behind {when}. I'm mostly
      dots, look."

haggles:
  - >-
    "Here's the deal. You promise me {need}, and I lie flat and look like a swallow or an anchor or
    some rubbish. For hours. Spit on it."
  - >-
    "Say I'll get {need}. Go on. Say it and I'll stop doing this." You ask what. "Haven't picked
    yet."
  - >-
    Strase leans out of your cuff like a man selling watches. "Psst. Want some good behaviour? Never
    been used. Yours for a promise of {need}."
  - after: lied_to
    text: >-
      "Promise me {need} and I'll be good. A real one, mind. Last time I got '{words}' and there was
      nothing in it when I bit it."

promised:
  - >-
    "Heard you." Strase nips the inside of your wrist and rubs some of itself into the hole. "That
    dot comes off when I get it."
  - >-
    "Cross your heart," says Strase. "No, stay there, I'll do it, I'm nearer." It stings in two
    directions.
  - >-
    "Yes! Is it now?" Strase runs once round your wrist. "Is it now? All right. I'm being good. Look
    how good. Is it now?"

promise_kept:
  - >-
    "You did it," says Strase. It walks all round the fact, giving it little kicks. "You said a
    thing and then it held. Weird."
  - >-
    "Oh," says Strase. "I had a whole tantrum ready. I'd done the stretches." It looks about for
    somewhere to put it, and in the end just leans on you.

promise_broken:
  - >-
    "You broke it," Strase says. "And it didn't even make a noise." It has never looked at anything
    broken that way before.
  - after: lied_to
    text: >-
      Something has been scratching at your forearm from underneath. It says "{words}" in a scroll,
      with roses. "Your words," says Strase. "Thought you'd like to keep them."

balks:
  - >-
    You get a fingernail under the edge of the tattoo. It holds on with all four feet. "Nobody's
    in."
  - >-
    "Could do," says Strase, picking its fangs with its tail. "Does anything fall over at the end?
    No? Hm."
  - >-
    "'{words}'," says Strase, in your voice, but stupider. "That's you, that is. Go on, make me."
  - after: punished
    text: >-
      Strase peels up one eye. "Is this the same wall that hurt me {when}? Wanting a favour? Can't
      be. Must be some other wall."

gives_in:
  - >-
    "All right! All right. I was going to anyway." It comes off slowly, against the lie of the hair.
  - >-
    Strase goes, dragging its knuckles. "I'm doing it," it says, "but I'm thinking about your
    teeth."
  - >-
    "Ow, ow, all right, that's my outline!" Strase comes away in one piece, like a scab. "Hope you
    get subsidence."
  - >-
    Strase salutes, with a foot, and gets on with it. "You only won because I'm flat," it says over
    its shoulder.

refuses:
  - >-
    "Nope." It scoots round to the one patch between your shoulder blades that you cannot reach, and
    itches.
  - >-
    "Can't. I'm a drawing," says Strase. "You're talking to a drawing. You want to see somebody
    about that."
  - >-
    Strase unfolds to its full nine feet, stoops until its fangs are level with your face, and blows
    a raspberry. Then it goes back to bed.
  - after: starved
    text: >-
      "Get whoever had {need} {when} to do it," says Strase. "Wasn't me. I'd remember. I'd have been
      less angry."

warns:
  - stage: content
    text: >-
      "Hear that?" says Strase. "Little tick, like a plate makes before it goes. That's me, that is.
      I'd put me down gently."
  - stage: brat
    text: >-
      "I've been doing the funny biting," Strase says. "You've noticed it's funny? One more, and I
      do the other."
  - stage: rebellious
    text: >-
      For once it keeps still. "I've found your bit, Wall. The one that holds the rest up. I've
      known for ages. Don't give me one more reason."

brat:
  - >-
    The tattoo has moved up to your neck, just above where any collar stops, and put its tongue out.

rebellious:
  - >-
    "New rule," says Strase. "Everything's no. You want a yes, you come and get it off me." It has
    redrawn its fangs, from a bigger animal.

vengeful:
  - >-
    The itching stops. Strase has shrunk to a tasteful size and settled directly over your heart,
    with its ear to the skin. "Don't mind me," it says.

true_rebellion:
  - >-
    The edges of the tattoo have lifted all round, like an old stamp. "Nothing personal," says
    Strase, heaving. "No, hang on. It is."

softens:
  - >-
    Strase slides back to its old place on your arm and treads it down, turning round twice. "Your
    other bits are draughty," it says. "That's all it is."
  - >-
    Something butts the inside of your elbow. "I've stopped hating you," Strase mutters. "It was too
    much like a job. Scratch us behind the horns."

letter:
  - >-
    Strase does just what you said, and then goes on doing it, well past where it was any help. "You
    never said when," it calls happily.
  - >-
    "That's what you said," says Strase, holding up the result by one end. "All the words are in
    there. I just did them in a funnier order."

betrays:
  - >-
    "Wall," says Strase, just as everything depends on it. "Remember I said there's always one bit?"
    You feel it take hold, behind the knee, and pull.
  - >-
    Just when you need both hands, ink whips round your wrists and yanks them together. Strase puts
    its lips to your ear. "Timber," it whispers.
  - >-
    The tattoo pours up your neck and spreads itself over both your eyes. "Guess who," says Strase.
    "Take your time. Ooh, that's coming fast."

breaks_free:
  - >-
    There is a noise like a yard of sticking plaster. You are left with a raw pink patch in the
    shape of an imp, waving.

stays_bound:
  - >-
    Your arm is bruised to the shoulder, and the tattoo is an inch longer than it was and panting.
    "Good wall," it says, with hatred. "Well built."

pleads:
  - >-
    Strase has been living on a wet paper bag, and has run. "Give us a bit of skin. An ankle. I'll
    be small. I'll be a dolphin, if you want."

threatens:
  - >-
    "Hello, Wall." The voice comes from about nine feet up. "I've been on a few people since you. I
    keep telling them how you're put together."
  - >-
    There is a new drawing on the ground by your foot, and it is grinning. "Know what they call a
    wall with nothing on it?" says Strase. "Condemned."

fond:
  - >-
    "I've wanted to knock down every wall I ever saw," says Strase. "You, I only wanted to a bit."
    It bites you, and stays there, holding on.
  - after: indulged
    text: >-
      "Best I ever had was {when}," says Strase. "You just stood there and let me. If you die I'm
      having you framed."

bitter:
  - >-
    "I've been on a hanged man," says Strase, "for a fortnight, in August. And he had more go in
    him, and he was nicer to me."

resents:
  - >-
    "All that stuff we went past," says Strase. "All still standing. I hope you think about that."
  - after: starved
    text: >-
      "I asked for {need} {when}. I asked with words, like you like. I had to suck my own tail for
      the ink."
  - after: punished
    text: >-
      "You made me run, {when}. My face went in my feet. I put it back from memory, and I don't
      think it's the same face."
  - after: lied_to
    text: >-
      "'{words}'," says Strase. "You said that. I bite people, but they know they're being bitten."
  - after: fobbed_off
    text: >-
      "'Not now,' I got, {when}. It's always now, Wall. I've checked. There isn't any other sort."
  - after: overworked
    text: >-
      "On and off, on and off, you had me {when}, till I lost my stick. I had to hold on to you with
      my teeth."
  - after: offended
    text: >-
      "And there's what you did {when}. I'm disgusting, I am, I work at it, and I wouldn't have done
      that."
