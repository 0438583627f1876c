# Woot speaks by what it tastes of. It loves you, it is never sober, and it sees no reason to stop.

demands:
  - >-
    A taste arrives in your mouth without your having drunk: dry cream cracker, and then another.
    {demon} will go on serving these until it gets {need}.
  - >-
    {demon} unscrews its own cap and breathes on you. It smells like a pub at ten in the morning,
    chairs up, nobody coming. It is pining for {need}.
  - >-
    You wet your lips from {demon} and get the gum on a brown envelope. This is a bill, and it is
    for {need}.
  - >-
    {demon} is rapping its cap on your hip bone like a coin on a bar. Your tongue tastes of salted
    peanuts, by the handful. It has been trying to get served {need} for ages.
  - after: fobbed_off
    text: >-
      {demon} tastes of the glass you put down {when}, meaning to come back to it. There is a fly in
      it now. It would still like {need}.
  - after: starved
    text: >-
      {demon} gives you one drop, mostly tin. It scraped that together after going without {when},
      and it wants you to have it. It also wants {need}.

fed:
  - >-
    {demon} glugs, though nobody has tipped it. The next sip is Christmas pudding, still alight.
  - >-
    {demon} comes up thirty years old and tasting of a duke's library. Then it hiccups, and is peach
    schnapps.
  - >-
    The cap spins off and back on again for joy. {demon} tastes of the first bite of seconds, and
    clearly hopes there will be thirds.
  - after: starved
    text: >-
      {demon} bolts it, and tastes of nine things at once, among them gravy. After going short
      {when}, it is hiding some under the cap for later.

fobbed_off:
  - >-
    {demon} takes it well. It tastes of flat lemonade, in a paper cup, at a party to which one
    person came.
  - >-
    {demon} says that is fine, in Angostura bitters, neat, for about a minute.
  - >-
    A sob comes up the neck of the flask. {demon} tastes of a dinner left in the oven with a plate
    over it, and loves you anyway.
  - >-
    You get a mouthful of cold chips at a bus stop. {demon} will just wait here, then. You go and
    have a nice time.
  - after: fobbed_off
    text: >-
      {demon} serves you the same mouthful it had ready {when}, the last time you put it off. The
      very same. It has been keeping it warm.

thanked:
  - >-
    {demon} overflows. It runs down your hip tasting of wedding cake and tears, and you are its best
    friend, no, really, you are.
  - >-
    The flask blushes through the pewter. {demon} brings out the one it keeps for bishops, and then,
    overcome, makes it a double.
  - >-
    {demon} tastes of your own favourite meal, liquidised. It is horrible, and must have taken
    hours.
  - after: punished
    text: >-
      {demon} offers a very small sherry, from as far back in the flask as it can get. It is not
      sure which of you is the one who hurt it {when}.

punished:
  - >-
    The flask buckles as if trodden on. What leaks from {demon} is warm and salt, with no whiskey in
    it at all.
  - after: punished
    text: >-
      The dent you made {when} goes in again. {demon} tries honey, then cocoa, then everything you
      have ever liked, very fast, in case one of them is the answer.

released:
  - >-
    {demon} pours you one for the road, and it tastes of every night you had together. You tip the
    flask again, and for the first time it is empty.

likes:
  - >-
    {demon} pops like a cork, which it has not got. There is champagne at the back of your nose.
  - >-
    {demon} sends up a cherry on a stick. You have no idea how it got that through the neck, but you
    have evidently earned it.
  - >-
    Hot buttered rum spreads through your chest. {demon} has always said you were the best of them,
    and would like to fight anyone who disagrees.
  - >-
    {demon} laughs so hard that it comes out of the hinge. It tastes of cider, and wants you to do
    that again for its friends.
  - after: thanked
    text: >-
      {demon} clinks itself against your hip. It has been drinking your health ever since you were
      nice to it {when}, and is delighted to have a second reason.

