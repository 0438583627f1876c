scenes:
  # Called by the endings that look some months ahead.
  loose_ends:
    text:
      - first:
          - if: chosen(pushed)
            text: |
              The police would like to know how a man came to be on the Miramar's patio. So far they
              have asked you twice.
          - if: wanted
            text: A detective has left her card about the Miramar, and then another card.
          - if: chosen(jailed)
            text: Coyle gets thirty years. Dunphy, giving evidence, is asked to speak up.
      - first:
          - if: suspended
            text: The college writes to say that you are no longer one of its concerns.
          - if: flunked
            text: You have to take Statistics again.
          - You get a B minus in Statistics.
        glue: true
    return: true

  end_saturday:
    title: Saturday
    text: |
      Marnie takes her three hundred dollars out of the dinner jacket and leaves the rest. You sit on
      his front steps until it gets light. {if pact and wahoo.free: On the roof opposite, something
      large and round has tactfully turned its back.}

      "It's Saturday," she says. "There's no clause."

      There is no woman on the fire escape either, and no drainpipe nearer than the corner. It takes
      you until ten past seven, and you say it to her trombone case. She says that she will pass it on.
    ending: Saturday

  end_three_eyes:
    title: Afterwards
    text: |
      Wahoo moves into your room. You go over her name on the mirror every morning and give her hair a
      hundred strokes at night{if regin.bound: , with the radio on for Regin, who believes that you
      have taken up brushing the air}.
    call: loose_ends
    then:
      text: |
        There is no clause now, and you may say what you like to anyone. In April you ask
        {if marnie == 'told': Marnie | a girl from the library} to dinner. It is going well. You have got
        as far as the dessert menu when you see, two tables away, a green raincoat.

        "Habit," she says, afterwards. She is holding out the brush.
    ending: Three Eyes

  end_lapsed:
    title: Afterwards
    text:
      - if: marnie == 'gone'
        text: |
          You open the window for the parrot, and walk home. Marnie transfers to a school near her
          sister. She is alive, and you hear that she has given up the trombone.
        else: |
          Marnie has seen a man turn to dust, and seen that you expected it. She packs her trombone one
          piece at a time. "Don't ring," she says, and then, at the door, "this month."
    call: loose_ends
    then:
      text:
        - first:
            - if: has(eye)
              text: |
                You keep the eye in a new jar, on the windowsill, where it has a view.
                {if chosen(kept_coat): You wear the raincoat, whatever the weather.}
            - if: pact and wahoo.free
              text: Wahoo lasts nine days, unbound, and spends them at the pictures with you. She sits on your left.
            - One postcard comes, unsigned, of the sea. It says that you need a haircut.
    ending: Lapsed

  end_wheel:
    title: Any Person
    do: kill(ledyard)
    text: |
      "I love you," you say, and God help you, there it is, about the size of a pea.

      The contract hears. Mr Ledyard's years start out of him towards Mr Ledyard, and go round, and
      round again, less each time. He is a good enough lawyer to see the whole of it at once. "Do you
      really?" he says. He looks so pleased.
    call: loose_ends
    then:
      text: |
        The fee being paid, you are a master of the Black Wheel. The house is yours{if regin.bound: , and
        Regin has the gramophone{if sworn: , and has ruled that paying a man with himself does not break
        your oath}}. In the desk you find a blank contract, which you mean to burn. It is
        still there at Christmas. You have started whistling.
    ending: The Wheel Comes Round

  end_paid:
    title: Paid
    do: [kill(marnie_k), unpardonable()]
    text: |
      It comes out beautifully. {if marnie == 'told': "You coward," says Marnie | "Well, finally," says
      Marnie}, and sits down on the hearthrug, and is eighty, and then is a black shirt.
    then:
      - if: hero.humanity <= 2
        go: hollow
      - text: |
          Mr Ledyard stretches. He has a fine head of hair. He signs your release and gives you the key to
          the bookcase, and you find that you can say it to anyone now, waitresses, anyone.
          {if regin.bound: Regin never writes another word.}

          You still go on Wednesdays. While you shave him he hums, and goes for the top note, and misses,
          and goes back for it.
    ending: Paid in Full

  end_security:
    title: The Security
    text:
      - if: has(eye)
        text: You set it on the blotter. It rolls a little, and ends up facing you.
        else: |
          She comes at once, with her hair brushed. She looks at the desk, and at you. "Oh," she says.
          "I see." She takes off the raincoat and folds it, and makes herself small enough.
      - |
        Mr Ledyard takes it like an oyster. It is good for ten years, and he is soon well enough to
        see {if marnie_there: Marnie to a taxi and you | you} to the door. "Nobody hurt," he says. "And
        I do think it's time I had a new pupil. There is a boy at the Registrar's."

        He has everything it ever saw. Now and then he sends a card, to say that he has been enjoying
        your ninth birthday.
      - if: sworn and regin.bound
        text: Whenever you cut yourself shaving, it says YOU SWORE.
    ending: Security

  end_her_idea:
    title: The Ninth Stroke
    text: |
      You are forty, and then fifty. On the ninth stroke somebody says, "The security comes first. It's
      in your own contract," and a green sleeve reaches past you and moves his hand to her wrist.
      {if chosen(let_go): You told her to get well away. She got as far as the porch. | You did not ask her to.}

      "Don't look," says Wahoo. "You never could."

      You look. Your years come back in a rush, and Mr Ledyard has ten of hers, and dabs his mouth. Your
      account is closed. You take the raincoat, and stand in the street working out how much you can
      learn in ten years{if regin.bound: . On your bitten lip, Regin is already drawing up a reading list}.
    ending: Her Own Idea

  end_rest:
    title: The Last Word
    do: kill(ledyard)
    text: |
      He is going to make it. He has one word left and two strokes to say it in, and he looks up to
      say it to your face, which is a mistake.

      Regin Holds him. A demon may not lift a finger against the drafter of its contract; there is a
      clause, and you smell it being enforced. It Holds him through the eleventh stroke while it
      cooks, and through the twelfth.

      You walk out of there thirty-five years old, with one eye. What ran down your cheek has dried on
      your collar, and anybody can read it. It says THAT WAS FOR TOM. PLAY SOMETHING.
    ending: Four Bars' Rest

  end_wireless:
    title: The Wireless
    text: |
      You cannot so much as blink. He finishes with a stroke in hand, and blots it.

      The last thing you see is a teaspoon. Regin goes into the snuffbox, on the shelf beside the
      wireless, and Mr Ledyard, who is a man of his word, turns the wireless on. He finds the farming
      prices, and leaves it there. {if marnie_there: Marnie is given her three hundred dollars, and
      something in a glass to help her forget.}

      {if regin.in_need: One song would have done it, any day that week. | It had hoped for Chopin.} At night, when the house is quiet, the snuffbox can be heard
      trying to remember four bars.
    ending: Not One Song

  end_arrears:
    title: Arrears
    text: |
      He finishes on the eleventh stroke. It does not hurt; it is like being helped off with a coat,
      and then with another.

      {if marnie_there: Marnie gets out through the conservatory, by means of the trombone, and lives
      to be ninety. | Marnie, at her sister's, has just thought of what she should have said to you.
      She will live to be ninety.} He never got a day of hers.

      Mr Ledyard has a year out of you, and does not enjoy it. He finds that he talks too much. He
      interviews several promising young people, and each time, just as they are about to sign, he
      leaves by the drainpipe.
    ending: Arrears

  end_coach:
    title: The 8:30
    text: |
      You get a window seat. At the city limits something lets go of the back of your neck, and you
      are in breach, and free.

      It is a month before you see a paper from home. {if chosen(warned_teddy): You did warn him. It
      seems only to have made him curious.} {if chosen(recruited_teddy): You did tell him it was a
      wonderful opportunity.} A woman of forty-six has died of old age, on a Friday night, while on
      the telephone to her son. There is a picture of Teddy at the funeral, in dark glasses and the
      cardigan. A friend of the family has a hand on his shoulder, and looks very well.
    ending: Same Time Tomorrow

  hollow:
    title: Vacant Possession
    text: |
      You feel for the place where you would mind, and it has been cleared out and swept.

      The Black Wheel has a clause for this too. Something comes up through you like a tenant trying
      the stairs, and finds everything satisfactory. It keeps your appointments. Several people remark
      that you have come out of your shell.
    ending: Vacant Possession

  bled_out:
    title: Checking Out
    text: |
      You had no idea there was so much blood in you. {if regin.bound: Regin has never had so
      much room to write, and all it puts is GET UP.}

      {if not wahoo.banished: Towards the end, somebody in a raincoat is holding your head.}
      It occurs to you that you could say it now, to
      anyone, and that Mr Ledyard is going to be extremely inconvenienced.
    ending: Late Checkout
