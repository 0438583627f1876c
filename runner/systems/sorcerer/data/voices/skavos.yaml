# Skavos has no words. It has an undertaker's manners, and knocks once for yes and twice for no.

demands:
  - >-
    Skavos knocks against your hip, slow and regular, like a bearer at a front door. It has come
    about {need}, and it can stand there all day.
  - >-
    You find that you have drawn the dagger and are holding it out flat on both palms, as one holds
    a collection plate. It is waiting for {need}.
  - >-
    A bloom of rust opens on the blade while you watch. You rub it off, and think of {need}, and the
    next one pauses to see what you will do.
  - >-
    Your thoughts keep arriving at {need}, edged in black, like cards on a hall table. Skavos has
    been leaving them. It knocks once, to confirm that you are at home.
  - after: starved
    text: >-
      The brown spot that Skavos got by going hungry {when} has turned itself to where your thumb
      rests. It is time for {need} again.
  - after: fobbed_off
    text: >-
      You put it off {when}, and it has allowed a decent interval. Now Skavos slides an inch out of
      its sheath, for {need}, and will not be pushed back.

fed:
  - >-
    The tarnish draws back from the point like a sheet being turned down. Skavos observes a minute's
    silence, and you find that you have too.
  - >-
    The hilt comes slowly up to the warmth of a hand. For once it is your hand, and nobody's from
    before.
  - >-
    Skavos goes home into its sheath with the click of a well-made lid. It has had {need}, and
    everything was done properly.
  - after: starved
    text: >-
      It takes its due without hurry. The whole blade clears, except for one speck, from {when},
      which it is keeping.

fobbed_off:
  - >-
    The knocking stops. Skavos lends you, briefly, the last moments of a man who had also been
    meaning to get round to things.
  - >-
    The dagger settles to wait. It once did six hundred years in a barrow, and it lets your hip feel
    about a week of that.
  - >-
    One knock, very soft. Skavos quite understands. Everybody it has ever called on has asked
    whether it could come back another day.
  - >-
    The hilt withdraws from your hand by a respectful inch. A chill stays on the place, like a hat
    left on a chair to keep it.

thanked:
  - >-
    The point dips a quarter of an inch and rises again. You have seen the same bow from a man in a
    black hat, declining a tip.
  - >-
    Skavos gives no sign. Some time later you notice that it has moved round your belt, off the
    place where it was rubbing.
  - >-
    It shows you the best thing it has: an old woman, long ago, going in her sleep with the bread
    already made. You gather that this is a present.
  - after: thanked
    text: >-
      Your reflection in the blade is usually laid out with its eyes shut. Since you thanked it
      {when}, Skavos has been giving you flowers to hold.

punished:
  - >-
    The blade rings until your fillings hurt, and does not bend. When it is over there is a new
    notch below the guard, very neat, at the start of a row.
  - after: punished
    text: >-
      Skavos lies still for it. A notch opens beside the one from {when}. From the spacing, it has
      allowed room for five.

released:
  - >-
    Skavos turns once through the four quarters, like a verger checking the doors after a service,
    and comes to rest pointing away from you.

likes:
  - >-
    The pommel knocks once against your ribs, softly. It is the knock that it keeps for colleagues.
  - >-
    Your free hand makes a small sign in the air, with two fingers, that has not been seen since
    Carthage. Skavos considers that correctly done.
  - >-
    Warmth runs along the guard and is at once suppressed, as when a pallbearer hears that his horse
    has won.
  - >-
    For a moment the blade shows your funeral, and Skavos has added two more horses, with plumes.

dislikes:
  - >-
    Two knocks. The dagger hangs from your belt like someone who has come a long way in good clothes
    and been told that the patient is rallying.
  - >-
    The dagger turns over in its sheath, to face away. Your mouth fills with the taste of water that
    flowers have stood in.
  - >-
    Skavos knocks twice, leaves a pause in which you might explain yourself, and knocks twice at
    that as well.
  - after: disliked
    text: >-
      It knocks twice, as it did {when}, and the grip sweats cold. Skavos would like you to leave
      things finished.