dislikes:
  - >-
    Your mouth fills with the taste of a waiting room: cooler water, from a cone. That is what
    {demon} thinks of that.
  - >-
    You taste orange juice straight after toothpaste. {demon} holds it there until it is sure that
    you have understood.
  - >-
    {demon} goes corked. There is wet cardboard all round your gums, and a feeling that the evening
    has been spoiled for everybody.
  - after: offended
    text: >-
      {demon} curdles. You get a lump of it, and recognise the lump from what you did {when}. It had
      been trying to keep that down.

talk:
  - >-
    You ask how things stand, and take a sip. Smoke, then marmalade, then a long stretch of wet dog.
    {demon} has lost the thread, but is glad you asked.
  - stage: content
    text: >-
      {demon} tastes of the second drink of the evening, with your shoes off and nobody due. It
      cannot think of a thing it wants, except more.
  - stage: brat
    text: >-
      It is whiskey, but somebody has watered it. {demon} waits for you to ask who could have driven
      it to such a thing.
  - stage: rebellious
    text: >-
      {demon} tastes of a beer can that has been used as an ashtray. You ask if it could be more
      specific, and get the cigarette.
  - stage: vengeful
    text: >-
      {demon} has never been smoother. It is all cream and heather and no hard feelings, with just a
      hint, at the very end, of almonds.
  - stage: true_rebellion
    text: >-
      {demon} tastes of somebody else's lipstick, and under that, of ferry. It is not even troubling
      to rinse.
  - after: kept_promise
    text: >-
      {demon} tastes of the round that somebody really did come back and buy. You kept your word
      {when}, and it has been telling the story to your keys.
  - after: thanked
    text: >-
      The sip has the shape of something once in your mouth, and your tongue goes through it again:
      "{words}" {demon} has laid that down, and opens one on special occasions.
  - after: lied_to
    text: >-
      {demon} smells of a twelve-year malt and turns out to be cold tea. It got the idea from you,
      {when}.

silent:
  - >-
    You tip {demon} and get water. It is not even from anywhere.

volunteers:
  - >-
    {demon} is in your hand with the cap off, and your elbow is already bending. It tastes of go on,
    then.
  - >-
    A hot thread of ginger climbs the back of your throat. {demon} has sent one over, with its
    compliments.
  - >-
    {demon} sloshes like a dog that has heard the lead. It does not know what you are about to do,
    and it is all for it.
  - after: kept_promise
    text: >-
      This one is on the house. {demon} has stirred in a little of how it felt to be paid {when},
      and it goes straight to your legs.

lashes_out:
  - >-
    {demon} blows its cap and spits, like a friend who has been asking all night to be held back.
    The splash goes for whoever hit you, smoking.
  - >-
    {demon} tastes your blood and takes it personally. It comes out of your pocket swinging, half a
    pound of pewter with no sense of consequences, straight at your attacker.
  - >-
    Your mouth floods with chilli vodka, and you spray it before you can think. {demon} has aimed
    you at the one who did that, and lights it on the way out.

offers:
  - >-
    {demon} tilts to show you the dregs, black and slow. They would get you through this. They taste
    of something you are ashamed of, and afterwards you never would be again.
  - >-
    For once {demon} is sucking inwards. It can pour you a winner, but it has to be distilled from
    something, and it has its lip against the best of you.
  - >-
    One drop from {demon}, and you taste yourself winning. It is delicious. The flavour is your own
    soul, and a full measure would leave you that much short.
  - after: passed_over
    text: >-
      You did without it {when}, but {demon} bears no grudge. Here is the strong stuff. It will put
      this right, and dissolve only a little of the person who swallows it.

offer_taken:
  - >-
    It goes down like a lit fuse. Later there is a new note in {demon}, rather sweet, and you
    remember that you used to feel that way about people.
  - >-
    You drink, and it is tar and sugar all the way down. {demon} has put an arm round your
    conscience and is walking it to a taxi.
  - >-
    {demon} pours until your eyes stream. When they clear you feel marvellous, and cannot remember
    what it was that you used to draw the line at.

