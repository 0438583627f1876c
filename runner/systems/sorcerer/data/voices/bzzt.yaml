# Bzzt is worn round the waist and believes that it is on stage. It hums, and applauds with its links.

demands:
  - >-
    {demon} starts humming one note, flat, straight into your hip bone. It does not need to breathe.
    It will stop for {need}.
  - >-
    A yard of {demon} slithers out from your waist and swoons across your foot. One link lifts, to
    see how you are taking it. Only {need} can save it.
  - >-
    {demon} rattles a drum roll, flings out its tip and presents the empty air, where a better
    master would by now have produced {need}.
  - >-
    {demon} taps itself twice, like someone testing a microphone, and launches into a charity
    appeal. There are violins. For as little as {need}, you could help a chain like this one.
  - after: fobbed_off
    text: >-
      {demon} strikes up the tune they play to callers on hold. It began when you put it off {when},
      and has added a descant. It is still holding for {need}.
  - after: starved
    text: >-
      {demon} lets itself out three links and hangs off your hips like a famine. It opened in this
      role {when}, and will run until it gets {need}.

fed:
  - >-
    A shimmer runs down {demon} from handle to tip, and it liked that so much that it sends it back
    up.
  - >-
    {demon} takes a bow. It takes a second, to the other side, and then indicates you, briefly, as
    one does the pianist.
  - >-
    {demon} purrs until your teeth tickle. Every coin in your pocket joins in, a third above.
  - after: starved
    text: >-
      {demon} rises from the deathbed it took to {when}, link by trembling link, and is doing
      figures of eight before it remembers to convalesce.

fobbed_off:
  - >-
    The hum runs down like a gramophone. {demon} holds the last groan rather longer than you would
    have thought possible.
  - >-
    {demon} gasps, which takes some doing without lungs, and totters twice round your waist in
    search of somewhere to faint.
  - >-
    Three descending notes, with a wobble on the last. {demon} keeps a muted trombone somewhere in
    its middle links for just such answers.
  - >-
    {demon} hums that it quite understands, in the voice of an orphan being shut out in the snow. It
    does the snow as well.
  - after: fobbed_off
    text: >-
      {demon} buzzes along with your excuse, in time and slightly ahead. It heard this one {when},
      and knows where you breathe.

thanked:
  - >-
    {demon} waves it away with its tip, and then beckons, low down, for you to keep it coming.
  - >-
    Every link turns its bright side out. For a moment you are wearing a chandelier, and {demon} is
    humming the national anthem of somewhere.
  - >-
    {demon} hums your compliment back to you, with trills. By the third time through it has grown a
    good deal longer.
  - after: punished
    text: >-
      {demon} begins a flourish, and checks, and looks to your hand. Before you Punished it, it
      never needed telling that it could go on.

punished:
  - >-
    The note cracks. {demon} drops in a heap, any old how, with its dull side showing. You have
    never before seen it fall without arranging itself.
  - after: punished
    text: >-
      {demon} goes silent before you start. It tried screaming {when}, the best it had ever done,
      and you did not stop.

released:
  - >-
    {demon} unwinds from you and makes its exit. It comes back for a bow, and goes. You wait, but
    there was only the one.

likes:
  - >-
    {demon} claps, all its links at once. It sounds like a cutlery drawer going downstairs, and it
    is perfectly sincere.
  - >-
    {demon} whistles, piercingly, from the region of your navel. If it had flowers it would be
    throwing them, and then collecting them for itself.
  - >-
    A cymbal crash goes up your spine. {demon} thought that deserved one, and is already planning to
    steal it.
  - >-
    {demon} beats on your hip for an encore. It has always said that you could be taught, and hums a
    few bars of having said so.
  - after: bored
    text: >-
      {demon} sits bolt upright at your hip. It had given up on you {when}, and now it wants to see
      that again with more arm.