talk:
  - >-
    You lay the dagger across your palm and ask. It finds your pulse, listens with professional
    interest, and knocks once: you will both do, for now.
  - stage: content
    text: >-
      Skavos balances on one finger without a tremor. In the blade you see yourself dead at ninety,
      in a clean bed. It has no higher compliment.
  - stage: brat
    text: >-
      You ask whether all is well. It knocks once, for yes, and then, when you have started to put
      it away, again.
  - stage: rebellious
    text: >-
      However you hold it to ask, you are holding it by the edge. The face in the blade is yours, at
      about the age you are now, with river weed in its hair.
  - stage: vengeful
    text: >-
      It knocks yes before you have finished asking. It has never shone so. It nestles along the
      inside of your wrist, just where the vein is.
  - stage: true_rebellion
    text: >-
      You ask, and look into the blade. It reflects everything behind you, including the part that
      your head is in front of.
  - after: kept_promise
    text: >-
      It guides your thumb to a spot on the guard that has been bright since you kept your word
      {when}. There are only two others, both very old.
  - after: bored
    text: >-
      By way of answer it points out a dead gnat on your sleeve, and tells your hand the cause. It
      has had nothing better since you bored it {when}.

silent:
  - >-
    You ask, and wait for the knock. You are holding eleven ounces of old metal, suitable for
    letters.

volunteers:
  - >-
    The hilt is in your hand, unsent for. You recall how this is done, from page ninety of a book
    that was burned before you were born.
  - >-
    Skavos shifts its weight, and yours goes with it, into the stance of some long-dead person who
    was good at this.
  - >-
    Your pulse drops to a walking pace, the one used behind a hearse. Skavos has taken over the
    arrangements.
  - after: fed
    text: >-
      One knock, and your hands go steady. Skavos had {need} from you {when}, and it settles its
      bills.

lashes_out:
  - >-
    You are hurt, and it is not the appointed day. Skavos goes for whoever has presumed, and your
    arm is taken along.
  - >-
    The sheath is empty before you have finished crying out. Skavos has had your death put by for a
    long time, and will not see it handled.
  - >-
    Skavos points itself at your attacker and lends them somebody's last breath, the whole of it,
    with the rattle. You see it arrive.

offers:
  - >-
    Skavos turns in your grip and rests its point on your breastbone, over something warm that you
    had always thought of as yourself. It can win this. It would take only a paring.
  - >-
    Your hand remembers a priest who was losing, and pressed his thumb to this edge, and won, and
    never afterwards cared when anybody died. The edge tilts towards your thumb.
  - >-
    The blade shows you yourself five minutes from now, victorious, with a little less behind the
    eyes. It holds the picture steady, and waits for you to knock once.
  - after: punished
    text: >-
      It presents the notch that you gave it {when}. It will save you even so, if it may cut one the
      same size in your soul. The grip waits, open as a hand.

offer_taken:
  - >-
    There is no wound. Something is lifted out of you, as neatly as the backbone from a fish, and
    you notice that you know the coffin size of everyone you love.
  - >-
    The point touches you, lightly as a tailor's chalk. Somewhere inside, the blinds are drawn in
    one room and the furniture sheeted. Your hand has never been so steady.
  - >-
    One knock, and it comes from inside your chest. Skavos has buried something of yours, decently,
    and you find that you would not have gone to the service.

offer_declined:
  - >-
    Skavos withdraws, without offence. It runs once along your shoulders and once from your collar
    to your heel, and you realise that you have been measured.
  - >-
    The point dips, and the dagger goes quiet. It has seldom lost a customer by waiting, and never
    for long.
  - >-
    Skavos accepts your decision. In the blade it shows you oak, and then elm, and lingers tactfully
    on a cheaper one in pine.
  - >-
    The cold draws back out of your arm. Your free hand, unasked, smooths your hair and straightens
    your collar, so that there will be less to do afterwards.

