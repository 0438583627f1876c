# Yahoo treats life as a title fight and his master as his corner. He talks of hosts as suits.
# Every statue ever raised to him has somebody else's face.

demands:
  - >-
    Yahoo rolls his borrowed neck until it cracks. "Coach. A champion runs on {need}. This is known.
    It's in the literature. I dictated the literature."
  - >-
    "Feel that arm." Yahoo waits until you do. "Yesterday that was oak. Today it's a good pine. Get
    me {need} before somebody sees."
  - >-
    Yahoo has dropped into press-ups directly in your path. "I stop," he says, and claps, "when I
    get {need}." Clap. "The suit has about ninety left in him."
  - >-
    "Ladies and gentlemen," Yahoo booms into his fist, "there will be a short delay while the
    management locates {need}." He lowers the fist. "They're turning ugly, coach. I'm them."
  - after: starved
    text: >-
      "You let me go hungry {when}, and I got a stitch. Me. I had to ask the suit what it was."
      Yahoo holds out a hand. "I'll have {need} now."
  - after: fobbed_off
    text: >-
      Yahoo taps his host's wrist. "Last time I got '{words}' and I went to a neutral corner like a
      gentleman. That's the bell, coach. I want {need}."

fed:
  - >-
    Yahoo takes it with his eyes shut and both fists over his head. Then he thanks, by name, several
    people who died in Thrace.
  - >-
    "There he is," says Yahoo, of himself. The host gains an inch in height, and somewhere on him a
    stitch gives way.
  - after: starved
    text: >-
      "Starved {when}. Written off. They said he'd never be back." Nobody said so. Yahoo has to look
      at his feet for a moment. "What a story."
  - after: overworked
    text: >-
      "That's for the double shift, is it?" Yahoo works a shoulder round, listening to it.
      "Accepted. The book will say I never noticed."

fobbed_off:
  - >-
    "Postponed," Yahoo tells an imaginary press. "The other camp wasn't ready." He smiles for them,
    left, then right, and leaves you out of it.
  - >-
    "Fine. I fight better hungry." Yahoo throws a combination at nothing, and has to put a hand on
    his knee. "Look how much better."
  - >-
    Yahoo sucks the host's teeth. "A man told me 'not now' at Corinth. Lovely city. You'll have seen
    the bits."
  - >-
    "Making me wait for it. Mind games. I respect that." Yahoo stares at you from two inches away,
    not respecting it.
  - after: fobbed_off
    text: >-
      "You called it off {when} as well. Know what we call a promoter who cancels twice?" Yahoo
      picks lint off your collar, hard. "The late."

thanked:
  - >-
    "Please," says Yahoo, raising a palm to stop you. The fingers of the other hand are beckoning
    for more.
  - >-
    Yahoo nods slowly. "Good. Now again, from 'Yahoo', and this time as if you were telling your
    grandchildren."
  - >-
    "'{words}'," Yahoo repeats, spacing it out on the air with his hand. "That goes on the plinth.
    Round the side, but it goes on."
  - after: bored
    text: >-
      "Oh, it speaks." Yahoo means to stay cold, and manages four seconds before the host's ears go
      red. "Which part did you like? Take me through it."

punished:
  - >-
    Yahoo goes down on one knee. You can see him counting. He takes the full eight, gets up, and
    says through somebody else's teeth, "Slipped."
  - after: punished
    text: >-
      He knows it from last time, and puts the host's tongue safely behind the teeth. "Same shot you
      threw {when}," Yahoo says afterwards. "I'm getting your timing."

released:
  - >-
    Yahoo shakes your hand and lifts it, as one does for a plucky loser. "Retired undefeated," he
    says. "If anyone asks what I looked like..." He thinks. "Say tall."

likes:
  - >-
    "Oh, the hips!" Yahoo does it again for you in slow motion, playing all the parts. In his
    version you are slightly behind him.
  - >-
    "Who taught you that?" Yahoo demands. "Me. It was me. You picked it up from standing near me."
    He is wiping the host's eyes.
  - >-
    Yahoo rings an invisible bell. "Your round, coach. I've scored it ten-nine, and I don't give
    tens to other people."
  - >-
    "Now that's a corner!" Yahoo gets your head under his arm and knuckles it. "You're going on the
    next statue. Small, by the foot, like a dog."
  - after: thanked
    text: >-
      "You said a nice thing {when}, so here's one back." Yahoo braces himself. "From a distance,
      that could have been me."