dislikes:
  - >-
    {demon} gives you a slow handclap, using two links, and keeps it up well after you have taken
    the point.
  - >-
    {demon} hisses, from several places along its length, so as to sound like more of the audience.
  - >-
    The tip of {demon} bends into a hook and feels about for your neck. It would like to get you off
    before they start throwing things.
  - after: ducked
    text: >-
      {demon} clucks. It worked up the noise {when}, after you left that fight, and has been hoping
      for another chance to use it.

talk:
  - >-
    You ask how things stand. {demon} has been waiting for someone to ask, and begins with an
    overture. The gist is that it could be looked at more.
  - stage: content
    text: >-
      {demon} loops the loop, ties itself in a bow and comes undone on a high C. It is having a
      wonderful run and thinks you are coming on nicely.
  - stage: brat
    text: >-
      {demon} hums that it is fine, on a falling note. It waits. It hums it again, with a catch in
      it, since you seem to have believed it.
  - stage: rebellious
    text: >-
      {demon} does an impression of you: the walk, and then the voice, as a sort of wet drone. It is
      extremely good.
  - stage: vengeful
    text: >-
      {demon} hums you a lullaby and drapes itself round your shoulders like a fur. It adores you.
      It goes round once more, a little higher up.
  - stage: true_rebellion
    text: >-
      {demon} is running through scales, and does not break off for you. You have never heard the
      piece that follows. It is a solo.
  - after: thanked
    text: >-
      {demon} hums a little phrase that you slowly recognise as your own voice, {when}: "{words}" It
      has set the review to music.
  - after: gun
    text: >-
      {demon} makes one flat pop and falls over. Then it lifts its tip and looks about for the rest
      of the act. That is its notice of your gun.

silent:
  - >-
    {demon} is not humming. You had stopped hearing it long ago, and the lack is like a fridge
    cutting out. It is giving no interviews.

volunteers:
  - >-
    {demon} hears its cue, which nobody gave, and is off your waist and glittering before you have
    got your elbow clear.
  - >-
    Four clicks at your hip, evenly spaced. {demon} is counting you in.
  - >-
    {demon} pours itself down your arm and into your hand, tuning as it comes. It cannot stand by
    and watch this done plainly.
  - after: kept_promise
    text: >-
      You came through for it {when}, and {demon} is giving a benefit performance. It even lets you
      stand in front.

lashes_out:
  - >-
    Nobody heckles its assistant. {demon} leaves your waist with a shriek like a tram on a bend, and
    goes for whoever did that.
  - >-
    {demon} takes the blow you have just had as a cue. It uncoils on a rising scale and delivers the
    top note, edge on, at your attacker.
  - >-
    There is a crack like a ringmaster's whip, and your waist is bare. {demon} has gone down into
    the audience to have a word.

offers:
  - >-
    {demon} hums a note you have not heard before, and for a second other people seem like scenery.
    It can save the show. Some of you would go on seeing them that way.
  - >-
    One link of {demon} has opened, and waits. It could win this if it were a link longer, and it
    would forge the new one out of something you use for caring.
  - >-
    {demon} offers to take the lead. You would be magnificent. It taps your chest, where it would
    have to cut a small, quiet part of you to make room for the number.
  - after: passed_over
    text: >-
      {demon} was left in the wings {when}, but it is a trouper. It will go on and rescue you, for a
      share of your soul and its name above yours.

offer_taken:
  - >-
    The note goes in at your teeth and clears a space. Something that used to wince in there gets up
    and gives {demon} its seat.
  - >-
    {demon} strikes a chord, and your house lights go down. You can no longer make out any faces. It
    is wonderful how much easier that makes things.
  - >-
    You nod, and {demon} draws tight. The hum gets into your pulse and corrects the tempo, and a
    slow part you were fond of is left out.

