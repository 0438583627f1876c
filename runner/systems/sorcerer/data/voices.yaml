# "<speaker> <moment>". A speaker is a demon's name, or "talker" or "mute" for any other demon.
regin demands:
  - "Your nose starts to bleed. Through your left eye, the drops on your cuff run into letters: YOU OWE ME {NEED}."
  - "A hangnail opens by itself. The smear reads: I HAVE BEEN COUNTING THE DAYS. HAVE YOU."
  - "You taste copper, and spit. It lands in capitals: {NEED}. TODAY."
  - "A shaving cut from last week reopens. On the back of your hand: STILL NOTHING."
regin fed:
  - "The eye stops aching. A fleck of blood on your thumbnail manages one word: ADEQUATE."
  - "Your left eye weeps a little, pink. On the tissue: AGAIN SOME TIME."
  - "For a while everything on your left is slightly golden. Regin does not mention it."
regin fobbed off:
  - "The blood dries into a single word: NOTED."
  - "Your left eye rolls up, by itself, and stays there for a count of ten."
regin praised:
  - "You prick a finger to get the answer. The bead reads: WHAT DO YOU WANT."
  - "You prick a finger to get the answer. It says: GO ON."
regin balks:
  - "Your left eyelid comes down like a shop shutter."
  - "Regin looks the other way. It is a horrible feeling."
regin gives in:
  - "The eye opens, as slowly as it is allowed to."
  - "It does it. A thread of blood on your lip spells: UNDER PROTEST."
regin refuses:
  - "A red tear lands on your hand and spreads: NO."
  - "Nothing. A spot on your sleeve reads: USE THE OTHER EYE."
regin spites:
  - "Then it shows you the floor a foot from where it is."
  - "Then it stares straight into the nearest light, and will not blink."
regin brat:
  - "Your left eye has begun arriving at things a moment after your right."
regin rebellious:
  - "You cough, and there is a message in it: I HAVE BEEN REREADING OUR CONTRACT."
regin vengeful:
  - "The ache behind your eye stops altogether. A paper cut says: ALL IS FORGIVEN."
regin true_rebellion:
  - "Something turns over in the socket, feeling for the edges. Your gums bleed: THERE ARE OTHER HEADS."
regin softens:
  - "Your eyes point the same way for the first time in a while."
  - "A spot on your collar concedes: BETTER."
regin punished:
  - "It has nothing to scream with, so it uses your optic nerve. Afterwards, on your cheek: REMEMBERED."
regin breaks free:
  - "You wake with a wet pillow and half a view. The stain says: NOTICE GIVEN."
regin stays bound:
  - "You wake with your hand clamped over your left eye, holding something in. It settles, for now."
regin feels content:
  - "You prick a finger. The bead reads: NO COMPLAINTS. It looks put out about it."
regin feels brat:
  - "You prick a finger. The bead reads: OH, NOW YOU ASK."
regin feels rebellious:
  - "You prick a finger. The list of grievances runs out of blood at item four."
regin feels vengeful:
  - "You prick a finger. The bead reads: NEVER BETTER."
regin feels true_rebellion:
  - "You prick a finger. It stays an ordinary drop of blood."

talker demands:
  - '{demon} picks the worst moment. "We agreed on {need}. I have had none."'
  - '"I am not asking for much," says {demon}. "I am asking for {need}."'
  - '{demon} has gone grey at the edges. "You know what I want."'
talker fed:
  - '{demon} takes a long time over it. "There. Was that so hard?"'
  - '"That will do," says {demon}, with eyes half shut.'
talker fobbed off:
  - '"Later," {demon} repeats, trying the word for size.'
  - '"Of course," says {demon}. "You are very busy."'
talker praised:
  - '"I know," says {demon}, but stands a little taller.'
  - '{demon} turns the compliment over, looking for the hook.'
