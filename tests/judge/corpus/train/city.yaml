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
      win: finish
      lose: finish
  finish:
    text: |
      That is all.
    ending: Finished