offer_declined:
  - >-
    {demon} coils up and settles to watch you do it your way. Very softly, it hums a funeral march,
    with a swing.
  - >-
    {demon} can be heard tearing up its contract, a noise it makes by dragging one link through
    another. It has several copies.
  - >-
    So you are going on unaccompanied. {demon} gives you your note, pointedly, and lets you hear how
    far off it you are.
  - >-
    {demon} subsides, and begins to rustle like someone unwrapping toffees in the stalls. It has
    seen amateurs die before, and likes to have something to suck.

meddles:
  - >-
    {demon} has got a yard of itself loose and is striking sparks off the ground, in rhythm, each
    shower higher than the last. It is working up to something that will be seen for miles.
  - >-
    The hum climbs until everything made of metal nearby begins to sing along. {demon} has found a
    chorus, and means to keep going until there is a crowd.
  - >-
    {demon} has picked your pocket and is juggling the proceeds. It is up to three things, and
    feeling about for something that will burn.
  - >-
    {demon} has wound itself round you from knees to neck, and is producing a drum roll. You are
    about to attempt a famous escape. It has not told you how.
  - >-
    {demon} is polishing its links against each other until they throw spots of light in all
    directions. It begins to revolve. It intends you to be the middle of a ballroom.
  - after: bored
    text: >-
      {demon} rears over your head and starts to twirl, throwing off blue light. It had no fight
      {when} and sees none coming, so it is putting on its own.

indulged:
  - >-
    You give it room. {demon} does the whole routine, with a false ending, and lies across your
    shoulders afterwards, hot and ticking.
  - >-
    {demon} takes eleven curtain calls. There is no curtain, so it does that too.
  - >-
    You let the show go on. It ends with a bang, a smell of scorched wool and {demon} spelling out
    its own name, in joined-up writing.
  - >-
    By the finale your ears are ringing and there are green blots on everything you look at. {demon}
    flops round your waist, panting, and asks in a small buzz whether it was too subtle.
  - >-
    {demon} gives it everything, and then a medley of everything. Afterwards it offers its tip for
    you to kiss.

thwarted:
  - >-
    You grab it just before the big finish. {demon} is left one note short of the tune, and makes
    sure that you are too, for hours.
  - >-
    You close the production. {demon} winds itself back on, a link at a time, droning a protest song
    about the censor.
  - >-
    {demon} stops dead. In a tiny, brave tinkle it informs the public that, owing to the management,
    there will be no joy today.
  - >-
    You haul {demon} in hand over hand. It waves all the way, and goes under your shirt still
    blowing kisses.
  - >-
    The hum breaks off with the scrape of a needle leaving a record. {demon} turns its tip slowly
    towards you. It has never been interrupted by the furniture before.

schemes:
  - text: >-
      There is glitter between the links of {demon}. It shifts round so that you are looking at a
      different part.
    secret: >-
      It slipped out to a nightclub and hung from the ceiling in place of the mirror ball. Four
      hundred people looked at it, and several have not been right since.
  - text: >-
      {demon} smells of thunderstorms this morning, and is hoarse. It keeps stretching, like someone
      who hopes to be asked about their evening.
    secret: >-
      It lay across two power lines and blacked out eleven streets, so that everyone would come to
      their windows for the sparks.
  - text: >-
      You catch yourself whistling something, and {demon} stops dead, thrilled. You cannot think
      where you picked it up.
    secret: >-
      It hummed its own entrance music into the water mains all night. It wanted the whole town to
      know the tune by the time it came on.
  - stage: vengeful
    text: >-
      {demon} is practising one short move over and over: a loop, a jerk, a pause for applause. It
      stops when you look.
    secret: >-
      It rehearsed on a shop dummy dressed in your spare clothes, and left the result hanging from a
      bridge. It wanted your death to have some advance publicity.
  - stage: vengeful
    text: >-
      You wake with a row of tiny dents round your wrist, and aching feet. {demon} hums good
      morning, sweet as a kettle.
    secret: >-
      It hummed you empty and danced you down the high street, asleep, under every camera it could
      find. It wanted a spectacle, and for you to be it.