meddles:
  - >-
    A moth has settled on the flat of the blade, and Skavos is tilting by degrees to walk it towards
    the edge. Your lips have begun the rite. You could still shake it off.
  - >-
    Your hand has scratched a small, neat headstone on the nearest surface, and is starting on the
    name of someone you know. Skavos pauses after the initial, in case you object.
  - >-
    The dagger draws your arm downward. There is a mouse by your foot, sitting up with its throat
    offered, and it has been called from some way off. You have only to stay relaxed.
  - >-
    A spider is letting itself down in front of you, and Skavos has risen to wait beneath, edge
    uppermost. Your throat is humming something slow. There are four inches left in which to object.
  - >-
    Skavos has drawn a ring in the air, and a sparrow has come from somewhere to stand under it with
    its wings folded back. Your wrist is lifting. It is still, just, your wrist.
  - after: thwarted
    text: >-
      You stopped it {when}, so it has lowered its sights to a beetle. The point hangs over the join
      in the shell. Skavos waits to see whether even this is too much.

indulged:
  - >-
    It is all done properly, facing west. Skavos has you stand a moment with your head bowed, and
    afterwards it weighs no more than a pen.
  - >-
    Afterwards Skavos has you wipe the blade three times, always away from the heart. It goes into
    its sheath like someone getting into a bath.
  - >-
    A hush spreads from the dagger, of the kind that follows the last car out of the cemetery. You
    have a strong, borrowed wish for ham sandwiches.
  - >-
    When all is finished the pommel presses your palm, and holds the pressure a moment. You are
    being thanked for coming.
  - >-
    The observance is complete. Skavos lets you feel how the world sits with one more thing in it
    concluded, and it is horribly restful.

thwarted:
  - >-
    Skavos stops at once. It goes back into the sheath slowly, with a long dry scrape, like a grave
    being filled in unused.
  - >-
    Your arm is returned to you. Skavos knocks twice, barely, and lies there like a man left holding
    a wreath at the wrong house.
  - >-
    The rite breaks off in the middle. The rest of it stays lodged in your wrist, where it aches
    like a sneeze that will not come.
  - >-
    Skavos lowers its point. It lets you know the day on which the matter will come up anyway, and
    how little you have gained.
  - >-
    The dagger submits, and goes dull from guard to tip. It has put on mourning for the occasion
    that you have deprived it of.

schemes:
  - text: >-
      The dagger is in its sheath, where you left it, but the other way round. There is a white
      petal caught under the guard.
    secret: >-
      Skavos spent the night under a pillow in a hospice, where a man had been taking too long. It
      did not touch him. It only showed him how.
  - text: >-
      There is clay in the binding of the hilt, and your right shoulder aches as though you had been
      digging. Skavos lies very peaceful.
    secret: >-
      Skavos walked you out in your sleep to dig a grave, six feet by two, with beautiful corners.
      It had nobody in mind. It likes to have one ready.
  - text: >-
      Someone has cleaned the blade, better than you do. A single grey feather is stuck to the
      inside of the sheath.
    secret: >-
      Skavos went through a loft of racing pigeons and laid them out by age, heads to the west. It
      was a feast day in its old calendar, and nobody else had remembered.
  - stage: vengeful
    text: >-
      You find a length of thread in the sheath, knotted in two places. The longer stretch is
      exactly your height.
    secret: >-
      Skavos measured you as you slept, and scratched the figures on an undertaker's door with a
      date. It meant you to be punctual.
  - stage: vengeful
    text: >-
      There is a scratch on the back of your neck, too fine to hurt. It seems to have corners.
      Skavos is being wonderfully easy to carry.
    secret: >-
      Skavos cut into your nape the first half of the sign that it used to put on the goat. It
      wanted anything that could read to know that you were going spare.

feuds:
  - >-
    Wherever {rival} goes, the point of Skavos follows, and it has started your lips on the office
    for the dead. You can turn the blade aside, or be seen to let it finish.
  - after: passed_over
    text: >-
      Skavos, passed over {when}, drops from its sheath and stands quivering between you and
      {rival}. It has scored a line. You are expected to step to one side of it.

