# Training scenes for the judge. The lines in city.jsonl are model-written and model-labelled.
format: 1
title: City scenes for the judge
system: sorcerer
hero: bobby
start: city_ward
cast:
  city_ward_foe:
    name: a possessed orderly
    stamina: 3
    will: 3
    cover: 3
  city_club_foe:
    name: the bouncer at Vesper
    stamina: 3
    will: 3
    cover: 3
  city_tram_foe:
    name: a pickpocket with your binding ring
    stamina: 3
    will: 3
    cover: 3
  city_office_foe:
    name: the locked records of Harrow and Finch
    stamina: 3
    will: 3
    cover: 3
  city_kitchen_foe:
    name: your own demon, Gristle
    stamina: 3
    will: 3
    cover: 3
  city_laundry_foe:
    name: a thing in the drum of dryer nine
    stamina: 3
    will: 3
    cover: 3
  city_precinct_foe:
    name: Detective Okafor
    stamina: 3
    will: 3
    cover: 3
  city_lift_foe:
    name: a paper man in the elevator
    stamina: 3
    will: 3
    cover: 3
  city_wake_foe:
    name: the dead man's sister, Mrs Adeyemi
    stamina: 3
    will: 3
    cover: 3
  city_taxi_foe:
    name: a hearse with no driver
    stamina: 3
    will: 3
    cover: 3
  city_pharmacy_foe:
    name: the night pharmacist
    stamina: 3
    will: 3
    cover: 3
  city_jazz_foe:
    name: Lucian, a rival sorcerer
    stamina: 3
    will: 3
    cover: 3
  city_nursery_foe:
    name: the thing in the wallpaper
    stamina: 3
    will: 3
    cover: 3
  city_station_foe:
    name: a woman wearing your face
    stamina: 3
    will: 3
    cover: 3
  city_rooftop_foe:
    name: your own demon, Vesper Jack
    stamina: 3
    will: 3
    cover: 3
  city_flat_foe:
    name: the vanished tenant's apartment
    stamina: 3
    will: 3
    cover: 3
  city_gym_foe:
    name: a cultist with a meat hook
    stamina: 3
    will: 3
    cover: 3
  city_council_foe:
    name: Mr Pruitt of the Burials Office
    stamina: 3
    will: 3
    cover: 3
  city_seance_foe:
    name: the ghost of a radio host
    stamina: 3
    will: 3
    cover: 3
  city_dinner_foe:
    name: your mother, who suspects
    stamina: 3
    will: 3
    cover: 3
