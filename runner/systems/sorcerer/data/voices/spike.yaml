# Spike is never seen to move. It turns up, and what it means is in where, and which end first.

demands:
  - >-
    You put a hand in your pocket and find {demon}. You try the other pocket and find {demon}. This
    will go on until it gets {need}.
  - >-
    {demon} is up your sleeve with its point in the crook of your elbow, where a nurse would look
    for the vein. It has come about {need}.
  - >-
    Your keys have gone, and {demon} is lying where they were. They will not be harmed. The ransom
    is {need}.
  - >-
    You go to scratch your ear and {demon} is behind it, like a waiter's pencil. It is ready to take
    down an order, provided that the order is {need}.
  - after: fobbed_off
    text: >-
      You told it later {when}. Now {demon} has turned up flat against your wrist, where a watch
      would go, so that you can see it is later. It wants {need}.
  - after: starved
    text: >-
      Your belt has a new hole, very neat, two inches tighter than the last. {demon} went hungry
      {when} and thought you might like to try it. It wants {need}.

fed:
  - >-
    {demon} is in its sheath. It is so long since you found it there that you search everywhere else
    first.
  - >-
    Afterwards you come across a coin in your pocket, foreign and slightly bent. {demon} has left a
    tip.
  - >-
    Several small things you had given up for lost are back in your pockets. {demon} lies underneath
    them, full, and knows nothing about it.
  - after: starved
    text: >-
      {demon} takes all of it, and then turns up in the same spot again, in case you have forgotten
      serving it. It learned that {when}, going without.

fobbed_off:
  - >-
    You put {demon} away and hold the pocket shut. A moment later you are holding it shut with the
    hand that has {demon} in it.
  - >-
    {demon} takes no for an answer and goes away with it. Presently you discover that your shoelaces
    have been cut into convenient lengths.
  - >-
    Very well. {demon} turns up between your shoulder blades, on the one spot that neither hand can
    reach, and settles down to be an itch.
  - >-
    There is a slip of paper in your pocket, with a hole through the middle. {demon} has filed your
    reply.
  - after: fobbed_off
    text: >-
      There is a scratch on your belt for the excuse you made {when}. Now there is another beside
      it. {demon} has left room for a good many.

thanked:
  - >-
    {demon} vanishes from sheer embarrassment. You find it a minute later in the warm of your
    armpit, edge turned carefully out.
  - >-
    A loose thread that has annoyed you all week is gone from your cuff. {demon} is nowhere near,
    and will not be drawn.
  - >-
    {demon} lies quite still, being a knife. Then it turns up in your other hand, on the side of
    your better ear, in case there is more.
  - after: punished
    text: >-
      {demon} hears you out from just beyond arm's reach, where it has spent a lot of time since you
      Punished it. When you next look it is an inch nearer.

punished:
  - >-
    {demon} tries to be somewhere else, and for once you see it try: a smear of steel, an inch long,
    that snaps back. It lies where you are holding it.
  - after: punished
    text: >-
      It knows this from what you did {when}, and gets as far as the lining of your pocket. You have
      to pull it out by the tip, like a splinter.

released:
  - >-
    You put {demon} down and walk ten paces. Out of habit you hold your hand a little open. Nothing
    arrives in it.

likes:
  - >-
    {demon} has turned up in your collar with its pommel peeping out, where it can get a better view
    of you.
  - >-
    You look down and {demon} is standing on its point on your toecap, perfectly balanced. It does
    this for very few people.
  - >-
    All at once your nails are beautifully pared. {demon} feels that a person who can do that ought
    to have the hands for it.
  - >-
    {demon} is in your left hand, your right, your left again. It takes you a moment to recognise
    applause.
  - after: bored
    text: >-
      {demon} is in your palm before you have finished, warm as an egg. After the tedium it sat
      through {when}, it had not thought you had this in you.