whines:
  - >-
    Skavos has put on about four pounds. It drags your belt down on one side, so that you walk like
    a mourner.
  - >-
    The sheath creaks at every step, on two falling notes. This dagger was once carried on a
    cushion, by someone who had fasted, and you keep it next to your keys.
  - after: overworked
    text: >-
      The edge has turned since you worked it so hard {when}. It catches on your clothes, thread by
      thread, until you look.
  - after: shown_in_public
    text: >-
      Skavos has wound itself in the lining of your pocket. You bared it {when} before people who
      had not even washed, and it has gone into seclusion.

haggles:
  - >-
    The dagger goes light, and you think of {need}. It goes heavy, and you think of going without.
    It does this twice more, slowly, as for a foreigner, and waits for your promise.
  - >-
    Skavos shows you one face of its blade, rusty, and then the other, shining, with {need}
    reflected in it. It offers terms, as for any funeral: promise now, and pay later.
  - >-
    The hilt lies against your palm like a hand about to be shaken. Skavos will give no trouble if
    it is promised {need}. It leaves a silence for the response.
  - after: lied_to
    text: >-
      Skavos will behave, for a promise of {need}. After what happened {when} it wants this one
      sworn properly, and has turned its edge up for your hand.

promised:
  - >-
    One knock. A hair of frost forms round your finger where it touches the guard, and stays there,
    like a knot in a handkerchief.
  - >-
    The blade hums your promise back to you, slowed to a psalm. It has heard many last words, and
    puts these away with them.
  - >-
    Your fingertip is drawn along the flat, tracing the promise as a mason would cut it. Skavos
    leaves a space after it for the date.

promise_kept:
  - >-
    The cold goes out of the hilt. Skavos stands upright on your palm, point down, with no support:
    the salute that it used to give to kings, shortly beforehand.
  - >-
    One knock, full and round, like a bell heard over fields. In the blade a small grave that Skavos
    had opened, just in case, is being turfed over.

promise_broken:
  - >-
    As the time drew near, Skavos slid out an inch to be ready. It is still like that. When you push
    it home it is too cold to hold.
  - after: lied_to
    text: >-
      Your tongue goes numb, and you know how it felt to the last man who swore falsely on this
      blade. You have done it once, {when}. He had done it twice.

balks:
  - >-
    The dagger sticks in its sheath, like a drawer in a damp house. It would like to know on whose
    authority.
  - >-
    Two knocks, unhurried. Skavos was made for one purpose, and it is giving you time to reflect on
    whether this is it.
  - >-
    The grip has become slightly too large for your hand. It was made for a high priest, and has
    just remembered.
  - after: forced
    text: >-
      Skavos locks your wrist at the angle to which you forced it {when}. If you want it, you will
      have to do that again.

gives_in:
  - >-
    It comes, at the pace of a procession, and nothing that you do with your elbow will hurry it.
  - >-
    Skavos yields. Your hand smells of lilies for an hour, and you understand whose they are meant
    to be.
  - >-
    The weight goes out of it by degrees, as when six men take up a coffin. Skavos will do this,
    since the family insists.
  - >-
    There is a first knock, and you bear down until there is no second. The dagger obeys, with a
    grip like a cold fish.

refuses:
  - >-
    For as long as you want that, Skavos weighs as much as the lid of a tomb. You stop wanting it,
    and can stand up straight.
  - >-
    It knocks twice, on the bone of your hip, hard enough to leave the answer there in blue.
  - >-
    Your fingers open one at a time, and your arms are folded for you across your chest. The matter
    has been laid to rest.
  - after: starved
    text: >-
      Rust has sealed the blade into the sheath. It dates from {when}, when Skavos went without
      {need}, and a little of it sifts on to your shoe.

warns:
  - stage: content
    text: >-
      Skavos slits one stitch of its sheath, and lets you hear it go. There are a good many left. It
      has never done that before, and would prefer not to go on.
  - stage: brat
    text: >-
      The edge lies against your thumb and presses, up to the exact point at which skin gives. It
      stays there. One more slight would do it.
  - stage: rebellious
    text: >-
      The pommel tolls against your ribs, once for each year of your age. It stops one short, and
      leaves the last stroke up to you.

