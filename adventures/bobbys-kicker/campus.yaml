scenes:
  exam:
    chapter: The Woman in the Green Raincoat
    public: true
    hurried: true
    do: starve(regin, 6)
    text: |
      Statistics, ten minutes left, and the woman in the green raincoat has turned her chair round
      to watch you. She has been at your last three dates. Last week she was on Marnie's fire escape,
      and you left without your shoes.

      Shut your right eye and her chair is empty. Your left is a demon, Regin, who can count the legs
      on that wasp by the proctor. It cannot see her.

      Question six is half the marks. The formula is still faint on the board.
    look:
      woman, raincoat, her: Twenty-five or so, buttoned to the neck on a warm day. She blinks when you do.
      board, formula: Whoever wiped it was short. The top line is nearly all there.
      proctor, wasp: He has rolled up a newspaper and has not marked anything for some time.
      question, paper: A factory makes light bulbs. Some of them are no good. You feel for the factory.
    contest:
      approaches:
        work:
          label: Answer question six
          roll: cover vs 4
          examples: [I work through the problem, I try to remember the lecture, I put my head down and write]
        stare:
          label: Stare her down, then write
          roll: will vs 6
          tags: [romance]
          examples: [I stare right back at her, I hold her gaze until she quits, I wink at her and carry on]
        copy:
          label: Read someone else's answer
          roll: lore vs 4
          tags: [perception]
          examples: [I copy from the next desk, I peek at another paper, I cheat off the front row]
      angles:
        one_eye:
          kind: clever
          approach: work
          about: Shut your right eye, so that she is not there.
          examples: [I close my right eye so I can't see her, I cover my human eye and keep working, I look only through Regin so she vanishes]
          text: You put a hand over your right eye and have the place to yourself.
          hint: One of your eyes is not being stared at.
        board:
          kind: tactic
          approach: work
          about: Recover the formula from the board.
          examples: [I squint at the half-erased formula, I read what is left on the board, I piece the equation together from the chalk smears]
          text: A sigma comes up out of the chalk dust, and then most of a square root.
          hint: The board was wiped in a hurry.
        wasp:
          kind: tactic
          approach: copy
          about: Keep the proctor busy with the wasp.
          examples: [I send the wasp at the proctor, I get the wasp to distract him, I wait until he swats at the wasp]
          text: The proctor rises with his newspaper, and the room is unsupervised for some time.
          hint: The proctor has company.
        outburst:
          kind: stupid
          approach: stare
          about: Have it out with her here.
          examples: [I stand up and shout at her, I yell at her to stop following me, I loudly demand to know who she is]
          text: Ninety people look up. The proctor comes and stands by your desk, and stays.
          hint: It is a very quiet room.
      win:
        text: |
          You get 0.05, which has the look of an answer. When you raise your head she has gone, and
          her booklet is on your desk. Name: Iris Vance. Under question one: "Stay away from Marnie
          until Saturday. You'll find it easy."
      lose:
        do: [flunked = true, learn(fleck)]
        text: |
          She leaves, and you go after her with half the marks still blank. You catch her at the
          water fountain. Her lanyard says Iris Vance; her eyes are grey, the left with a rust fleck.
          "You need a haircut," she says tenderly, and steps round a corner into nowhere.
    go: registrar

  registrar:
    title: The Registrar
    public: true
    present: [teddy]
    do: wait_until(14, day=1)
    text: |
      The student at the records window is on the phone. "Love you, Mum. Same time tomorrow." His
      badge says TEDDY, ASK ME ANYTHING.

      "I can't tell you anything," says Teddy. Under his elbow is a library book on demonology,
      bristling with tabs{if regin.bound: , and he has noticed that your left eye is gold}. Behind
      him are a tray of lost-property forms and the open door of his supervisor, who is eating a
      yoghurt and can hear a raised voice at forty feet.
    look:
      book, demonology, tabs: Victorian rubbish. But he has corrected one of the diagrams in pencil, and he has it right.
      forms, tray, lost property: Form 12. The office undertakes to look up the owner of any article handed in.
      supervisor, door, yoghurt: Mrs Abbott has expelled two future senators. Peach, by the look of it.
      teddy, badge: Twenty, ironed. Somebody has sewn his name into his cardigan and he has let her.
    contest:
      against: teddy
      approaches:
        student:
          label: Ask, as one student to another
          roll: cover vs will
          tags: [persuasion]
          examples: [I say she is my lab partner and I need her address, I ask him to look her up as a favour, I tell him we have a project due]
        screen:
          label: Get a look at his screen
          roll: stamina vs cover
          tags: [stealth, distraction]
          examples: [I lean over the counter and type her name, I swing the monitor round when he turns away, I sneak a look at the records]
      angles:
        occult:
          kind: clever
          approach: student
          about: Offer him a glimpse of the real thing.
          examples: [I tell him demons are real and I can prove it, I offer to teach him some real magic, I ask about his demonology book and show him my eye]
          text: |
            You turn to his pencilled diagram and add one line. The page gets cold. Teddy looks at you
            as you once looked at Mr Ledyard.
          hint: Look at what he is reading.
        form_twelve:
          kind: tactic
          approach: student
          about: Hand in something that she has lost.
          examples: [I fill in a lost property form in her name, I say she dropped her pen and I want to return it, I hand in my calculator as hers]
          text: You hand in your own calculator. Teddy is now obliged to find out where it lives.
          hint: There is a form for everything, and a tray of one kind.
        bluster:
          kind: stupid
          approach: student
          about: Make a fuss.
          examples: [I bang on the counter and shout, I demand to see his supervisor, I yell that I pay his wages]
          text: In the back office, a spoon is put down.
          hint: That door is open.
      win:
        do: learn(birthday)
        text: |
          Vance, Iris. Graduate student in optometry, enrolled three weeks ago, no previous school of
          any kind. Care of Dr C. Ruhl, Hotel Miramar, suite 412. You read the date of birth twice,
          because it is yours.
        go: chase
      lose: bench

  bench:
    title: Outside the Dean's Office
    public: true
    do: [suspended = true, wait(hours=1)]
    text: |
      Mrs Abbott cuts your student card in half and puts you on the bench to wait for the Dean. An
      old woman is there already, with a stick across her knees. Her left eye is glass.

      "Constance Ruhl," she says. "You've been asking after my niece. I wanted a look at you." She
      has it. "Twenty-one. I was thirty-four, and no wiser. Did you read it, the thing he had you sign?"

      It was sixty pages, and you had just been shown that magic was real.
    choices:
      - say: Admit that you did not
        text: |
          "No. One doesn't. Hotel Miramar, 412, Thursday night, and I'll go through it with you."
      - say: Tell her to call off her niece
        text: |
          "Has she ever once turned up before you wanted to leave? Hotel Miramar, 412. Thursday night."
    then:
      text: |
        Getting up, she hums four bars of something. {if regin.bound: Your left eye runs like a tap.}
      go: chase

  chase:
    title: Two Men
    outdoors: true
    public: true
    hurried: true
    do: wait_until(18, day=1)
    text: |
      At dusk two men get out of a brown Buick. The neat one is cleaning his nails with a knife. The
      big one has a cold and a long envelope.

      "Robert Scurlock? I'm Coyle, that's Dunphy. Where's the jar?"

      You have no idea, and they are already running. Ahead, the marching band is crossing the quad
      eight abreast. To the left is the gap behind the chemistry block, ten inches wide, which you
      have been using since first year. To the right is the car park, flat and empty.
    look:
      band, marching band, quad: A hundred and twenty of them, moving to a click with their instruments down. Not so much as a drum for Regin.
      gap, chemistry: It comes out by the bins. Being built like a coat hanger has to be good for something.
      men, envelope, knife: They run like people paid by the job. The envelope is sealed with black wax.
    contest:
      against: coyle
      approaches:
        run:
          label: Run
          roll: stamina vs stamina
          tags: [athletic, escape]
          examples: [I run for it, I sprint away as fast as I can, I leg it]
        blend:
          label: Be one student among nine thousand
          roll: cover vs will
          tags: [stealth]
          examples: [I put my hood up and blend in, I lose myself in the crowd, I duck out of sight and hide]
      angles:
        marching:
          kind: tactic
          about: Put the marching band between you.
          examples: [I dive through the marching band, I fall in behind a tuba, I grab a hat and march with them]
          text: You go in at the clarinets. Behind you, somebody meets a sousaphone.
          hint: A hundred and twenty people are about to be in the way.
        gap:
          kind: clever
          approach: run
          about: Take the gap, where they will not fit.
          examples: [I squeeze through the gap behind chemistry, I go left down the narrow alley, I slip between the buildings where the big guy can't follow]
          text: You go in sideways and leave a button on each wall.
          hint: For once it helps to be thin.
        car_park:
          kind: stupid
          approach: run
          about: Make for the car park.
          examples: [I run across the car park, I head right for the open tarmac, I cut through the parking lot]
          text: It is two hundred yards of nothing, and they have the longer legs.
          hint: You will not beat them on the flat.
      win:
        text: |
          You finish up behind the bins, and they finish up a yard off, blowing. "We could just post
          it, Mr Coyle." "It has to touch his hand, Dunphy." They go. You have only ever had to do
          with one jar, and you gave that to your teacher.
      lose:
        do: [gain(notice), learn(cheque)]
        text: |
          The big one sits on you and closes your hand round the envelope. "Served, Mr Coyle. Can we
          bank his cheque now?" "Dated Saturday, Dunphy." Inside, your own teacher requires you at
          his house on Friday night, to settle. As you read, your feet turn to face it.
    go: dormitory

  dormitory:
    title: Your Room
    do: wait_until(22, day=1)
    branch:
      - if: not regin.bound
        text: You wedge a chair under the handle, and sleep on your blind side.
      - text:
          - You prick your thumb over a saucer, which is how Regin talks. The drop crawls into letters.
          - if: regin.days_unfed >= 6
            text: |
              SIX DAYS. NOT ONE SONG.

              Music is all it eats. Your headphones are at Marnie's, with your shoes.
            else: THAT WAS A SNACK. I WANT SOMETHING WITH AN INTERVAL.
        choices:
          - say: Ask why it cannot see her
            if: regin.bound
            once: true
            text: |
              SEE WHOM.

              You describe her, down to the buttons. It takes a second drop.

              I HAVE NOTICED NOBODY. I AM VERY PARTICULAR ABOUT NOT NOTICING HER. READ YOUR LEASE.

              The only copy of the contract is at Mr Ledyard's, where you have a lesson tomorrow.
            again: true
          - say: Ask about the jar
            if: regin.bound
            once: true
            text: |
              YOU WERE THERE. YOU HELD THE SPOON.

              Fourteen months ago, in Mr Ledyard's kitchen, you made room for Regin. What came out went
              into a marmalade jar, and you wrote the label yourself, rather well in the circumstances.
              He said he would keep it safe. He said it the way a bank does.
            again: true
          - say: Sit up all night with your neighbour's Wagner
            if: regin.bound
            do: [feed(regin), please(regin), sleepless = true]
            text: |
              Regin hears only what you attend to, so there is no dozing. The gods burn at ten past
              six. In the saucer: AGAIN.
          - say: Promise it Marnie's band tomorrow night, and sleep
            if: regin.bound
            do:
              - promised_gig = true
              - promise(regin, 'Live brass, tomorrow night')
            text: |
              LIVE BRASS, says the saucer. Then, smaller, using up the edge of the drop: I HAVE THAT
              IN WRITING.
          - say: Rinse the saucer and go to bed
            branch:
              - if: regin.bound
                do: offend(regin)
                text: It is in the middle of a word. All night, ants walk across your pillow in single file.
    go: lesson

  lesson:
    chapter: The Black Wheel
    title: Mr Ledyard
    hurried: true
    present: [ledyard]
    do: wait_until(16, day=2)
    text: |
      On Wednesdays you shave Mr Ledyard and he teaches you sorcery. He was a probate lawyer under
      Coolidge. Last month he looked sixty; today the razor keeps finding loose skin. He whistles
      his usual four bars.

      "{if has(notice): Forgive the envelope. One likes things regular. | I hear you ran from my
      process servers. They only want a signature.} I have been burgled, Robert, and your fee falls
      due on Friday. A formality. How is the trombonist? Have you told her how you feel?"

      He asks every week.
    look:
      razor: Ivory-handled. He has never once flinched from it, which you used to take for trust.
      ledyard, skin: He is the only teacher who ever thought you were remarkable. He remembers your birthday.
    choices:
      - say: Ask what the fee is
        once: true
        text: |
          "Nothing you have at present. Nothing you will be asked to carry." He lifts his chin for
          the blade. "It is all in the contract, dear boy, and the contract is in the desk, and the
          desk is locked. Tell the girl. I should so like to see you settled."
        again: true
      - say: Tell him about the Miramar, and let him deal with her
        do: [trail = 'told', learn(cheque)]
        text: |
          "Constance," he says. "Well, well." He telephones Mr Coyle, and soothes him about a cheque
          dated Saturday. Then he tells you that you are the best he ever had, and you glow.
      - say: Keep it to yourself, and do the hot towel the way he likes
        do: tended = true
        text: |
          You take your time. You trim his ears. "Nobody else has troubled to," he says from under
          the towel, and pats about until he finds your wrist.
      - say: Keep it to yourself, and let the razor slip
        branch:
          - if: regin.bound
            do: please(regin)
            text: |
              A bead runs down into the lather and spells LOWER. "Careful," says Mr Ledyard. "That isn't
              mine."
          - text: A bead runs down into the lather. "Careful," says Mr Ledyard. "That isn't mine."
    go: desk

  desk:
    hurried: true
    present: [ledyard]
    text: |
      Afterwards he dozes, or does something like it. Your contract is in the roll-top desk, six feet
      from his chair. The key hangs on his watch chain, next to the shaving soap and a slick of
      spilled oil. The contract is in the Wheel's own legal hand, which bites, but he indexes
      everything, and there are coloured tabs. On top of the desk sleeps a parrot, said to have been
      an apprentice.
    look:
      parrot: It has one eye. You have always been careful not to think about that.
      desk, contract, tabs: Through the slats you can see your own signature, with the flourish you were trying out that year.
      key, chain, oil, soap: A small brass key on a stiff ring. It rises and falls about four times a minute.
    contest:
      approaches:
        decipher:
          label: Read what shows through the slats
          roll: lore vs 4
          tags: [perception]
          bonus: [{dice: -1, reason: a night of Wagner, if: sleepless}]
          examples: [I decipher the contract through the gap, I read the small print, I puzzle out the script]
        lift:
          label: Borrow the key and skim it like a set text
          roll: cover vs 5
          tags: [stealth]
          bonus: [{dice: -1, reason: a night of Wagner, if: sleepless}]
          examples: [I steal the key and open the desk, I ease the key off his chain, I unlock it quietly and cram]
      angles:
        index:
          kind: clever
          about: Go by the index.
          examples: [I look up fees in the index, I go straight to the coloured tabs, I skip to the tabbed pages]
          text: Fees, see Consideration. Consideration, see 31.
          hint: Nobody reads sixty pages. He has made it easy not to.
        oiled:
          kind: tactic
          approach: lift
          about: Grease the key.
          examples: [I oil the key ring so it slides off, I rub soap on the lock, I use the shaving oil to keep it quiet]
          text: The ring parts without a click, smelling of sandalwood.
          hint: The shaving things are still out.
        parrot:
          kind: stupid
          about: See to the parrot first.
          examples: [I move the parrot, I throw the towel over the bird, I grab the parrot's beak]
          text: |
            "Objection," says the parrot.
          hint: The parrot is asleep, and could stay that way.
      win:
        do: [learn(fee), learn(any_person)]
        text: |
          Clause 9: the Tenant shall take no notice of the previous occupant. Clause 31: the fee is
          the remaining years of any person to whom the Apprentice shall first say, and mean, that he
          loves them. Last Wednesday you got as far as "Marnie, I".
      lose:
        do: learn(tom)
        text: |
          "Put your hand flat, Robert." He brings his stick down on it, without anger, whistling.
          "Pretty, isn't it? A pianist called Tom. One gets their little habits along with the rest.
          I have had forty years out of Tom, and I am looking forward to the trombone."
    go: wednesday_night

  wednesday_night:
    title: The Bus Stop
    hurried: true
    outdoors: true
    do: wait_until(20, day=2)
    text: |
      The 14 goes to the Cellar, where Marnie's band is on at nine, and where she has said you may
      collect your shoes and explain yourself. {if promised_gig and regin.bound: Regin has that in
      writing.} The 6 goes past the Hotel Miramar, which you would like to see before it sees you.
      They arrive together.
    choices:
      - say: Take the 14, to Marnie and the music
        go: gig
      - say: Take the 6, and watch the hotel
        go: stakeout

  gig:
    title: The Cellar
    public: true
    present: [marnie_k]
    do: wait(hours=2)
    branch:
      - if: regin.bound
        do: [feed(regin), please(regin)]
        text: Nine people play ska at you for an hour, and Regin swells in its socket like a tick.
      - text: Nine people play ska at you for an hour.
    then:
      text: |
        Afterwards Marnie sits on an amplifier, emptying her spit valve. She took a solo in the last
        number and fluffed the top note, and went back for it. Your shoes are beside her. She has
        polished them, sarcastically.

        "I've had men leave," she says. "I never had one use the drainpipe. Go on, then. And if it's
        another woman, lie."

        By the cigarette machine, a green raincoat.
      contest:
        against: marnie_k
        tags: [romance]
        approaches:
          own_up:
            label: Tell her that you were scared
            roll: will vs will
            examples: [I admit I panicked, I apologise and say it wasn't her fault, I tell her I get frightened when it matters]
          clown:
            label: Make her laugh
            roll: cover vs will
            examples: [I make a joke of it, I act out my climb down the drainpipe, I clown around until she smiles]
        angles:
          solo:
            kind: clever
            approach: own_up
            about: Show that you were listening to her solo.
            examples: [I tell her I loved how she went back for the top note, I praise her solo, I ask for a second try like she took with that note]
            text: |
              "Nobody listens to the trombone," she says, and moves the shoes so that you can sit.
            hint: She knows something about second attempts.
          other_woman:
            kind: stupid
            approach: own_up
            about: Explain about the woman in the raincoat.
            examples: [I point at the woman in the raincoat, I say another woman has been following me, I blame the stalker]
            text: |
              "I did ask you to lie," says Marnie.
            hint: She has told you what she does not want to hear.
        win:
          do: marnie = 'close'
          text: |
            She puts her forehead against yours. She smells of valve oil. {if knows(fee): You know
            what the words would cost her, and they come up your throat regardless | Three words
            start up your throat}, and you have got out one and a half when the woman in the raincoat
            pulls the fire alarm.
        lose:
          do: [marnie = 'stung', learn(fleck)]
          text: |
            You hear yourself say that you value her as a colleague. Marnie hands you one shoe. On
            the stairs the woman in the raincoat stands aside: grey eyes, a rust fleck in the left.
            "I didn't have to do a thing," she says. "You're a great help."
    go: thursday

  stakeout:
    title: Across from the Miramar
    uninterrupted: true
    outdoors: true
    do: [wait(hours=2), learn(deep_end)]
    text: |
      The Miramar is nine hundred miles from the sea. On a fourth-floor balcony, its left end over
      the deep end of the pool, an old woman is brushing the hair of the woman in the raincoat. She
      gives it a hundred strokes.

      You have been watching for an hour when somebody sneezes. The Buick is parked behind you.
      {if trail == 'told': It was here first. | It has followed your bus.} The big one is alone in it,
      with a toilet roll, too miserable to get out.
    choices:
      - say: Bring him a tea from the garage
        id: tea
        do: learn(cheque)
        text: |
          "I'm off duty," says Dunphy, taking it. "I only do envelopes, you know. The rest is Mr
          Coyle." He shows you his cheque, dated Saturday. "Is he good for it, your old man? He
          doesn't look well."
      - say: Let his tyres down
        id: tyres
        text: |
          You do all four, on your stomach, between sneezes. Whatever they mean to do here, they will be
          doing it on foot.
    then:
      - if: trail == 'records'
        do: trail = 'followed'
      - go: thursday

  thursday:
    title: Between Classes
    do: wait_until(13, day=3)
    draw: thursday
    then: {draw: thursday}
    go: lobby

  teddy_calls:
    storylet: {deck: thursday}
    uninterrupted: true
    public: true
    text: |
      Teddy from the Registrar's finds you in the lunch queue. "Two men came about your Miss Vance.
      They had me print everything. And then an old gentleman rang, and he was so nice. He asked
      what I was reading. He says I might be remarkable, and there may be a vacancy." He is pink
      with it. "Should I go? You'd know."
    choices:
      - say: Show him what the fee for the first lesson looks like
        id: warned_teddy
        text: |
          You pull down your left eyelid and let him have a good look. He puts his tray down. He is
          horrified, and he does not stop looking.
      - say: Tell him it is a wonderful opportunity
        id: recruited_teddy
        do: unpardonable()
        text: |
          It might be useful, Mr Ledyard having somebody else. Teddy thanks you twice, and pays for your
          lunch.
    return: true

  busker:
    storylet: {deck: thursday, if: regin.bound and regin.in_need, priority: 1}
    uninterrupted: true
    hurried: true
    public: true
    outdoors: true
    text: |
      Outside the library your head turns by itself, hard enough to hurt. A woman is playing the
      accordion. Your nose begins to bleed, and the drops land on the steps already spelled.

      {if stood_up: YOU SAID BRASS. I WILL TAKE THIS. | I AM GETTING THIN, BOBBY.}

      In five minutes the Dean hears your case for staying enrolled, {if suspended: card or no card |
      after a term of missed mornings}. The accordionist is starting on something with eleven verses.
    choices:
      - say: Stay for all eleven
        if: regin.bound
        do: [feed(regin), suspended = true, flunked = true]
        text: It is about a mining disaster. Somewhere in verse eight you cease to be a student.
      - say: Drag your head round and go to the Dean
        if: regin.bound
        do: [offend(regin), suspended = false, flunked = false]
        text: |
          You are contrite for twenty minutes and get a clean slate. Throughout, a silverfish sits on
          the Dean's collar and looks at you.
      - fallback: true
        text: It is only an accordion now. You go and see the Dean.
    return: true

  parcel:
    storylet: {deck: thursday, if: not visited(gig)}
    uninterrupted: true
    text: |
      There is a carrier bag on your door handle, with your shoes in it and a note on the back of a
      set list.

      "Kept looking at the door like a spaniel. Played badly. Keeping the headphones as damages. Ring
      me or don't, but pick one. M."

      The hall phone is free.
    choices:
      - say: Ring her
        do: marnie = 'close'
        text: |
          You manage nine minutes on the subject of shoes. "That was nearly a conversation," she says,
          and you can hear that she has sat down on the floor.
      - say: Leave it until you know she is safe
        do: marnie = 'stung'
        text: It is an excellent reason. You had others just as good before any of this began.
    return: true