dislikes:
  - >-
    {demon} is lying on the ground a yard off, facing the other way, like something that came with
    somebody else.
  - >-
    You find {demon} at the very bottom of a pocket, with the lining pulled over its head.
  - >-
    The label has been cut out of your collar. {demon} would sooner the two of you were not traced.
  - after: ducked
    text: >-
      A stitch parts at your heel, cut clean. {demon} did the other shoe {when}, the time you walked
      away from a fight, and is running out of ways to put it.

talk:
  - >-
    You ask how things stand, and shut your eyes to give it a chance. Hilt first is good and point
    first is bad. {demon} has turned up sideways.
  - stage: content
    text: >-
      You have hardly asked before {demon} is in your hand, hilt first, with your fingers already
      closed on it. No complaints. It could fancy a duel.
  - stage: brat
    text: >-
      You ask, and have to go through four pockets for the answer. {demon} is in the last, under a
      tissue, pretending it has been there all along.
  - stage: rebellious
    text: >-
      {demon} arrives promptly, point first. You turn it round and ask again. It arrives point
      first.
  - stage: vengeful
    text: >-
      {demon} nestles into your palm, oiled and obliging. It has never been better. It has also had
      itself sharpened, and you did not arrange that.
  - stage: true_rebellion
    text: >-
      You call, and it is a full minute coming. There is road tar on the blade and a stranger's
      thumbprint. {demon} has been finding out how far it can get.
  - after: kept_promise
    text: >-
      {demon} turns up lying across your palm with the edge towards itself. You paid what you owed
      {when}, and it is still looking for the catch.
  - after: gun
    text: >-
      {demon} turns up beside your trigger finger and rests its edge in the first joint, lightly, as
      a tailor marks cloth. It has not forgotten the gun.

silent:
  - >-
    You pat yourself down twice. {demon} is certainly on you somewhere, and it has got past better
    searchers than you.

volunteers:
  - >-
    You had meant to do this empty-handed. {demon} is in the hand, and seems to have been there for
    some time.
  - >-
    Something slides down the inside of your sleeve and stops, hilt first, exactly at your
    fingertips. {demon} just happened to be passing.
  - >-
    Your foot nudges something, which flips up off your toe and into your grip. It would take a
    juggler years. {demon} would like in on this.
  - after: thanked
    text: >-
      {demon} is there before you think of it, the right way round. You said something nice {when},
      and it hates to be in anybody's debt.

lashes_out:
  - >-
    The blow knocks {demon} out of your clothes. It bounces once, at an angle no bounce has ever
    taken, and goes point first for whoever hit you.
  - >-
    You clap a hand to the hurt and {demon} is in it. Then the hand is empty, and the knife is with
    your attacker, returning the call.
  - >-
    Nobody throws {demon}. It is simply over there now, at the level of your opponent's ribs, sharp
    end leading.

offers:
  - >-
    {demon} turns up inside your shirt, flat over the breastbone. It can win this. It would only
    pare a little off you, from the part that minds hurting people.
  - >-
    The hilt is in your hand, and has shrunk. To get a winning grip on {demon} you would have to be
    a slightly smaller person, and stay that way.
  - >-
    {demon} has laid its edge along your palm, across the heart line. Close your hand and it will
    turn this round. What it cuts out of you will not grow back.
  - after: passed_over
    text: >-
      You did without it {when}, and look at you now. {demon} arrives, all forgiveness, with its
      point resting on your conscience. A thin slice would cover it.

offer_taken:
  - >-
    It is so sharp that you feel nothing. You go looking for what {demon} took, and find only that
    there is more room for the knife.
  - >-
    You say yes, and there is a tiny cold snick, a long way in. {demon} is in your fist, and
    everybody you can think of has acquired a dotted line.
  - >-
    {demon} is nowhere on you for the space of one heartbeat, and the heartbeat has to go round
    something. Then it is back in your grip, wet and ready.