dislikes:
  - >-
    Yahoo has put a hand over his host's famous-looking face. "If that gets into the book, coach, I
    was abroad."
  - >-
    Yahoo winces right down to the host's shoes. "I've seen better from a man who was being carried
    out at the time."
  - >-
    "No, no, no. Who's that for?" Yahoo flings an arm at the cheap seats, which he takes everywhere.
    "They've got babysitters, coach. They've come on buses."

talk:
  - stage: content
    text: >-
      "Us? Four thousand and six wins, and you're the first corner who ever remembered the towel."
      Yahoo punches your arm, at about one per cent. It goes dead.
  - stage: content
    text: >-
      "There are eleven statues of me," says Yahoo. "Eleven different faces. I go and stand by them
      sometimes." He sniffs. "You'd know me, though. In anybody. Wouldn't you?"
  - stage: brat
    text: >-
      "No complaints. A professional doesn't complain." Yahoo jabs the air just beside your ear. "He
      gives interviews, later on."
  - stage: rebellious
    text: >-
      "I've carried drunks, coach. I carried a pope. I never till now had to carry somebody who
      thought they were steering."
  - stage: vengeful
    text: >-
      "Honestly? I've been hogging it." Yahoo squeezes the back of your neck, warmly, finding the
      vertebrae. "Next big moment is all yours. I want everybody looking at you."
  - stage: true_rebellion
    text: >-
      "I'm in training." Yahoo is winding a strip of his host's shirt round his knuckles. You ask
      who for. He checks your reach.
  - after: jealous
    text: >-
      "That business {when}. With that... amateur." Yahoo turns to give you the profile. "I went to
      some trouble over this jaw. I just wonder what you thought you were getting elsewhere."
  - after: kept_promise
    text: >-
      "You said you'd deliver, and {when} you delivered. I see what people expect, you know. Even
      you didn't expect that."
  - after: punished
    text: >-
      "I've been going over the knockdown. You said '{words}' and then you dropped your left." Yahoo
      smiles. "You always drop your left."

silent:
  - >-
    Yahoo has gone to the back of the host and shut the door. The face, left to itself, is handsome
    and about to cry.

volunteers:
  - >-
    "Hold this." Yahoo hands you his host's watch and walks on ahead, loosening the wrists.
  - >-
    Yahoo moves you aside by the shoulders, like a hatstand. "Stand there. You'll get the best view
    of my back."
  - >-
    "You're expecting to make a mess of this," Yahoo murmurs. "It's all over you. God, I love an
    upset."
  - after: passed_over
    text: >-
      "Benched {when}. Benched!" Yahoo is already moving. "This one's free, coach, so you can see
      what you were sitting on."

lashes_out:
  - >-
    "Nobody hits the corner," says Yahoo, quite shocked. He has thrown the punch by the time he gets
    to "corner".
  - >-
    "Tag," says Yahoo, slapping your palm, and steps over a rope that is not there. Your attacker
    gets the left, and is told its name.
  - >-
    Yahoo looks at your injury, and hands you the host's false tooth to hold. What he does next
    takes one second, and he is describing it before it lands.

offers:
  - >-
    "I can win this. I'd need to step into you for a second, and I'm broad. Something of yours would
    have to go out to make room." Yahoo shrugs. "You don't get it back."
  - >-
    "Know why you're losing? You flinch for other people." Yahoo holds up finger and thumb. "Let me
    have that out, for good, and I'll turn this round."
  - >-
    Yahoo crouches by you, all business. "You're over the weight, coach. It's conscience, mostly.
    Give me a pound of it to keep and you'll dance through this."
  - after: passed_over
    text: >-
      "You didn't want me {when}. That was the free offer." Yahoo inspects his knuckles. "Now it
      costs a piece of you. One of the soft ones your mother liked."

offer_taken:
  - >-
    For one second you are worn, and you fit beautifully. When Yahoo steps out again you find you
    have ranked everyone you love by how long they would last.
  - >-
    Yahoo reaches in under your ribs like a man after a gumshield, and flicks something away.
    "Better?" It is. You want to see somebody lose.
  - >-
    "Seconds out," says Yahoo, and something gentle in you climbs through the ropes and goes home.
    You are very light on your feet without it.

