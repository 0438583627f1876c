# Ways to meet each Need, for any demon with no `feeding` of its own. `other` serves any other Need.
blood:
  - say: Open a vein
    cost: blood
    text: >-
      You find somewhere out of sight and roll up a sleeve. {demon} starts gently. You count to
      sixty, as agreed, and say that's enough, and somewhere in the nineties you say it again. When
      you stand up the ground arrives late, and the cuff has to be buttoned with your teeth.
  - say: Eke it out, a drop at a time
    cost: time
    text: >-
      A pricked thumb will do, if every drop is given separately and {demon} is allowed to finish
      it. You sit with your hand out like someone feeding a meter. When the thumb dries up you move
      along one. By the little finger, a good piece of the time you had for other things has gone.
music:
  - say: Sit through a whole symphony
    cost: time
    text: >-
      You find a long recording and somewhere to sit. {demon} will have no skipping. In the slow
      movement you check the time, and the sleeve rustles, and it has to go back to the beginning.
      You think of everyone who is out there getting ahead of you while the oboe makes up its mind.
  - say: Pay someone to play
    cost: money
    text: >-
      A card in a window offers accordion lessons. The man does not do call-outs, until you name a
      figure. He plays on his own doorstep in slippers, and each time he slows down {demon} sharpens
      and you hand over another note. He says afterwards that he has never felt so listened to, and
      asks you not to come back.
  - say: Perform it yourself, in the street
    cost: dignity
    text: >-
      You have a comb and a bit of paper. {demon} wants the acoustics of the bus stop, and all the
      repeats. You are well into the second number, lips numb, conducting slightly, when you see the
      woman who has been waiting there throughout. She puts a coin down near you, without coming
      close.
animals:
  - say: Buy something from the small ads
    cost: money
    text: >-
      The advert says good home only. The man charges double for the short notice, and makes you
      take the cage and the little wheel as well. Its name is Biscuit. Round the corner you study a
      wall while {demon} eats, and then you are somebody standing in the street with a wheel.
  - say: Lie in wait behind the bins
    cost: time
    text: >-
      You put down a crust and crouch with your coat held out. The first rat takes the crust. The
      second watches you for most of an hour. By the time you get the third, you have lost the
      feeling in both legs and come to know it quite well. {demon} is done in four seconds.
  - say: Get one out of a drain, bare-handed
    cost: blood
    text: >-
      Something is living in the storm drain, and the quick way is to put your arm in and let it
      take hold. It goes through the web of your thumb to the gums. You draw it out still attached,
      and {demon} works up from the tail, stopping very nearly where you begin.
affection:
  - say: Say what you admire, until it is true
    cost: time
    text: >-
      You sit down with {demon} and begin on the good points. Anything you do not mean goes down like
      a hair in soup, and you have to start again. The first hour uses up all your lies. Well into
      the second you hear yourself say something that goes in without a ripple, and wish you knew
      less about yourself.
  - say: Declare yourself where people can hear
    cost: dignity
    text: >-
      In private it does not count. You stand on a petrol station forecourt and tell {demon} who is
      your precious, who is your best and only, yes you are. It has to be the voice. The cashier
      leans to the microphone and asks whether there is anyone he can ring for you.
  - say: Buy a present you cannot afford
    cost: money
    text: >-
      You go along the shelves of the one shop you can find open, lifting things, and {demon} stays
      unmoved until you reach a price that makes you wince. It is the wince that is wanted. You have
      the thing wrapped, and read out the card, and put back what you had picked up for your own
      supper.
singing:
  - say: Find an underpass and do every verse
    cost: time
    text: >-
      It is a long walk to an echo that {demon} will accept. The song turns out to have forty-one
      verses, about a drowning. You carry the tune and {demon} gets in underneath it, so loud that
      grit comes down from the roof. At the end there is a pause, and you realise that this was the
      rehearsal.
  - say: Let it rip, here in the street
    cost: dignity
    text: >-
      {demon} picks the song, and needs a second throat for the volume. It is one you loved at
      thirteen. You still know the spoken part. A window goes up, then several, and by the key change
      a man in a vest is filming you with the steady hand of someone who has people to send it to.
  - say: Lend your throat for the high notes
    cost: blood
    text: >-
      One chorus will do, if {demon} can have the full use of your throat. The note starts where
      yours leave off and climbs. A car alarm joins in. Something tears, low down, like a seam, and
      the song goes on through the gap. You spit red for some time afterwards, still keeping the beat.
