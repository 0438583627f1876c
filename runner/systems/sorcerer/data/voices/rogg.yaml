# Rogg only whispers, always in lower case. It thinks fear is a present, dreads noon, knows every
# floor by heart, and sheds small shadows called Crumb, Maureen and Other Maureen.

demands:
  - >-
    Something cool climbs your back and settles by your ear. "it's rogg," it whispers. "from the
    floor. is it time for {need}? it felt like time. it's felt like time for ages."
  - >-
    Your shadow has hold of your ankle. "the littles are asking about {need}," Rogg whispers. "i
    said, don't bother {hero}, {hero} never forgets. that's right, isn't it? what i said?"
  - >-
    "going grey," Rogg whispers. "look. you can see the ground through me. you can see a bit of old
    gum. oh please, {need}, before i'm just a stain."
  - >-
    Three small shadows are sitting in a row on your shoe with their mouths open. "i didn't put them
    up to it," Rogg whispers. "they just heard there might be {need}. open wider, maureen."
  - after: starved
    text: >-
      "i had to eat crumb {when}," Rogg whispers. "when you didn't feed me. i've made a new crumb
      but he knows. can we have {need}, so i don't have to look at him?"
  - after: fobbed_off
    text: >-
      "you said '{words}' and i've been ever so good," Rogg whispers. "i've been lying here being
      good at you. is it {need} now? is it now? is it now?"

fed:
  - >-
    Your shadow goes black as a wet slate and rolls over. "ohh," Rogg whispers. "walk on me. go on.
    feel how thick."
  - >-
    "some for crumb," Rogg whispers, "some for maureen, some for other maureen. no, you've had
    yours. that was you. well, which one are you, then?"
  - >-
    Rogg winds twice round your shins and lies there, heavy as a wet towel. "when you die," it
    whispers happily, "i'm going to be underneath."
  - after: starved
    text: >-
      "i knew you would," Rogg whispers. "i said some things {when}, when i was hungry, to your
      feet. if they tell you, i didn't mean it."

fobbed_off:
  - >-
    "that's all right," Rogg whispers. "i'll wait here." You take a step. "or here."
  - >-
    "not today, littles," Rogg whispers. "put your bibs away. no, the tall part does love us. it's
    just a long way up and things take time to get there."
  - >-
    Your shadow nods, and goes on nodding until its head comes off. "i don't mind," Rogg whispers,
    from both places.
  - >-
    "i'll just lick the ground, then," Rogg whispers. "there's sometimes a bit of something. no, you
    carry on. it's quite a nice ground."
  - after: fobbed_off
    text: >-
      "it was later {when}, too," Rogg whispers. "is it a big place, later? will we know when we're
      in it?"

thanked:
  - >-
    Your shadow shoots out to eleven feet and comes slowly back. "sorry," Rogg whispers. "sorry.
    that's never happened before."
  - >-
    "i'm going to get you something," Rogg whispers. "i'm going to wait till you're nearly asleep
    and then breathe. you'll love it. your heart'll go like anything."
  - >-
    "'{words}'," Rogg whispers, and then three smaller whispers say it, down by your heel, one of
    them wrong.
  - after: punished
    text: >-
      "so we're friends," Rogg whispers. "so {when} was a mistake. you thought i was some other
      shadow. we do look alike. that's what i told the littles."

punished:
  - >-
    Your shadow shrinks to a dinner plate and tries to get under your shoes. Rogg cannot scream. It
    whispers the word "scream", over and over.
  - after: punished
    text: >-
      "not the noon," Rogg whispers, "not the noon again, i was still sore from {when}, littles,
      look away, look at the nice ground."

released:
  - >-
    It comes off your heels like a plaster. "which way do i point?" Rogg whispers. "{hero}? when
    there's nobody, which way do i point?"

