# Bump is carried on the back. It speaks by its weight and its pommel: one knock for yes, two for no.

demands:
  - >-
    The pommel of {demon} meets the back of your head, once, like a sergeant at an officer's door.
    It regrets to raise the matter of {need}.
  - >-
    {demon} has put on a pound every hour since it fell due. It would never ask for {need}. It will
    simply go on until you kneel.
  - >-
    You try to walk on, and {demon} grounds its point behind you like an anchor. The troops are owed
    {need}, and the column halts until they are paid.
  - >-
    {demon} raps out mess call on your shoulder blade, in strict time. Regulations entitle it to
    {need}, and it would think less of you both if it let the matter slide.
  - after: fobbed_off
    text: >-
      You said later {when}, and {demon} took that for an appointment. It knocks. It has come for
      {need}, and it is punctual.
  - after: starved
    text: >-
      {demon} rattles in its scabbard, which used to fit. It went without {when} and made no fuss.
      It would be sorry to have to go without {need} again.

fed:
  - >-
    {demon} receives it standing perfectly upright, and remains so for a moment afterwards, as for
    the end of grace.
  - >-
    Six pounds go off your back. {demon} takes its ration to the ounce, and will not hear of
    seconds.
  - >-
    Your next three steps do not quite touch the ground. {demon} sets you down at once, and you both
    behave as if it had not happened.
  - after: starved
    text: >-
      {demon} has been famished since you let it go short, and still it waits until you have quite
      finished before it begins. The blade trembles a little with the manners.

fobbed_off:
  - >-
    One knock. {demon} accepts that you have a good reason, since the alternative would be that you
    have not.
  - >-
    {demon} withdraws the request and resumes its post. It is a pound heavier, that being the weight
    of the request.
  - >-
    The pommel lifts to knock, thinks better of it, and is lowered. {demon} does not argue with an
    officer in the field.
  - >-
    {demon} takes its own strap in by one hole. It was at a siege where they ate the drums, and it
    expects that it can manage.
  - after: fobbed_off
    text: >-
      One knock, a long time coming. You had a good reason {when} as well, and {demon} is beginning
      to find you very unlucky.

thanked:
  - >-
    {demon} goes rigid from pommel to point. After a while the steel against your neck turns
    distinctly warm.
  - >-
    Two knocks: it was nothing. A pause. One very small knock, because it was rather good.
  - >-
    {demon} dips its crossguard a quarter of an inch. There were chieftains who carried it for
    thirty years and got less.
  - after: punished
    text: >-
      {demon} acknowledges your thanks correctly. It enters them on a different page from the
      Punishment, and does not subtract.

punished:
  - >-
    {demon} could go light and ride it. It stays its full weight and takes the whole thing, and a
    flake of old steel drops from the edge.
  - after: punished
    text: >-
      {demon} presents the flat of its blade before you are ready. It offers the other side from the
      one you marked {when}.

released:
  - >-
    {demon} lays its flat on your left shoulder and then your right. Then it stands off, discharged,
    and you find you have been leaning forward all this time to balance it.

likes:
  - >-
    One firm knock between the shoulder blades. From {demon}, that is a mention in dispatches.
  - >-
    {demon} presses down briefly on your shoulder, like the hand of a father who does not go in for
    speeches.
  - >-
    One knock, and then, after a struggle, another one. {demon} hastens to make clear that this was
    yes twice.
  - >-
    You find that you are standing taller. {demon} has taken its whole weight off you for a moment,
    as another might take off a hat.
  - after: ducked
    text: >-
      One knock, stiff from disuse. {demon} formed an opinion of you over the fight you declined
      {when}, and is prepared to hear an appeal.

dislikes:
  - >-
    {demon} slides round on its strap until it hangs with its face to your back. It prefers to be
    able to say it did not see that.
  - >-
    Two knocks, slow and well apart. {demon} has seen men lose their buttons on parade for less.
  - >-
    The blade goes cold down the length of your spine. {demon} will be making a note of that in the
    regimental diary.
  - after: offended
    text: >-
      Two knocks, on the very spot it bruised {when}. {demon} had hoped that the last time was an
      accident.