runes:
  - say: Keep watch over a park bench
    cost: time
    text: >-
      {demon} starts at one end of the bench, with you to supply the nail and keep a lookout. Each
      mark takes as long as a stamp takes to engrave. Near the far armrest there is a spelling
      mistake, and it all has to be done again on the next bench. A pigeon lands on the work and
      leaves walking backwards.
  - say: Offer your forearm
    cost: blood
    text: >-
      Skin counts for more than wood, so one line will do. You hold your wrist down with the other
      hand while {demon} sets it out, small and deep, going back to tidy the corners. You cannot read
      it. From the way it is laid out, it might be a label.
  - say: Sacrifice a car, and pay the owner
    cost: money
    text: >-
      Nothing takes a rune like new paint. {demon} gets from the headlamp to the petrol cap in one
      long, rapturous squeal before the owner comes out. You start counting notes into his hand. He
      looks at what is written on his door, and his nose begins to bleed, and you go on counting.
bets:
  - say: Stake enough to hurt
    cost: money
    text: >-
      There is always a taxi driver who will bet on something. You back the left-hand pigeon to leave
      the wire first, and win, and {demon} is not nearly full. So it is double or quits, and again,
      until the bird that matters settles down to sleep. {demon} savours the walk to the cash
      machine most of all.
  - say: Play for forfeits
    cost: dignity
    text: >-
      You toss a coin with {demon}, loser to cross the road on all fours, barking. You call heads. It
      is tails, and so are the next two. The lights are slow at that junction, and the driver at the
      front has time to wind down her window and ask if you are not a bit old.
  - say: Bet that you can do the knife trick
    cost: blood
    text: >-
      You spread a hand on a flat surface and wager {demon} that you can go round the fingers twenty
      times with something sharp. {demon} sets the pace. At seventeen you are thinking that you have a
      gift for this. Once the hand is wrapped up, you gather that {demon} would have been just as happy
      to lose.
gossip:
  - say: Tell what a friend told you in confidence
    cost: dignity
    text: >-
      You swore you would never repeat it, and you were thanked, with tears. {demon} wants the tears
      too. You begin with the bare facts, but it goes down so well that you find yourself doing the
      voice, and pausing before the best bit. You had not known that you thought of it as the best bit.
  - say: Go and eavesdrop
    cost: time
    text: >-
      You take {demon} to a hospital waiting room and sit behind a magazine. It is all parking and
      knees. You have read the same recipe eleven times when two sisters come in and start, in low
      voices, on who Dad's money really went to. {demon} will not leave until they have got to the
      end of the cousins.
  - say: Pay a taxi driver to talk
    cost: money
    text: >-
      You tell the driver to go round the ring road, and ask who he has had in the back lately. He is
      discreet for the first lap. By the third he has done a dentist and both halves of a marriage,
      and {demon} is gorged. You have been watching the meter, and could not repeat a word.
scratching:
  - say: Find the spot, however long it takes
    cost: time
    text: >-
      With {demon}, behind the ears is a matter of interpretation. You try a likely place. The spot is
      a little to the left of it, and then a little to the left of that, and every time you slow down
      it has to be found afresh. You change hands, and later change back. Somewhere a clock strikes
      more than you expected.
  - say: Scratch as hard as is really wanted
    cost: blood
    text: >-
      It can be over in a minute if you dig. You find the place on {demon}, or as near as you can get,
      and bear down, and something just under the surface rises to meet you with the texture of a
      cheese grater. The bliss is unmistakable. You leave two nails in it.
  - say: Do it properly, noises and all
    cost: dignity
    text: >-
      The itch will not wait for privacy, and reaching it means getting down on the pavement with one
      elbow over your head. {demon} also needs the crooning. You have just found the place, and your
      own leg has begun to thump in sympathy, when a couple step round you, and one says, "Don't stare,
      Martin."
other:
  - say: Take the time to do it properly
    cost: time
    text: >-
      You put aside what you were doing and go in search of {need}. The first place is no good, and
      the second would have been if you had come earlier. When you do manage it, {demon} will not be
      hurried. You stand by like a chauffeur, working out what you could have done with the time.
  - say: Pay whatever it costs to get it now
    cost: money
    text: >-
      Three phone calls find you someone who can arrange {need} at short notice. She hears how badly
      you want it, and the price goes up while she is saying it. {demon} is thorough. She counts your
      money with her back turned, and tells you that regulars get no discount.
  - say: Beg a stranger for help with it
    cost: dignity
    text: >-
      You stop people in the street and explain that it is a matter of {need}, and that it is for a
      friend. The fifth one helps, after making you say it again for his wife. {demon} feeds at
      leisure. The couple stay to watch, and you can see yourself becoming a story they tell.