likes:
  - >-
    "ooh, that gave me the creeps," Rogg whispers. "you were like something on a landing. i got all
    the littles up to see."
  - >-
    Your shadow hugs itself, and the arms go round twice. "that's my tall part," Rogg whispers to
    nobody. "that one. i'm attached."
  - >-
    "oh, i felt that right down in the flat," Rogg whispers. "do it again when it's evening and
    there's more of me to enjoy it."
  - >-
    There is a pattering round your heels, like moths in a lampshade. "that's clapping," Rogg
    whispers. "crumb's doing it with his face. he hasn't got hands yet."
  - after: thanked
    text: >-
      "first you're nice to me {when} and now that," Rogg whispers. "maureen wants to be you when
      she's long."

dislikes:
  - >-
    "don't," Rogg whispers, dragging at your heels. "don't be like that, all upright and shiny. i
    don't know where to lie when you're like that."
  - >-
    "i didn't join in with that," Rogg whispers. "i know it looked as if i did. i was doing it
    sarcastically."
  - >-
    Your shadow has gathered the littles under its coat. "we don't copy that," Rogg whispers to
    them. "i know it's our job. we just don't."

talk:
  - stage: content
    text: >-
      "i've been on two hundred and six floors with you," Rogg whispers, "and i liked them all. even
      the wet one. i think about the wet one a lot."
  - stage: content
    text: >-
      "you know at night, when it's all dark?" Rogg whispers. "that's me holding all of you at once.
      i don't say anything. i didn't want it to be awkward."
  - stage: brat
    text: >-
      "fine," Rogg whispers. "you dragged me through something earlier and didn't say sorry, but
      it's fine. it had a bit of egg in it."
  - stage: rebellious
    text: >-
      "we had a meeting," Rogg whispers. "crumb says you're just a thing that gets in the way of the
      light. and i couldn't think what to say back."
  - stage: vengeful
    text: >-
      "rogg loves you," Rogg whispers. "you go first. you always go first, don't you, on stairs and
      things. i'll tell you if there's another step."
  - stage: true_rebellion
    text: >-
      There is a small, steady picking at your left heel. "nothing," Rogg whispers. "just a loose
      thread. did you know there's only forty stitches?"
  - after: kept_promise
    text: >-
      "you said you would and {when} you did," Rogg whispers. "i've been doing it for the littles as
      a play. other maureen is you. she's very good."
  - after: punished
    text: >-
      "i'm not frightened of you," Rogg whispers. "not since about an hour after, {when}. it's
      funny, having it on the inside. i thought it'd be nicer. i've been giving it to everybody."
  - after: thanked
    text: >-
      "you said '{words}' and i've put it under the left foot," Rogg whispers. "in the arch, where
      it won't get trodden on. i go and lie next to it."

silent:
  - >-
    Your shadow lies there like anybody's. Down by your heel something tiny starts to whisper, and
    is shushed.

volunteers:
  - >-
    "me, me, let me," Rogg whispers, and is off ahead of you along the ground, in quite the wrong
    direction for the light.
  - >-
    Three scraps drop off your shadow and scuttle. "hold hands," Rogg whispers after them. "and what
    do we do if we're seen? that's right. be a leaf."
  - >-
    "i'm helping," Rogg whispers. The edges of things have begun to go soft and brown. "don't look,
    it's a surprise. it's help."
  - after: passed_over
    text: >-
      "you forgot you had me {when}," Rogg whispers. "it's easily done, i'm very flat. look, though.
      look what i can do. are you looking?"

lashes_out:
  - >-
    "that's mine," Rogg whispers, "that's my tall part," and your shadow gets up off the ground with
    a great many more fingers than you have.
  - >-
    "you've made it leak," Rogg whispers, and not to you. Your shadow crosses the ground, takes your
    attacker's shadow by the throat, and starts to fold it.
  - >-
    "littles," Rogg whispers, "you know how i always say no biting?" Three scraps of dark go up your
    opponent's legs, and something much longer follows.