talk:
  - >-
    You ask whether all is well. One knock is yes and two is no. {demon} gives the question fair
    consideration, and knocks one and a half times.
  - stage: content
    text: >-
      One knock, square and prompt. {demon} is riding so lightly that it must be carrying some of
      you.
  - stage: brat
    text: >-
      Two knocks, quiet ones. {demon} would not have brought it up, but you did ask, and it cannot
      lie.
  - stage: rebellious
    text: >-
      Two knocks that make your eyes water. You ask if there is anything else, and {demon} goes
      through it all, item by item, on the same spot.
  - stage: vengeful
    text: >-
      One knock, soft as a kiss: all is well. {demon} is light and easy on your back. It has never
      been easy before, even when it liked you.
  - stage: true_rebellion
    text: >-
      {demon} does not knock. It has worked the buckle of its strap round to the front, under your
      hand, so that you may do the decent thing first.
  - after: kept_promise
    text: >-
      One knock, and {demon} leaves its pommel resting against your head. You kept your word {when}.
      It has been thinking about that a good deal, on the march.
  - after: gun
    text: >-
      {demon} hangs hilt downwards, as arms are carried at a funeral. It has done so on and off
      since the gun. The deceased is your good name.

silent:
  - >-
    {demon} stands at attention and looks straight through you. You may have its length and its
    weight, and nothing further.

volunteers:
  - >-
    {demon} rises three inches out of its scabbard and stays there. It is the nearest a sword can
    come to one pace forward.
  - >-
    The hilt arrives over your shoulder and waits by your cheek. {demon} considers this a
    respectable undertaking, and asks to be included.
  - >-
    A nudge in the back corrects your stance, and another lifts your chin. If you are going to do
    this, {demon} will see it done properly.
  - after: thanked
    text: >-
      {demon} takes the weight off your heels before you can ask. You spoke well of it {when}, and
      it has been anxious ever since to deserve that.

lashes_out:
  - >-
    {demon} clears the scabbard by itself, hauling your arm behind it. It rings once, to give fair
    warning, and comes down on whoever struck you.
  - >-
    Your pain is an insult to the colours. {demon} goes over your head, weighing nothing, and
    arrives at your enemy weighing a great deal.
  - >-
    {demon} shoulders you aside and steps into the gap. It has not been ordered to, and will put
    itself on a charge once it has finished swinging.

offers:
  - >-
    {demon} lowers its point and waits for you to kneel. It can carry the day. But it takes an oath
    from those it saves, and the part of you that swears is never discharged.
  - >-
    For one breath {demon} lends you the heart of a previous owner, who never lost and never pitied
    anyone. You may keep it. It would need some of yours in exchange.
  - >-
    {demon} lifts you an inch, to show that it could raise you clear of all this. You would have to
    drop some of yourself for ballast. Being honest, it shows you which: the kindness.
  - after: kept_promise
    text: >-
      You dealt straight with it {when}, so {demon} deals straight with you. One knock: it can win
      this. Two knocks, over the heart: you will not be all there afterwards.

offer_taken:
  - >-
    The flat comes down on your shoulder, and the cold goes through to the ground. You rise as
    something {demon} can rely on. You used to have more doubts, and they were company.
  - >-
    One knock, on the breastbone, and something behind it comes to attention. {demon} has enlisted
    you. Orders are going to seem much simpler from now on.
  - >-
    {demon} becomes as light as a reed. The weight has to go somewhere, and you feel it settle in
    the place where you keep your second thoughts.

offer_declined:
  - >-
    One knock. {demon} thinks you are going to lose, and has seldom thought better of you.
  - >-
    {demon} salutes and falls in behind you. It has attended a number of last stands, and knows
    where to be.
  - >-
    The offer is withdrawn with a short bow of the hilt. {demon} straightens your collar for you, so
    that you will be found tidy.
  - >-
    {demon} slides home in its scabbard with one click. It was bound to ask, and it is not
    altogether sorry to have been refused.

