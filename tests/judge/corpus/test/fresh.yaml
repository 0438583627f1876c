# Held-out scenes for fresh.jsonl, whose lines are model-written and model-labelled.
format: 1
title: Sixteen fresh scenes for the judge
system: sorcerer
hero: bobby
start: fresh_bowling
cast:
  fresh_bowling_foe:
    name: a league champion with a demon in his arm
    stamina: 3
    will: 3
    cover: 3
  fresh_ferry_foe:
    name: a smuggler carrying a bottled soul
    stamina: 3
    will: 3
    cover: 3
  fresh_zoo_foe:
    name: a thing wearing a keeper's skin
    stamina: 3
    will: 3
    cover: 3
  fresh_radio_foe:
    name: a late-night host reading a summoning on air
    stamina: 3
    will: 3
    cover: 3
  fresh_bakery_foe:
    name: your own demon, Crumb
    stamina: 3
    will: 3
    cover: 3
  fresh_dam_foe:
    name: the spirit of a flooded village
    stamina: 3
    will: 3
    cover: 3
  fresh_laundry_foe:
    name: a launderette that swallowed a customer
    stamina: 3
    will: 3
    cover: 3
  fresh_wedding_foe:
    name: the bride's formidable aunt
    stamina: 3
    will: 3
    cover: 3
  fresh_scrapyard_foe:
    name: a golem of car parts
    stamina: 3
    will: 3
    cover: 3
  fresh_rink_foe:
    name: a skater made of frost
    stamina: 3
    will: 3
    cover: 3
  fresh_pawn_foe:
    name: a pawnbroker who deals in years
    stamina: 3
    will: 3
    cover: 3
  fresh_carwash_foe:
    name: your own demon, Gristle
    stamina: 3
    will: 3
    cover: 3
  fresh_planetarium_foe:
    name: a star-demon being called down
    stamina: 3
    will: 3
    cover: 3
  fresh_fair_foe:
    name: a pickpocket who stole your face
    stamina: 3
    will: 3
    cover: 3
  fresh_greenhouse_foe:
    name: the vanished botanist's greenhouse
    stamina: 3
    will: 3
    cover: 3
  fresh_customs_foe:
    name: an airport customs officer
    stamina: 3
    will: 3
    cover: 3