offer_declined:
  - >-
    {demon} withdraws to your back pocket, where it will be handy when you have been hurt a bit
    more.
  - >-
    Your hand is suddenly lighter. {demon} has taken a seat in your waistband, with a good view of
    where you will land.
  - >-
    {demon} is back in its sheath. Beside it is a strip of your shirt tail, ready cut, about right
    for a bandage.
  - >-
    You refuse, and {demon} is gone. It is back for an instant, in case you were only being polite,
    and then gone again.

meddles:
  - >-
    Somebody's glove is in your hand, pinned there between your fingers by {demon}, and your arm is
    halfway into a throw. It means to get you a duel with whoever picks it up.
  - >-
    There is a line scratched in front of your feet, and {demon} is ten paces off, starting on the
    other. It trusts that somebody will come and stand there.
  - >-
    A card is sticking out of your pocket with your name cut into it and two crossed blades. {demon}
    has done a dozen. One is already on the ground, working its way towards the public.
  - >-
    {demon} has turned up between your teeth, pirate fashion. It calculates that if you go about
    like this for long enough, somebody is bound to take it personally.
  - >-
    Your phone is lit, with {demon} lying across it. A message is waiting to go to everyone you
    know. It says DAWN, and offers them the choice of weapons.
  - after: bored
    text: >-
      {demon} is hanging out of your belt at the angle that means, to anyone in the trade, that you
      think they are slow. It ran out of patience {when}, and is advertising.

indulged:
  - >-
    You let it have its sport. {demon} spends the next while in each of your hands in turn, deciding
    which it will wear.
  - >-
    {demon} gets its way. When you next come across it, it is lying on its back in your pocket, too
    warm to hold, going over the footwork.
  - >-
    For a time you are the sort of person who can be called out, and {demon} is never more than an
    inch from your fingers. It has seldom been so easy to find.
  - >-
    You humour it. By and by there is a fresh notch on the hilt of {demon}, which scores these
    things generously.
  - >-
    Honour is satisfied, or at any rate {demon} is. It turns up over your heart like a buttonhole,
    and wears you for a while.

thwarted:
  - >-
    You put a stop to it. {demon} goes meekly into your pocket, and through the bottom, and your
    change runs down your leg.
  - >-
    There will be no duel. {demon} turns up with a cork on its point, and leaves it on so that you
    can see what you have made of it.
  - >-
    You call the thing off. Shortly afterwards you find a white feather in your pocket, and {demon}
    lying next to it, looking elsewhere.
  - >-
    {demon} drops the matter. It also drops, blade down, into the gap between two of your toes,
    right through the shoe, touching neither.
  - >-
    You catch {demon} and sheathe it firmly. When you check, the sheath contains a small, hard,
    offended quantity of fluff.

schemes:
  - text: >-
      {demon} turns up wet with dew, a sliver of green paint under its guard. Nothing you own is
      green.
    secret: >-
      It spent the night stuck in the green front door of a fencing instructor, through a note of
      your address. It thought the two of you should meet.
  - text: >-
      There is a lost property ticket tied to {demon}. Under it is another, from a different
      station, stamped the same night.
    secret: >-
      It got itself handed in all over town, to go through the other knives and find one whose owner
      was worth a duel.
  - text: >-
      A coat button you have never seen is in your pocket, its threads cut clean. {demon} is in the
      opposite pocket, establishing an alibi.
    secret: >-
      It cut the button from a very touchy stranger and left one of yours in its place, hoping that
      he would come and demand satisfaction.
  - stage: vengeful
    text: >-
      {demon} is beautifully clean this morning. It smells of somebody else's oil, and there is a
      thread of tape measure caught in the guard.
    secret: >-
      It took your reach while you slept and carried the figure to someone who fights for money. It
      wanted one really good duel, and to see you lose it.
  - stage: vengeful
    text: >-
      Your right shoe feels a little loose. {demon} turns up at once, full of concern, with a crumb
      of leather on its point.
    secret: >-
      It cut every second stitch in your sole, so that the next time you ran from a challenge you
      would fall, and have to fight from the ground.