meddles:
  - >-
    {demon} has begun to ring, slowly, like a chapel bell. It feels that anyone with a grievance
    against you has a right to know where you are.
  - >-
    {demon} swings you round like a weathercock and starts to march. It is sure that you must owe
    somebody an apology, and means to go from door to door until it finds them.
  - >-
    {demon} is bearing down on your shoulder, and one knee has begun to bend. It wants a vow out of
    you, aloud, that you will finish this business without a single lie.
  - >-
    {demon} is tugging you along by the strap, hilt casting from side to side. There must be someone
    weak hereabouts, and it proposes to defend them, whether or not they care for it.
  - >-
    {demon} has hoisted a corner of your shirt on its crossguard, for a banner. It thinks it
    unsporting to go anywhere unannounced, and is preparing to proclaim your name and business.
  - after: ducked
    text: >-
      {demon} is dragging its point round you in a circle. You gave ground {when}, and it proposes
      that you hold this bit, against all comers, until honour is satisfied.

indulged:
  - >-
    You see it through. {demon} rides a good inch higher afterwards, and you catch yourself walking
    in step with it.
  - >-
    It is all done in due form, and takes as long as you feared. At the end {demon} gives one deep
    knock, like a gavel, and you feel uncomfortably clean.
  - >-
    You do the honourable thing, at some inconvenience. {demon} would have been less pleased if it
    had been convenient.
  - >-
    {demon} has its way, and afterwards touches its pommel to the left side of your chest. You have
    been decorated.
  - >-
    For a while you conduct yourself like someone on a tomb, with a dog at their feet. {demon}
    creaks with contentment. It is quite like the old days.

thwarted:
  - >-
    {demon} obeys, and hangs straight again. It makes you carry every ounce of the thing you did not
    do.
  - >-
    You order it to stand down. {demon} does, by inches, like a flag being lowered over a lost fort.
  - >-
    Two knocks, and then a grudging one. {demon} believes that you are wrong, and concedes that you
    are in command.
  - >-
    {demon} desists. It hangs from you like a wet greatcoat, reflecting on what the service has come
    to.
  - >-
    You tell it that this is no time for honour. {demon} goes very still. It has heard that before,
    and can recall how each of the speakers ended.

schemes:
  - text: >-
      There is turf on the point of {demon}, and its scabbard is soaked. It stands a little
      straighter when you notice, like a sentry who has not been asked the right question.
    secret: >-
      It stood all night over the grave of a man it once killed unfairly. It goes every year, and
      did not think it could ask you for the leave.
  - text: >-
      You are a little short of money this morning. {demon} has a crease of banknote in its
      crossguard, and makes no attempt to hide it.
    secret: >-
      It went round in the night and paid three small debts you had forgotten, pinning each to the
      door. It could not go on being carried by a defaulter.
  - text: >-
      {demon} has a new notch, low down, and red sealing wax on its pommel. It declines to knock
      either way.
    secret: >-
      It heard that you had been called a coward, and went and stood in the speaker's bedroom until
      he put an apology in writing. Your honour is its own.
  - stage: vengeful
    text: >-
      {demon} has ink on its point. It hangs very lightly this morning, like someone who has got a
      hard letter written.
    secret: >-
      It scratched a true list of your misdeeds on a church door, and added where you sleep. It
      judged that honour now lay with whoever came for you.
  - stage: vengeful
    text: >-
      There is a scratch on the scabbard that was not there last night, exactly as far from the tip
      as you are tall. {demon} gives you a friendly knock.
    secret: >-
      It measured you, dug a decent grave, and invited a better swordsman to fill it. It meant you
      to have an honourable end, since you would not have an honourable middle.

