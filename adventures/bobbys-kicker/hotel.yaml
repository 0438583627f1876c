scenes:
  lobby:
    chapter: The Miramar
    title: The Night Clerk
    public: true
    present: [clerk]
    do:
      - wait_until(23, day=3)
      - kill(ruhl)
    text: |
      At eleven that night the Miramar's lift needs a key, and the key needs the clerk.

      "412 is not receiving," he says. "412 has had gentlemen already, and there were complaints."
      He wears a hairpiece and the crossed keys of a much better hotel. At his elbow a pharmacy bag,
      stapled shut and marked RUHL, has been waiting since six for someone to take it up. A card
      says that staff are insulted by gratuities. He is eyeing the skirting board, where something
      with feelers has just gone in.
    look:
      bag, pharmacy: Heart pills. He would have to leave the desk, and he believes the desk would not survive it.
      keys, clerk, hairpiece: The pin is from the Ritz. Something happened, and now he is here.
      skirting, cockroach, feelers: There are some four thousand more behind it. The last inspection certificate is in a very old typeface.
    contest:
      against: clerk
      approaches:
        talk:
          label: Talk your way up
          roll: will vs cover
          tags: [persuasion]
          examples: [I say Dr Ruhl is expecting me, I claim to be her grandson, I fast-talk him into giving me the key]
        errand:
          label: Be a student with an essay to hand in
          roll: cover vs will
          tags: [credentials]
          bonus: [{dice: -2, reason: no student card, if: suspended}]
          examples: [I show my student card, I say my thesis is due at midnight, I tell him she is my supervisor]
        swipe:
          label: Get the key while he is busy
          roll: stamina vs will
          tags: [stealth, distraction]
          examples: [I snatch the key when he looks away, I distract him and reach over the desk, I pocket the lift key]
      angles:
        pills:
          kind: clever
          approach: talk
          about: Offer to take up her prescription.
          examples: [I offer to carry the pharmacy bag up, I say she needs her pills right now, I tell him I've come about the medicine]
          text: He looks at the bag, and at the clock, and begins to picture the inquest.
          hint: Something on the desk should have gone upstairs five hours ago.
        roaches:
          kind: tactic
          about: Draw attention to the cockroaches.
          examples: [I point out the cockroach, I mention the health inspector, I send the bugs across the lobby carpet]
          text: |
            "That is a beetle," he says, but he has gone grey under the hairpiece.
          hint: He is afraid of what is in the skirting board.
        bribe:
          kind: stupid
          approach: talk
          about: Offer him money.
          examples: [I slip him a twenty, I bribe him, I put some cash on the counter]
          text: He moves it back across the desk with a pencil.
          hint: He had that card printed himself.
      win:
        text: |
          {if roll.approach == 'swipe': He is still looking the other way when the doors close. | He
          turns the key as though it were being taken out of his wages.} The door of 412 is ajar, and
          the sitting room has been gone through with a knife.
      lose:
        do: [expected = true, learn(deep_end)]
        text: |
          He walks you out, and you see him dial a number from a card. So you go round by the pool,
          noting the deep end in case you fall, and up four floors of trellis to her balcony.
    go: bedroom

  bedroom:
    title: The Bedroom
    uninterrupted: true
    do: wait(minutes=10)
    text: |
      {if visited(bench): Constance Ruhl has kept your appointment. She | Dr Constance Ruhl} is tied to
      the bedroom chair, and has been dead since about teatime. Somebody has asked her a question ten
      times, once for each finger. Her glass eye is in the ashtray, where he threw it on finding it
      was the wrong one.

      {if trail == 'told': You gave Mr Ledyard this address. | {if trail == 'followed': You led them here
      yourself, on the number 6. | They only had to ask the Registrar what you had been asking.}}

      The radiator is on full and the window is shut. There is a bottle of lavender water on the
      dresser, and a clean sheet folded on the bed.
    look:
      ruhl, body, woman, face: She did not tell them. It is there in the set of the jaw, along with a certain amount of satisfaction.
      eye, ashtray: A left. The lid it came from has the same neat scar as yours.
      dresser, lavender, bed, sheet: A hairbrush, full of someone else's hair. Behind the lavender water, a notebook and a cassette player.
    contest:
      approaches:
        steady:
          label: Keep your dinner down
          roll: will vs hero.humanity
          examples: [I force myself not to be sick, I grit my teeth and look, I swallow hard and keep it together]
        clinical:
          label: Look at her as Mr Ledyard taught you
          roll: lore vs 3
          tags: [death]
          examples: [I study the corpse like a lesson, I recite the stages of death, I examine the wounds coldly]
      angles:
        air:
          kind: tactic
          approach: steady
          about: Do something about the air.
          examples: [I open the window, I hold lavender water under my nose, I turn off the radiator and breathe through my sleeve]
          text: It helps. You will never be able to stand lavender again.
          hint: Half of it is the heat and the smell.
        shroud:
          kind: clever
          approach: steady
          about: Cover her.
          examples: [I lay the sheet over her, I untie her and cover the body, I drape her hands so I don't have to see them]
          text: |
            The sheet settles. Now it is a thing you have done for her, and you can stay in the room
            with that.
          hint: There is something decent to be done, and the means are on the bed.
        fingers:
          kind: stupid
          approach: clinical
          about: Take a closer look at her hands.
          examples: [I count the fingers, I pick up her hand, I lean in close to the hands]
          text: He began with the little ones.
          hint: You know enough about her hands.
      win: dresser
      lose:
        do: [wanted = true, learn(jar)]
        text: |
          You reach the bathroom, touching everything on the way for the police to find. From down
          there you can see what the searchers missed: a marmalade jar, taped behind the bowl. R.
          SCURLOCK, LEFT, in your own writing. It is empty.
        go: mirror

  dresser:
    uninterrupted: true
    hurried: true
    do: [learn(tom), gain(tape)]
    text:
      - |
        It passes. On the dresser are a notebook in small, furious writing and a cassette marked TOM,
        1986. The sleeve has four bars pencilled on it, and you know them: Mr Ledyard whistles them
        while you shave him. "All he left me," she has written, "and that old thief has the rest."
      - if: regin.bound
        text: |
          The stain on the carpet has been trying to get your attention. I WAS HER EYE BEFORE I WAS
          YOURS. PLAY IT. PLEASE.
      - They may come back. There is time for one thing.
    choices:
      - say: Play the tape for Regin, out loud
        if: regin.bound
        id: played_tape
        do: [feed(regin), please(regin), expected = true]
        text: |
          A man plays the piano, goes wrong, and laughs. A woman tells him to keep going. It carries all
          down the corridor, and the carpet says nothing whatever.
      - say: Read the notebook
        do: [learn(fee), learn(any_person)]
        text: |
          "Cl. 31. L. takes the years of the first one the apprentice says I love you to. ANY PERSON.
          No exceptions, not even himself. Useless: it has to be true, and who could?"
      - say: Ring for an ambulance, and give your real name
        do: [praiseworthy(), expected = true]
        text: |
          It is hours too late, but she will not be found by a chambermaid. The call goes through the
          front desk, and you hear the clerk breathing on the line.
    then:
      text: You go to wash your hands.
      go: mirror

  mirror:
    title: The Mirror
    hurried: true
    do: wait(minutes=10)
    text: |
      Someone has drawn on the bathroom mirror with soap: a ring with a wing on either side, and
      script coiling in towards the centre. It has been gone over every morning until it stands out
      like icing. This is Dark Lady work, and your own school regards it as needlepoint.

      The letters run backwards, being meant for whatever is on the other side. A shaving glass
      sticks out from the wall on a bracket. The hot tap drips. {if regin.bound: To Regin, the mirror
      is perfectly clean.}
    look:
      rune, soap, ring, mirror: When you stand straight, the ring falls exactly over the reflection of your left eye.
      shaving glass, bracket: It swings out far enough to face the big mirror.
      tap: Scalding. The room would fog in a minute, everywhere but on the soap.
    contest:
      approaches:
        read:
          label: Read the rune
          roll: lore vs wahoo.power
          examples: [I try to decipher the symbol, I recall what I know of the Dark Lady, I work out what the script says]
        yield:
          label: Put your eye to the ring and let it read you
          roll: will vs 7
          examples: [I stare into the centre of the ring, I line my eye up with it, I open my mind to the thing]
      angles:
        reversed:
          kind: clever
          approach: read
          about: Turn the writing round in the shaving glass.
          examples: [I read it in the shaving mirror, I swing the small glass round to reverse it, I use a second reflection to flip the letters]
          text: In the little glass it runs the right way, in a schoolmistress's hand.
          hint: It is mirror writing, and there are two mirrors.
        steam:
          kind: tactic
          approach: read
          about: Steam up the glass.
          examples: [I run the hot tap, I fog the mirror to bring out the lines, I breathe on the glass]
          text: The glass clouds, and a dozen fine strokes you had missed stay clear.
          hint: Soap does not fog.
        aloud:
          kind: stupid
          approach: read
          about: Sound it out.
          examples: [I read it out loud, I chant the letters, I say the word aloud]
          text: You get two syllables out, and the tooth glass cracks.
          hint: The first thing he taught you was to read with your mouth shut.
      win:
        do: learn(true_name)
        text: |
          It is a name, Wahoo, and a Binding. Your stalker is a demon, and these are her orders: "Keep
          the boy single. Keep away from Ledyard's men, whatever you hear."

          So she heard it all, and kept away. A Binding outlives its maker, and this one will
          hold for as long as the soap does. Loose, she could go anywhere and do as she liked, to
          you among others. There is a flannel on the rail.
        choices:
          - say: Wipe the mirror
            do: [wiped = true, free(wahoo)]
            text: It takes some scrubbing. Far off over the car park, something screams with what may be relief.
          - say: Leave her on the leash
            id: leashed
            text: You hang the flannel up straight.
      lose:
        do: [learn(fleck), expected = true]
        text: |
          The ring opens. An eye the size of a tractor tyre is pressed to the far side of the glass,
          beating its wings, and crying. It is grey, with a rust fleck. You used to see it in every
          mirror, smaller. You yell.
    go: creeping

  creeping:
    hurried: true
    text: |
      From the basin you can see across the bedroom to the sitting-room door, and the strip of
      lamplight under it. The floor out there is all broken picture glass.

      The extractor fan is roaring just over your head, on a pull cord. Under the noise there was
      possibly a click, and then possibly somebody trying very hard not to sneeze.
    look:
      light, strip, door, lamp: A yellow line, a yard long. You would see a mouse cross it.
      fan, cord: It has been on since you came in. It sounds like a small aeroplane.
      sitting room, glass: Nobody could cross that floor in silence. Quietly, perhaps.
    contest:
      approaches:
        listen:
          label: Hold still and attend
          roll: will vs 5
          tags: [perception]
          bonus: &warned
            - {dice: -1, reason: they know you are here, if: expected}
            - {dice: 1, reason: they came on foot and are out of breath, if: chosen(tyres)}
          examples: [I freeze and listen, I strain my ears, I watch and wait]
        peek:
          label: Creep out and look
          roll: stamina vs 2
          tags: [stealth]
          bonus: *warned
          examples: [I tiptoe to the door, I peek through the keyhole, I crawl out for a look]
      angles:
        fan:
          kind: clever
          approach: listen
          about: Turn off the fan.
          examples: [I pull the cord to stop the fan, I switch off the extractor, I kill the fan so I can hear]
          text: The fan runs down. Somebody who was relying on it puts his foot on a picture.
          hint: You could hear better.
        strip:
          kind: tactic
          approach: listen
          about: Watch the light under the door.
          examples: [I watch the strip of light for shadows, I look under the door for feet, I keep my eye on the lamplight]
          text: The strip of light is in three pieces. Then five.
          hint: They will have to pass the lamp.
        hello:
          kind: stupid
          approach: listen
          about: Ask who is there.
          examples: [I call out hello, I shout who's there, I ask if that is Iris]
          text: |
            "Room service," says somebody, thickly.
          hint: So far they only think they know where you are.
      win:
        do: learn(cheque)
        text: |
          Two of them. You have the bathroom bolted a second before the handle turns. "I never signed
          on for the old lady, Mr Coyle," says a blocked nose. "Not on a cheque dated Saturday."
      lose:
        text: |
          You look up, and Coyle is in the mirror. He goes through your pockets{if has(tape): , keeps
          the cassette}{if not has(notice): , folds your hand round a long envelope} and shuts you in
          while he telephones. "Yes, Mr Ledyard. No jar. Yes, the girl's booked for tomorrow."
        then:
          - if: has(tape)
            do: lose(tape)
          - if: not has(notice)
            do: gain(notice)
    go: locked_door

  locked_door:
    title: The Other Door
    do: wait(minutes=15)
    hurried: true
    text: |
      The bathroom has a second door, from the days when 412 shared it with 414. It is locked, and
      has been painted over so often that it has the corners of a cake. It opens towards you: the
      hinges are on this side, with their pins standing proud. The towel rail is solid brass and
      hanging by one screw.

      {if roll.won: Behind you, somebody has started on the bolt. | Outside, Coyle is saying his goodbyes.}
    look:
      door, hinges, pins: Two inches of oak, set in a frame that would stop a car coming from this direction.
      rail, towel rail: A yard long, and flattened at one end.
      lock: The same make as the ones in your dormitory, which open to a firm suggestion.
    contest:
      approaches:
        force:
          label: Force it
          roll: stamina vs 3
          tags: [athletic, barrier, strength]
          examples: [I wrench the door open, I haul on the handle with a foot on the wall, I force it with all my strength]
        slip:
          label: Work the lock, dormitory fashion
          roll: cover vs 5
          tags: [barrier]
          examples: [I pick the lock, I slide a card down the latch, I jiggle it with a hairpin]
      angles:
        hinges:
          kind: clever
          approach: slip
          about: Knock out the hinge pins.
          examples: [I pull the pins out of the hinges, I take the door off its hinges, I tap the hinge pins up]
          text: The top pin comes out like a bad tooth. The bottom one needs talking to.
          hint: A door is fastened on two sides.
        lever:
          kind: tactic
          approach: force
          about: Use the towel rail as a lever.
          examples: [I pry it with the towel rail, I rip the brass rail off for a crowbar, I jam the rail in the crack and lean]
          text: Six coats of paint let go, one colour at a time.
          hint: That rail is nearly off already.
        shoulder:
          kind: stupid
          approach: force
          about: Charge it.
          examples: [I ram it with my shoulder, I take a run at the door, I kick it down]
          text: You drive it more firmly shut than it has been since the war.
          hint: Which way does it open?
      win:
        text: |
          414 is all dust sheets, and its way to the corridor is screwed shut. That leaves the balcony,
          which the two suites share. You are behind a dead palm when Coyle and Dunphy come out of the
          other window and lean over the rail, looking for your remains. They have their backs to you.
          Coyle has the knife out. Dunphy is standing as far from him as the balcony allows.
        choices:
          - say: Hit them before they turn round
            go: fight_ambush
          - say: Clear your throat
            id: entrance
            text: They both jump, and Coyle hates you for having seen it.
      lose:
        text: |
          You are still at it when the other door opens. Dunphy carries you through the bedroom, with
          his face turned away from the chair, and sets you down outside.
    go: face_down

  face_down:
    title: The Balcony
    outdoors: true
    hurried: true
    present: [coyle, dunphy]
    do: wait_until(23, 40, day=3)
    text: |
      Four floors down, the pool is lit like a jelly. Moths are mobbing the balcony lamp.

      "Mr Ledyard wants you alive tomorrow," says Coyle. "He was vague about how much of you. Where's
      the eye?" He has changed his shirt since the bedroom, and is proud of how it went; he would
      love to be dared.

      Dunphy has not changed. There is a spot on his cuff, and he keeps trying to turn it to where he
      can't see it.
    look:
      coyle, knife: A boning knife, kept nicely. Nothing you can say will reach him, but he is only half of them.
      dunphy, cuff, spot: He held the chair. He had thought it would be a matter of holding the chair.
      pool, moths, lamp: Forty feet, about. The moths would do anything for a sorcerer with the right eye, or rather the left.
    contest:
      against: coyle
      approaches:
        face:
          label: Face them down
          roll: will vs will
          tags: [intimidation]
          bonus: [{dice: 1, reason: you made them jump, if: chosen(entrance)}]
          examples: [I tell them to walk away while they can, I stare them down, I stand my ground and threaten them]
        curse:
          label: Tell them what the Black Wheel does with witnesses
          roll: lore vs 3
          tags: [intimidation]
          examples: [I start chanting a curse, I describe what demons will do to them, I explain what happened to Ledyard's last servants]
        reason:
          label: Talk to Dunphy as if Coyle were not there
          roll: cover vs will
          tags: [persuasion]
          bonus: [{dice: 1, reason: you brought him tea, if: chosen(tea)}]
          examples: [I tell Dunphy to go home to bed, I reason with the big one, I say he doesn't have to do this]
      angles:
        saturday:
          kind: plot
          approach: reason
          if: knows(cheque)
          about: Tell them why the cheques are dated Saturday.
          examples: [I say Ledyard will be dead before the cheque clears, I tell them they are never getting paid, I ask why their cheque is dated Saturday]
          text: Dunphy gets out his cheque and holds it up to the lamp.
          hint: They have not been paid yet.
        cuff:
          kind: clever
          approach: reason
          about: Work on Dunphy's conscience.
          examples: [I point at the blood on his cuff, I ask Dunphy if he held her down, I tell the big one he'll take the fall for the murder]
          text: |
            "It's soup," says Dunphy. Nobody has asked him what it is.
          hint: One of them is sorry.
        dare:
          kind: stupid
          approach: face
          about: Call Coyle's bluff.
          examples: [I dare him to use the knife, I say he hasn't got the guts, I tell Coyle to go ahead and cut me]
          text: Coyle's whole face lights up.
          hint: Coyle is not bluffing.
      win:
        text: |
          "I only do envelopes," says Dunphy. He says it again in the bedroom, and you hear him say it
          a third time by the lift. Coyle sighs, and tucks his tie into his shirt.
        go: fight_coyle
      lose:
        - if: wiped and not wahoo.banished
          text: |
            "Hold his head," says Coyle. Then the light changes. An eye six feet across has risen past
            the rail on wings like a swan's, and it knows who was in the bedroom.
          go: fight_allied
        - text: |
            Your voice cracks in the middle. "Hold his head," says Coyle, and Dunphy, apologising, comes
            to do it.
          go: fight_both

  fight_both:
    outdoors: true
    present: [coyle, dunphy]
    text: &ground |
      The balcony is the size of a parking space. It has a dead palm in a concrete pot and a folding
      lounger with a known appetite for fingers. Moths are thick round the lamp. One stretch of the
      rail has rusted through and is tied up with string. Beyond it is the drop, and then the pool;
      the other way is the open window, and somewhere past that, stairs.
    look: &ground_look
      rail, string: A notice asks guests not to lean.
      pool, drop: "{if knows(deep_end): The deep end is to the left. | One end must be the deep end. From here they look alike.}"
      lounger, palm, pot: The lounger shuts like a trap if you touch the middle. The pot weighs about what you do.
    fight:
      foes: [coyle, dunphy]
      goals: &goals
        pool:
          label: Jump for the pool
          roll: stamina vs 3
          tags: [athletic, height]
          bonus: [{dice: 1, reason: you know which end is deep, if: knows(deep_end)}]
          examples: [I jump off the balcony into the pool, I vault the rail and dive, I leap for the water]
          win: soaked
      angles: &angles
        rust:
          kind: clever
          about: Send him into the rusted rail.
          examples: [I shove him at the broken railing, I sidestep so he hits the rusty rail, I pull the string as he leans on it]
          text: The string goes with a twang, and a yard of railing swings out over nothing.
          hint: Guests are asked not to lean.
        lounger:
          kind: tactic
          about: Use the furniture.
          examples: [I kick the lounger into his legs, I snap the folding chair on his hand, I tip the palm pot on his foot]
          text: The Miramar's furniture has been waiting years for this.
          hint: You are not the most dangerous thing on this balcony; the lounger is.
        moths:
          kind: tactic
          about: Put the moths in his face.
          examples: [I send the moths into his eyes, I swat the lamp so the moths swarm him, I call the insects down on them]
          text: The moths leave the lamp all together, and he breathes some.
          hint: There are several hundred moths.
        blade:
          kind: stupid
          about: Take the knife off him.
          examples: [I grab the knife by the blade, I snatch at the knife with my bare hand, I try to catch the blade]
          text: He holds it out for you, edge first.
          hint: Leave the knife alone.
      win: standing
      lose: boot
      flee: stairs

  fight_coyle:
    outdoors: true
    present: [coyle]
    text: *ground
    look: *ground_look
    fight: {foes: [coyle], goals: *goals, angles: *angles, win: standing, lose: boot, flee: stairs}

  fight_ambush:
    title: The Balcony
    outdoors: true
    present: [coyle, dunphy]
    text: *ground
    look: *ground_look
    fight: {foes: [coyle, dunphy], surprised: foes, goals: *goals, angles: *angles, win: standing, lose: boot, flee: stairs}

  fight_allied:
    outdoors: true
    present: [coyle, dunphy, wahoo]
    text: *ground
    look: *ground_look
    fight: {foes: [coyle, dunphy], allies: [wahoo], goals: *goals, angles: *angles, win: standing, lose: boot, flee: stairs}

  standing:
    uninterrupted: true
    outdoors: true
    hurried: true
    present: [coyle]
    text:
      - |
        Nobody is more surprised than you. Coyle has ended up at the rusted end, with his head and
        one arm out over the edge and nothing left in him. Below that end there is no pool, only
        the patio.

        "She never made a sound," he says. "I'd have liked one."
      - if: regin.bound
        text: His nose is dripping on the tiles. ONE FOOT, BOBBY. IT WOULD HARDLY BE A PUSH.
    choices:
      - say: Use your foot
        id: pushed
        do: [kill(coyle), unpardonable(), wanted = true]
        text: He makes one.
        branch:
          - if: regin.bound
            do: please(regin)
      - say: Tie him to the rail for the police, with his knife in his lap
        id: jailed
        do: [praiseworthy(), wanted = false]
        text: You use the string. Anything of yours they find in there, they will find more of his.
        branch:
          - if: regin.bound
            do: offend(regin)
    then:
      - if: wahoo.banished
        go: raincoat
      - text: On the stairs, a green sleeve slides through your arm.
        go: launderette

  soaked:
    text: |
      There is time to think that it looked bigger from above. Then the water hits you like a door.
      {if has(tape): The cassette floats up past you, unspooling.}
    then:
      - if: has(tape)
        do: lose(tape)
      - if: wahoo.banished
        go: raincoat
      - text: |
          When you surface, she is standing at the edge with a hotel towel. "You shut your eyes," she
          says. "You always did."
        go: launderette

  stairs:
    do: wanted = true
    text: |
      You take four flights on about nine steps, and cross the lobby in full view of the clerk, who will
      give the police a beautiful description.
    then:
      - if: wahoo.banished
        go: raincoat
      - text: |
          Outside, a taxi is waiting with its door open and a green raincoat in the back. "You always go
          left," she says.
        go: launderette

  boot:
    title: The Boot
    uninterrupted: true
    hurried: true
    do: wait(minutes=30)
    text: |
      {if hero.fate == 'yielded': They fold you into | You wake in} the boot of the Buick{if chosen(tyres): , which is going nowhere on four flat tyres}{if not has(notice): ,
      with a long envelope taped into your hand}.
    then:
      - if: chosen(leashed) and hero.wounds >= 4
        text: The one person who could reach you in here has orders to keep away, and it is two o'clock before anyone cleans that mirror.
        go: bled_out
      - if: not has(notice)
        do: gain(notice)
      - if: wahoo.banished
        text: It takes an hour with the tyre iron to get out.
        go: raincoat
      - text: |
          Then there is less room, and a smell of wet raincoat. "I can only do that when nobody's
          looking," she says in your ear. "Lie still, I've brought a needle. They were talking while
          they carried you. The old man's frightened of one thing in his own contract, and it's the
          words 'any person'. He thinks they might include him."

          She sews by feel, and seems to know where everything goes.
        do:
          - heal(hero, 1)
          - learn(any_person)
        choices:
          - say: Thank her
            id: thanked
            text: The needle stops. "Say that again later," she says, and kicks out the lock.
          - say: Ask what took her so long
            text: |
              "{if wiped: I've had a bereavement | I had orders}," she says. She pulls the knot tighter than it
              needs, and kicks out the lock.
        go: launderette