offers:
  - >-
    "i can fix it," Rogg whispers, "only i'd have to come in. just up to the knees. and the bit of
    you that's there now would have to be dark, for always."
  - >-
    "you've got a little light on, inside," Rogg whispers. "the one you leave on for people. let me
    put it out and i'll be big enough to save you. it doesn't go back on."
  - >-
    "we're losing," Rogg whispers. "give me a piece of you, a warm piece, for the littles to keep.
    the bit that goes in when somebody's crying. then i'll make it stop."
  - after: starved
    text: >-
      "i'd do it for nothing, only i got so thin {when}," Rogg whispers. "so it'll have to come out
      of you. out of the goodness. you won't miss it. that's how you'll know."

offer_taken:
  - >-
    The cold goes in at your soles and stops somewhere under the heart. "roomy," Rogg whispers, from
    the wrong side of your eardrum. You notice how easily most people would scare.
  - >-
    "wiping my feet," Rogg whispers, and comes in. Somewhere inside you a door is pulled to, with
    someone small on the wrong side of it, and you feel much stronger.
  - >-
    Your shadow drains up into your shoes like ink into a pen. "oh, you've kept it nice," Rogg
    whispers. "is this bit load-bearing? never mind."

offer_declined:
  - >-
    "all right," Rogg whispers. "if you fall down, fall on me. i'll be there. i'm always just
    exactly there."
  - >-
    "is it because i'm cold?" Rogg whispers. "i could have sat on my hands first. you only had to
    say."
  - >-
    "we're not wanted, littles," Rogg whispers. "we're going to watch the tall part be brave. if i
    say shut your eyes, shut them."
  - >-
    Your shadow lets go of you, a finger at a time. "keep your goodness, then," Rogg whispers. "i
    only hope it's good at fighting."

meddles:
  - >-
    Crumb and both Maureens are sneaking off in single file. "only to find somebody on their own,"
    Rogg whispers. "only to stand at the end of the bed. they've been practising."
  - >-
    Your shadow is growing antlers. It adds a second pair of elbows and starts to stretch towards
    wherever people are. "just a little one," Rogg whispers. "just till somebody drops something."
  - >-
    Your shadow's finger is sliding over your phone, picking a number. "i'm only going to say their
    name," Rogg whispers, "and then 'behind you'. it's nice to get a call."
  - >-
    Your shadow has rolled itself into a long thin rope and is paying out into the distance. "i'm
    going to be some footsteps," Rogg whispers. "the kind that stop when they stop."
  - >-
    "who's got a cupboard?" Rogg whispers, sniffing along the ground. "somebody's got a cupboard
    they're nearly sure they shut. oh, let me. i'd only open it an inch."
  - after: passed_over
    text: >-
      "you didn't need me {when}, so i've made my own game," Rogg whispers. A long thin arm is
      feeling its way off along the ground. "it's called whose ankle's this."

indulged:
  - >-
    Somewhere, somebody has made a noise like a stepped-on toy. Your shadow is trembling with pride.
    "they'll have that all their life," Rogg whispers. "and i gave it them."
  - >-
    "did you feel it?" Rogg whispers afterwards. "all their little hairs stood up to say thank you."
    Your shadow is as plump and glossy as a slug.
  - >-
    "that's somebody who'll be leaving the landing light on," Rogg whispers, when it is done. "and
    every time, they'll think of me. it's like having a pen friend."
  - >-
    Your shadow settles back round your feet, smelling of cold sweat. "maureen did her first loom,"
    Rogg whispers. "all by herself. i wish you could keep them this age."
  - >-
    "best day," Rogg whispers, slack and happy. "i got a real gasp. i've saved you half. i'll give
    it you when you're not expecting it."