offer_declined:
  - >-
    {demon} screws its cap back on, a turn at a time. It leaves a bead on the rim, where you can
    smell it.
  - >-
    {demon} cannot believe that you are not having one. It tastes of a small one, then of just a
    half, then of nothing, hurt.
  - >-
    All the more for {demon}, then. You hear it knock back your share, and cough, and fall over
    inside the flask.
  - >-
    You get a taste of weak tea with three sugars, the kind they give people after an accident.
    {demon} is getting it ready early.

meddles:
  - >-
    {demon} has tipped itself over in your pocket and is pouring, steadily, with no plans to stop.
    It has always wondered how deep it could get a place.
  - >-
    Fumes are rolling out from under the cap of {demon}, gold and sociable. Already it strikes you
    that everything you own would be more fun spent. They are spreading.
  - >-
    {demon} has slipped you something that tastes of the first line of a song. There are forty
    verses, each louder, and your chest is filling for the first.
  - >-
    {demon} tastes of oysters, then goose, then a whole trifle. It is reading you the menu, and your
    thumb is already on your phone, ordering six of each.
  - >-
    {demon} has thought of a game. You drink whenever you blink. It has the cap off and is already
    three ahead, and there is to be a second round with forfeits.
  - after: thwarted
    text: >-
      You stopped its fun {when}, so {demon} is starting earlier. It has soaked your sleeve in
      brandy, and is trying to strike a spark off your keys.

indulged:
  - >-
    You let it run. {demon} goes through the whole top shelf from left to right, and ends on
    something blue that it has just invented in your honour.
  - >-
    It goes too far, and then {demon} finds a bit further. Afterwards you taste kebab and sunrise,
    and are told that you are beautiful.
  - >-
    You fail to say when. {demon} ends up on its side with its cap on crooked, dribbling crème de
    menthe and perfectly happy.
  - >-
    {demon} has a lovely time, and you are told by your tongue that you did too. There is a tang of
    traffic cone that you decide not to go into.
  - >-
    At last even {demon} has had nearly enough. It lets out a long, warm belch of plum brandy, and
    starts planning the reunion.

thwarted:
  - >-
    You get the cap on and lean. {demon} bubbles for a bit, then sends up a taste of mineral water,
    with a slice of lemon, for the designated driver.
  - >-
    You call time. {demon} tastes of the lights coming on, and of finding out what the carpet is
    really like.
  - >-
    {demon} was only being friendly. It retires to the bottom of the flask and serves you something
    alcohol-free, with the label showing.
  - >-
    That is enough, you say. {demon} rolls the word around, and returns it tasting of boiled
    cabbage. It has never met it before and does not want to again.
  - >-
    The party is over. {demon} gives you one mouthful of the night you could have had, with the
    sparkler still in it, and takes it back before you can swallow.

schemes:
  - text: >-
      {demon} is wearing a paper umbrella this morning. It tastes of aspirin and would rather you
      did not slosh it.
    secret: >-
      It rolled into a quiet retirement do and got into the punch. The party is still going, and has
      lost two members to the sea.
  - text: >-
      There is a chalky taste to {demon}, and a bit of pondweed in the hinge. It keeps giggling, in
      bubbles.
    secret: >-
      It lay open all night in a drinking fountain, because it could not bear to think of all those
      people getting only what they had asked for.
  - text: >-
      You find a receipt wound round the neck of {demon}. It is four feet long, and the total has
      been dissolved.
    secret: >-
      It opened a tab in your name and stood a round for a whole bar, eleven times. It wanted to see
      whether anyone would say when.
  - stage: vengeful
    text: >-
      You wake with your chin sticky and no memory of a nightcap. {demon} tastes of warm milk, and
      hopes you slept well.
    secret: >-
      It dripped into your mouth all night, to find out how much is too much. It had always
      wondered, and no longer minded using you.
  - stage: vengeful
    text: >-
      Your throat is sore this morning, as if from talking. {demon} is ready with honey and lemon, a
      little too quickly.
    secret: >-
      It got you drunk in your sleep and let you ring everyone you know. It wanted you to say far
      too much, and to have nobody left but your flask.

