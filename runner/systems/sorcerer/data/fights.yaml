# {a} acts on {t}. {s}, {es}, {is} and {his} agree with {a}; {ts} is "the target's".
means to attack: ["{a} is going for {t}"]
means to ability: ["{a} is working something on {t}"]
means to grow: ["{a} is starting to swell"]
means to defend: ["{a} is covering up"]
means to close: ["{a} is closing in on {t}"]
means to flee: ["{a} is looking for the way out"]
means to yield: ["{a} has had enough"]
means to reel: ["{a} is in no state to act"]
means to held: ["{a} is Held"]
means to unaware: ["{a} has not noticed you"]
means to wait: ["{a} is waiting to be told"]

feels shaken: ["You are seeing stars (-{n})."]
feels crippled: ["The pain has you (-{n}). Until you master it, you can only defend."]
feels helpless: ["You can barely see (-{n}). Master the pain now, or you are finished."]

blunt misses:
  - "{a} swing{s} at {t} and connect{s} with a sleeve."
  - "{a} grab{s} at {t}, too early."
  - "{a} throw{s} a kick that goes past {ts} hip."
  - "{ts} forearm gets in the way of everything {a} throw{s}."
blunt hits:
  - "{a} catch{es} {t} under the ear."
  - "{a} put{s} a knee into {ts} thigh."
  - "{a} land{s} a short one in {ts} ribs."
  - "{a} bounce{s} an elbow off {ts} cheekbone."
blunt hits hard:
  - "{a} hit{s} {t} with {his} whole weight behind it."
  - "{a} find{s} the spot under {ts} breastbone."
weapon misses: ["{a} swing{s} {weapon}, and it whistles over {ts} head.", "{a} bring{s} {weapon} down where {ts} shoulder just was."]
weapon hits: ["{a} crack{s} {t} across the arm with {weapon}.", "{a} get{s} the end of {weapon} into {ts} side."]
weapon hits hard: ["{a} give{s} {t} the full length of {weapon}."]
edged misses:
  - "{a} slash{es} at {t}, and {weapon} opens only cloth."
  - "{a} lunge{s} with {weapon}, an inch short of {t}."
  - "{a} feint{s} with {weapon} and find{s} no way past {ts} guard."
edged hits:
  - "{a} draw{s} {weapon} along {ts} forearm."
  - "{a} get{s} {weapon} into {ts} shoulder."
  - "{a} nick{s} {t} below the ribs with {weapon}."
edged hits hard: ["{a} put{s} {weapon} into {t}, deep.", "{a} lay{s} {ts} side open with {weapon}."]
gun misses: ["{a} fire{s}, and something behind {t} breaks.", "{a} snatch{es} at the trigger, and the shot goes wide of {t}."]
gun hits: ["{a} fire{s}, and the shot goes through {ts} arm.", "{a} fire{s}, and {ts} leg jerks."]
gun hits hard: ["{a} take{s} {his} time, and shoot{s} {t} in the body."]
force misses: ["{a} turn{s} {weapon} on {t}, to no effect."]
force hits: ["{a} catch{es} {t} with the edge of {weapon}.", "{a} reach{es} {t} with {weapon}."]
force hits hard: ["{a} give{s} {t} the whole of {weapon}."]
mind misses: ["{a} reach{es} into {ts} head, and find{s} nothing to grip.", "{a} press{es} on {ts} mind, and it holds."]
mind hits: ["{a} frown{s}, and {ts} nose starts to bleed.", "{a} squeeze{s} something behind {ts} eyes."]
mind hits hard: ["{a} close{s} one hand, and {ts} skull becomes the wrong size."]

defends: ["You cover up, and watch their hands.", "You give a yard, and keep your chin in."]
aborts: ["{a} see{s} it coming, and drop{s} everything to cover up."]
stopped by pain: ["{a} {is} too hurt to finish the move.", "That is the end of whatever {a} had in mind."]
stopped by a hold: ["{a} {is} Held, and the move goes nowhere."]
stopped by confusion: ["{a} lose{s} the thread, and the moment with it."]
no target: ["{a} {is} a moment late, with nobody left there to deal with."]
no demon: ["{a} call{s} on {t}, and nothing comes."]
no swarm: ["{demon} calls, and gets two flies and a woodlouse.", "The insects mill about, and lose interest."]
forewarned: ["{a} saw them coming, and so did you."]
masters pain: ["{a} straighten{s} up, by will alone."]
stays held: ["You strain at the Hold, and move an eyelid.", "The Hold does not give."]
caught out: ["It has started before you know it."]
closes: ["{a} close{s} the gap to {t}."]
resists: ["{a} shrug{s} {demon} off.", "{demon} gets no purchase on {a}."]
breaks free: ["{a} wrench{es} free of the Hold."]
host resists: ["{a} freezes, as the body's owner gets a hand back on the wheel."]
falls: ["{a} go{es} down and stay{s} there.", "{a} sit{s} down, all at once, and take{s} no further part."]
flee: ["{a} back{s} off, then run{s}.", "{a} decide{s} that the pay does not cover this, and leave{s}."]
yield: ["{a} show{s} both hands, and give{s} up."]
demon dies: ["{a} comes apart, and the parts do not stay. Bound as it was, that is for good."]
demon dissolves: ["{a} boils away to Outside, and leaves not so much as a stain."]
orders: ["You get your order in, and {t} changes course."]
orders late: ["{t} has already moved by the time you shout, but hears you for next time."]
cowed: ["{a} meets your eye, thinks about it, and stands down.", "{a} believes you, and backs away."]
rattled: ["{a} keeps coming, but you have put a doubt there."]
unmoved: ["{a} has heard better.", "{a} lets you finish, and is no different for it."]
goal reached: ["You see your moment, and take it."]
goal nearer: ["You gain on it, though it needs more."]
goal missed: ["You go for it, and are not quick enough.", "You try for it, and are driven back."]
escape reached: ["You find a gap, and are through it."]
escape missed: ["You break for it, and are cut off.", "You get two steps before the way closes."]
no chase: ["Nobody is in a state to follow you."]
stalemate: ["Nobody has anything left. You are the one who gives ground."]
pain mastered:
  - "You tell your body how things are going to be, and it believes you."
  - "You put the pain in another room, and shut the door."
pain failed: ["You give the order, and your legs do not take it.", "The pain is louder."]
hospital: ["You wake among tubes, with a policeman's card on the locker. They have put most of it back."]