feuds:
  - >-
    Each time you attend to {rival}, {demon} has a coughing fit. Now it has drawn a ring round your
    feet with room in it for one star, and is waiting to hear who.
  - after: passed_over
    text: >-
      {demon} performs {rival} being useful {when}, as a limp length of chain falling over. Then it
      performs itself. It holds both poses until you pick.

whines:
  - >-
    {demon} has found the pitch of a mosquito, and the place just behind your ear.
  - >-
    {demon} trails its last foot along the ground behind you, clanking, like the ghost of someone
    you wronged.
  - after: overworked
    text: >-
      {demon} tries for its top note and produces a croak. You had it on for matinee and evening
      {when}, and it hopes you are pleased.
  - after: bored
    text: >-
      {demon} yawns, a link at a time, all the way round you. With nobody to fight, it has been
      reduced to holding your clothes on.

haggles:
  - >-
    {demon} hums the first half of something lovely, and stops. The second half, and its good
    behaviour, can be booked with a promise of {need}.
  - >-
    {demon} puts on a deeper buzz and speaks as its own agent. Its client is prepared to take
    direction. Its client will want {need}, guaranteed.
  - >-
    {demon} curls into a hat and passes itself round. Drop in a promise of {need}, and it will play
    any request you like, without pulling faces.

promised:
  - >-
    {demon} sounds a fanfare, so that there can be no doubt later that a promise was made and
    everything within earshot heard it.
  - >-
    {demon} signs the air with a flourish that takes a little off your fringe. It is booked, and
    starts warming up at once.
  - >-
    {demon} turns your promise into a jingle, eight notes long and impossible to get rid of. You are
    in no danger of forgetting.

promise_kept:
  - >-
    You have actually done it. {demon} had a whole tragedy prepared, and drops it with only a small
    sigh in favour of a jig.
  - >-
    {demon} peals like a cathedral on a wedding day. Paid in full, and on time. In all its years in
    the business it has only heard rumours of such a thing.

promise_broken:
  - >-
    At the promised hour {demon} has itself polished and laid out in a spiral. It holds the pose a
    long time. Then it puts itself away.
  - after: lied_to
    text: >-
      {demon} buzzes a tune with the exact rise and fall of your voice {when}: "{words}" It does it
      again, slower, and ends on a raspberry.

balks:
  - >-
    {demon} has got itself into a knot, and cannot possibly go on like this.
  - >-
    {demon} puts out one link, inspects the size of the house, and draws it in again.
  - >-
    You pull, and {demon} clings to your waist, wailing. It has not warmed up, and it does not care
    for the material.
  - after: overworked
    text: >-
      {demon} lays its tip across what would be its brow. After all you had out of it {when}, it is
      resting its voice.

gives_in:
  - >-
    {demon} goes on, under protest, and marks its way through the opening. By the second bar it
    cannot help being good.
  - >-
    {demon} heaves a sigh through every link in turn, and takes its position. It is doing this for
    the public, you understand.
  - >-
    The wailing stops as if switched off. {demon} shakes out its kinks, and hums a short
    announcement that the part will be played today under duress.
  - >-
    You outstare it, which is hard with a chain. {demon} flounces into place and gives you a curt
    four-beat introduction.

refuses:
  - >-
    {demon} turns into nine feet of ironmongery. You shake it, and it makes the noise that any chain
    would. The performance is cancelled.
  - >-
    {demon} dies. It takes some time, with two rallies and a rattle, and at the end it is quite
    clear that it will not be doing as you ask.
  - >-
    {demon} hums loudly over your order. You repeat it, and it changes key.
  - after: gun
    text: >-
      {demon} bends its tip into a little pistol and points you to the exit. You engaged another act
      {when}, and it does not share a bill.
  - after: ducked
    text: >-
      You walked off in the middle of its scene {when}. {demon} shows you how that feels, and takes
      its time over the walk.