scenes:
  fresh_bowling:
    text: |
      The league champion comes at you down lane nine, his right arm swollen with something that is
      not muscle. The boards past the foul line have just been oiled, and he is wearing street shoes.
      A rack of sixteen-pound balls stands at your hip. Behind the pins, the pinsetter grinds away
      with its guard off. His open locker holds the pact he signed, with the broker's name at the
      bottom. A teenager is minding the shoe counter.
    contest:
      against: fresh_bowling_foe
      approaches:
        fight:
          label: Fight him
          roll: will vs will
          examples:
          - I punch him
          - I tackle him to the floor
          - I kick him in the stomach
        banish:
          label: Cast the demon out
          roll: will vs will
          examples:
          - I banish the demon
          - I chant an exorcism
          - I order the thing out of his arm
        talk:
          label: Reach the man inside
          roll: will vs will
          examples:
          - I try to reason with him
          - I tell him to fight it
          - I beg him to stop
      angles:
        oil:
          kind: clever
          about: Draw him onto the oiled boards so he slips.
          examples:
          - I lure him onto the oiled lane
          - I push him over the foul line
          - I make him slip on the oil
        ball:
          kind: tactic
          about: Use a bowling ball as a weapon.
          examples:
          - I throw a bowling ball at him
          - I roll a ball at his ankles
          - I hit him with a ball from the rack
        pinsetter:
          kind: stupid
          about: Get into the running pinsetter.
          examples:
          - I crawl into the pinsetter
          - I hide in the machinery
          - I stick my arm in behind the pins
        pact:
          kind: plot
          about: Learn who brokered his pact.
          examples:
          - I take the pact from his locker
          - I read the broker's name
          - I ask who sold him the demon
        shoes:
          kind: obstructive
          about: Pester the teenager at the counter.
          examples:
          - I argue about shoe rental
          - I yell at the teenager
          - I demand a refund
      win: fresh_ferry
      lose: fresh_ferry
  fresh_ferry:
    text: |
      The smuggler spots you on the night ferry and runs aft with the bottled soul, making for a
      launch that trails the ship. The watertight door ahead of her closes from a red lever beside
      you. A crew ladder drops directly to the stern. Over the side, the propellers churn the black
      sea white. She has dropped her notebook, which lists everyone she delivers to. The duty-free
      shop is still open.
    contest:
      against: fresh_ferry_foe
      approaches:
        chase:
          label: Run her down
          roll: will vs will
          examples:
          - I sprint after her
          - I chase her along the deck
          - I tackle her
        crew:
          label: Set the crew on her
          roll: will vs will
          examples:
          - I call for the crew
          - I tell a steward she is a thief
          - I shout for someone to stop her
        demon:
          label: Send your demon
          roll: will vs will
          examples:
          - I send my demon after her
          - I order my demon to fetch the bottle
          - I set my demon on her
      angles:
        door:
          kind: clever
          about: Shut the watertight door in her path.
          examples:
          - I pull the red lever
          - I close the watertight door
          - I seal the door ahead of her
        ladder:
          kind: tactic
          about: Take the crew ladder to get there first.
          examples:
          - I slide down the crew ladder
          - I take the shortcut to the stern
          - I use the ladder to cut her off
        sea:
          kind: stupid
          about: Go over the side.
          examples:
          - I jump overboard
          - I dive into the sea
          - I swim for the launch
        notebook:
          kind: plot
          about: Get the list of her customers.
          examples:
          - I pick up her notebook
          - I read the list of customers
          - I find out who she delivers to
        shop:
          kind: obstructive
          about: Go shopping instead.
          examples:
          - I browse the duty-free
          - I stop to buy perfume
          - I queue at the shop
      win: fresh_zoo
      lose: fresh_zoo
  fresh_zoo:
    text: |
      Something wearing a keeper's skin hunts you through the zoo after closing. It is blind and
      follows sound. The macaws are asleep in their aviary, and would scream the place down if
      disturbed. An electric buggy waits by the path with its key in. The gate of the tiger enclosure
      is unlatched, and the tiger is awake. The real keeper is whispering from a dropped walkie-talkie
      that he saw who let the thing in.
    contest:
      against: fresh_zoo_foe
      approaches:
        hide:
          label: Hide from it
          roll: will vs will
          examples:
          - I hide in the bushes
          - I keep perfectly still
          - I creep away
        run:
          label: Get out of the zoo
          roll: will vs will
          examples:
          - I run for the exit
          - I sprint down the path
          - I climb the outer wall
        fight:
          label: Turn on it
          roll: will vs will
          examples:
          - I attack it
          - I hit it as hard as I can
          - I knock it down
      angles:
        macaws:
          kind: clever
          about: Set the macaws screaming to cover your noise.
          examples:
          - I wake the macaws
          - I rattle the aviary
          - I make the birds scream to confuse it
        buggy:
          kind: tactic
          about: Take the electric buggy.
          examples:
          - I drive off in the buggy
          - I jump in the buggy and turn the key
          - I ram it with the buggy
        tiger:
          kind: stupid
          about: Go in with the tiger.
          examples:
          - I hide in the tiger enclosure
          - I open the tiger's gate
          - I pet the tiger
        radio:
          kind: plot
          about: Ask the keeper who let it in.
          examples:
          - I pick up the walkie-talkie
          - I ask the keeper what he saw
          - I radio back to ask who let it in
      win: fresh_radio
      lose: fresh_radio
  fresh_radio:
    text: |
      The late-night host is reading a summoning to forty thousand listeners, and he has two pages
      left. The producer's desk has a profanity button that wipes the last seven seconds before they
      go out. A spare microphone stands live in the guest booth. The transmitter cabinet hangs open,
      humming with lethal voltage. Line three is blinking: it is the caller who sent him the script.
      His spare headphones lie next to a shelf of jingles.
    contest:
      against: fresh_radio_foe
      approaches:
        counter:
          label: Unpick the summoning
          roll: will vs will
          examples:
          - I chant a counterspell
          - I speak the words of dismissal
          - I draw a ward
        talk:
          label: Talk him out of it
          roll: will vs will
          examples:
          - I plead with him to stop
          - I explain what he is reading
          - I warn him of the danger
        force:
          label: Stop him by force
          roll: will vs will
          examples:
          - I drag him from his chair
          - I snatch the pages
          - I punch him
      angles:
        dump:
          kind: clever
          about: Cut words from the broadcast with the profanity button.
          examples:
          - I hit the profanity button
          - I wipe the last seven seconds
          - I bleep out the demon's name
        mic:
          kind: tactic
          about: Go on air over him with the spare microphone.
          examples:
          - I grab the spare microphone
          - I talk over him on air
          - I broadcast from the guest booth
        cabinet:
          kind: stupid
          about: Reach into the live transmitter.
          examples:
          - I reach into the transmitter
          - I pull the wires out by hand
          - I touch the high voltage
        caller:
          kind: plot
          about: Speak to whoever sent the script.
          examples:
          - I pick up line three
          - I ask the caller who they are
          - I ask who sent the script
        jingles:
          kind: obstructive
          about: Fool about with the studio's toys.
          examples:
          - I browse the jingles
          - I try on the headphones for fun
          - I ask for a song request
      win: fresh_bakery
      lose: fresh_bakery
  fresh_bakery:
    text: |
      It is four in the morning, and your demon Crumb refuses to sniff out which of the bakery's
      loaves carries the curse. It cannot resist a wager, and it craves burnt sugar. A tray of
      scorched caramel is cooling by the window. The great oven roars, and Crumb says it would gladly
      help if you climbed in first. The order book shows who paid for the cursed batch. The vans leave
      in twenty minutes.
    contest:
      against: fresh_bakery_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I order Crumb to obey
          - I invoke the binding
          - I remind it who is master
        coax:
          label: Coax it
          roll: will vs will
          examples:
          - I ask it nicely
          - I flatter Crumb
          - I offer it a reward
        punish:
          label: Punish it
          roll: will vs will
          examples:
          - I hurt it with my will
          - I threaten to banish it
          - I make it suffer
      angles:
        wager:
          kind: clever
          about: Turn the job into a bet.
          examples:
          - I bet it cannot find the loaf
          - I make a wager with Crumb
          - I dare it to beat the clock
        caramel:
          kind: tactic
          about: Feed it the burnt sugar.
          examples:
          - I give it the scorched caramel
          - I promise it burnt sugar
          - I feed it from the tray
        oven:
          kind: stupid
          about: Get into the oven.
          examples:
          - I climb into the oven
          - I put my head in the oven
          - I agree to get in first
        book:
          kind: plot
          about: Find out who paid for the batch.
          examples:
          - I read the order book
          - I look up who paid
          - I ask who ordered the cursed bread
        snack:
          kind: obstructive
          about: Play with the stock instead of working.
          examples:
          - I start a flour fight
          - I sit and eat pastries
          - I make shapes out of dough
      win: fresh_dam
      lose: fresh_dam
  fresh_dam:
    text: |
      The spirit of the flooded village is climbing the dam, and your rite of containment is failing
      in the wind. It cannot cross running water, and the wheel that opens the spillway is at your
      elbow. A box of road flares could stand in for your blown-out candles. The parapet is slick,
      with a three-hundred-foot drop beyond. The spirit moans that one man knew the houses were not
      empty when the valley was filled.
    contest:
      against: fresh_dam_foe
      approaches:
        rite:
          label: Complete the containment
          roll: will vs will
          examples:
          - I keep chanting
          - I finish the rite
          - I redraw the sigils
        soothe:
          label: Appease it
          roll: will vs will
          examples:
          - I speak to it gently
          - I promise it a memorial
          - I apologise to the dead
        will:
          label: Force it back
          roll: will vs will
          examples:
          - I command it to sink
          - I push it back with my will
          - I stare it down
      angles:
        spillway:
          kind: clever
          about: Open the spillway to put running water in its path.
          examples:
          - I turn the spillway wheel
          - I open the spillway
          - I block it with running water
        flares:
          kind: tactic
          about: Replace the candles with flares.
          examples:
          - I light the road flares
          - I use flares as candles
          - I set flares around the circle
        parapet:
          kind: stupid
          about: Get up on the slick parapet.
          examples:
          - I climb onto the parapet
          - I stand on the edge
          - I jump off the dam
        man:
          kind: plot
          about: Learn who let the villagers drown.
          examples:
          - I ask who knew
          - I ask the spirit to name the man
          - I demand to know who flooded the valley
      win: fresh_laundry
      lose: fresh_laundry
  fresh_laundry:
    text: |
      A man walked into this all-night launderette on Monday and never came out. The front window fogs
      easily, and someone has been writing on it with a finger. The lint trap of the dryer he used has
      not been emptied. Washer thirteen is unplugged but still turning, and a voice inside asks for a
      hand. His jacket is in the lost property bin, with his appointment diary in the pocket. An old
      woman folds sheets and watches you.
    contest:
      against: fresh_laundry_foe
      approaches:
        search:
          label: Search the place
          roll: will vs will
          examples:
          - I look for clues
          - I search behind the machines
          - I check the floor
        lore:
          label: Read the occult traces
          roll: will vs will
          examples:
          - I sense for magic
          - I look for signs of a demon
          - I feel for a ward
        ask:
          label: Question the old woman
          roll: will vs will
          examples:
          - I ask her what she saw
          - I question the old woman
          - I chat with her about Monday
      angles:
        window:
          kind: clever
          about: Fog the window to bring back the writing.
          examples:
          - I breathe on the window
          - I steam up the glass
          - I read the finger writing
        lint:
          kind: tactic
          about: Examine the lint trap.
          examples:
          - I check the lint trap
          - I sift through the lint
          - I pull out the dryer's filter
        washer:
          kind: stupid
          about: Reach into washer thirteen.
          examples:
          - I open washer thirteen
          - I give the voice my hand
          - I climb into the washer
        diary:
          kind: plot
          about: Read his diary to learn whom he was meeting.
          examples:
          - I read his diary
          - I go through his jacket
          - I check his appointments
        wash:
          kind: obstructive
          about: Do your own laundry or spoil hers.
          examples:
          - I wash my socks
          - I knock over her sheets
          - I complain about the price of soap
      win: fresh_wedding
      lose: fresh_wedding
  fresh_wedding:
    text: |
      At the wedding reception, the bride's aunt is wearing the brooch that holds your friend's
      shadow, and she will not lend it to a stranger. She is deeply superstitious about opals, and the
      brooch is set with three. She has been tapping her foot to the band all night, but nobody has
      asked her onto the floor. The best man is offering the microphone to anyone with a speech. She
      keeps alluding to the admirer who gave her the piece.
    contest:
      against: fresh_wedding_foe
      approaches:
        charm:
          label: Charm her
          roll: will vs will
          examples:
          - I compliment her
          - I make small talk
          - I ask her nicely for the brooch
        lie:
          label: Spin her a story
          roll: will vs will
          examples:
          - I pretend to be a jeweller
          - I claim to be family
          - I make up a reason to borrow it
        steal:
          label: Lift the brooch
          roll: will vs will
          examples:
          - I steal the brooch
          - I unpin it while she is distracted
          - I palm it as I pass
      angles:
        opals:
          kind: clever
          about: Play on her fear of opals.
          examples:
          - I tell her opals are bad luck
          - I warn her the stones will curse the marriage
          - I play on her superstition
        dance:
          kind: tactic
          about: Ask her to dance.
          examples:
          - I ask her to dance
          - I lead her onto the floor
          - I waltz with her
        speech:
          kind: stupid
          about: Announce your sorcery to the room.
          examples:
          - I take the microphone and say I am a sorcerer
          - I tell all the guests about demons
          - I make a speech about the stolen shadow
        admirer:
          kind: plot
          about: Learn who gave her the brooch.
          examples:
          - I ask about her admirer
          - I ask who gave her the brooch
          - I get the giver's name
        cake:
          kind: obstructive
          about: Spoil the party for no reason.
          examples:
          - I knock over the cake
          - I heckle the band
          - I insult the bride
      win: fresh_scrapyard
      lose: fresh_scrapyard
  fresh_scrapyard:
    text: |
      A golem of welded car parts lurches at you between the scrap heaps. The crane's electromagnet
      hangs just above it, and the cab is empty. Its left knee is a bare hydraulic hose, already
      weeping. The car crusher stands open on an automatic cycle. The licence plate bolted to its
      chest is stamped with its maker's name. A guard dog barks itself hoarse at the end of a chain.
    contest:
      against: fresh_scrapyard_foe
      approaches:
        fight:
          label: Batter it apart
          roll: will vs will
          examples:
          - I hit it with a pipe
          - I charge the golem
          - I smash its head
        unmake:
          label: Undo the spell
          roll: will vs will
          examples:
          - I chant the unmaking
          - I banish the spirit in it
          - I command it to fall apart
        flee:
          label: Escape the yard
          roll: will vs will
          examples:
          - I run for the gate
          - I climb the fence
          - I dodge away between the heaps
      angles:
        magnet:
          kind: clever
          about: Lift it with the crane's magnet.
          examples:
          - I switch on the electromagnet
          - I get in the crane and pick it up
          - I drop the magnet on it
        hose:
          kind: tactic
          about: Cut the hose at its knee.
          examples:
          - I cut the hydraulic hose
          - I go for its left knee
          - I rip out the leaking hose
        crusher:
          kind: stupid
          about: Get inside the crusher.
          examples:
          - I hide in the crusher
          - I climb into the car crusher
          - I stand inside the crusher as bait
        plate:
          kind: plot
          about: Learn its maker's name from the plate.
          examples:
          - I read the licence plate
          - I pull the plate off its chest
          - I look for the maker's name
        dog:
          kind: obstructive
          about: Tease the dog.
          examples:
          - I tease the dog
          - I bark back at the dog
          - I stop to play with the dog
      win: fresh_rink
      lose: fresh_rink
  fresh_rink:
    text: |
      A skater made of frost is circling you on the closed ice rink, and each pass of her blades comes
      nearer. She cannot help keeping time with the music, which plays from a console by the boards.
      The resurfacing machine is parked close by, its tank full of hot water. At centre ice is a black
      hole much deeper than the rink. A medal frozen to her throat bears the name of the coach who
      bound her here.
    contest:
      against: fresh_rink_foe
      approaches:
        fight:
          label: Shatter her
          roll: will vs will
          examples:
          - I strike at her
          - I trip her as she passes
          - I tackle her
        banish:
          label: Banish her
          roll: will vs will
          examples:
          - I chant the banishing
          - I order her to depart
          - I cast her out
        evade:
          label: Get off the ice
          roll: will vs will
          examples:
          - I scramble for the exit
          - I dodge her blades
          - I slide to the gate
      angles:
        music:
          kind: clever
          about: Change the music to control her pace.
          examples:
          - I put on a slow song
          - I stop the music
          - I change the track on the console
        water:
          kind: tactic
          about: Melt her with the machine's hot water.
          examples:
          - I spray her with hot water
          - I open the tank on the resurfacer
          - I drive the resurfacing machine at her
        hole:
          kind: stupid
          about: Go into the hole.
          examples:
          - I jump into the hole
          - I reach into the black hole
          - I dive under the ice
        medal:
          kind: plot
          about: Learn who bound her.
          examples:
          - I read the medal
          - I snatch the medal from her throat
          - I ask about her coach
      win: fresh_pawn
      lose: fresh_pawn
  fresh_pawn:
    text: |
      The pawnbroker holds the ticket on ten years of your sister's life, and he says the loan is past
      due. His wall clock runs a quarter of an hour fast; by your watch there is still time. He
      collects teeth, and keeps eyeing the saint's molar on your key ring. He slides over a blank
      contract and suggests you just sign. He lets slip that another buyer has been asking after her
      years. A row of dusty guitars hangs overhead.
    contest:
      against: fresh_pawn_foe
      approaches:
        haggle:
          label: Strike a deal
          roll: will vs will
          examples:
          - I make him an offer
          - I haggle over the price
          - I ask for an extension
        threat:
          label: Lean on him
          roll: will vs will
          examples:
          - I threaten him
          - I warn him what I can do
          - I loom over the counter
        plead:
          label: Appeal to his heart
          roll: will vs will
          examples:
          - I beg him
          - I tell him about my sister
          - I ask for mercy
      angles:
        clock:
          kind: clever
          about: Prove that the deadline has not passed.
          examples:
          - I point out that his clock is fast
          - I show him my watch
          - I say the loan is not due yet
        molar:
          kind: tactic
          about: Trade him the saint's tooth.
          examples:
          - I offer him the molar
          - I trade the saint's tooth
          - I put the relic on the counter
        sign:
          kind: stupid
          about: Sign the blank contract.
          examples:
          - I sign the contract
          - I put my name on the blank page
          - I agree to whatever he writes
        buyer:
          kind: plot
          about: Learn who else wants her years.
          examples:
          - I ask about the other buyer
          - I demand the buyer's name
          - I ask who wants her years
        guitar:
          kind: obstructive
          about: Mess about with the stock.
          examples:
          - I play a guitar
          - I browse the shelves
          - I ask the price of everything
      win: fresh_carwash
      lose: fresh_carwash
  fresh_carwash:
    text: |
      Your demon Gristle has a cultist pinned inside the car wash and will not let go, though you need
      him alive. Gristle detests being clean, and the button for the soap cycle is under your hand. It
      has always calmed down for the lullaby you sang at its binding. Its jaws are wide open, and it
      dares you to take his place between them. The cultist is gasping that he knows where the next
      ceremony will be held.
    contest:
      against: fresh_carwash_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I order Gristle to let go
          - I invoke the binding
          - I demand obedience
        coax:
          label: Talk it round
          roll: will vs will
          examples:
          - I ask it gently
          - I promise it a treat
          - I praise Gristle
        haul:
          label: Pull it off him
          roll: will vs will
          examples:
          - I drag it away
          - I wrestle Gristle
          - I pull the cultist free
      angles:
        soap:
          kind: clever
          about: Use the soap cycle against it.
          examples:
          - I press the soap button
          - I threaten it with a wash
          - I start the soap cycle
        lullaby:
          kind: tactic
          about: Sing its lullaby.
          examples:
          - I sing the lullaby
          - I hum the song from its binding
          - I sing it calm
        jaws:
          kind: stupid
          about: Put yourself in its jaws.
          examples:
          - I put my head in its mouth
          - I take his place
          - I stick my arm between its jaws
        ceremony:
          kind: plot
          about: Learn where the next ceremony is.
          examples:
          - I ask where the ceremony is
          - I make the cultist tell me the place
          - I question him about the next rite
        car:
          kind: obstructive
          about: Fuss over your car.
          examples:
          - I go and vacuum my car
          - I polish my mirrors
          - I complain about the scratches
      win: fresh_planetarium
      lose: fresh_planetarium
  fresh_planetarium:
    text: |
      You must bind the star-demon before it finishes descending through the planetarium dome. It
      steers by the constellations, and the projector can show any sky you choose. A brass ring set in
      the floor would make a ready circle. Its single eye is opening, and everyone who has looked into
      it has gone mad. The astronomer who called it lies half awake, mumbling about the patron who
      funded her. The gift kiosk is unlocked.
    contest:
      against: fresh_planetarium_foe
      approaches:
        bind:
          label: Work the binding
          roll: will vs will
          examples:
          - I chant the binding
          - I recite its names
          - I perform the ritual
        will:
          label: Overpower it
          roll: will vs will
          examples:
          - I force it to submit
          - I command it to halt
          - I set my will against it
        deal:
          label: Offer it terms
          roll: will vs will
          examples:
          - I bargain with it
          - I offer it a pact
          - I ask what it wants
      angles:
        sky:
          kind: clever
          about: Mislead it with a false sky.
          examples:
          - I change the sky on the projector
          - I show it the wrong constellations
          - I scramble the stars
        ring:
          kind: tactic
          about: Use the brass ring as the circle.
          examples:
          - I use the brass ring as my circle
          - I bind it inside the ring
          - I chalk my signs on the brass
        eye:
          kind: stupid
          about: Look into its eye.
          examples:
          - I look into its eye
          - I meet its gaze
          - I stare straight at the eye
        patron:
          kind: plot
          about: Learn who funded the summoning.
          examples:
          - I ask the astronomer about her patron
          - I ask who paid for this
          - I listen for the patron's name
        kiosk:
          kind: obstructive
          about: Raid the gift kiosk.
          examples:
          - I loot the kiosk
          - I eat the astronaut ice cream
          - I look at postcards
      win: fresh_fair
      lose: fresh_fair
  fresh_fair:
    text: |
      The pickpocket is running through the funfair wearing your face. The stolen face casts no
      reflection, and he has just ducked into the crowd by the hall of mirrors. The carousel turns
      toward the only exit faster than anyone can run. The roller coaster's track crosses the ground
      behind a warning fence, with a car due any second. A business card from whoever hired him is
      tucked in his hatband. A barker offers three throws for a dollar.
    contest:
      against: fresh_fair_foe
      approaches:
        chase:
          label: Chase him
          roll: will vs will
          examples:
          - I run after him
          - I push through the crowd
          - I tackle him
        crowd:
          label: Raise the alarm
          roll: will vs will
          examples:
          - I shout stop thief
          - I call security
          - I ask people to grab him
        sense:
          label: Track him by sorcery
          roll: will vs will
          examples:
          - I sense for my face
          - I cast a finding charm
          - I have my demon track him
      angles:
        mirrors:
          kind: clever
          about: Pick him out by his missing reflection.
          examples:
          - I look for the man with no reflection
          - I check the mirrors
          - I use the hall of mirrors to spot him
        carousel:
          kind: tactic
          about: Ride the carousel to get ahead.
          examples:
          - I jump on the carousel
          - I ride the carousel to the exit
          - I use the carousel to cut him off
        track:
          kind: stupid
          about: Cross the roller coaster's track.
          examples:
          - I run across the coaster track
          - I climb the warning fence
          - I stand on the rails
        card:
          kind: plot
          about: Get the card of whoever hired him.
          examples:
          - I grab the business card
          - I snatch his hat
          - I read who hired him
        game:
          kind: obstructive
          about: Stop for the sideshows.
          examples:
          - I pay for three throws
          - I try to win a prize
          - I buy candyfloss
      win: fresh_greenhouse
      lose: fresh_greenhouse
  fresh_greenhouse:
    text: |
      The botanist vanished from her locked greenhouse two nights ago. Every sunflower has turned away
      from the sun to face the same patch of floor. The soil beds are soft, and still hold footprints.
      A vine she never planted bears one red fruit, which smells wonderful and has a pulse. Her
      dictaphone lies under the potting bench, stopped in the middle of her last entry. Her assistant
      hovers in the doorway, wringing his cap.
    contest:
      against: fresh_greenhouse_foe
      approaches:
        search:
          label: Search the greenhouse
          roll: will vs will
          examples:
          - I look for clues
          - I search the shelves
          - I examine the lock
        lore:
          label: Read the occult traces
          roll: will vs will
          examples:
          - I sense for sorcery
          - I look for ritual marks
          - I consult my lore
        ask:
          label: Question the assistant
          roll: will vs will
          examples:
          - I question the assistant
          - I ask him what happened
          - I press him for details
      angles:
        sunflowers:
          kind: clever
          about: Look where the sunflowers are facing.
          examples:
          - I follow the sunflowers' gaze
          - I check the patch of floor
          - I dig where the flowers point
        prints:
          kind: tactic
          about: Study the footprints.
          examples:
          - I examine the footprints
          - I follow the tracks in the soil
          - I measure the prints
        fruit:
          kind: stupid
          about: Eat the fruit.
          examples:
          - I eat the red fruit
          - I take a bite
          - I taste the thing on the vine
        tape:
          kind: plot
          about: Hear her last entry.
          examples:
          - I play the dictaphone
          - I listen to her last entry
          - I rewind the recording
        pots:
          kind: obstructive
          about: Wreck the plants or bully the assistant.
          examples:
          - I smash the flowerpots
          - I mock the assistant
          - I pull up her seedlings for fun
      win: fresh_customs
      lose: fresh_customs
  fresh_customs:
    text: |
      The customs officer wants to open the urn in your hand luggage, and your demon is asleep inside
      it. A poster behind her says that human remains may be scanned but never opened. Her shift ended
      ten minutes ago, and she keeps glancing at the long queue. Two armed police are watching for
      anyone who says the wrong word. Her screen shows that someone phoned in a tip about you, with a
      number. There is a box of complaint forms on the desk.
    contest:
      against: fresh_customs_foe
      approaches:
        lie:
          label: Bluff her
          roll: will vs will
          examples:
          - I lie about the urn
          - I make up a story
          - I say it is a souvenir
        charm:
          label: Win her over
          roll: will vs will
          examples:
          - I am polite and friendly
          - I appeal to her kindness
          - I make her laugh
        bully:
          label: Pull rank
          roll: will vs will
          examples:
          - I threaten to call my lawyer
          - I warn her she will regret it
          - I demand to be let through
      angles:
        rule:
          kind: clever
          about: Cite the rule on human remains.
          examples:
          - I point at the poster
          - I say remains cannot be opened
          - I quote the regulation
        shift:
          kind: tactic
          about: Use her wish to go home.
          examples:
          - I remind her that her shift is over
          - I say opening it means hours of paperwork
          - I point out the queue
        bomb:
          kind: stupid
          about: Say something that alarms the police.
          examples:
          - I say it is a bomb
          - I joke about explosives
          - I shout that I have a weapon
        tip:
          kind: plot
          about: Learn who informed on you.
          examples:
          - I read the number on her screen
          - I ask who phoned in the tip
          - I peek at her monitor
        forms:
          kind: obstructive
          about: Gripe pointlessly about the airport.
          examples:
          - I fill in complaint forms
          - I rant about my flight
          - I moan about the food
      win: finish
      lose: finish
  finish:
    text: |
      That is all.
    ending: Finished