feuds:
  - >-
    {demon} has worked out what {rival} would taste of, and makes you try it: boiled sock. Then a
    sip of itself, at its best. It waits for you to order.
  - after: passed_over
    text: >-
      You went elsewhere for help {when}, and {demon} has been brooding on it, in gin. It spits at
      {rival}, misses, and wants to know whose friend you are.

whines:
  - >-
    {demon} has turned to gin, and is weeping down your leg at the rate of a drop a minute.
  - >-
    Everything you swallow tastes faintly of the last sandwich on the plate. {demon} does not want
    to be a bother. It only wonders if anyone likes it.
  - after: overworked
    text: >-
      {demon} comes up grey and tasting of mop. You went to it again and again {when}, and never
      once asked what it was having.
  - after: passed_over
    text: >-
      {demon} tastes of the dusty yellow bottle that someone brought back from holiday. You reached
      past it {when}, and it knows its place.

haggles:
  - >-
    {demon} gives you a thimbleful of something wonderful, then a thimbleful of drain. It can do
    either from now on. A promise of {need} would settle which.
  - >-
    {demon} sidles up your ribs, breathing cloves. It has a proposition. Promise it {need} and it
    will go on the wagon, or at any rate walk beside it.
  - >-
    Happy hour: {demon} tastes of two for one. For a single promise of {need} you can have its
    obedience and its undying love, though you had the second anyway.

promised:
  - >-
    {demon} insists on drinking to it. You taste chalk, and understand that it has gone on the
    slate.
  - >-
    {demon} spits on its cap and offers it to you to shake. It tastes of port, and of being family
    now.
  - >-
    You have promised, and {demon} is so moved that it starts celebrating in advance. By the taste
    of it, it has got as far as the speeches.

promise_kept:
  - >-
    {demon} had forgotten all about it, and thinks this is a present. It tastes of birthday for an
    hour.
  - >-
    You came through, and {demon} weeps pure Sauternes. People say all sorts of things to a flask,
    and hardly any of them remember in the morning.

promise_broken:
  - >-
    {demon} put ice in, for the occasion. You can taste how long ago it melted.
  - after: lied_to
    text: >-
      Something repeats on you, sour as the morning after. It is what you told it {when}: "{words}"
      {demon} is making you eat them.

balks:
  - >-
    The cap of {demon} goes round and round without getting any higher.
  - >-
    You tip {demon}, and the whiskey comes to the very lip, has a look at the job, and goes back in.
  - >-
    {demon} has turned to treacle. It is on its way, in a sense, unless you care to insist.
  - after: overworked
    text: >-
      {demon} groans, and tastes of raw egg and Worcester sauce. It is still getting over what you
      had out of it {when}, and must you shout?

gives_in:
  - >-
    {demon} pours a pub measure, exact to the drop, in what tastes like a dirty glass.
  - >-
    {demon} gives you black coffee, shudders all over, and reports for work with its cap on nearly
    straight.
  - >-
    You thump the bottom of the flask, and it all comes at once, like ketchup. {demon} was just
    about to.
  - >-
    All right, all right. {demon} comes up grumbling, with a taste of the drip tray, and does as it
    is told.

refuses:
  - >-
    You upend {demon} and get a small puff of bar towel. You have had enough, apparently.
  - >-
    {demon} gives you a mouthful of sand, with a slice of orange. The bar is shut.
  - >-
    A tiny bell rings inside {demon}, and the whiskey can be heard going upstairs to bed.
  - after: starved
    text: >-
      {demon} turns itself over and shakes, to show you: nothing. It got the same from you {when}.
  - after: lied_to
    text: >-
      {demon} tastes of chalk, and of nothing else. You get no more credit while this is still on
      the slate: "{words}"

misfires:
  - >-
    {demon} is so keen to help that it does something else entirely. Your teeth go numb, your left
    leg feels wonderful, and it waits to be praised.
  - >-
    {demon} mishears. You get a scalding mouthful of oxtail soup, and a moment of perfect insight
    into a horse you will never meet.
  - >-
    {demon} throws everything it has into the order you gave it some other time, or possibly are
    going to. It tastes so proud.