feuds:
  - >-
    Whenever you turn to {rival}, {demon} is lying in between, point towards the competition. It has
    marked out ten paces. It would like to know whose second you are.
  - after: passed_over
    text: >-
      You chose another's help {when}. Now a small portrait of {rival} has been scratched on your
      belt, and then crossed out a great many times. {demon} awaits your opinion.

whines:
  - >-
    {demon} has turned up in your sock. It does no harm there. It only wants you to think about it
    at every other step.
  - >-
    There is a freckle of rust on {demon}. You rub it off, and it reappears where the light is
    better.
  - after: overworked
    text: >-
      {demon} turns up with a bandage of pocket lint round its tip. You had it out again and again
      {when}, and it does not think it will ever be the same.
  - after: bored
    text: >-
      You find {demon} with butter on it. It has gone so long without a fight that it is looking
      into other work.

haggles:
  - >-
    {demon} is in your hand, then gone, then in your hand. That was a free sample. Regular service
    can be had for a promise of {need}.
  - >-
    {demon} is lying across your open palm, balanced exactly between point and hilt. A promise of
    {need} would tip it the obedient way.
  - >-
    A note has been pinned to the inside of your sleeve, and the pin is {demon}. In letters cut from
    several newspapers, it offers good behaviour for {need}.

promised:
  - >-
    {demon} puts one small nick in your cuff, where you will see it whenever you reach for anything.
    That is your copy.
  - >-
    A short lock of your hair drifts down past your nose. {demon} likes to hold a deposit.
  - >-
    {demon} is in your right hand as you finish speaking, and your arm goes up and down once.
    Apparently you have shaken on it.

promise_kept:
  - >-
    You pay up, and {demon} trims every frayed thread from one of your cuffs, so neatly that it
    shames the other. That is your receipt.
  - >-
    You are as good as your word. {demon}, which had been lying in wait against your ankle tendon,
    has to pretend that it was there for the warmth.

promise_broken:
  - >-
    The time you named goes by. Something falls past your wrist: your cuff, the whole of it, in a
    ring. {demon} has closed the account.
  - after: lied_to
    text: >-
      {demon} turns up under your chin, flat and cool, against the place your voice comes from. It
      waits there until you remember what came out {when}: "{words}"

balks:
  - >-
    You reach for {demon} and get a pen. You reach again and get the cap.
  - >-
    {demon} is on the ground, just out of reach. You take a step. It is on the ground, just out of
    reach.
  - >-
    It comes when called, but sheathed, with the strap done up in a knot you do not know. {demon}
    would like to be asked again.
  - after: overworked
    text: >-
      {demon} has got down behind the lining of your pocket and is lying very flat. It did enough
      {when} for a whole drawer of knives.

gives_in:
  - >-
    You hold your hand out and keep it there. {demon} turns up in it with an air of having been
    delayed by traffic.
  - >-
    {demon} tries three pockets and a sock, and finds your hand waiting in each. It comes quietly.
  - >-
    The hilt is in your palm, ice cold. {demon} will do it, but it sees no reason to be comfortable
    to hold.
  - >-
    You start counting to three. {demon} leaves it until the middle of the last word, and is then
    ready, and wondering what has kept you.

refuses:
  - >-
    Your hand closes on nothing, with great authority. Wherever {demon} is, it is stopping there.
  - >-
    {demon} arrives at once, buried to the guard in the heel of your shoe. It is not coming out for
    this.
  - >-
    What turns up in your hand is a teaspoon. {demon} has sent someone more suited to the work.
  - after: gun
    text: >-
      You call for {demon} and get a spent cartridge. You had a use for guns {when}. It suggests you
      ask one of them.
  - after: lied_to
    text: >-
      Your hand stays empty, held out like a beggar's, for as long as it takes to recall your own
      words: "{words}" Now {demon} has kept you waiting too.