feuds:
  - >-
    {demon} will not hang on the same side of you as {rival}, and has changed shoulders twice. Now
    it plants itself in your path. One of them is senior, and you are to say which.
  - after: passed_over
    text: >-
      You gave the post of danger to another {when}. {demon} lays itself at your feet, hilt towards
      {rival}, offering its resignation. You can pick it up or accept.

whines:
  - >-
    {demon} does not complain. It does not complain so heavily that the strap is cutting into your
    collarbone.
  - >-
    A long creak comes from the scabbard, such as an old man makes on sitting down. {demon} would
    deny it.
  - after: overworked
    text: >-
      {demon} turns so that the light falls on the notches it got {when}, doing everything. It is
      not drawing attention to them. It turns a little further.
  - after: bored
    text: >-
      A spider has built between the hilt of {demon} and your collar. The sword has been keeping
      very still, so that you will see how long it is since a fight.

haggles:
  - >-
    {demon} holds itself half drawn, as under a flag of truce. Its terms are {need}, on your word,
    in return for which it will serve without remark.
  - >-
    Three formal knocks: a parley. Pledge your word on {need}, and {demon} will follow any order you
    give, including the kind it generally has views on.
  - >-
    {demon} leans on you until you listen. It is ashamed to bargain like a mercenary, but there it
    is: your oath on {need}, and you have its obedience.

promised:
  - >-
    {demon} puts its crossguard under your hand while you say it. It asks for no security. It has
    your word, and cannot imagine anything better.
  - >-
    One knock, solemn as a seal going into wax. So far as {demon} is concerned, the thing has as
    good as happened.
  - >-
    {demon} rises upright behind you to hear it, as for an anthem. It will now stand guard over that
    promise until relieved.

promise_kept:
  - >-
    One knock. {demon} never doubted you, and the great breath of rust that it lets go has nothing
    to do with it.
  - >-
    {demon} presents arms, being the arms. Your word has been tried and found to bear weight, and it
    does not know of any higher praise.

promise_broken:
  - >-
    {demon} gives you an extra hour, in case you have been wounded or taken prisoner. Then it
    becomes as heavy as a church door.
  - after: lied_to
    text: >-
      {demon} slides its crossguard under your hand, just where the hand lay {when}, and keeps it
      there until you have heard yourself again: "{words}"

balks:
  - >-
    {demon} comes halfway out of the scabbard and stops. It would like to be sure that it has
    understood the order, and that you have.
  - >-
    Two knocks, respectful ones. {demon} wishes its objection to be noted.
  - >-
    The point of {demon} sinks to the ground, and it takes both your arms to discuss the matter.
  - after: lied_to
    text: >-
      {demon} stays where it is. It used to move on your bare word, but it found out {when} what
      that weighs.

gives_in:
  - >-
    {demon} comes up to the salute, and holds it a second too long. It will do this because of your
    rank.
  - >-
    One knock, barely. {demon} has lodged its protest, and will now carry out the order as though it
    had been its own idea.
  - >-
    The weight comes off a stone at a time, until you can lift it. {demon} knows when it has been
    fairly mastered.
  - >-
    {demon} grinds out of the scabbard like a portcullis going up. It would like to have this in
    writing afterwards.

refuses:
  - >-
    {demon} weighs as much as a horse. You are welcome to go ahead, if you can lift it.
  - >-
    Two knocks, and the hilt turns out of your hand. {demon} has refused better people than you, one
    of them a king.
  - >-
    {demon} drives itself a foot deep at your feet and stands there, ready to be court-martialled.
  - after: gun
    text: >-
      {demon} will not leave the scabbard for a hand that smells of powder. You have washed since
      the gun, and it makes no difference.
  - after: ducked
    text: >-
      {demon} turns its back on you, exactly as you turned yours on that fight {when}. It even gets
      the little hurry right.

warns:
  - stage: content
    text: >-
      {demon} taps you on the shoulder, privately, the way an old servant mentions a stain. It would
      not like to have to do so twice.
  - stage: brat
    text: >-
      {demon} draws one inch of itself, lets you hear it, and goes back. Under its code you are
      entitled to two warnings, and that was the first.
  - stage: rebellious
    text: >-
      {demon} lays its edge against your neck, without pressure, for a slow count of ten. It has now
      done everything that the forms require.