brat:
  - >-
    Skavos has begun to be in the other pocket. It is always perfectly findable, after a moment in
    which you look a fool.

rebellious:
  - >-
    The dagger now goes into its sheath edge outward, whichever way you put it. You have three small
    cuts already, evenly spaced.

vengeful:
  - >-
    All the rust falls off at once. Skavos becomes light and attentive, and treats you with the
    great gentleness that it has always shown to the one being led up the steps.

true_rebellion:
  - >-
    A fine, steady rasp comes from the sheath, though the blade is not moving. You feel it in the
    Binding. Skavos has found something that it can saw.

softens:
  - >-
    You reach for the dagger, braced for the edge, and it gives you the handle. It seems that the
    funeral has been put back.
  - >-
    The hilt has stopped drawing the heat from your hand. When you look in the blade you are still
    laid out, but somebody has fetched a pillow.

letter:
  - >-
    Skavos performs what you asked in full, with the preliminary bows and the turn to each quarter.
    It is flawless, and finished well after it could have helped.
  - >-
    Skavos carries out your wishes as one does a will, to the comma, and in a way that benefits
    nobody living. It knocks once when it has finished.

betrays:
  - >-
    Now, when you need it most, Skavos turns over in your hand like a sleeper. Your chin lifts by
    itself. You know this part of the ceremony, from the other side.
  - >-
    At the very instant, Skavos lends you a death: a drowning, from start to finish. It has picked
    this one out for you, and been keeping it.
  - >-
    Your legs go still and your hands try to cross themselves on your breast. The pommel knocks
    once, gently. Skavos has brought the appointment forward.

breaks_free:
  - >-
    The sheath hangs empty, slit from throat to tip. In your pocket are two old coins that were not
    there before, the right size for your eyes.

stays_bound:
  - >-
    Your palm is cramped shut round the hilt, and has been for hours. There is a bright new nick in
    the edge, where it met something that it could not cut.

pleads:
  - >-
    The dagger lies in your way, brown with rust, hilt towards you. You step round it. It lies in
    your way again, and has used up some of itself getting there.

threatens:
  - >-
    Skavos is standing point down in your path, where nobody threw it. It has scored an oblong round
    itself, about your length, and left the near end open.
  - >-
    Three slow knocks come from under your feet. One was yes and two was no. You smell turned earth,
    and understand that Skavos is now calling in its professional capacity.

fond:
  - >-
    Skavos gives its account by lying in your hand, blood warm. It knows what you will die of, as it
    knows for everyone, and you feel it hoping to be wrong.
  - after: kept_promise
    text: >-
      You kept your word {when}. Skavos has eleven dead masters worn into its grip, and they have
      all moved up a little, to make a place for your fingers.

bitter:
  - >-
    Skavos gives its account by taking your thumb down the flaws in its edge, one at a time, like a
    widow going through the bills.

resents:
  - >-
    There is a dull patch where your hand went. It gets one from every master who took it for a
    knife.
  - after: starved
    text: >-
      A pit of rust goes nearly through the blade. That is from {when}, when it waited for {need}
      until the waiting ate inward.
  - after: punished
    text: >-
      It stops your thumb on the notch that you gave it {when}, and presses. It came through the
      sack of two cities without one.
  - after: lied_to
    text: >-
      A hairline crack runs up into the hilt, from the promise that failed {when}. Tap the blade,
      and it rings slightly false, in your voice.
  - after: fobbed_off
    text: >-
      It knocks, and waits, and knocks, and waits, just as it did {when}. It keeps this up until you
      have some idea what that was like.
  - after: overworked
    text: >-
      The point is a hair shorter than it was. You wore that off {when}, using for odd jobs a thing
      that used to be brought out once a year.
  - after: offended
    text: >-
      One face of the blade went black {when}, at what you did, and no polish will touch it. That is
      the face that it keeps towards you.