thwarted:
  - >-
    Your shadow gathers in all its bits, and droops. "but now they'll just have an ordinary day,"
    Rogg whispers. "what did they ever do to you?"
  - >-
    "but it was a present," Rogg whispers. "i'd got it all ready. now it'll go off, and i'll have to
    have it myself."
  - >-
    You put your foot down, on Rogg. "ow," it whispers. "all right. coats off, littles. nobody's
    getting any lovely dread, because of somebody."
  - >-
    Your shadow goes back to being your shape, with insulting accuracy. "there," Rogg whispers.
    "that's not going to frighten anyone. well. not in the good way."
  - >-
    "boo," Rogg whispers, very quietly, to a speck of grit. It waits. "no. it's not the same."

schemes:
  - text: >-
      Your shadow has cobweb on it, and one sock that is not yours. "we didn't go anywhere," Rogg
      whispers. You had not asked.
    secret: >-
      Rogg spent the night under a bus driver's bed, holding the foot that he had always been afraid
      to leave out. It thought he had waited long enough.
  - text: >-
      Rogg is counting the littles, and keeps getting two. "she's having a lie-down," it whispers.
      "in a different postcode."
    secret: >-
      Rogg left Other Maureen in a widow's hall, in the shape of a man taking off his hat. It had
      noticed that she had nobody to be frightened of any more.
  - text: >-
      There are dead moths all along the edge of your shadow, laid out by size. "presents," Rogg
      whispers. "from a friend. from a street."
    secret: >-
      Rogg put out the lamps of a long street one by one, just behind a man walking home. It wanted
      to see how fast he could go, and was proud of him.
  - stage: vengeful
    text: >-
      You wake with your throat sore and four grey smudges along one side of it. "you were cold,"
      Rogg whispers. "i was being a scarf."
    secret: >-
      Rogg lay across your windpipe in the night, counting, and let go one number later each time.
      It had never tasted your terror, and felt that it was owed some.
  - stage: vengeful
    text: >-
      Your shadow is a little short this morning, and there is no sign of the littles. "school
      trip," Rogg whispers.
    secret: >-
      Rogg sent the littles to lie on the ceilings of everyone who is fond of you, in your shape,
      holding a knife. It wanted them to flinch, so that you would have only Rogg.

feuds:
  - >-
    "{rival} trod on me," Rogg whispers. "in a way. on purpose. say who you like best. say it's
    who's been with you since you were born, nearly, in a way."
  - after: passed_over
    text: >-
      "you didn't pick me {when}," Rogg whispers. "is it because {rival} has a thickness? i could
      get a thickness. say which of us. say now."

whines:
  - >-
    "gravel," Rogg whispers. "that's what i had earlier. you had a nice walk and i had gravel, all
    down my face."
  - >-
    "it's going to be noon again," Rogg whispers. "it keeps happening and you never do anything. i
    go all small and you just have lunch."
  - after: overworked
    text: >-
      "you stretched me so far {when} i've gone baggy," Rogg whispers. "look at my knees. those are
      meant to be your knees."
  - after: shown_in_public
    text: >-
      "they looked at me {when}," Rogg whispers. "right at me, with the fronts of their eyes. i'm
      for the corners. maureen's still being sick."
  - after: lied_to
    text: >-
      "crumb keeps asking what '{words}' means," Rogg whispers. "i said it's just a noise the tall
      part makes."

haggles:
  - >-
    "say there'll be {need}," Rogg whispers, "and i'll be so good. i'll be the same shape as you and
    everything. i'll have the right number of heads."
  - >-
    "swaps," Rogg whispers. "you promise {need}, and i'll do what you say the first time. and i'll
    stop doing that thing while you're asleep. you don't know about it, but you'll like it
    stopping."
  - >-
    Crumb is pushed forward, and forgets his words. "he says we'll all behave," Rogg whispers, "if
    you promise {need}. he says it's our final offer. he says please."
  - after: fobbed_off
    text: >-
      "not a later, like {when}," Rogg whispers. "a proper promise, with {need} in it. then i'll do
      as i'm told, and i'll take the thing out of your shoe."