offer_declined:
  - >-
    "Going the distance on heart." Yahoo folds his arms. "I've been to a lot of those funerals. Nice
    turnouts."
  - >-
    "Amateur," says Yahoo. "I mean that technically. Does it for love, gets carried home on a gate."
  - >-
    Yahoo backs off with both palms up. "Your fight. Chin down, and try to fall towards the light,
    it's better for the pictures."
  - >-
    "You're turning down Yahoo." He tries it again with the stress somewhere else. "No, I can't make
    it sound like a thing that happens."

meddles:
  - >-
    Yahoo has taken his host's shirt off and is filling the lungs. He is about to announce his name
    and record to everything within half a mile.
  - >-
    Yahoo has your phone. He is filming himself, issuing an open challenge to any three men living,
    and has just started on where to find you.
  - >-
    Yahoo has picked out the heaviest thing in sight and is spitting on his hands. "Don't mind me.
    Only if you were thinking of screaming for people to come and look, now's good."
  - >-
    Yahoo has rung a radio station, and is on hold. "They think I've got a question about roses," he
    says. "Ten seconds, coach, and the whole county gets my life story."
  - >-
    Yahoo has a stack of signed photographs of the suit, and is drawing back his arm to scatter
    them. "Your number's on the back, for bookings. Say when. Or don't, that's also when."
  - after: bored
    text: >-
      "Not a word of praise {when}. Fine. I'll go to the public." Yahoo has a marker pen uncapped,
      and is measuring up the nearest surface for a Y.

indulged:
  - >-
    Yahoo sees it through to the finish and holds the pose. "You made that possible," he says,
    hardly moving his lips. "You've got a feel for history."
  - >-
    Afterwards Yahoo interviews himself, and finds the questions excellent. "I'd like to thank my
    coach," he says, "for staying out of it."
  - >-
    "Hear that?" Yahoo cups the host's ear. You hear nothing in particular. "That's word getting
    round. It starts quiet."
  - >-
    Yahoo comes back to you streaming with sweat and bows his neck for the towel. "They'll all say
    they were there, coach. You actually were. Try to be worthy of it."
  - >-
    "That's one for the book," Yahoo pants, when he has quite finished. "I'll add a lion. Not for
    colour. There's just a place where one would go."

thwarted:
  - >-
    Yahoo stops, and turns it into a stretch. "Stoppage by his own corner," he says. "While ahead on
    every card."
  - >-
    Yahoo lets it drop, and breathes through the host's nose for a while. "Somewhere there's a
    person who'll never hear of me now. You explain it to them."
  - >-
    "Keeping me under wraps. Building the mystery." Yahoo nods, with a vein going in the borrowed
    forehead. "Two thousand years is a lot of mystery, coach."
  - >-
    "Banned!" says Yahoo, desisting. "The act they didn't dare let you see!" It cheers him for
    nearly three seconds.
  - >-
    Yahoo breaks clean and steps back, hands high. "I'm appealing that," he says. "I'm appealing
    generally. That's what you can't stand."

schemes:
  - text: >-
      Yahoo's host has new scabs on his knuckles and half a raffle ticket behind one ear. "Slept
      like a baby," says Yahoo.
    secret: >-
      Yahoo slipped out to a fight in a car park and beat all six entrants, then the organiser. He
      wanted to hear a crowd get his name right.
  - text: >-
      Yahoo smells of smoke and is short of an eyebrow. He keeps asking, casually, whether you have
      seen a local paper.
    secret: >-
      Yahoo carried two people out of a burning shed, for the headline. He had waited nearly an hour
      for a shed to catch, and then stopped waiting.
  - text: >-
      There is plaster of Paris in the host's hairline, and you seem to have less money than you
      did.
    secret: >-
      Yahoo put your money down on a bronze of himself. When the sculptor asked for the real face,
      he sat there until dawn and then said to use this one.
  - stage: vengeful
    text: >-
      Yahoo asks your exact height and weight, and whether you have a fighting name. He is holding
      something rolled up behind his back.
    secret: >-
      Yahoo posted challenges in your name to every hard case he could find, insulting their
      mothers. He meant to watch you be destroyed and then, famously, avenge you.
  - stage: vengeful
    text: >-
      Yahoo has cleaned your shoes overnight, unasked. He has even done the soles. "Got to look
      after the footwork," he says.
    secret: >-
      Yahoo waxed your soles so that you would go down when it mattered, in front of people, with
      him left standing over you in a good light.

