# The hours that a ritual takes, in each branch's manner.
hours black_wheel:
  - "You read the whole of the preamble aloud, in a language that is bad for the teeth."
  - "You copy out the clauses by hand, and initial each one with a thumb."
hours dark_lady:
  - "You have no coven to hand, so you dance all the parts yourself."
  - "You light every candle that you own, and say her titles until you run out."
hours sanzoku:
  - "You go through the forms, first slowly and then more slowly, until your arms shake."
  - "Nobody taught you this part. You stand very still, and mean it."
hours psycho_junkie:
  - "You rearrange the furniture until it rhymes."
  - "You tape foil over what needs it, and tune the radio between two stations."
contact:
  - "The room goes on a good deal further than its walls. Somewhere in the extra, {demon} looks up: {about}."
  - "Your thoughts go through a gap, one at a time, and {demon} is reading them at the far end: {about}."
no contact:
  - "You push until your ears ring, and reach only the ceiling."
  - "For a second there is something on the line. Then it is a pipe knocking."
summon:
  - "{demon} has wanted this for a long time, and comes through like a cork: {about}."
  - "Your ears pop. The room has to make space, and what it makes space for is {demon}: {about}."
no summon:
  - "You have hold of {demon}, and {demon} is helping, and still the gap is too small."
  - "It gets as far as a smell."
sacrifice: ["You kill {victim}. It takes longer than you had thought it would."]
bind: ["You say the terms, and {demon} agrees to them. You go back over what you said, looking for the reason."]
wants: ["{demon} makes no secret of it. The Need is {need}, weekly. Behind that, always, is a Desire for {desire}."]
no punish: ["{demon} feels it coming, and leans into it.", "You close your fist, and {demon} is not quite in it."]
banish:
  - "You withdraw your permission for {demon} to exist. The air closes over the place."
  - "You remind the world that {demon} is impossible, and the world is embarrassed."
no banish:
  - "{demon} thins for a moment, digs in, and is all here again, looking at you."
  - "You can see the wall through {demon}, and then you cannot."
contain: ["You draw the figure, and go over each line for as long as your hand stays steady."]
snap contain: ["You scrape a ring with your heel, and say the short form."]
holds: ["{demon} tries every inch of the edge, and sits down in the middle."]
breaks: ["{demon} finds the place where your hand shook, and steps out through it."]
catatonic: ["You go out too far, and cannot find the way back to your eyes. It takes four hours."]
fainted: ["The floor arrives. You wake four hours later with chalk on your face."]
mark lifts: ["You find the end of the Mark, and it comes away like a stitch."]
mark stays: ["You pick at the Mark, and only make it neater."]
humanity falls:
  - "You wait to feel bad about it."
  - "Later, a dog crosses the road to avoid you."
  - "People's faces take a little more working out."
lost black_wheel: ["There is not enough of you left to hold the contract, and it has a clause for that. Something reads it out, and begins."]
lost dark_lady: ["Someone has been waiting for the room. You feel her try your hands, then your smile. She is better at it."]
lost sanzoku: ["You are found in a car park, in a perfect guard, waiting for the next one. It takes five nurses to move you."]
lost psycho_junkie: ["You see it all at last, and explain it to the underpass, every day, from the beginning."]
death: ["You sit down for a moment, somewhere out of the way. It is a cleaner who finds you."]