talker balks: ['"Must I?" says {demon}.', '{demon} pretends not to have heard.']
talker gives in: ['"Since you put it like that."', '{demon} obeys, and makes sure that you see the effort.']
talker refuses: ['"No," says {demon}, and seems to enjoy the taste.', '"Do it yourself."']
talker spites: ['Then {demon} says something, very quietly, that puts you off your stroke.']
talker brat: ['{demon} has started answering on the second time of asking.']
talker rebellious: ['"I want to talk about terms," says {demon}. "I was promised more {desire} than this."']
talker vengeful: ['{demon} has stopped complaining, and has taken to smiling at you.']
talker true_rebellion: ['You catch {demon} going over the words of the Binding, one at a time.']
talker softens: ['"You have your moments," {demon} admits.']
talker punished: ['{demon} folds up around it. When there is breath again: "I will remember that."']
talker breaks free: ['"That is that," says {demon}, and you feel the leash come away in your hand.']
talker stays bound: ['In the night something hauls on the Binding until your teeth ache. It holds.']
talker feels content: ['"I have had worse masters," says {demon}. "I could do with more {desire}."']
talker feels brat: ['"Fine," says {demon}. "Why would I not be fine?"']
talker feels rebellious: ['{demon} tells you, at length, with dates.']
talker feels vengeful: ['"Do not worry about me," says {demon} warmly.']
talker feels true_rebellion: ['{demon} is looking past you, at other people.']

mute demands:
  - "{demon} has been getting heavier all day. It wants {need}."
  - "{demon} gives you a twinge, and another. It is overdue for {need}."
mute fed: ["{demon} goes warm and light.", "A long shudder goes through {demon}, and it lies easy."]
mute fobbed off: ["{demon} goes cold enough to hurt."]
mute praised: ["{demon} warms by a degree or two.", "{demon} gives no sign, in a gratified way."]
mute balks: ["{demon} goes dead.", "{demon} drags like an anchor."]
mute gives in: ["{demon} wakes, sullenly.", "{demon} answers, half a beat late."]
mute refuses: ["{demon} stays as it is.", "You might as well be asking a brick."]
mute spites: ["Then {demon} twists, at just the wrong moment."]
mute brat: ["{demon} has started to chafe."]
mute rebellious: ["{demon} has found a way to hurt you slightly whenever you move."]
mute vengeful: ["{demon} has become perfectly comfortable. You do not care for it."]
mute true_rebellion: ["{demon} leans toward every stranger that you pass."]
mute softens: ["{demon} sits a little easier."]
mute punished: ["{demon} rings with it, on a note that you feel in your fillings."]
mute breaks free: ["In the morning {demon} is gone, and the place where it was feels light."]
mute stays bound: ["In the night {demon} hauls on the Binding until your teeth ache. It holds."]
mute feels content: ["{demon} is as easy as your own pulse."]
mute feels brat: ["{demon} takes its time about noticing you."]
mute feels rebellious: ["{demon} stings."]
mute feels vengeful: ["{demon} is smooth, warm and giving nothing away."]
mute feels true_rebellion: ["{demon} is straining at something, and ignores you."]

# Feeding, by Need.
feed blood: ["You find somewhere with a lock on the door, and open a vein for {demon}."]
feed music: ["You find headphones and a place to sit, and play {demon} a whole album without skipping."]
feed animals: ["The pet shop has started to recognise you. You wait outside while {demon} eats."]
feed affection: ["You tell {demon} what you admire, in detail, and start again whenever it rings false."]
feed singing: ["You find an underpass with a good echo, and {demon} gets every verse at full volume."]
feed runes: ["You keep watch while {demon} ruins a park bench from end to end."]
feed bets: ["You take {demon} where there is something to bet on, and lose what you had for dinner."]
feed gossip: ["You tell {demon} something that you had promised a friend you would never repeat."]
feed scratching: ["You find the spot, and scratch {demon} until your arm goes numb."]
feed other: ["You put everything else aside, and see that {demon} gets {need}."]