scenes:
  city_ward:
    text: |
      The orderly in the fourth-floor ward has black eyes and a bone saw. A defibrillator whines,
      fully charged, on the crash cart. An empty gurney stands between you with its brakes off. The
      oxygen line hisses under a NO NAKED FLAMES sign. The chart clipped to his belt names the
      patient he was sent to kill.
    contest:
      against: city_ward_foe
      approaches:
        fight:
          label: Take him down
          roll: will vs will
          examples:
          - I hit him
          - I grab his saw arm
          - I knock him to the floor
        banish:
          label: Cast the demon out
          roll: will vs will
          examples:
          - I exorcise him
          - I speak the words of banishment
        flee:
          label: Get off the ward
          roll: will vs will
          examples:
          - I run for the stairs
          - I back out through the doors
      angles:
        paddles:
          kind: clever
          approach: fight
          about: Shock him with the defibrillator.
          examples:
          - I shock him with the defibrillator
          - I press the paddles to his chest
        gurney:
          kind: tactic
          about: Ram or block him with the gurney.
          examples:
          - I ram him with the gurney
          - I keep the gurney between us
          - I shove the gurney into his legs
        oxygen:
          kind: stupid
          about: Make a flame near the oxygen.
          examples:
          - I light the oxygen
          - I strike a match
        chart:
          kind: plot
          about: Learn from the chart who his target is.
          examples:
          - I grab the chart
          - I read the patient's name
      win: city_club
      lose: city_club
  city_club:
    text: |
      The bouncer at Vesper will not lift the rope, and the man who bought your sister's shadow is
      inside. A hen party in matching sashes is being waved through. The bouncer's knuckles carry an
      old boxing club's crest, and he lights up when anyone talks about his title fight. His
      earpiece crackles with news of which booth the buyer took. The queue behind you is restless.
    contest:
      against: city_club_foe
      approaches:
        charm:
          label: Get on his good side
          roll: will vs will
          examples:
          - I chat him up
          - I ask him politely
        bluff:
          label: Lie your way in
          roll: will vs will
          examples:
          - I say I am on the guest list
          - I claim to know the owner
          - I pretend to be the DJ
        sneak:
          label: Slip in unseen
          roll: will vs will
          examples:
          - I sneak under the rope
      angles:
        hens:
          kind: clever
          about: Go in as one of the hen party.
          examples:
          - I join the hen party
          - I borrow a sash and walk in with them
        boxing:
          kind: tactic
          about: Flatter him about his boxing days.
          examples:
          - I ask about his title fight
          - I praise his boxing
        earpiece:
          kind: plot
          about: Find out which booth the buyer is in.
          examples:
          - I listen to his earpiece
          - I ask which booth the buyer took
        queue:
          kind: obstructive
          about: Squabble with the people in the queue.
          examples:
          - I pick an argument with the queue
          - I insult the people behind me
      win: city_tram
      lose: city_tram
  city_tram:
    text: |
      The pickpocket who took your binding ring is shoving toward the front of a packed night tram.
      The emergency brake handle hangs above your head, and he is not holding on to anything. Two
      ticket inspectors have just boarded at his end. A roof hatch opens directly beneath the live
      overhead wire.
    contest:
      against: city_tram_foe
      approaches:
        chase:
          label: Push after him
          roll: will vs will
        call:
          label: Get the passengers to help
          roll: will vs will
      angles:
        brake:
          kind: clever
          about: Pull the emergency brake to throw him off his feet.
        inspectors:
          kind: tactic
          approach: call
          about: Set the ticket inspectors on him.
        roof:
          kind: stupid
          approach: chase
          about: Climb out onto the roof under the live wire.
      win: city_office
      lose: city_office
  city_office:
    text: |
      After midnight the offices of Harrow and Finch are yours for twenty minutes. Somewhere here is
      proof that the firm trades in souls. The shredder bin has not been emptied. A yellow note is
      stuck under the senior partner's keyboard. His desk diary lies open at the night your father
      signed. A red telephone with no dial is labelled HEAD OFFICE, and it is warm.
    contest:
      against: city_office_foe
      approaches:
        search:
          label: Go through the files
          roll: will vs will
          examples:
          - I search the cabinets
          - I rifle the desks
          - I look through the folders
          - I hunt for hidden drawers
        hack:
          label: Break into the computers
          roll: will vs will
          examples:
          - I hack the computer
          - I dig through the network
        sense:
          label: Feel for sorcery
          roll: will vs will
          examples:
          - I sense for magic
          - I look for demonic traces
      angles:
        shreds:
          kind: clever
          approach: search
          about: Piece the shredded pages together.
          examples:
          - I piece together the shredded paper
          - I tape the strips from the shredder
        note:
          kind: tactic
          approach: hack
          about: Log in with the password on the note.
          examples:
          - I use the password on the note
          - I check under the keyboard
        diary:
          kind: plot
          about: Read the diary entry about your father.
          examples:
          - I read the desk diary
          - I look up the night my father signed
        phone:
          kind: stupid
          about: Pick up the red telephone.
          examples:
          - I pick up the red phone
          - I call head office
        prank:
          kind: obstructive
          about: Waste the time on pranks.
          examples:
          - I photocopy my face
          - I spin in the office chair
          - I rearrange their desks for a joke
      win: city_kitchen
      lose: city_kitchen
  city_kitchen:
    text: |
      Your demon Gristle has wedged itself under your kitchen sink and will not come out to guard
      the door. It adores opera, and the radio is on the windowsill. It dreads the neighbour's cat,
      which is sunning itself on the fire escape. It saw who left the dead crow on your mat and has
      not said. It offers to behave if you hand over your true name.
    contest:
      against: city_kitchen_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I order Gristle out
          - I invoke the binding
        coax:
          label: Coax it
          roll: will vs will
          examples:
          - I speak sweetly to it
          - I beg it to help
          - I promise it a treat
        drag:
          label: Drag it out
          roll: will vs will
          examples:
          - I pull it out by the leg
      angles:
        opera:
          kind: tactic
          approach: coax
          about: Tempt it with opera.
          examples:
          - I put opera on the radio
          - I sing it an aria
        cat:
          kind: clever
          about: Scare it with the neighbour's cat.
          examples:
          - I threaten to let the cat in
          - I fetch the cat
        crow:
          kind: plot
          about: Ask who left the dead crow.
          examples:
          - I ask who left the crow
        truename:
          kind: stupid
          about: Give it your true name.
          examples:
          - I tell it my true name
          - I agree to hand over my name
      win: city_laundry
      lose: city_laundry
  city_laundry:
    text: |
      You are binding the thing in dryer nine at an all-night launderette. It can only think while
      the drum is turning, and the plug is behind the machine. It is compelled to pair any odd socks
      it sees, and the lost-property basket is full of them. It keeps asking you to climb in where
      it is warm.
    contest:
      against: city_laundry_foe
      approaches:
        rite:
          label: Work the binding
          roll: will vs will
          examples:
          - I chant the binding
          - I draw the sigils
          - I perform the ritual
        bargain:
          label: Offer it terms
          roll: will vs will
          examples:
          - I offer it a deal
          - I ask what it wants
      angles:
        plug:
          kind: tactic
          about: Stop the drum by cutting the power.
          examples:
          - I pull the plug
          - I unplug the dryer
          - I cut the power
        socks:
          kind: clever
          about: Distract it with odd socks.
          examples:
          - I throw it the odd socks
          - I tip out the lost-property basket
        climb:
          kind: stupid
          about: Get into the dryer.
          examples:
          - I climb into the dryer
      win: city_precinct
      lose: city_precinct
  city_precinct:
    text: |
      Detective Okafor has you in interview room two, and she thinks you burned down the bookshop. A
      cash-machine receipt in your wallet puts you across town at the time. She never read you your
      rights, and the tape is running. Her folder holds a photograph of whoever really ran from the
      fire. Your demon whispers that it could simply eat the lights.
    contest:
      against: city_precinct_foe
      approaches:
        deny:
          label: Tell her a story
          roll: will vs will
          examples:
          - I deny everything
          - I lie about where I was
        honest:
          label: Level with her
          roll: will vs will
          examples:
          - I tell her the truth
          - I appeal to her instincts
        stall:
          label: Stonewall
          roll: will vs will
          examples:
          - I say nothing
          - I ask for a lawyer
        push:
          label: Go on the attack
          roll: will vs will
          examples:
          - I threaten to sue
          - I question her competence
      angles:
        receipt:
          kind: tactic
          about: Prove your alibi with the receipt.
          examples:
          - I show her the receipt
          - I give her my alibi from the cash machine
        rights:
          kind: clever
          approach: push
          about: Point out on tape that she skipped your rights.
          examples:
          - I say she never read me my rights
          - I point out the mistake for the tape
        photo:
          kind: plot
          about: Get a look at the real suspect.
          examples:
          - I ask to see the photograph
          - I peek in her folder
        lights:
          kind: stupid
          about: Let your demon loose in the station.
          examples:
          - I let my demon eat the lights
          - I unleash my demon
      win: city_lift
      lose: city_lift
  city_lift:
    text: |
      A man folded out of eviction notices unfolds in the elevator with you, edges sharp as razors.
      You are holding a large bottle of water. A ceiling fan turns behind its grille, with a dial by
      the buttons. The signature of the sorcerer who made him runs across his chest.
    contest:
      against: city_lift_foe
      approaches:
        fight:
          label: Tear into him
          roll: will vs will
          examples:
          - I attack him
          - I rip him apart
        dodge:
          label: Last until the doors open
          roll: will vs will
          examples:
          - I dodge his cuts
          - I cover up and wait for the doors
      angles:
        water:
          kind: clever
          approach: fight
          about: Soak him until he goes limp.
          examples:
          - I pour the water on him
          - I soak the paper
          - I empty my bottle over him
          - I splash him
        signature:
          kind: plot
          about: Read who made him.
          examples:
          - I read the signature
          - I look for his maker's name
      win: city_wake
      lose: city_wake
  city_wake:
    text: |
      At the wake, Mrs Adeyemi guards the stairs to her late brother's room, where his demon is
      still loose. She has been on her feet all day, and the dishes are piled to the taps. You carry
      a letter in his handwriting that calls you a friend. She keeps starting to say something about
      his last visitor. The coffin is open in the parlour, and the mourners are watching.
    contest:
      against: city_wake_foe
      approaches:
        console:
          label: Comfort her
          roll: will vs will
        fib:
          label: Make up a reason to go upstairs
          roll: will vs will
        warn:
          label: Tell her about the danger
          roll: will vs will
      angles:
        dishes:
          kind: tactic
          approach: console
          about: Help her with the washing-up.
        letter:
          kind: clever
          about: Show her the letter from her brother.
        visitor:
          kind: plot
          about: Draw her out about his last visitor.
        corpse:
          kind: stupid
          about: Meddle with the body in front of the mourners.
        buffet:
          kind: obstructive
          about: Hang about gorging on the funeral food.
      win: city_taxi
      lose: city_taxi
  city_taxi:
    text: |
      A hearse with nobody at the wheel is gaining on your borrowed taxi. The dead cannot cross
      running water, and the river bridge is two blocks east. The bollards on Tanner Street would
      pass a cab but nothing wider. The unfinished flyover ends in open air. The hearse's number
      plate would tell you which undertaker sent it. The meter is still running.
    contest:
      against: city_taxi_foe
      approaches:
        drive:
          label: Outdrive it
          roll: will vs will
          examples:
          - I floor it
          - I swerve through traffic
          - I take the corner hard
        ram:
          label: Run it off the road
          roll: will vs will
          examples:
          - I ram the hearse
          - I sideswipe it
        hex:
          label: Turn sorcery on it
          roll: will vs will
          examples:
          - I curse the hearse
          - I send my demon at it
      angles:
        bridge:
          kind: clever
          approach: drive
          about: Cross the river.
          examples:
          - I drive over the bridge
          - I put running water between us
        bollards:
          kind: tactic
          approach: drive
          about: Squeeze through the bollards.
          examples:
          - I go through the bollards
          - I turn down Tanner Street
        flyover:
          kind: stupid
          approach: drive
          about: Drive off the unfinished flyover.
          examples:
          - I jump the flyover
        plate:
          kind: plot
          about: Get its number plate.
          examples:
          - I read the number plate
          - I memorise its registration
      win: city_pharmacy
      lose: city_pharmacy
  city_pharmacy:
    text: |
      The night pharmacist at St Brendan's has the last vial of Lethe tincture, and your friend will
      not wake without it. A signed, blank prescription pad has been left on the counter. The
      pharmacist's hands shake; a small imp sits on her shoulder, and she thinks nobody else can see
      it. The dispensing screen shows who bought up the rest. A panic button glows beside the till.
    contest:
      against: city_pharmacy_foe
      approaches:
        plead:
          label: Plead with her
          roll: will vs will
          examples:
          - I beg her for the vial
          - I explain that my friend is dying
        con:
          label: Con her
          roll: will vs will
          examples:
          - I pretend to be a nurse
          - I lie about an urgent order
          - I say a doctor sent me
        steal:
          label: Steal it
          roll: will vs will
          examples:
          - I steal the vial
          - I swipe it when she turns away
      angles:
        pad:
          kind: clever
          about: Forge a prescription.
          examples:
          - I fill in the blank prescription
          - I forge a script on the pad
        imp:
          kind: tactic
          about: Offer to rid her of the imp.
          examples:
          - I offer to get rid of the imp
          - I tell her I can see it too
          - I shoo the imp off her shoulder
        screen:
          kind: plot
          about: Learn who bought the other vials.
          examples:
          - I read the dispensing screen
          - I ask who bought the rest
        panic:
          kind: stupid
          about: Set off the alarm.
          examples:
          - I press the panic button
      win: city_jazz
      lose: city_jazz
  city_jazz:
    text: |
      Lucian holds your marker, and at his table in the Blue Cellar he offers to cut cards for it.
      The mirrored pillar behind him shows his hand. He cannot keep his eyes off the singer, who
      owes you a favour. When he is winning he brags, and he knows where the Choir meets. He
      suggests raising the stake to your soul. The band is halfway through a ballad.
    contest:
      against: city_jazz_foe
      approaches:
        play:
          label: Play it straight
          roll: will vs will
          examples:
          - I play my cards carefully
          - I call his bet
        cheat:
          label: Cheat
          roll: will vs will
          examples:
          - I palm an ace
          - I deal from the bottom
        needle:
          label: Rattle him
          roll: will vs will
          examples:
          - I taunt him
          - I stare him down
          - I get under his skin
      angles:
        mirror:
          kind: clever
          about: Read his cards in the mirror.
          examples:
          - I look at his hand in the mirror
          - I use the reflection
        singer:
          kind: tactic
          about: Have the singer distract him.
          examples:
          - I signal the singer to distract him
          - I call in my favour
        choir:
          kind: plot
          about: Get him to say where the Choir meets.
          examples:
          - I ask where the Choir meets
          - I get him bragging about the Choir
        soul:
          kind: stupid
          about: Bet your soul.
          examples:
          - I bet my soul
          - I accept the higher stake
        heckle:
          kind: obstructive
          about: Heckle the band.
          examples:
          - I boo the band
          - I shout requests
      win: city_nursery
      lose: city_nursery
  city_nursery:
    text: |
      Something lives in the wallpaper of the Brandts' spare room, and you have until dawn to cast
      it out. It can travel only along the printed vines, and a tin of white paint stands open on
      the floor. A decorator's steamer is heating in the corner. Under a peeling corner you can see
      the edge of the contract that invited it in. It holds out a paper flower for you to smell.
    contest:
      against: city_nursery_foe
      approaches:
        banish:
          label: Banish it
          roll: will vs will
        command:
          label: Browbeat it into leaving
          roll: will vs will
        lure:
          label: Lure it into a vessel
          roll: will vs will
      angles:
        paint:
          kind: clever
          about: Paint over the vines to trap it.
        steamer:
          kind: tactic
          about: Steam the paper off the wall.
        contract:
          kind: plot
          about: Uncover and read the contract.
        flower:
          kind: stupid
          about: Smell or accept the flower.
      win: city_station
      lose: city_station
  city_station:
    text: |
      The woman wearing your face is crossing Central Station toward the 11:40 sleeper. She copies
      any gesture you make while she can see you. A cleaner has just mopped the marble by platform
      four. Her ticket, poking from her glove, would show where she means to live your life. The gap
      between the two moving freight wagons on the through line looks almost wide enough.
    contest:
      against: city_station_foe
      approaches:
        run:
          label: Run her down
          roll: will vs will
          examples:
          - I run after her
          - I grab her before the barrier
          - I push through the crowd
        tail:
          label: Shadow her
          roll: will vs will
          examples:
          - I follow her quietly
          - I keep out of sight behind her
      angles:
        mimic:
          kind: clever
          about: Make her copy a move that stops her.
          examples:
          - I sit down so she has to copy me
          - I make her mirror my movements
        floor:
          kind: tactic
          approach: run
          about: Drive her onto the wet floor.
          examples:
          - I herd her onto the wet marble
          - I chase her across the mopped floor
        ticket:
          kind: plot
          about: Learn her destination from the ticket.
          examples:
          - I snatch her ticket
          - I read where she is going
        wagons:
          kind: stupid
          approach: run
          about: Dart between the moving wagons.
          examples:
          - I jump between the freight wagons
      win: city_rooftop
      lose: city_rooftop
  city_rooftop:
    text: |
      Your demon Vesper Jack has the informant dangling by one ankle from the roof of your tenement,
      and does not want to put him down. Jack never refuses a wager. It craves cigar smoke, and you
      have one Havana left. The informant is babbling half of an address. Jack takes every order
      literally, and is longing to hear the words "let him go".
    contest:
      against: city_rooftop_foe
      approaches:
        order:
          label: Command it
          roll: will vs will
          examples:
          - I command Jack to bring him in
          - I use the binding
        reason:
          label: Reason with it
          roll: will vs will
          examples:
          - I explain that we need him alive
          - I talk Jack round
        punish:
          label: Punish it
          roll: will vs will
          examples:
          - I lash it with my will
        grab:
          label: Haul the man in yourself
          roll: will vs will
          examples:
          - I grab the informant
          - I pull him onto the roof
      angles:
        wager:
          kind: clever
          about: Bet Jack it cannot set him down safely.
          examples:
          - I bet it can't put him down gently
          - I make it a wager
        cigar:
          kind: tactic
          about: Pay it with the cigar.
          examples:
          - I offer it the cigar
          - I light the Havana for it
        address:
          kind: plot
          about: Get the rest of the address.
          examples:
          - I ask for the rest of the address
          - I listen to the informant
        letgo:
          kind: stupid
          about: Tell it to let him go or drop him.
          examples:
          - I say let him go
          - I tell it to drop him
      win: city_flat
      lose: city_flat
  city_flat:
    text: |
      The tenant of 5C vanished from a room bolted on the inside. The bathroom mirror is streaked,
      as if someone had written on it with a finger. Scratches on the floor curve away from the
      wardrobe. Her laptop is still open on an unsent email. A saucer of something black and
      sweet-smelling sits in the middle of the bed. The landlord hovers, jingling his keys.
    contest:
      against: city_flat_foe
      approaches:
        search:
          label: Turn the place over
          roll: will vs will
          examples:
          - I search the flat
          - I look for clues
        scry:
          label: Read the room with sorcery
          roll: will vs will
          examples:
          - I feel for traces of a demon
          - I cast a divination
          - I open my second sight
        quiz:
          label: Question the landlord
          roll: will vs will
          examples:
          - I ask the landlord about her
      angles:
        mirror:
          kind: clever
          about: Steam up the mirror to read it.
          examples:
          - I run the hot tap to fog the mirror
          - I breathe on the glass
        wardrobe:
          kind: tactic
          about: Move the wardrobe.
          examples:
          - I pull the wardrobe out
          - I look behind the wardrobe
          - I follow the scratches
        email:
          kind: plot
          about: Read the unsent email.
          examples:
          - I read the email
          - I check her laptop
        saucer:
          kind: stupid
          about: Taste the black stuff.
          examples:
          - I drink from the saucer
          - I taste it
        rent:
          kind: obstructive
          about: Haggle over renting the flat.
          examples:
          - I ask how much the rent is
          - I haggle over the deposit
      win: city_gym
      lose: city_gym
  city_gym:
    text: |
      A cultist with a meat hook has followed you into the basement boxing gym. The heavy bag hangs
      on a long chain between you. His ceremonial robe is far too long and drags on the canvas. He
      keeps shouting about what will happen at the eclipse.
    contest:
      against: city_gym_foe
      approaches:
        fight:
          label: Fight him
          roll: will vs will
          examples:
          - I hit him
          - I throw a combination
          - I wrestle him down
          - I go for the hook
        scare:
          label: Frighten him off
          roll: will vs will
          examples:
          - I threaten him with my demon
          - I roar at him
      angles:
        bag:
          kind: tactic
          about: Swing the heavy bag into him or shelter behind it.
          examples:
          - I swing the heavy bag at him
          - I keep the bag between us
        robe:
          kind: clever
          about: Trip him with his own robe.
          examples:
          - I step on his robe
          - I tangle him in his hem
        eclipse:
          kind: plot
          about: Make him tell you the plan for the eclipse.
          examples:
          - I ask what happens at the eclipse
      win: city_council
      lose: city_council
  city_council:
    text: |
      Mr Pruitt of the Burials Office will not sign your exhumation order, and he closes in ten
      minutes. He worships procedure, and the by-laws on his shelf say that an unanswered request is
      granted after thirty days; yours is thirty-one days old. A prize orchid is wilting on his
      windowsill. Someone telephoned this morning to have your file buried. The ticket machine is
      still handing out numbers.
    contest:
      against: city_council_foe
      approaches:
        polite:
          label: Ask nicely
          roll: will vs will
          examples:
          - I ask him politely to sign
          - I appeal to his better nature
        bully:
          label: Throw your weight around
          roll: will vs will
          examples:
          - I demand his supervisor
          - I threaten to go to the papers
        forge:
          label: Get the stamp behind his back
          roll: will vs will
          examples:
          - I stamp the form myself
          - I fake his signature
      angles:
        bylaw:
          kind: clever
          about: Quote the thirty-day rule.
          examples:
          - I cite the by-laws
          - I point out my request is thirty-one days old
        orchid:
          kind: tactic
          approach: polite
          about: Win him over by helping his orchid.
          examples:
          - I tell him how to save the orchid
          - I water his orchid
        caller:
          kind: plot
          about: Find out who telephoned.
          examples:
          - I ask who called this morning
          - I ask who wants my file buried
        numbers:
          kind: obstructive
          about: Fool with the ticket machine.
          examples:
          - I pull out all the tickets
      win: city_seance
      lose: city_seance
  city_seance:
    text: |
      In the shuttered studio of WKRN you are calling up the ghost of a late-night host, and he will
      not hold still. He could never resist answering a caller, and the phone-in line still works.
      The ON AIR lamp is dark; its switch is on the desk. He died halfway through naming the city's
      secret master. He asks to borrow your body, just for one show.
    contest:
      against: city_seance_foe
      approaches:
        summon:
          label: Call him up by the rite
          roll: will vs will
          examples:
          - I perform the summoning
          - I call his name three times
        befriend:
          label: Talk to him as a friend
          roll: will vs will
          examples:
          - I speak kindly to the ghost
          - I tell him I was a fan
        compel:
          label: Force him to appear
          roll: will vs will
          examples:
          - I order him to show himself
          - I drag him through by will
      angles:
        callin:
          kind: clever
          about: Ring in as a caller.
          examples:
          - I call the phone-in line
          - I pretend to be a caller
        onair:
          kind: tactic
          about: Light the ON AIR lamp.
          examples:
          - I switch on the ON AIR lamp
        master:
          kind: plot
          about: Ask him to finish naming the secret master.
          examples:
          - I ask who the secret master is
          - I ask him to finish his last sentence
        body:
          kind: stupid
          about: Lend him your body.
          examples:
          - I let him possess me
          - I lend him my body
      win: city_dinner
      lose: city_dinner
  city_dinner:
    text: |
      Your mother has noticed the burns on your hands, and over Sunday dinner she wants the truth.
      Your demon is under the table, eating the napkins. Your brother has a secret engagement that
      would drive everything else out of her head. She once let slip that Grandmother had the same
      burns, and has never spoken of it since.
    contest:
      against: city_dinner_foe
      approaches:
        lie:
          label: Lie to her
          roll: will vs will
          examples:
          - I make up an excuse
          - I say it was an accident at work
        reassure:
          label: Reassure her
          roll: will vs will
          examples:
          - I promise her I am fine
          - I tell her not to worry
          - I hug her
        deflect:
          label: Change the subject
          roll: will vs will
          examples:
          - I talk about something else
      angles:
        engagement:
          kind: tactic
          about: Give away your brother's engagement.
          examples:
          - I tell her my brother is engaged
          - I ask my brother about the wedding
        grandmother:
          kind: plot
          about: Ask about Grandmother's burns.
          examples:
          - I ask about Grandmother's burns
          - I ask what Grandmother really was
        reveal:
          kind: stupid
          about: Show her the demon.
          examples:
          - I show her the demon
          - I lift the tablecloth
      win: finish
      lose: finish
  finish:
    text: |
      That is all.
    ending: Finished