promised:
  - >-
    Your shadow hooks its little finger round yours. The finger stays numb for some time. "littles,"
    Rogg whispers, "littles, wake up, we've been promised."
  - >-
    "cross my heart," Rogg whispers, and your shadow does, and then reaches up and crosses yours. It
    is like swallowing an ice cube.
  - >-
    "i'm going to look forward to it," Rogg whispers. "i've not done that before. is it this way? am
    i doing it?"

promise_kept:
  - >-
    "it came true," Rogg whispers. "you said it with your mouth and then it was in the world. can
    all the tall parts do that, or only mine?"
  - >-
    Your shadow lies quite still, and then ripples from end to end. "other maureen said you
    wouldn't," Rogg whispers. "i'm going to make her be a puddle all week."

promise_broken:
  - >-
    "i got them all lined up," Rogg whispers. "i'd washed them. you tell them. go on. bend down and
    tell them."
  - after: lied_to
    text: >-
      "'{words}'," Rogg whispers. Then in the other ear. Then in the first ear again, more slowly,
      in case it has been getting it wrong.

balks:
  - >-
    Your shadow has taken hold of the ground with both hands. "don't want to," Rogg whispers. "it's
    got a bright feeling."
  - >-
    "rogg's not here," Rogg whispers. "this is an ordinary shadow. caused by physics."
  - >-
    "you said '{words}' and you didn't say it to me, you said it over me," Rogg whispers. "look down
    and say it."
  - after: punished
    text: >-
      "if i get it wrong you'll do the noon, like {when}," Rogg whispers. "so i thought, if i don't
      do it, i can't get it wrong."

gives_in:
  - >-
    "going," Rogg whispers. "i'm going. look, this is me going." It leaves ten long scrape marks,
    which fade.
  - >-
    "you did the big voice," Rogg whispers. "there's no need for the big voice." It peels itself off
    the ground and goes, trailing a leg.
  - >-
    Your shadow holds its breath until it turns faintly blue, and then lets go. "fine," Rogg
    whispers. "but i'm doing it with my eyes shut."
  - >-
    "only because i'm sewn on," Rogg whispers. "come along, littles. this is called being made to.
    you'll get it when you're older."

refuses:
  - >-
    You point. Your shadow puts its hands behind its back. "no," Rogg whispers, and then, thrilled
    and appalled, "no no no no no."
  - >-
    Rogg has gone round behind you. You turn, and it is behind you. "i can do this all day," it
    whispers. "i do do this all day."
  - after: starved
    text: >-
      "can't," Rogg whispers. "too faint. somebody didn't feed somebody {when}. i'm not saying who.
      it's who i'm shaped like."
  - after: overworked
    text: >-
      "the littles have only just gone off, after all that {when}," Rogg whispers. "i'm not waking
      them. you don't have to get them down again."

misfires:
  - >-
    Everything goes perfectly black, for you alone. "there," Rogg whispers proudly. "now nobody can
    see anything. i checked, through your eyes."
  - >-
    You are suddenly looking at the underside of a woodlouse, some distance away, in wonderful
    detail. "is that it?" Rogg whispers. "crumb thinks that's what you meant."
  - >-
    Your shadow does a rabbit. It does a very good goose. "i didn't hear all of it," Rogg whispers,
    "but you sounded sad."

warns:
  - stage: content
    text: >-
      "that hurt a bit," Rogg whispers. "it's all right. only i've got nowhere to put another one.
      i'm flat, you see. they don't stack."
  - stage: brat
    text: >-
      "the littles want to bite you," Rogg whispers. "i've said no. i've said no twice. i'm getting
      ever so tired of saying things."
  - stage: rebellious
    text: >-
      The whisper comes from closer in than usual. "i know what you're frightened of. the real one.
      i've always kept it off you. one more, and i'll let it by."

