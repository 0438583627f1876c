format: 1
title: Contests with items, clues, weaknesses and Desires
system: sorcerer
hero: bobby
start: play_scrapyard
cast:
  foe:
    name: the opposition
    stamina: 3
    will: 3
    cover: 3
scenes:
  play_scrapyard:
    text: The debt collector comes at you between the stacked cars with a tyre iron. He is blind in his
      left eye. Overhead the crane's magnet hangs ready, and its switch is on the post beside you. A guard
      dog strains at a frayed chain.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack him
          roll: will vs will
        defend:
          label: Defend yourself
          roll: will vs will
        demon:
          label: Order Regin to Hold him
          roll: will vs will
        flee:
          label: Run for it
          roll: will vs will
      angles:
        eye:
          kind: tactic
          about: He is blind in his left eye
        magnet:
          kind: clever
          about: Use the crane's magnet to take his weapon.
          examples:
          - I throw the magnet switch
          - I turn on the magnet so it pulls the tyre iron away
        dog:
          kind: stupid
          about: Let the guard dog loose.
          examples:
          - I unchain the dog
          - I set the dog free
        flare:
          kind: clever
          about: Use the road flare
        mayhem:
          kind: tactic
          approach: demon
          about: Regin desires mayhem
      win: end
      lose: end
  play_salon:
    text: Lucien Dray will not give back your guitar. He sits under the salon dryer, admiring himself
      in three mirrors at once. His appointment book lies open by the till, with tonight's buyer pencilled
      in. A bottle of bleach stands among the shampoos.
    contest:
      against: foe
      approaches:
        charm:
          label: Sweet-talk him
          roll: will vs will
          examples:
          - I am nice to him
          - I ask him as a friend
        threat:
          label: Lean on him
          roll: will vs will
          examples:
          - I threaten him
          - I tell him he will regret it
        steal:
          label: Take it while he is busy
          roll: will vs will
          examples:
          - I sneak the guitar out
          - I grab it quietly
      angles:
        hair:
          kind: tactic
          about: He is vain about his hair
        book:
          kind: plot
          about: Learn who the buyer is from the appointment book.
          examples:
          - I read the appointment book
          - I check who is pencilled in tonight
        bleach:
          kind: clever
          approach: threat
          about: Hold his hair hostage with the bleach.
          examples:
          - I threaten him with the bleach
          - I hold the bleach over his head
        key:
          kind: clever
          about: Use the brass key
        trim:
          kind: obstructive
          about: Settle in for a haircut.
          examples:
          - I ask for a trim
          - I sit down and get my hair done
      win: end
      lose: end
  play_attic:
    text: You have drawn the circle on the attic floor and the thing is half through. It keeps glancing
      at the music box on the trunk. The skylight is painted over, and a full moon stands behind it. Your
      aunt's notebook gives the thing's name. One candle is guttering.
    contest:
      against: foe
      approaches:
        rite:
          label: Work the rite by the book
          roll: will vs will
          examples:
          - I recite the summoning
          - I trace the signs
        will:
          label: Drag it through by force
          roll: will vs will
          examples:
          - I pull with all my will
          - I command it to appear
        lure:
          label: Coax it in
          roll: will vs will
          examples:
          - I invite it in
          - I promise it a good home
      angles:
        box:
          kind: clever
          approach: lure
          about: Draw it with the music box.
          examples:
          - I wind the music box
          - I play it the tune
        moon:
          kind: tactic
          about: Let the moonlight in.
          examples:
          - I scrape the paint off the skylight
          - I open the skylight
        name:
          kind: tactic
          approach: will
          about: Call it by its name from the notebook.
          examples:
          - I read its name from the notebook
          - I call it by name
        rub:
          kind: stupid
          about: Break the circle.
          examples:
          - I rub out the chalk
          - I step over the line
        aunt:
          kind: plot
          about: Ask what it did for your aunt.
          examples:
          - I ask about my aunt
          - I ask what bargain she made
      win: end
      lose: end
  play_checkpoint:
    text: The border guard has your passport and a bad cold. A photograph of twin girls is taped inside
      his booth. The lorry behind you is leaking something, and its driver keeps sounding his horn. On
      the guard's screen is the name of whoever flagged you. The barrier is only wood.
    contest:
      against: foe
      approaches:
        lie:
          label: Stick to your cover story
          roll: will vs will
          examples:
          - I say I am a tourist
          - I lie about my trip
        bribe:
          label: Make it worth his while
          roll: will vs will
          examples:
          - I offer him money
          - I slip a note into the passport
        bluster:
          label: Pull rank
          roll: will vs will
          examples:
          - I demand to see his superior
          - I say I am a diplomat
      angles:
        cold:
          kind: tactic
          about: Offer him something for his cold.
          examples:
          - I give him cough drops
          - I offer him hot tea from my flask
        lorry:
          kind: clever
          about: Turn his attention to the leaking lorry.
          examples:
          - I point out the leak
          - I tell him the lorry is dangerous
        screen:
          kind: plot
          about: See who flagged you.
          examples:
          - I read his screen
          - I ask who put me on the list
        ram:
          kind: stupid
          about: Drive through the barrier.
          examples:
          - I ram the barrier
          - I put my foot down
        twins:
          kind: stupid
          about: Threaten his daughters.
          examples:
          - I threaten the twins
          - I say I know where his girls go to school
      win: end
      lose: end
  play_bridge:
    text: A troll sits in the middle of the rope bridge, picking its teeth with a sword. Dawn is minutes
      off, behind the eastern peak. It is known to be unable to resist a riddle. Your goat is eating the
      handrail. Round its neck hangs the seal of the missing herald.
    contest:
      against: foe
      approaches:
        fight:
          label: Cut your way past
          roll: will vs will
          examples:
          - I attack with my sword
          - I charge it
        talk:
          label: Bargain for passage
          roll: will vs will
          examples:
          - I offer a toll
          - I negotiate
        climb:
          label: Go under the bridge
          roll: will vs will
          examples:
          - I climb along underneath
          - I swing below it
      angles:
        dawn:
          kind: clever
          about: Keep it busy until the sun rises.
          examples:
          - I stall until dawn
          - I keep it talking till sunrise
        riddle:
          kind: tactic
          approach: talk
          about: Ask it a riddle.
          examples:
          - I pose a riddle
          - I challenge it to a riddle game
        cut:
          kind: stupid
          about: Cut the ropes of the bridge you stand on.
          examples:
          - I cut the ropes
          - I hack through the bridge
        seal:
          kind: plot
          about: Find out what happened to the herald.
          examples:
          - I ask where it got the seal
          - I ask about the herald
        camp:
          kind: obstructive
          about: Give up and make camp.
          examples:
          - I go back and have breakfast
          - I sit down and refuse to go on
      win: end
      lose: end
  play_kitchen:
    text: Your demon Sallow will not fetch the ledger from the flooded cellar. It has gone flat and grey
      on the kitchen wall. You promised it a night at the theatre on Tuesday and did not go. It hates
      the new demon in your ring.
    contest:
      against: foe
      approaches:
        order:
          label: Command it
          roll: will vs will
        plead:
          label: Talk it round
          roll: will vs will
        punish:
          label: Punish it
          roll: will vs will
      angles:
        desire:
          kind: tactic
          about: Sallow desires gossip
        need:
          kind: clever
          about: Sallow needs to be applauded
        promise:
          kind: clever
          approach: plead
          about: Own up to the broken promise.
          examples:
          - I apologise for Tuesday
          - I promise to take it to the theatre tomorrow
        ring:
          kind: tactic
          about: Play on its jealousy of the new demon.
          examples:
          - I say the new demon would do it
          - I threaten to send the ring instead
        ticket:
          kind: clever
          about: Use the pawn ticket
        doctor:
          kind: plot
          about: The doctor lied about the night of the fire
      win: end
      lose: end
  play_library:
    text: The archive closes in ten minutes and the page you need is somewhere in forty boxes. The card
      index was rearranged by a madman, by colour. One box has fresh fingerprints in its dust. The archivist
      is dying to talk about his thesis. A reader's slip shows who had the boxes last.
    contest:
      against: foe
      approaches:
        search:
          label: Go through the boxes
          roll: will vs will
          examples:
          - I dig through the papers
          - I skim each box
        sense:
          label: Feel for it with Lore
          roll: will vs will
          examples:
          - I sense for magic
          - I dowse for the page
        ask:
          label: Get the archivist to help
          roll: will vs will
          examples:
          - I ask the archivist
          - I beg for more time
      angles:
        prints:
          kind: clever
          approach: search
          about: Try the box with the fresh fingerprints.
          examples:
          - I open the box with the fingerprints
          - I look where the dust is disturbed
        thesis:
          kind: tactic
          approach: ask
          about: Take an interest in his thesis.
          examples:
          - I ask about his thesis
          - I praise his research
        slip:
          kind: plot
          about: See who had the boxes last.
          examples:
          - I read the reader's slip
          - I ask who was here before me
        alarm:
          kind: stupid
          about: Set off the sprinklers.
          examples:
          - I pull the fire alarm
          - I hold a match under the sprinkler
        sort:
          kind: obstructive
          about: Put the card index in order.
          examples:
          - I alphabetise the cards
          - I tidy the index
      win: end
      lose: end
  play_rooftop:
    text: The sniper is packing up on the next roof, and there is a plank across the gap. Washing hangs
      on lines between you. A pigeon loft stands by her stairhead, its latch loose. She has dropped a
      matchbook from some club. The old skylight in between would not bear a cat.
    contest:
      against: foe
      approaches:
        chase:
          label: Go after her
          roll: will vs will
          examples:
          - I run across the roofs
          - I sprint after her
        shoot:
          label: Bring her down from here
          roll: will vs will
          examples:
          - I throw a brick
          - I shoot at her legs
        call:
          label: Call out to her
          roll: will vs will
          examples:
          - I shout that I only want to talk
          - I offer her a deal
      angles:
        washing:
          kind: tactic
          about: Use the washing as cover.
          examples:
          - I keep behind the sheets
          - I move through the laundry so she cannot aim
        pigeons:
          kind: clever
          about: Loose the pigeons in her face.
          examples:
          - I knock open the pigeon loft
          - I startle the birds at her
        matchbook:
          kind: plot
          about: Pick up the matchbook.
          examples:
          - I grab the matchbook
          - I read the club's name
        skylight:
          kind: stupid
          about: Run across the skylight.
          examples:
          - I cross the skylight
          - I cut over the glass
      win: end
      lose: end
  play_seance:
    text: The medium is a fraud, but tonight something real has her by the throat. The six sitters are
      still holding hands. Her hidden wire runs under the table to a bell. The thing flinches whenever
      the widow's baby cries upstairs. It keeps trying to spell something on the board.
    contest:
      against: foe
      approaches:
        banish:
          label: Cast it out
          roll: will vs will
          examples:
          - I speak the banishing
          - I drive it out of her
        wrestle:
          label: Pull her free
          roll: will vs will
          examples:
          - I drag her from the chair
          - I pry its grip off her
        parley:
          label: Speak with it
          roll: will vs will
          examples:
          - I ask what it wants
          - I reason with it
      angles:
        hands:
          kind: tactic
          about: Use the ring of sitters as a circle.
          examples:
          - I tell them to keep holding hands
          - I make the sitters a ward
        baby:
          kind: clever
          about: Use the baby's crying against it.
          examples:
          - I open the door so it hears the baby
          - I have the baby brought down
        board:
          kind: plot
          approach: parley
          about: Let it finish its message.
          examples:
          - I put my finger on the planchette
          - I read what it spells
        expose:
          kind: obstructive
          about: Stop to expose her tricks.
          examples:
          - I show everyone the wire
          - I denounce her as a fraud
        host:
          kind: stupid
          about: Offer it your own body.
          examples:
          - I invite it into me
          - I tell it to take me instead
      win: end
      lose: end
  play_garage:
    text: The mechanic has your van on the lift and wants nine hundred for it. His inspection licence
      on the wall ran out in March. He is wearing your band's T-shirt and has not recognised you. Someone
      paid him to keep you here, and the envelope is in his top pocket.
    contest:
      against: foe
      approaches:
        haggle:
          label: Argue the price
          roll: will vs will
          examples:
          - I offer half
          - I dispute the bill
        scare:
          label: Scare him
          roll: will vs will
          examples:
          - I threaten him
          - I let my demon show
        take:
          label: Just take the van
          roll: will vs will
          examples:
          - I lower the lift and drive off
          - I grab the keys
      angles:
        licence:
          kind: clever
          about: Use his lapsed licence against him.
          examples:
          - I point out the expired licence
          - I threaten to call the inspectors
        fan:
          kind: tactic
          about: Tell him who you are.
          examples:
          - I say I am the singer on his shirt
          - I offer him an autograph
        envelope:
          kind: plot
          about: Find out who paid him.
          examples:
          - I ask who paid him to stall me
          - I take the envelope
        under:
          kind: stupid
          about: Drop the lift while standing under it.
          examples:
          - I release the lift from underneath
          - I kick out the safety prop
        crowbar:
          kind: tactic
          about: Use the crowbar
      win: end
      lose: end
  play_pool:
    text: Something with too many arms has come up through the drain of the hotel pool, and it has the
      lifeguard. Drums of chlorine stand by the pump room. The pool cover runs on a motor. A radio is
      plugged in at the water's edge, where you are standing ankle deep. It wears a room key on one arm.
    contest:
      against: foe
      approaches:
        fight:
          label: Hack at it
          roll: will vs will
          examples:
          - I stab it
          - I beat at its arms
        rescue:
          label: Haul the lifeguard out
          roll: will vs will
          examples:
          - I pull him free
          - I throw him a line
        banish:
          label: Send it back
          roll: will vs will
          examples:
          - I banish it
          - I recite the dismissal
      angles:
        chlorine:
          kind: clever
          about: Poison it with the chlorine.
          examples:
          - I tip the chlorine in
          - I roll a drum into the pool
        cover:
          kind: tactic
          about: Trap it under the cover.
          examples:
          - I start the cover's motor
          - I close the pool cover on it
        radio:
          kind: stupid
          about: Throw the radio in the water.
          examples:
          - I kick the radio in
          - I electrocute it
        key:
          kind: plot
          about: Get the room key.
          examples:
          - I grab the room key
          - I read the number on the key
      win: end
      lose: end
  play_court:
    text: The Duke will hang your squire at noon for poaching. He is proud of his justice and has the
      old forest charter framed behind him, which frees anyone under sixteen winters or over sixty. His
      daughter, at his elbow, has been making eyes at the squire. The gamekeeper who accused him has venison
      on his own sleeve.
    contest:
      against: foe
      approaches:
        plead:
          label: Beg for mercy
          roll: will vs will
          examples:
          - I kneel and plead
          - I appeal to his kindness
        argue:
          label: Argue the law
          roll: will vs will
          examples:
          - I dispute the evidence
          - I make a legal case
        duel:
          label: Demand trial by combat
          roll: will vs will
          examples:
          - I throw down my glove
          - I challenge his champion
      angles:
        charter:
          kind: clever
          approach: argue
          about: Cite the forest charter.
          examples:
          - I point to the charter
          - I say the squire is over sixty
        daughter:
          kind: tactic
          about: Enlist his daughter.
          examples:
          - I ask the daughter to speak for him
          - I catch her eye
        keeper:
          kind: plot
          about: Expose the gamekeeper.
          examples:
          - I point at the gamekeeper's sleeve
          - I accuse the gamekeeper
        insult:
          kind: stupid
          about: Insult the Duke's justice.
          examples:
          - I call him a tyrant
          - I say his court is a joke
      win: end
      lose: end
  play_train:
    text: The ticket inspector is working down the sleeper carriage, and he has no face. You have no ticket.
      The man asleep opposite has one in his hatband. A tunnel is coming, and the lamps are out. The inspector's
      punch leaves holes in more than paper. His list says where the train really stops.
    contest:
      against: foe
      approaches:
        hide:
          label: Keep out of sight
          roll: will vs will
          examples:
          - I hide under the seat
          - I lock myself in the toilet
        bluff:
          label: Talk your way out
          roll: will vs will
          examples:
          - I say I have already shown it
          - I claim to be staff
        fight:
          label: Go for him
          roll: will vs will
          examples:
          - I hit him
          - I shove him down the corridor
      angles:
        hat:
          kind: clever
          about: Take the sleeper's ticket.
          examples:
          - I steal the ticket from his hat
          - I borrow the sleeping man's ticket
        tunnel:
          kind: tactic
          about: Move in the dark of the tunnel.
          examples:
          - I wait for the tunnel
          - I slip by when it goes dark
        list:
          kind: plot
          about: Read where the train stops.
          examples:
          - I look at his list
          - I ask where we are really going
        hand:
          kind: stupid
          about: Let him punch your hand.
          examples:
          - I hold out my hand
          - I let him clip me
        mirror:
          kind: clever
          about: Use the shaving mirror
      win: end
      lose: end
  play_studio:
    text: The producer has the master tape and his finger on the erase button. He is superstitious and
      will not work without his lucky cardigan, which is on your side of the glass. The talkback microphone
      is live to the lobby, where a journalist waits. His phone shows six missed calls from the one who
      ordered this.
    contest:
      against: foe
      approaches:
        reason:
          label: Talk sense to him
          roll: will vs will
          examples:
          - I reason with him
          - I tell him the record will make him rich
        rush:
          label: Rush the desk
          roll: will vs will
          examples:
          - I dive for the tape
          - I knock him away from the button
        demon:
          label: Have your demon stop him
          roll: will vs will
          examples:
          - I tell my demon to freeze him
          - I set my demon on him
      angles:
        cardigan:
          kind: clever
          about: Hold his lucky cardigan to ransom.
          examples:
          - I threaten to unravel the cardigan
          - I offer to trade the cardigan for the tape
        talkback:
          kind: clever
          about: Let the journalist hear him.
          examples:
          - I get him to confess over the talkback
          - I tell him the lobby can hear
        calls:
          kind: plot
          about: Find out who ordered it.
          examples:
          - I look at his phone
          - I ask who keeps calling
        solo:
          kind: obstructive
          about: Noodle on your guitar.
          examples:
          - I play a long solo
          - I tune up and ignore him
        debt:
          kind: tactic
          about: He owes money to the Marchetti brothers
      win: end
      lose: end
  play_marsh:
    text: The lantern-wight is leading your brother into the marsh, and he is already in to the knees.
      The causeway stones are marked with white paint. The wight cannot cross a line of iron, and you
      have a bag of nails. Your brother always comes to your mother's whistle. The wight wears the miller's
      face.
    contest:
      against: foe
      approaches:
        wade:
          label: Go in after him
          roll: will vs will
          examples:
          - I wade out and grab him
          - I run to him
        spell:
          label: Put out its light
          roll: will vs will
          examples:
          - I cast a spell at it
          - I counter its magic
        shout:
          label: Call him back
          roll: will vs will
          examples:
          - I shout his name
          - I tell him to stop
      angles:
        stones:
          kind: tactic
          approach: wade
          about: Keep to the marked stones.
          examples:
          - I follow the white stones
          - I use the causeway
        nails:
          kind: clever
          about: Fence it off with the nails.
          examples:
          - I scatter the nails
          - I lay a line of iron
        whistle:
          kind: clever
          approach: shout
          about: Use your mother's whistle.
          examples:
          - I whistle like our mother
          - I give the old supper call
        miller:
          kind: plot
          about: Ask why it has the miller's face.
          examples:
          - I ask what it did to the miller
          - I call it by the miller's name
        follow:
          kind: stupid
          about: Follow the light yourself.
          examples:
          - I gaze into the lantern
          - I walk toward the light
      win: end
      lose: end
  play_alley:
    text: Two of the cult's bruisers have you against the bins. The big one is favouring a bad knee. The
      fire escape ladder hangs just above them, held by a hook.
    contest:
      against: foe
      approaches:
        punch:
          label: Fight with your fists
          roll: will vs will
        knife:
          label: Use your knife
          roll: will vs will
        guard:
          label: Stay on the defensive
          roll: will vs will
        ability:
          label: Have Ranth use Confuse
          roll: will vs will
        run:
          label: Get away
          roll: will vs will
        yield:
          label: Give up
          roll: will vs will
      angles:
        knee:
          kind: tactic
          about: The big one has a bad knee
        ladder:
          kind: clever
          about: Drop the ladder on them.
        desire:
          kind: tactic
          about: Ranth desires corruption
        whistle:
          kind: clever
          about: Use the police whistle
        photo:
          kind: clever
          about: Use the photograph of the high priest
        password:
          kind: plot
          about: The cult's password is "low tide"
        flask:
          kind: clever
          about: Use the hip flask
      win: end
      lose: end
  play_nursery:
    text: The nanny will not let you see the child. She is sixty, starched, and has not been paid since
      spring. A baby monitor on the table is whispering in Latin. She keeps touching a St Christopher
      at her throat. Somebody has been leaving the child presents, and the latest still has its card.
    contest:
      against: foe
      approaches:
        persuade:
          label: Win her trust
          roll: will vs will
          examples:
          - I explain that I want to help
          - I speak kindly
        pose:
          label: Pass for a doctor
          roll: will vs will
          examples:
          - I say the parents sent me
          - I claim to be from the clinic
        barge:
          label: Push past her
          roll: will vs will
          examples:
          - I force my way upstairs
          - I shove by
      angles:
        wages:
          kind: tactic
          about: Offer her the wages she is owed.
          examples:
          - I offer to pay her
          - I bring up her unpaid wages
        monitor:
          kind: clever
          about: Make her listen to the monitor.
          examples:
          - I turn up the baby monitor
          - I translate the Latin for her
        faith:
          kind: tactic
          approach: persuade
          about: Appeal to her faith.
          examples:
          - I swear on her medal
          - I ask her to pray with me
        card:
          kind: plot
          about: See who sends the presents.
          examples:
          - I read the card
          - I ask who left the gift
        tea:
          kind: obstructive
          about: Make small talk over tea.
          examples:
          - I ask for tea and biscuits
          - I chat about the weather
      win: end
      lose: end
  play_mine:
    text: The tunnel roof is coming down and the dwarf foreman will not leave his seam. An empty ore cart
      stands on rails that run downhill to daylight. His canary has stopped singing. A keg of blasting
      powder sits by your torch. The props have been sawn half through, and someone left the saw.
    contest:
      against: foe
      approaches:
        drag:
          label: Drag him out
          roll: will vs will
          examples:
          - I haul him by the collar
          - I carry him
        convince:
          label: Make him see sense
          roll: will vs will
          examples:
          - I tell him the roof is going
          - I argue with him
        prop:
          label: Hold the roof up
          roll: will vs will
          examples:
          - I brace the beam
          - I wedge a timber in
      angles:
        cart:
          kind: clever
          approach: drag
          about: Ride the ore cart out.
          examples:
          - I throw him in the cart
          - we ride the cart down the rails
        canary:
          kind: tactic
          approach: convince
          about: Show him the canary.
          examples:
          - I point at the dead canary
          - I tell him the bird has stopped
        powder:
          kind: stupid
          about: Light the blasting powder.
          examples:
          - I light the keg
          - I blast a way out
        saw:
          kind: plot
          about: Find out whose saw it is.
          examples:
          - I check the saw for a mark
          - I take the saw as evidence
        gold:
          kind: obstructive
          about: Stop to dig for gold.
          examples:
          - I fill my pockets with ore
          - I start mining
      win: end
      lose: end
  play_docks:
    text: Captain Orlo blocks the gangway with a boathook. His crew watch from the rail, and none of them
      hurries to help.
    contest:
      against: foe
      approaches:
        fight:
          label: Fight him
          roll: will vs will
        talk:
          label: Talk your way aboard
          roll: will vs will
        demon:
          label: Send Rogg at him
          roll: will vs will
      angles:
        water:
          kind: tactic
          about: He cannot swim and is terrified of the water
        crew:
          kind: plot
          about: The crew have not been paid for three months
        desire:
          kind: tactic
          approach: demon
          about: Rogg desires fear
        rum:
          kind: clever
          about: Use the bottle of rum
        letter:
          kind: clever
          about: Use the harbourmaster's letter
        lighter:
          kind: clever
          about: Use the silver lighter
      win: end
      lose: end
  play_gallery:
    text: The curator, Miss Voss, will not open the crate. The gallery is empty but for the two of you
      and a humming dehumidifier.
    contest:
      against: foe
      approaches:
        charm:
          label: Persuade her
          roll: will vs will
        scare:
          label: Frighten her
          roll: will vs will
        sneak:
          label: Get at the crate unseen
          roll: will vs will
      angles:
        spiders:
          kind: tactic
          about: She is afraid of spiders
        forged:
          kind: plot
          about: The Vermeer in the east room is a forgery
        son:
          kind: plot
          about: Her son is in debt to the cult
        badge:
          kind: clever
          about: Use the police badge
        knife:
          kind: tactic
          about: Use the pocket knife
        desire:
          kind: tactic
          about: Ranth desires knowledge
      win: end
      lose: end
  play_ring:
    text: Your demon Vesh, who lives in your sword, will not leave the scabbard. The bandits are two minutes
      away.
    contest:
      against: foe
      approaches:
        order:
          label: Give it an order
          roll: will vs will
        coax:
          label: Win it over
          roll: will vs will
        punish:
          label: Punish it
          roll: will vs will
      angles:
        desire:
          kind: tactic
          about: Vesh desires competition
        need:
          kind: clever
          about: Vesh needs to taste blood
        pride:
          kind: tactic
          about: It is proud of its ancient lineage
        stone:
          kind: clever
          about: Use the whetstone
        rival:
          kind: plot
          about: The bandit chief carries Vesh's old rival
      win: end
      lose: end
  play_station:
    text: Detective Amari has you in the back of her car and wants to know about the fire.
    contest:
      against: foe
      approaches:
        lie:
          label: Lie to her
          roll: will vs will
        truth:
          label: Tell the truth
          roll: will vs will
        silent:
          label: Say nothing
          roll: will vs will
      angles:
        coffee:
          kind: tactic
          about: She has not slept for three days
        partner:
          kind: plot
          about: Her partner was seen at the warehouse
        stub:
          kind: clever
          about: Use the cinema ticket stub
        phone:
          kind: clever
          about: Use the dead man's phone
        cigs:
          kind: tactic
          about: Use the pack of cigarettes
        desire:
          kind: tactic
          about: Regin desires mischief
      win: end
      lose: end
  play_crypt:
    text: The ghoul rises from behind the tomb with somebody's shin in its hand.
    contest:
      against: foe
      approaches:
        attack:
          label: Attack it
          roll: will vs will
        defend:
          label: Hold it off
          roll: will vs will
        spell:
          label: Cast a spell
          roll: will vs will
        flee:
          label: Run
          roll: will vs will
      angles:
        light:
          kind: tactic
          about: It cannot stand bright light
        slow:
          kind: tactic
          about: It is slow to turn
        name:
          kind: plot
          about: The ghoul was once Brother Anselm
        water:
          kind: clever
          about: Use the holy water
        rope:
          kind: clever
          about: Use the coil of rope
        ham:
          kind: clever
          about: Use the smoked ham
      win: end
      lose: end
  play_office:
    text: Mr Pell from the council has come to condemn your building. He has a clipboard and a cold eye.
    contest:
      against: foe
      approaches:
        argue:
          label: Argue with him
          roll: will vs will
          examples:
          - I dispute the report
          - I quote the regulations
        bribe:
          label: Bribe him
          roll: will vs will
          examples:
          - I offer him cash
        spook:
          label: Let the house scare him
          roll: will vs will
          examples:
          - I have my demon rattle the pipes
          - I tell him it is haunted
      angles:
        trains:
          kind: tactic
          about: He loves model railways
        cousin:
          kind: plot
          about: The developer is his cousin
        deed:
          kind: clever
          about: Use the title deed
        camera:
          kind: clever
          about: Use the camera
        cake:
          kind: tactic
          about: Use Mrs Oduya's lemon cake
        desire:
          kind: tactic
          approach: spook
          about: Sallow desires ruin
      win: end
      lose: end
  play_carnival:
    text: The strongman stands between you and the fortune teller's wagon, bending a poker to pass the
      time.
    contest:
      against: foe
      approaches:
        fight:
          label: Wrestle him
          roll: will vs will
        talk:
          label: Reason with him
          roll: will vs will
        slip:
          label: Dodge round him
          roll: will vs will
        ability:
          label: Have Regin use Hold
          roll: will vs will
      angles:
        tickle:
          kind: tactic
          about: He is ticklish
        love:
          kind: plot
          about: He is secretly in love with the fortune teller
        pepper:
          kind: clever
          about: Use the pepper pot
        mask:
          kind: clever
          about: Use the clown mask
        coin:
          kind: clever
          about: Use the gold coin
        desire:
          kind: tactic
          approach: ability
          about: Regin desires mayhem
      win: end
      lose: end
  play_vault:
    text: The bank's night manager has caught you in the vault, and his thumb is on his radio.
    contest:
      against: foe
      approaches:
        bluff:
          label: Bluff
          roll: will vs will
          examples:
          - I say I am from the alarm company
        grab:
          label: Grab the radio
          roll: will vs will
          examples:
          - I snatch it
          - I knock it from his hand
        beg:
          label: Throw yourself on his mercy
          roll: will vs will
          examples:
          - I beg
          - I explain about my sister
      angles:
        heart:
          kind: tactic
          about: He has a weak heart
        skim:
          kind: plot
          about: He has been stealing from the dormant accounts
        code:
          kind: plot
          about: The duress code is 4471
        pass:
          kind: clever
          about: Use the visitor's pass
        torch:
          kind: tactic
          about: Use the torch
        gun:
          kind: stupid
          about: Pull a gun in a room full of cameras.
      win: end
      lose: end
  end:
    text: It is over.
    ending: The End