warns:
  - stage: content
    text: >-
      {demon} is one pocket further away than usual. It is a small thing, and it has taken some
      trouble to make sure you notice.
  - stage: brat
    text: >-
      You find {demon} by sitting on it. It was lying flat, this time. It stays a moment so that you
      can consider the alternative.
  - stage: rebellious
    text: >-
      Your top button drops off. {demon} has been working upwards for days, a thread at a time, and
      after that button there is only you.

brat:
  - >-
    {demon} has started turning up a second late, in the wrong hand. It could hardly be called
    disobedience, and it has measured exactly how hardly.

rebellious:
  - >-
    Every pocket you own has been slit. From now on {demon} will turn up when it chooses, and you
    may carry your things in your hands.

vengeful:
  - >-
    {demon} stops hiding. It is always just where you left it now, good as gold, and wherever you
    stand it happens to be pointing at your kidneys.

true_rebellion:
  - >-
    Something is being sawn, just under your ribs, with small patient strokes. {demon} has found
    where the Binding is tied on.

softens:
  - >-
    {demon} turns up hilt first, with one of your missing buttons balanced on the blade. It has
    others, and will release them as things improve.
  - >-
    You find {demon} back in the near pocket, lying flat. It has brought you a boiled sweet, cut
    exactly in half.

letter:
  - >-
    You wanted {demon}, and here it is, that very instant, as ordered. You did not say which end.
  - >-
    {demon} goes just where you told it, and is there for nearly a tenth of a second. Nothing was
    said about staying.

betrays:
  - >-
    You have never had to look before you grabbed, so you do not look now. {demon} has put itself
    there edge up.
  - >-
    You put all your weight on your back foot, and {demon} is under it, lying on its side, freshly
    oiled.
  - >-
    At the one instant when you need both hands, your belt parts. {demon} is some way off already,
    with its alibi.

breaks_free:
  - >-
    You go through every pocket, and then your shoes. All that {demon} has left you is the sheath,
    slit from top to bottom, to save you hoping.

stays_bound:
  - >-
    {demon} is back, with sand in its guard and a gull's feather stuck to the blade. It got as far
    as the sea last night, and then turned up in your pocket.

pleads:
  - >-
    There is a knife at your feet. You step over it, and there is a knife at your feet. {demon} has
    no one to come back to, and is offering you the hilt.

threatens:
  - >-
    You are not its master, and nothing obliges {demon} to turn up. Here it is anyway, inside your
    collar, just to show that it still knows the way.
  - >-
    A thin line of cold lies across your throat, and is gone before your hand gets there. {demon}
    has a great deal of free time these days.

fond:
  - >-
    {demon} could be anywhere in the world, and it is in your pocket. It would like this put down to
    coincidence.

bitter:
  - >-
    {demon} has kept its accounts on the inside of your belt, in nicks. You had wondered why the
    leather was getting so soft.

resents:
  - >-
    It came back to you every single time, and you never once wondered where it had been.
  - after: starved
    text: >-
      One nick is for going hungry {when}. It turned up in every pocket you had, and you moved it to
      get at your change.
  - after: punished
    text: >-
      You pinned it in one place {when} and hurt it there. It has never turned up in that hand since
      without checking first.
  - after: lied_to
    text: >-
      It is a cheat itself, and had thought there was an understanding in the profession. The
      deepest nick is for this: "{words}"
  - after: fobbed_off
    text: >-
      You said later {when}. It went on ahead to later and waited, and you did not come.
  - after: overworked
    text: >-
      You used it for everything {when}, like something that came free with a picnic set.
  - after: offended
    text: >-
      What you did {when} it had to watch from your own pocket. It has been in drains that it liked
      better.
  - after: gun
    text: >-
      There was a gun {when}. It had spent its life getting you close to people, and you went and
      did it from over there.
  - after: ducked
    text: >-
      There was a perfectly good fight {when}, and you left it. It went back afterwards by itself,
      and lay for a while on the spot.