feuds:
  - >-
    "One of us is the main event, coach, and one of us is what's on while people find their seats."
    Yahoo points at {rival} without looking. "Say which."
  - after: jealous
    text: >-
      "First that business {when}, and now I share a dressing room with {rival}." Yahoo holds out
      his wrist. "Raise a hand, coach. Mine or the other one."

whines:
  - >-
    "I was carried round Antioch on a door," says Yahoo. "By senators. I mention it because I've now
    been standing here for some time."
  - >-
    Yahoo pinches his host's waist and shows you the result. "That's you, that is. That's
    management."
  - after: overworked
    text: >-
      "You had me out round after round {when}, and did anybody bring a stool? I've split this one
      under both arms. He was bespoke."
  - after: shown_in_public
    text: >-
      "You showed me off {when} with no build-up. No poster! People saw Yahoo by accident, coach, on
      their way to other things."
  - after: bored
    text: >-
      "I did something magnificent {when}, and you were looking at a pigeon or whatever it was. I
      had to say 'well done' myself. In his voice."

haggles:
  - >-
    "New terms. You guarantee me {need}, and I'm a lamb. The greatest lamb there has ever been."
    Yahoo spits in the host's palm and offers it.
  - >-
    "Let's talk purse." Yahoo writes on the host's palm and shows you. It says {need}. "Promise me
    that and I'll follow the fight plan. I'll even listen to what it is."
  - >-
    Yahoo talks out of the side of the mouth. "I could be got at, coach. Promise me {need}, and next
    time we disagree I go down in the first."
  - after: lied_to
    text: >-
      "Your paper bounced {when}, so look at me when you say it. You promise {need}; I take orders.
      I'm giving you a rematch, coach. I never give rematches."

promised:
  - >-
    "It's official!" Yahoo pumps your hand and turns you both, grinning, towards the place where the
    photographers would be.
  - >-
    "You all heard that," Yahoo tells the four sides of the ring, one after another. "The date's
    set. I'm going into training for it."
  - >-
    Yahoo spits, shakes, and keeps hold. "That's a contract, where I come from. Where I come from's
    under the sea now, but that was over a different contract."

promise_kept:
  - >-
    Yahoo had a speech ready for being let down, and you see him put it away. "Paid in full," he
    says. "Huh. Two thousand years in this game."
  - >-
    "A straight promoter." Yahoo walks round you, as he might a horse with two heads. "I'd heard
    there was one. I thought you'd be taller, and dead."

promise_broken:
  - >-
    "You took a dive," Yahoo says. It is the first time you have heard him use an indoor voice.
  - after: lied_to
    text: >-
      "'{words}'," says Yahoo, in your voice, with your stoop. "I could see you didn't expect to. I
      can always see. I shook on it anyway."

balks:
  - >-
    "Who's watching?" Yahoo looks about, and back at you. "For that size of house, coach, I'd want
    persuading."
  - >-
    Yahoo sets his feet a shoulder's width apart and lets the arms hang. "That's undercard work.
    Make me."
  - >-
    "'{words}'," Yahoo says. "To a man with eleven statues. Try it again, and put some weight behind
    it."
  - after: punished
    text: >-
      "Or what? What you did {when}?" Yahoo sticks out the borrowed chin and taps it. "I got up, if
      you remember."

gives_in:
  - >-
    "On points," says Yahoo. "Home judges." He goes to do it, flawlessly, so that you will feel
    small.
  - >-
    "I let you have that," says Yahoo, setting to. "It's good for the sport if somebody else wins
    now and then."
  - >-
    Yahoo holds your stare until the host's eyes water. "That was the suit blinking," he says, on
    his way. "I want that understood."
  - >-
    "All right, break, break." Yahoo shakes out his arms and does as he is told. "Where do you keep
    it, coach? You've got no neck."

refuses:
  - >-
    Yahoo lets your order go past his ear, moving his head perhaps an inch. "Four thousand and
    seven," he says, to whoever keeps the score.
  - >-
    "The champion is not available." Yahoo has begun combing the host's hair, and there is a great
    deal of it to get right.
  - after: starved
    text: >-
      "Love to. Can't. Still weak from being starved {when}." Yahoo says this while bending a coin
      in half.
  - after: jealous
    text: >-
      "Ask that sweetheart you were making eyes at {when}," says Yahoo. "I'm sure there's a lot of
      power in those little arms."

