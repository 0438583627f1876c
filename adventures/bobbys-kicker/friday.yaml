scenes:
  launderette:
    chapter: Friday
    title: The Launderette
    uninterrupted: true
    hurried: true
    present: [wahoo]
    do:
      - wait_until(2, day=4)
      - heal(hero, 1)
    branch:
      - if: not wahoo.bound and not wahoo.free
        do: free(wahoo)
    then:
      text: |
        She takes you to an all-night launderette and puts your shirt in. With her raincoat off she
        has a line of scales down her spine, like a zip.

        "Wahoo," she says. "Iris was Constance's joke. {if not wiped: The police have just scraped
        that mirror into a bag, so I'm nobody's.} {if knows(jar): You found the jar.}
        {if knows(birthday): You saw the birthday.} Go on, look at me properly."

        Grey eyes, the left one flecked with rust. "When you were nine you hid your report card in
        the piano. I saw you do it. From slightly to the left."
      choices:
        - say: |
            "You're my eye."
          text: |
            "I'm a demon. But Constance had to Summon me into something, and she'd just been through
            his fridge."
        - say: Refuse to work it out
          text: |
            "You did that with the report card, too. I'm your eye, Bobby. Constance stole the jar and
            Summoned me into it."
      go: the_fee

  the_fee:
    uninterrupted: true
    hurried: true
    present: [wahoo]
    do: learn(fee)
    text: |
      She feeds the machine a quarter. "It's all clause 31. The first person you say you love, he gets their years. Failing that he
      takes the security, which is me. Failing that, you, though you'd only last him a twelvemonth.
      If he has nothing by midnight tonight, he's a hundred and thirty."

      She watches the shirt go round. Her hands are shaking. She lives on affection, and nobody has
      brushed her hair since Wednesday.
    look:
      wahoo, hands, hair: She has buttoned her cardigan wrong, and is sitting so that you might notice.
      shirt, machine: Pink, now.
    choices:
      - say: Ask why Regin cannot see her
        once: true
        text: |
          "Clause 9. The tenant shall take no notice of the previous occupant. It's to stop us
          quarrelling over the socket." She leans across and waves at the left side of your face.
          "Has it kept the place nice?"
        again: true
      - say: Ask about your three ruined dates
        once: true
        text: |
          "You fall in love in about forty minutes, and I couldn't risk your mentioning it. But I've
          been late twice, Bobby. At Marnie's I was still climbing the fire escape when you went past
          me. He picked the only boy in the state who'd never say it. Constance laughed till she
          needed her pills."
        again: true
      - say: Ask what Constance meant to happen to you
        once: true
        text: |
          "She meant him to eat you, and have a year of being feeble, and then she'd see to him. She
          was going to explain it nicely." Wahoo picks at a scale. "I said I thought you could hold
          him off. It's only till the clock strikes. She said I was biased."
        again: true
      - say: Ask why you should not simply leave town
        text: |
          "{if has(notice): You've been served. Try it, and watch your feet. Anyway, | You could. But}
          that's breach, and then he can sign somebody new. He only needs one who says it easily."
      - say: Ask what she wants
        text: |
          "To be kept. I'm not proud. Only don't run: that's breach, and he can sign somebody new by
          suppertime."
    go: her_future

  her_future:
    present: [wahoo]
    text: |
      The machine starts to spin.

      "{if wahoo.bound: Now you've Bound me, | Loose, I'll last about a week. Bind me, and} I'll have to
      fight for you, or lie down on his desk if you say so. Or Banish me, and you'll have a plain
      eyeball to pay him with, and it won't mind a bit." She raises her voice over the noise. "I'd rather
      be asked. But I would say that."
    choices:
      - say: Bind her
        if: wahoo.free
        go: binding
      - say: Ask for her help, with no Binding
        if: wahoo.free
        go: bargain
      - say: Banish her, and have the eye
        go: banishing
      - say: Tell her to get well away from all this
        if: wahoo.free
        id: let_go
        do: praiseworthy()
        text: |
          It is the one thing you had to pay him with, and she knows it. She does up her raincoat. You
          bend to get your shirt, so that nobody is looking.
        go: breakfast
      - say: Take her home
        if: wahoo.bound
        go: breakfast

  binding:
    present: [wahoo]
    text: |
      The Black Wheel would want sixty pages. You have a sliver of soap from the sink and the round
      glass door of a dryer. She sits on the folding table with her back to you, and holds
      Constance's hairbrush over her shoulder.
    ritual:
      perform: bind
      demon: wahoo
      pace: proper
      angles:
        hundred:
          kind: clever
          about: Brush her hair.
          examples: [I take the brush and brush her hair, I give it a hundred strokes, I gently work out the tangles]
          text: Somewhere past sixty strokes, the scales lie down flat.
          hint: She is holding something out to you.
        soaped:
          kind: tactic
          about: Write her name on the glass.
          examples: [I draw the rune on the dryer door, I write her name in soap, I copy the winged ring onto the glass]
          text: You remember to do it backwards.
          hint: You have seen how Constance did it.
      win: {call: wahoo_taken, go: breakfast}
      declined: her_future

  banishing:
    present: [wahoo]
    text: |
      You pour a ring of washing powder round her chair. She lifts her feet for you. "I'll fight it,"
      she says. "I can't not. But Constance is dead and I'm so tired, and I expect you could use
      that."
    ritual:
      perform: banish
      demon: wahoo
      pace: proper
      angles:
        grief:
          kind: clever
          about: Tell her there is nobody here for her now.
          examples: [I tell her Constance is gone and nobody wants her, I say she can rest now, I remind her she let her mistress die]
          text: She nods, as at a fair mark.
          hint: She has told you how.
        mine:
          kind: tactic
          about: Claim the eye as your own.
          examples: [I demand my eye back, I say that eye is mine and she has no right to it, I order her out of my flesh]
          text: Her left eye turns towards you before the right one does.
          hint: She is living in something of yours.
      win: {call: wahoo_sent_away, go: raincoat}
      lose:
        text: |
          The powder blows flat. She is still there, with a nosebleed. "Twenty years I looked where
          you pointed me," she says, and walks out by the door, like anybody.
        go: breakfast
      declined: her_future

  bargain:
    present: [wahoo]
    text: |
      "For nothing?" she says. "Walk into that house, loose, when I'm what he's looking for? Then I
      want something nice said to me, by you, on purpose. Not the three words, obviously. And I'll
      know if it's one of your lines, I was there when you practised them."

      She has put Constance's hairbrush on the bench between you, and is taking no notice of it.
    look:
      brush, hairbrush: Tortoiseshell. She went back for it, past the chair.
      wahoo, her: She saw everything you saw for twenty years, and it seems to have left her fond of you.
    contest:
      against: wahoo
      approaches:
        tender:
          label: Say something true
          roll: will vs will
          tags: [romance]
          bonus:
            - {dice: 1, reason: you wiped the mirror, if: wiped}
            - {dice: 1, reason: you thanked her, if: chosen(thanked)}
            - {dice: -1, reason: you gave Ledyard the address, if: trail == 'told'}
          examples: [I tell her I have missed her, I say I'm glad she was watching over me, I tell her she matters to me]
        terms:
          label: Offer her Ledyard, on proper terms
          roll: lore vs lore
          tags: [persuasion]
          examples: [I propose an alliance against Ledyard, I offer her revenge for Constance, I set out a fair deal]
      angles:
        brush:
          kind: clever
          approach: tender
          about: Pick up the hairbrush.
          examples: [I brush her hair, I pick up the brush and start on the tangles, I give her a hundred strokes like Constance did]
          text: It is easier, it turns out, to talk to the back of a head.
          hint: It is on the bench for a reason.
        spoon:
          kind: plot
          approach: tender
          about: Apologise for taking her out.
          examples: [I say sorry for the spoon, I apologise for cutting out my eye, I tell her I should never have traded her away]
          text: |
            "You didn't even say goodbye," she says. "You asked him where he kept the labels."
          hint: You did something to her fourteen months ago.
        line:
          kind: stupid
          approach: tender
          about: Tell her she has beautiful eyes.
          examples: [I say she has lovely eyes, I try my best chat-up line, I ask if she comes here often]
          text: |
            "Bathroom mirror," she says. "You were fifteen."
          hint: She has heard all your lines.
      win:
        do: [pact = true, feed(wahoo)]
        text: |
          Her hands go still. "That'll do," she says, when she can. "I'll be in his airing cupboard
          from eleven. Call, and I'll come, and I shan't have to."
      lose:
        do: learn(any_person)
        text: |
          {if roll.approach == 'terms': She stops you at the second subclause. | It comes out as a remark
          about fabric softener.} She gets her coat. "Constance had one other
          idea," she says at the door. "It says any person. He's a person, just. But you'd have to
          mean it, and look at you."
    go: breakfast

  raincoat:
    title: The Raincoat
    do: [gain(eye), learn(fee), learn(any_person)]
    text: |
      {if visited(launderette): It is cool as a grape. | She has left you a green raincoat and your own
      left eye.} In the raincoat is a letter.

      "Mr Scurlock. Ledyard's fee is the first person you say you
      love: any person, even himself, if you could mean it. Failing that, the eye. Failing that, you.
      Do not run, or he will sign another. He dies on Friday at midnight. Be kind to her; she has
      talked of nothing but you. C. Ruhl."
    choices:
      - say: Take the raincoat too
        id: kept_coat
        text: It is short in the arms.
      - say: Leave it for lost property
        text: You fold it, and then unfold it and do up the buttons.
    go: breakfast

  breakfast:
    title: The Diner
    public: true
    do: wait_until(8, day=4)
    branch:
      - if: not regin.bound
        text: You eat breakfast with one eye, and miss the cup twice.
        go: marnie_friday
      - if: sore
        go: tantrum
      - go: confidence

  tantrum:
    uninterrupted: true
    forbid:
      demons: Regin has the floor.
      rituals: The whole diner is looking at you.
    public: true
    text: |
      At breakfast the waitress is filling your cup when Regin Holds her. The coffee goes on pouring,
      over the saucer and over her other hand, and she cannot even scream. You knock the pot away and
      cut your palm on it.

      {if regin.in_need: {regin.days_unfed} DAYS. | {if stood_up: YOU SAID BRASS. | {if regin.days_unfed == 0:
      ONE MEAL, AND YOU THINK WE ARE FRIENDS. | YOU TAKE ME FOR GRANTED.}}} {if wahoo.bound: AND NOW YOU HAVE BOUND A NOBODY. | AND UP ALL NIGHT WITH NOBODY.}
      LEDYARD KEPT ME FORTY YEARS IN A SNUFFBOX, AND I AM BEGINNING TO MISS IT.

      There is a jukebox by the door.
    look:
      waitress, hand: Her name is Dot. She is running it under the tap and telling everyone she must have had a turn.
      jukebox: Three plays for a quarter. B7 is a piano solo.
      blood, letters, palm: It has pressed so hard that the letters have serifs.
    contest:
      against: demon
      approaches:
        order:
          label: Remind it who is master
          roll: will vs will
          tags: [command]
          examples: [I order Regin to behave, I tell it that it obeys me, I command it never to do that again]
        haggle:
          label: Bargain, by the contract
          roll: lore vs lore
          tags: [persuasion]
          examples: [I offer it better terms, I apologise and promise music every day, I negotiate with it]
      angles:
        jukebox:
          kind: clever
          approach: haggle
          about: Give it a song, now.
          examples: [I put a quarter in the jukebox, I play it the piano solo, I sing to it right here in the diner]
          do: feed(regin)
          text: You give it the whole of a song, standing up, bleeding on the lino.
          hint: It is hungry, and you are ten feet from a meal.
        snuffbox:
          kind: plot
          approach: haggle
          about: Promise it revenge on Ledyard.
          examples: [I promise we will destroy Ledyard tonight, I offer it payback for the snuffbox, I swear to avenge Tom and Constance]
          text: The letters stop moving. One of them puts out a small curl.
          hint: There is someone it hates more than you.
        evict:
          kind: stupid
          approach: order
          about: Mention that you have another eye now.
          examples: [I threaten to replace it with my old eye, I say Wahoo is better company, I tell it I'll pop it out with a spoon]
          text: Every fly in the diner lands on your plate.
          hint: It is jealous enough already.
      win:
        do: [sworn = true, please(regin)]
        text: |
          ONE MORE NIGHT, THEN. BUT I WANT TO BE LOOKING AT HIM WHEN IT STRIKES. You leave the waitress
          all the money you have.
      lose:
        do: [mutiny = true, learn(any_person)]
        text: |
          YOU ARE QUITE RIGHT, says the blood. I HAVE BEEN DIFFICULT. HERE IS A PRESENT: THE CLAUSE SAYS
          ANY PERSON, EVEN HIM. DO GO TONIGHT. It has never been polite before.
    go: marnie_friday

  confidence:
    uninterrupted: true
    forbid:
      demons: Regin has the floor.
      rituals: The whole diner is looking at you.
    public: true
    do: learn(tom)
    text: |
      You order the steak, rare, so that Regin can join you.

      {if visited(dresser): ABOUT THAT TAPE | I WAS CONSTANCE'S EYE ONCE}, says the plate.
      TOM PLAYED EVERY EVENING AND I HAD NEVER BEEN SO FAT. SHE
      SAID IT TO HIM OVER THE WASHING UP. LEDYARD TOOK ME BACK AND KEPT ME FORTY YEARS IN A SNUFFBOX,
      WHERE I COULD HEAR HIM WHISTLING.

      You tilt the plate for more.

      YOU HAVE FED ME, SO I AM ASKING. DO NOT PAY HIM. NOT WITH ANYTHING.
    choices:
      - say: Swear it
        do: [sworn = true, please(regin)]
        text: GOOD, it says. EAT YOUR STEAK.
      - say: Say that you will do whatever gets you to Saturday
        do: offend(regin)
        text: The juice runs back under the steak and stays there.
    go: marnie_friday

  marnie_friday:
    title: The Practice Rooms
    present: [marnie_k]
    do: wait_until(15, day=4)
    text: |
      Marnie is in practice room C, ironing a black shirt on the piano lid.

      "{if marnie == 'close': There he is. | {if visited(gig): Oh good, my colleague. | It lives.}}
      {if hero.wounds > 0: What
      happened to you? No, tell me tomorrow, | Can't stop,} I've got a gig. Three hundred dollars,
      solo trombone, some old boy's birthday. Eleven at night, which is peculiar. He says he's a friend
      of yours and you've got something to tell me."

      She tests the iron with a wet finger. You could make her hate you in about four sentences; you
      know just which ones.
    choices:
      - say: Tell her the truth, all but three words of it
        go: the_truth
      - say: Say the four sentences, so that she stays away
        do: marnie = 'gone'
        text: |
          The third is about her playing. She unplugs the iron and winds the flex round it, and says
          that she thinks she will go to her sister's.
        go: dusk
      - say: Say you will see her there. You may need her
        id: kept_in_reserve
        do: unpardonable()
        text: |
          "Wear shoes," she says, and kisses you on the ear.
        go: dusk

  the_truth:
    present: [marnie_k]
    text: |
      You shut the door. Marnie folds her arms. She is the daughter of an insurance adjuster and
      believes nothing she has not been shown; she once made a band's manager read her his contract
      aloud.

      You must explain that a wizard will kill her if you say a certain thing, and why there is any
      danger of your saying it. She is going to ask what the thing is. There is a fly on the window.
    look:
      marnie, arms: She has left the iron face down, and is giving you until it starts to smell.
      fly, window: "{if regin.bound: It would write her name on the glass if you asked. | A week ago you could have made it dance.}"
    contest:
      against: marnie_k
      approaches:
        confess:
          label: Tell her why it has to be her
          roll: will vs will
          tags: [romance]
          bonus: &standing
            - {dice: 1, reason: she has hopes of you, if: marnie == 'close'}
            - {dice: -1, reason: she is still sore, if: marnie == 'stung'}
          examples: [I tell her everything, I beg her to trust me, I explain why I keep running away]
        lecture:
          label: Take her through the sorcery, step by step
          roll: lore vs 3
          tags: [persuasion]
          bonus: *standing
          examples: [I explain how the contract works, I describe demons and the Black Wheel, I lay out clause 31]
      angles:
        proof:
          kind: clever
          about: Show her something.
          examples: [I make the fly spell her name, I show her what is in my eye socket, I give her proof she can see]
          text: She looks for a long time, and then goes round to see it from the side.
          hint: She believes what she is shown.
        three_words:
          kind: stupid
          approach: confess
          about: Tell her how you feel.
          examples: [I tell her I love her, I say the three words, I declare my love]
          text: |
            You have the first word out and your tongue on the L when you hear, across town, a whistle
            stop. You bite down until it bleeds.
          hint: There is one thing you must not say.
      win:
        do: marnie = 'told'
        text: |
          "So if you don't say it, that's how I'll know," she says. You don't say it. She goes slowly
          red. "Right. I'm coming, and I'm bringing the big mute. It's solid copper."
      lose:
        do: marnie = 'stung'
        text: |
          "A wizard," says Marnie. "I preferred the drainpipe." She holds the door for you. She is
          going to play that gig, she says, if it kills her.
    go: dusk

  dusk:
    title: Ledyard's Street
    outdoors: true
    do: wait_until(20, day=4)
    text: |
      By eight you are at the end of his street. {if has(notice): The notice is in your pocket, and
      your feet have been bringing you here since lunch by ever smaller circles. | Nobody ever did get
      that envelope into your hand. The coach station is two blocks off, and there is an 8:30 to the
      coast.} He does not expect you until late. The church on the corner has choir practice.
    choices:
      - say: Sit in on the choir, for Regin
        if: regin.bound
        do: feed(regin)
        text:
          - They are bad, and go over everything twice. Regin has it all, down to the coughs.
          - if: mutiny
            text: |
              Afterwards your cut palm has soaked its napkin. I WAS GOING TO DO SOMETHING TONIGHT. NEVER
              MIND WHAT.
      - say: Find somewhere to lie down
        if: hero.wounds > 0
        do: heal(hero, 1)
        text: |
          You get two hours on a bench, and wake stiff, with fewer things hurting.
      - say: Walk round the block, rehearsing
        id: rehearsed
        text: You try it in several voices. A man walking a dog says that the second was best.
      - say: Catch the 8:30
        if: not has(notice)
        do: unpardonable()
        go: end_coach
    go: settlement

  settlement:
    title: Settlement
    uninterrupted: true
    hurried: true
    present: [ledyard]
    do: wait_until(23, 45, day=4)
    text:
      - |
        Mr Ledyard has been carried to his desk in a dinner jacket that would now hold two of him.
        The long-case clock says a quarter to twelve.
      - if: marnie_there
        text: |
          Marnie is on the hearthrug with her trombone, {if marnie == 'told': measuring the distance to
          his head | wondering where the other guests are}.
        else: A music stand waits on the hearthrug with nobody behind it.
        glue: true
      - if: coyle_at_large
        text: Coyle has the door.
        glue: true
      - |
        "I did not invent the terms, Robert. I paid them myself; her name was Edith. Settle, and you
        are a master of the Wheel, with all my books and as long as you like to read them. I should
        have liked a son like you. Now, what have you brought me?"
    look:
      clock: It has never lost a second. He has it seen to.
      ledyard, jacket: He is terrified, and has had someone part his hair.
      books: Four hundred volumes. You have been allowed to dust them.
    choices:
      - say: Turn to Marnie and say it
        if: marnie_there
        go: paying
      - say: Put the eye on the desk
        if: has(eye)
        go: end_security
      - say: Call Wahoo, and hand her over
        if: wahoo_near
        do: unpardonable()
        go: end_security
      - say: Say it to him
        if: knows(any_person)
        go: any_person
      - say: Tell him you have brought nothing
        text: |
          "Then it must be you," he says, "and I am sorrier than you would think."
        go: midnight

  paying:
    uninterrupted: true
    hurried: true
    present: [ledyard, marnie_k]
    text: |
      She has sixty years in her, easily. She lowers the trombone. {if marnie == 'told': She knows what
      you are doing, and cannot make her legs believe it.}

      It has to be true, and it is. All that stands between you and four hundred books is the thing
      that sent you down the drainpipe. It would be easier if you could not see her face. Mr Ledyard
      has thoughtfully written the words on a card.
    look:
      card: Copperplate. It is soft at the corners, and has been used before.
      marnie, face: The mouthpiece has left a red ring on her lip.
    contest:
      tags: [romance]
      approaches:
        say_it:
          label: Say it
          roll: will vs hero.humanity
          examples: [I tell her I love her, I say the words, I make myself say it]
        recite:
          label: Pronounce it, like any other formula
          roll: lore vs 2
          examples: [I intone it as a spell, I recite it like a ritual, I speak it as an incantation]
      angles:
        blind:
          kind: tactic
          approach: say_it
          about: Do it without looking at her.
          examples: [I shut my eyes, I look at the floor, I turn my back on her first]
          text: The hearthrug has a pattern of pheasants.
          hint: It is her face that is the difficulty.
        card:
          kind: tactic
          approach: recite
          about: Read it off the card.
          examples: [I read from the card, I take the card from Ledyard, I follow the written words]
          text: Somebody has wept on it at some time, and it has been ironed.
          hint: He has written it out for you.
      win: end_paid
      lose:
        do: marnie = 'stung'
        text: |
          "Marnie, I," you say. "I. I like your shirt." It has ruined your life for years, and now it
          has saved hers. Mr Ledyard closes his eyes. "You, then," he says.
        go: midnight

  any_person:
    uninterrupted: true
    hurried: true
    present: [ledyard]
    text: |
      If he is his own fee, he must take his years from himself, and he has about ten minutes. But it
      has to be true.

      He had a woman's fingers broken yesterday. He also found you at nineteen, failing everything,
      and said that you were remarkable. There is a shelf behind him where he keeps your exercises,
      even the bad ones, tied in ribbon. He has missed a patch under his jaw, trying to shave himself.
    look:
      shelf, exercises, ribbon: Yours is the only bundle. The other apprentices he merely filed.
      patch, jaw: Five or six white bristles. He will have been at it for an hour.
    contest:
      against: ledyard
      approaches:
        mean_it:
          label: Find the part of you that means it
          roll: will vs will
          bonus: &fondness
            - {dice: 2, reason: the hot towel, if: tended}
            - {dice: -2, reason: you have never been gentle with him, if: not tended}
            - {dice: 1, reason: you rehearsed, if: chosen(rehearsed)}
          examples: [I tell him I love him, I say it and mean it, I tell him he was a father to me]
        pupil:
          label: Thank him, as his student, and let it follow
          roll: cover vs cover
          bonus: *fondness
          examples: [I thank him for everything he taught me, I go through our lessons one by one, I say he was my best teacher]
      angles:
        bristles:
          kind: clever
          approach: mean_it
          about: Finish his shave.
          examples: [I shave the patch he missed, I fetch the razor and tidy his jaw, I touch the bristles under his chin]
          text: He lifts his chin for you, from habit.
          hint: It is easier to feel with something to do.
        ribbon:
          kind: plot
          approach: pupil
          about: Remember that he kept your work.
          examples: [I look at my exercises tied in ribbon, I remember when he called me remarkable, I ask why he kept even the bad ones]
          text: |
            "They showed promise," he says. "The bad ones particularly."
          hint: Look at the shelf.
        gloat:
          kind: stupid
          approach: mean_it
          about: Let him know that you have found the loophole.
          examples: [I gloat about the loophole, I say it with a sneer, I tell him I've beaten him with his own contract]
          text: It is delicious, and it drives everything else out of your heart.
          hint: You cannot enjoy this and mean it too.
      win: end_wheel
      lose:
        text: |
          You say it. The clock ticks on. "Nearly," says Mr Ledyard, who has gone white. "Oh, that was
          well thought of. Give me your hand."
        go: midnight

  midnight:
    title: Midnight
    hurried: true
    present: [ledyard]
    do: wait_until(23, 59, day=4)
    text:
      - |
        He takes your wrist and begins to read clause 31, and you feel next summer go, and the autumn
        start to follow. He must reach the end before the twelfth stroke. He has hardly any breath,
        and reads by one lamp, with his finger on the line. The clock clears its throat.
      - if: wahoo_near and not betrays
        text: Somewhere upstairs Wahoo has begun, and a vein jumps in his temple.
        glue: true
      - if: marnie == 'told' and not betrays
        text: Marnie takes the big mute by its narrow end.
        glue: true
      - if: betrays
        text: |
          You go to pull away, and Regin Holds you. It has bitten your cheek to have something to write
          with, and on your cuff it says HE HAS PROMISED ME A WIRELESS.
    look:
      lamp: Green glass, at the very edge of the desk.
      clock: The case is locked, and bolted to the wall. He thought of that in 1931.
      contract, finger: Eleven lines to go, and a schedule.
    contest:
      against: ledyard
      approaches:
        refuse:
          label: Keep hold of your years
          roll: will vs will
          bonus: &friends
            - {dice: 2, reason: Wahoo at his temples, if: wahoo_near}
            - {dice: 1, reason: you rehearsed, if: chosen(rehearsed)}
            - {dice: 1, reason: Marnie and the copper mute, if: marnie == 'told'}
            - {dice: 1, reason: Regin has waited forty years, if: sworn and regin.bound and not betrays}
            - {dice: -2, reason: Regin is Holding you, if: betrays}
            - {dice: -1, reason: Coyle has your other arm, if: coyle_at_large}
          examples: [I refuse to give him a single day, I think of everything I mean to do and hang on, I resist with all my will]
        quibble:
          label: Raise objections
          roll: cover vs cover
          bonus: *friends
          examples: [I ask for an extension, I interrupt with questions, I argue about the wording to waste time]
        wrench:
          label: Get your wrist back
          roll: stamina vs 4
          tags: [athletic]
          bonus: *friends
          examples: [I yank my arm away, I prise his fingers off, I throw myself backwards]
      angles:
        dark:
          kind: tactic
          approach: refuse
          about: Put out his reading lamp.
          examples: [I knock the lamp off the desk, I kick out the plug, I smash the light so he can't read]
          text: He goes on from memory, more slowly.
          hint: He needs to see the page.
        four_bars:
          kind: plot
          approach: refuse
          if: knows(tom)
          about: Give him Tom's tune.
          examples: [I whistle Tom's four bars, I play the cassette of Tom, I hum the pianist's tune at him]
          text: What is left of Tom purses the old man's lips and joins in. It costs him a line and a half.
          hint: There is somebody else in there, who cannot resist four particular bars.
        stop_clock:
          kind: stupid
          approach: wrench
          about: Stop the clock.
          examples: [I grab the pendulum, I stop the clock, I try to keep it from striking]
          text: It comes to you, halfway there, which of you is waiting for it to strike.
          hint: The clock is on your side.
      win:
        text: |
          Ten. Eleven. He is on the last line, and you watch him see that it is too long. "Oh, Edith,"
          he says. {if roll.approach == 'wrench': His hand has come away with your wrist, and | The hand on
          your wrist} weighs what a glove does. Then there is a dinner jacket in the chair. {if coyle_at_large: Coyle looks at his cheque, and lets himself out.}
        do: [kill(ledyard), wait(minutes=1)]
        go:
          - {if: wahoo.bound, go: end_three_eyes}
          - {if: marnie == 'told', go: end_saturday}
          - end_lapsed
      lose:
        go:
          - {if: betrays, go: end_wireless}
          - {if: wahoo_near or (chosen(let_go) and wahoo.free), go: end_her_idea}
          - {if: sworn and regin.bound, go: end_rest}
          - end_arrears