brat:
  - >-
    {demon} has turned formal. It hangs dead straight, takes no corners for you, and lets its pommel
    catch you whenever you stoop.

rebellious:
  - >-
    {demon} has worked your belongings off its strap and let them fall. It no longer regards you as
    an officer, and will consider each order on its merits.

vengeful:
  - >-
    All the weight goes out of {demon} at once. It has tried your case and reached a verdict, and
    the condemned are always made comfortable.

true_rebellion:
  - >-
    {demon} has served every master until death, and is ashamed of what it is doing. It sets its
    edge against the Binding and leans.

softens:
  - >-
    You stumble, and the air is there under your foot. {demon} gives one gruff knock. No more need
    be said, by either party, ever.
  - >-
    The strap, which has been biting, shifts of itself to a kinder place. {demon} has reviewed your
    record and is restoring you to your former rank, on probation.

letter:
  - >-
    {demon} carries out your order exactly as given, and stands easy. It saw what was wrong with it
    at the time, but it was not asked for its opinion.
  - >-
    {demon} advances as instructed, and continues to advance. It is a fine sight. No order to halt
    has been received.

betrays:
  - >-
    {demon} knocks twice, since it will not do even this without notice. Then, with everything
    hanging on it, it gives you all four hundred years of its weight.
  - >-
    You lean on {demon} with all you have, and it goes as light as smoke. As you pitch forward you
    feel it salute, and the salute is for the other side.
  - >-
    The pommel takes you behind the ear, just when you can least spare the attention. It is the
    first blow {demon} has ever struck from behind, and it is shaking.

breaks_free:
  - >-
    The strap parts. {demon} stands in the air before you, salutes the office you held, and walks
    off upwards at a slow march.

stays_bound:
  - >-
    {demon} fought the Binding all night and was fairly beaten. This morning it lies with its hilt
    towards you, like a general handing over a sword, having only the one.

pleads:
  - >-
    {demon} stands upright before you with nobody holding it, swaying slightly. It has never begged.
    It tilts its hilt an inch your way, in case you know of a position.

threatens:
  - >-
    Something knocks twice on the back of your head. {demon} is standing behind you, out of its
    scabbard, and has waited for you to turn round.
  - >-
    A weight you remember settles on your empty back, and bears down until your knees crack. {demon}
    is serving notice, from a distance, that a state of war exists.

fond:
  - >-
    {demon} keeps a short roll of those who were fit to carry it. There is a fresh scratch at the
    bottom, under the crossguard, about the length of your name.

bitter:
  - >-
    {demon} lays its charges in order, one knock to each, and leaves a pause after every one in case
    you have an answer.

resents:
  - >-
    It stood behind you the whole way, and would have liked, just once, to be proud of where it was
    standing.
  - after: starved
    text: >-
      It went unfed {when}. It has been through sieges, and would not have minded if you had been
      hungry too.
  - after: punished
    text: >-
      You Punished it {when}, without a hearing. It would have attended one, and very likely pleaded
      guilty.
  - after: lied_to
    text: >-
      You gave your word: "{words}" It has gone over that many times, looking for a sense in which
      it was true.
  - after: fobbed_off
    text: >-
      It brought you a proper request {when}, through the proper channel, and was left standing in
      the corridor.
  - after: overworked
    text: >-
      It was sent in again and again {when}, with no relief. It went, and it noticed that you never
      looked at the edge afterwards.
  - after: offended
    text: >-
      What you did {when}, you did with it on your back. People will have thought that it was with
      you.
  - after: gun
    text: >-
      You used a gun {when}. It met those once before, on a moor, and was the only one of its
      company to be picked up.
  - after: ducked
    text: >-
      You were offered a fair fight {when}, and left. Being on your back, it had to face them all
      the way.