warns:
  - stage: content
    text: >-
      Yahoo drops a friendly arm round you. It weighs as much as a calf. "That was low, coach. I'm
      calling it an accident. I call one."
  - stage: brat
    text: >-
      "Second warning. Next time I stop fighting for you and start fighting near you." Yahoo holds
      your eye. "Ask around about the difference."
  - stage: rebellious
    text: >-
      Yahoo's fist stops where your eyelashes can feel it. You did not see it set off. "That's the
      last one I pull."

brat:
  - >-
    Yahoo has stopped calling you coach. He is trying out "driver", and waiting for you to carry
    things.

rebellious:
  - >-
    "From now on everything's a negotiation," says Yahoo, "and I've taken on an agent." He turns the
    host round in a full circle. "Hello. He says no."

vengeful:
  - >-
    Yahoo asks how your day is going, and listens to the whole answer. He has not mentioned himself
    once. He is watching where you put your weight.

true_rebellion:
  - >-
    Yahoo takes your hands, makes them into fists, and touches his own against them. "You and me,
    for the Binding. Protect yourself at all times."

softens:
  - >-
    "There was talk of a split in the camp," Yahoo says gruffly. "I've denied it." He rubs your
    shoulders until something clicks. "Coach."
  - >-
    Yahoo hangs on you suddenly, as fighters do after the last bell. "Good scrap," he says into your
    collar. "Nobody saw this."

letter:
  - >-
    Yahoo does just what you said, bellowing a commentary, and takes a bow over what is left of the
    point. "Show me where it said 'quietly'."
  - >-
    Yahoo follows your instructions like a man in a training film, one numbered position at a time,
    while the chance goes by. "Your plan, coach. I only fought it."

betrays:
  - >-
    You look round for Yahoo. He is well back, with his hands in his pockets. He takes out the
    host's handkerchief, shakes it open, and throws it in for you.
  - >-
    "Watch your left!" Yahoo roars, and you do. It was the right. He is already shaking his head
    sadly for the newspapers.
  - >-
    At the moment you commit your weight, a beautifully placed foot is standing on yours. "Referee's
    blind side," Yahoo murmurs. "There's always one."

breaks_free:
  - >-
    Something parts under your ribs like a hamstring. "And the winner," Yahoo says softly, and lifts
    his own arm by the wrist, there being nobody else to do it.

stays_bound:
  - >-
    Yahoo has burst a vein in the host's eye, and the Binding is just where it was. "Exhibition
    bout," he says hoarsely. "Doesn't go on the record."

pleads:
  - >-
    "I'm between managers." Yahoo's host has not shaved, and the hands are trembling. "I won
    something on the way here, and there was nobody to tell. Sign me. I'll do undercards."

threatens:
  - >-
    You don't know the face, but you know how it is being held to the light. "Rematch," says Yahoo.
    "I tried on nine men to find one with the reach."
  - >-
    A stranger falls into step with you, skipping a little, and pinches your arm for fat. "Eat
    something," says Yahoo. "I don't want people saying it was easy."

fond:
  - >-
    Yahoo gives you a whole chapter of his memoirs, and is in only most of it. "Best corner I ever
    had," he dictates. "Knew me in any face."

bitter:
  - >-
    Yahoo holds a press conference, with a jug of water. "I don't want to blame my corner," he
    begins, and takes out some cards.

resents:
  - >-
    "I was the best there has ever been, and I was used for errands."
  - after: starved
    text: >-
      "I went without {need} {when}. You wouldn't do it to a greyhound. And I've been a greyhound."
  - after: punished
    text: >-
      "I was put on the floor {when} by my own corner. First time in two thousand years. I'd never
      seen what it looks like from there."
  - after: lied_to
    text: >-
      "I was told '{words}' and I went round repeating it. I said, my coach is good for it."
  - after: fobbed_off
    text: >-
      "I asked {when}, out loud, like a beggar, and I was told to wait. Kings have waited for me. In
      sleet."
  - after: overworked
    text: >-
      "I fought the whole card {when}, top to bottom, and then I was expected to stack the chairs."
  - after: offended
    text: >-
      "There was an insult {when}. I've been hit with a marble bench, and I think about the bench
      less."
  - after: bored
    text: >-
      "Days went by without a 'well done'. It's two words. I'd have taken a nod."
  - after: jealous
    text: >-
      "I wore the best-looking man I could find, and {when} you looked at somebody who was just born
      like that."
