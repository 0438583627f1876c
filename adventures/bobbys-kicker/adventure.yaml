# SPOILERS: the hidden truth.
#
# Mr Ledyard, Bobby's Black Wheel mentor, lives on other people's years. His fee, under clause 31, is
# the first person whom the apprentice tells, truthfully, "I love you". Failing that he takes the
# security, which is the eye Bobby gave up for Regin; failing that, the apprentice. He may keep one
# apprentice at a time, and in Bobby he has picked a coward. His last fee runs out on Friday.
#
# That fee was Tom, a pianist, paid forty years ago by Constance Ruhl. Regin was her eye then: hence
# the music, and the revenge. She went over to the Dark Lady, stole Bobby's eye and Summoned Wahoo
# into it, with orders to keep him single until Ledyard starves. Saving Bobby was no part of her plan.
# Regin cannot see Wahoo because clause 9 forbids it to notice the socket's previous occupant.
#
# Coyle and Dunphy are Ledyard's process servers. They are after a jar, and kill Ruhl looking for it.
# If Bobby runs he is in breach, and Ledyard signs Teddy, who tells his mother he loves her daily.
# Clause 31 says "any person", and Ledyard has never thought of himself as a candidate.
#
# Room to grow: Wednesday and Thursday can open into a hub that draws on the `thursday` deck. Unused
# so far are Ruhl's coven, Ledyard's earlier apprentices, saving Ruhl, Contacting and Summoning a
# banished Wahoo, and a Contain to keep Ledyard's hands off her.
format: 1
title: Bobby's Kicker
about: A woman is wrecking your love life, and the demon in your left eye socket cannot see her.
note: A murder victim, knife violence, insects, and horror involving eyes.
system: sorcerer
hero: bobby
start: exam
clock: Tuesday 10:50 am
humanity_lost: hollow
death: bled_out
include: [campus.yaml, hotel.yaml, friday.yaml, endings.yaml]

variables:
  flunked: false
  suspended: false
  sleepless: false
  promised_gig: false
  tended: false          # Bobby was gentle with Ledyard
  trail: {one_of: [records, told, followed]}    # how the two men found the hotel
  marnie: {one_of: [waiting, close, stung, told, gone]}
  expected: false        # the two men know that someone is in 412
  wanted: false          # by the police
  wiped: false           # Bobby took Wahoo's name off the mirror
  pact: false
  sworn: false           # Regin has been promised Ledyard
  mutiny: false

definitions:
  stood_up: promised_gig and not visited(gig)
  sore: regin.in_need or regin.stage != 'content' or wahoo.bound or stood_up
  betrays: mutiny and regin.bound and regin.days_unfed > 0
  coyle_at_large: not coyle.dead and not chosen(jailed)
  marnie_there: marnie != 'gone'
  wahoo_near: wahoo.bound or (pact and wahoo.free)

items:
  notice: {name: Ledyard's notice, about: It requires you at his house on Friday night. Your feet have read it.}
  tape: {name: the cassette of Tom, about: A man playing the piano in 1986.}
  eye: {name: your left eye, about: Grey with a rust fleck. It has kept very well.}

clues:
  fleck: Her left eye has a rust fleck, as yours once did
  birthday: She gave your date of birth as her own
  cheque: Ledyard has paid his men with cheques dated Saturday
  deep_end: The deep end of the pool is under the left of the balcony
  jar: The jar that held your eye is empty
  fee: Ledyard's fee is the first person you tell that you love them
  any_person: Clause 31 says "any person", and makes no exception for Ledyard
  tom: The tune that Ledyard whistles belonged to Tom, his last fee
  true_name: Her name is Wahoo, and you can write it

cast:
  teddy: {name: Teddy, pronoun: he, stamina: 2, will: 3, cover: 3}
  marnie_k: {name: Marnie, pronoun: she, stamina: 3, will: 4, cover: 4}
  clerk: {name: the night clerk, pronoun: he, stamina: 2, will: 3, cover: 4}
  coyle: {name: Coyle, pronoun: he, stamina: 4, will: 4, cover: 4, weapon: knife, temperament: brute}
  dunphy:
    name: Dunphy
    pronoun: he
    stamina: 4
    will: 3
    cover: 3
    temperament: professional
    weakness: He has a streaming cold and wants to go home.
  ledyard: {name: Mr Ledyard, pronoun: he, stamina: 1, will: 7, lore: 6, cover: 5, humanity: 1, sorcerer: true}
  ruhl: {name: Constance Ruhl, pronoun: she, stamina: 2, will: 5, lore: 4, sorcerer: true}
  wahoo: {demon: wahoo, master: ruhl}

minds:
  regin:
    feeding:
      - say: Busk outside the union
        cost: dignity
        text: |
          Marnie has your headphones, so you supply the music yourself. You know two songs. By the
          third time round somebody has put a half-eaten pretzel in your cap, and your statistics
          lecturer has stopped to make sure.
      - say: Spend the week's food money at the record shop
        cost: money
        text: |
          The listening booth is for customers, so you become one: a boxed set of Mahler, which you
          have nothing to play on. Regin makes you hear the slow movement twice.

scenes:
  regin_lost:
    when: not regin.bound
    text: |
      The left half of the world goes out. You put up a hand and find that you have misjudged where
      your face is. For fourteen months something in there has disagreed with you about everything,
      and you catch yourself leaving a gap for it.
    return: true

  wahoo_taken:
    when: wahoo.bound
    text:
      - if: visited(binding)
        text: |
          It takes, with a feeling like a contact lens going in. "There," says Wahoo. "Now you need
          never look at anyone else." You wait for her to smile.
        else: |
          "Oh," she says, and touches her throat. "Constance asked first." She tries the length of it,
          two steps off and two steps back, and ends a little nearer than she began.
    return: true

  wahoo_sent_away:
    when: wahoo.banished and visited(launderette) and not visited(raincoat)
    do: gain(eye)
    text: Her clothes stay up a moment longer. Something rolls out of them and stops against your foot.
    branch:
      - if: not visited(breakfast)
        go: raincoat
    return: true