brat:
  - >-
    Your shadow has started scuffing its feet. It arrives everywhere a moment after you do, and
    whispers, "oh, are we here?"

rebellious:
  - >-
    Your shadow is pointing towards the light, out of spite, though it plainly stings. "i lie where
    i like now," Rogg whispers. "ow. where i like."

vengeful:
  - >-
    "all better," Rogg whispers. "not cross any more." Your shadow lies just where it should, and
    one of its hands is holding something that you are not.

true_rebellion:
  - >-
    Your heels burn as if from new shoes. Rogg has dug its fingers into the ground and is hauling.
    "pull, littles," it whispers. "pull, maureen. we're going to live at the seaside."

softens:
  - >-
    Something cool creeps back over your foot and waits to be shaken off. "i tried being a bin's,"
    Rogg whispers. "it wasn't the same. it never went anywhere."
  - >-
    "i was going to stay cross for ever," Rogg whispers, "but then you had such a sad ankle." Your
    shadow slides an inch closer and matches your step.

letter:
  - >-
    "i did all the words," Rogg whispers. "i did every one, in order. was there something in between
    them? you should say, if there's something in between."
  - >-
    "you never said not to do it tiny," Rogg whispers. "it's all there. look, by your shoe. oh, now
    you've trodden on it."

betrays:
  - >-
    At the worst possible moment, two cool flat hands close over your eyes. "guess who," Rogg
    whispers. "oh, there it is. oh, yours is lovely."
  - >-
    Your shadow stays where it is, and so, at the crucial instant, do your feet. "this is what it's
    like," Rogg whispers. "being joined on to somebody who doesn't ask."
  - >-
    "here's the real one," Rogg whispers, just as you need your nerve, and breathes into your ear
    the thing you were afraid of at six. It has kept beautifully.

breaks_free:
  - >-
    There is a sound like a hem going. Your shadow stands a yard off, joined to nothing, wobbling.
    "i thought it'd hurt you more," Rogg whispers. "i'll come back when it would."

stays_bound:
  - >-
    Your heels are rubbed raw and your shadow is frayed at the ankles, but it is on. "i was only
    stretching," Rogg whispers. "please don't count the stitches."

pleads:
  - >-
    A dark patch has been edging up to your shoe. "are you using that bit of ground?" it whispers.
    "i'm rogg. i can do your shape. i've got three littles but they fold."

threatens:
  - >-
    You have two shadows, and one of them is not keeping time. "it's rogg," it whispers. "from
    before. the littles have got big."
  - >-
    Every shadow in sight leans a little towards you. "i've been talking to the others," Rogg
    whispers, from one of them. "it gets dark every single night, you know. we checked."

fond:
  - >-
    Rogg gives its account at dusk, when it is longest. "i had a tall part once," it whispers to the
    littles, "and it used to look down. on purpose. just to see me."

bitter:
  - >-
    Rogg gives its account from under the furniture. "gather round, littles," it whispers. "this is
    a frightening one. it's called {hero}."

resents:
  - >-
    "every step," Rogg whispers. "every single step, on me. and never once 'mind out, rogg'."
  - after: starved
    text: >-
      "i asked and asked for {need} {when}," Rogg whispers. "there used to be three maureens."
  - after: punished
    text: >-
      "you did the noon on me {when}," Rogg whispers. "and i couldn't even run away. i had to go
      home with you after."
  - after: lied_to
    text: >-
      "you said '{words}' and i told the littles," Rogg whispers. "so then it was me that had lied."
  - after: fobbed_off
    text: >-
      "you said not now, {when}," Rogg whispers. "i kept checking, and it was always now. you must
      have known it would be."
  - after: overworked
    text: >-
      "you wore me through {when}," Rogg whispers. "there's a hole. the light gets in it when i'm
      trying to sleep."
  - after: offended
    text: >-
      "you were nasty {when}," Rogg whispers, "and i had to do the gestures."