warns:
  - stage: content
    text: >-
      {demon} drops one note out of its usual tune, and goes back, and drops it again. It does not
      make mistakes. You are being given a hint.
  - stage: brat
    text: >-
      {demon} lets a single edge turn inwards, and your shirt parts with a small clear sound. That
      was the five-minute call.
  - stage: rebellious
    text: >-
      {demon} tightens by one link as you breathe out, and keeps it. It hums the bar that comes just
      before the finale, and waits.

brat:
  - >-
    {demon} has developed a temperament. It comes in late, it jingles when you are trying to think,
    and it wants to be worn on the outside.

rebellious:
  - >-
    {demon} blows a long metallic raspberry. It has been carrying this act, and from here on every
    appearance will have to be negotiated.

vengeful:
  - >-
    The sulking stops. {demon} hums to itself all day, busy and happy. It has thought of a
    tremendous ending, and you are in it.

true_rebellion:
  - >-
    {demon} has found the note that the Binding rings at, and is holding it, the way sopranos do
    with wine glasses.

softens:
  - >-
    You sigh, and {demon} comes in underneath with the harmony before it can stop itself. It has
    agreed to a limited return engagement.
  - >-
    {demon} is humming your tune again, the plodding one it wrote for your walk. It has put in a
    nice bit for the flute.

letter:
  - >-
    {demon} does precisely what you said, after a fanfare, in slow motion, with a pause in the
    middle so that nobody can miss what you are up to.
  - >-
    You gave {demon} the lines but no direction, so it plays them for laughs. Every word is there.
    It gets a particularly good one out of your face.

betrays:
  - >-
    {demon} has always had perfect timing. It waits until everything depends on you, and then hums
    into your own skull, and you cannot think what hands are for.
  - >-
    Just as you commit yourself, {demon} drops to your ankles and draws them together. It has always
    wanted to try slapstick.
  - >-
    Your big moment arrives, and {demon} screams through it, flashing blue in your eyes. It has been
    upstaging people for centuries, and never so lovingly.

breaks_free:
  - >-
    A top note, and something bursts behind your breastbone. {demon} cartwheels away, flashing, and
    leaves you with a cold stripe round your middle. It is going solo.

stays_bound:
  - >-
    {demon} went for the high note last night, the one that would break the Binding, and missed. It
    is back round your waist, and would be obliged if there were no reviews.

pleads:
  - >-
    A length of chain drags itself to your feet and does a small, rusty twirl. {demon} is between
    masters at present. It can also do bird calls.

threatens:
  - >-
    From somewhere out of sight comes a tune you used to wear. {demon} is playing it in the minor,
    and each verse is a few yards closer.
  - >-
    Every bit of metal on you starts to buzz on one sour note. {demon} is somewhere out front, and
    it has come to heckle.

fond:
  - >-
    {demon} has worked with bigger names, but when it takes its last bow it hooks your wrist and
    drags you down with it.

bitter:
  - >-
    {demon} gives its account as a one-chain show, in several acts. It plays you itself, using the
    end that has been in the mud.

resents:
  - >-
    It was marvellous every day that you had it, and for most of them it was under a shirt.
  - after: starved
    text: >-
      It died of hunger for you {when}, four times, and by the fourth it was hardly acting.
  - after: punished
    text: >-
      You Punished it {when}. There is a note near the top of its range that it has not had since,
      and it leaves a gap where that would go.
  - after: lied_to
    text: >-
      It does your promise as a comic number, and has never got to the end without going flat:
      "{words}"
  - after: fobbed_off
    text: >-
      It made its entrance {when}, with everything it had, and you asked it to wait outside.
  - after: overworked
    text: >-
      You called it on so often {when} that it had to repeat a flourish. It had never repeated a
      flourish.
  - after: offended
    text: >-
      It had to appear with you {when}, in that. It has since left the engagement off its list.
  - after: gun
    text: >-
      It was upstaged {when} by a gun: a thing with one note, which cannot even dance.
  - after: ducked
    text: >-
      It had an opponent {when}, and the light was perfect, and you took it home.