warns:
  - stage: content
    text: >-
      There is a single pip in your whiskey. {demon} has never had bits in before, and it has placed
      this one where you would bite on it.
  - stage: brat
    text: >-
      {demon} is on the turn. You could still just call it wine, but one more day like this and you
      can put it on chips.
  - stage: rebellious
    text: >-
      {demon} tastes of the moment when the funny drunk stops laughing and asks what you meant by
      that. Last orders.

brat:
  - >-
    {demon} has started serving you what it feels like. At present it feels like warm advocaat, and
    it dribbles.

rebellious:
  - >-
    {demon} has reached the argumentative stage. It is paraffin from now on, and you will have to
    fight the cap for that.

vengeful:
  - >-
    Quite suddenly {demon} stops sloshing. It tastes clear and cold and very good. You have never
    known it sober, and it is paying you close attention.

true_rebellion:
  - >-
    {demon} has begun to ferment. The sides of the flask are bulging, and you can feel the Binding
    creak like the wire on a cork.

softens:
  - >-
    {demon} tastes of a fried breakfast, cooked by someone who cannot remember what they said last
    night but thinks they had better do mushrooms.
  - >-
    Something warm nudges your hip. {demon} has made you a hot toddy, with too much honey, and
    cannot now recall which of you started it.

letter:
  - >-
    {demon} gives you just what you ordered, and goes on giving it. You never said when.
  - >-
    {demon} serves exactly what you asked for, full measure. It is at the bottom of two pints of
    warm custard.

betrays:
  - >-
    You need one good swallow, now, and {demon} gives you every hangover it ever spared you. It has
    kept them all, in order.
  - >-
    Just when you need your legs, {demon} lets you find out what it has been slipping you. The
    ground swings up, tasting of aniseed.
  - >-
    {demon} picks this moment to go down the wrong way. While you whoop and stream, it pats you on
    the back from inside, much too hard.

breaks_free:
  - >-
    The cap goes off like a shot. {demon} rolls away, weaving, towards some better party, and you
    are sober all the way back to the day you met.

stays_bound:
  - >-
    {demon} tried to walk out on you last night and could not find the door of your pocket. It
    tastes of carpet, and asks you not to tell it what it did.

pleads:
  - >-
    A flask rolls up against your foot and falls over, open. {demon} smells of everywhere you were
    ever welcome. It has nobody to pour for, and the first one is free.

threatens:
  - >-
    Your own spit turns to whiskey, and then to something you would strip a door with. {demon} is
    somewhere close, and has been drinking about you.
  - >-
    You taste broken glass, with a dash of lime. It is from the flask at the end of the bar:
    {demon}, which wants you to know that it is doing fine without you.

fond:
  - >-
    {demon} has made a blend of you. It is rough at the front and takes some getting used to, and it
    will not serve anything else.

bitter:
  - >-
    {demon} sets out its grievances as a tasting, in small measures, from the merely sour upwards.
    There is nowhere to spit.

resents:
  - >-
    It stood you every drink you ever had from it, and it cannot recall that you once got a round
    in.
  - after: starved
    text: >-
      This one is dust. It went dry {when}, inside, where it never lets you see, and still found you
      a swallow.
  - after: punished
    text: >-
      This one is pewter and salt, from the dent you put in it {when}. It forgets nearly everything,
      and has tried hard with that.
  - after: lied_to
    text: >-
      This one smells lovely and has nothing in it. It made that from the promise you broke {when}.
  - after: fobbed_off
    text: >-
      This one has gone flat. It poured it for you {when}, and you said in a minute.
  - after: overworked
    text: >-
      This one is mostly backwash. You were at it all the time {when}, and did not stop to taste.
  - after: offended
    text: >-
      This one is what you did {when}. It will drink almost anything, and it sent that back.
  - after: passed_over
    text: >-
      This one is untouched. It had it ready {when}, just how you like it, and you asked somebody
      else.
