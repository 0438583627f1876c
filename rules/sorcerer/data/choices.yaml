spreads:
  - [2, 6, 2]
  - [4, 4, 2]
  - [5, 3, 2]

stamina:
  scrapper: You grew up fighting, and you fight dirty.
  clean liver: You sleep, run and eat your greens.
  drugs: Chemistry keeps you going. The bill comes later.

will:
  belief system: You have the universe worked out, and nothing shakes that.
  zest for life: You want all of it, now, with the volume up.
  rage: You were wronged, and you have kept the receipt.

branches:
  black_wheel: The Way of the Black Wheel. Old books, long contracts and death.
  dark_lady: The Cult of the Dark Lady. Covens, rapture and intrigue.
  sanzoku: The sanzoku. Duellists whose demons are their weapons.
  psycho_junkie: The psycho-junkies. Home-made visions and no map.

covers:
  politician: {name: ambitious politician, age: nearly forty}
  musician: {name: artsy musician, age: about twenty-five}
  detective: {name: police detective, age: nearly forty}
  student: {name: college student, age: not yet twenty}
  biker: {name: hard-partying biker, age: about twenty-five, score: stamina}
  professor: {name: university professor, age: thirty to sixty-five}
  executive: {name: corporate executive, age: just past thirty}
  model: {name: model, age: just past twenty, score: stamina}
  ex_con: {name: ex-con, age: just past thirty}
  drifter: {name: drifter, age: about forty-five}
  hit_man: {name: Mob hit man, age: just past fifty}

needs:
  blood: its master's blood
  music: music
  animals: a small animal to eat
  affection: affection and compliments
  singing: a loud song to sing
  runes: runes to scratch into things
  bets: a bet
  gossip: gossip
  scratching: a scratch behind the ears

prices:
  arrogant:
    name: arrogant
    about: A die off wherever rank or standing is at stake.
    tags: [status]
  no_respect:
    name: gets no respect
    about: A die off every order that you give a demon.
    tags: [command]
  paranoid:
    name: paranoid
    about: A die off everything, except while someone is really attacking you.
    unless: [attacked]
  substance_abuse:
    name: substance abuse
    about: A die off everything for an hour after a fix, and again from twelve hours on.
    tags: [high, craving]
  injury:
    name: old injury
    about: A die off running, climbing and the like.
    tags: [athletic]
  goofball:
    name: goofball
    about: A die off whenever you try to talk someone round.
    tags: [persuasion]
  sexual_coward:
    name: sexual coward
    about: A die off wherever there is romance in the air.
    tags: [romance]
