# An ordinary three weeks, by an author who has never heard of the hero's demon.
format: 1
title: Three Weeks
system: sorcerer
hero: any
start: morning
clock: Monday 8:00 am
cast:
  clerk: {name: the clerk, will: 3}
  mugger: {name: the mugger, one_hit: true, stamina: 1}
scenes:
  morning:
    title: Morning
    text: The kettle takes its time.
    choices:
      - {say: Go out, if: clock.day <= 21, draw: day, go: evening}
      - {say: Stop, if: clock.day > 21, ending: Three Weeks On}
  evening:
    do: wait(hours=8)
    text: You get home.
    choices:
      - say: Sleep
        do: wait_until(8)
        go: morning
  office:
    storylet: {deck: day, once: false}
    public: true
    text: The clerk will not stamp it.
    contest:
      against: clerk
      approaches:
        talk: {label: Talk, roll: will vs will, tags: [persuasion, credentials]}
        loom: {label: Loom, roll: stamina vs will, tags: [intimidation, distraction]}
    return: true
  warehouse:
    storylet: {deck: day, once: false}
    text: There is a guard, and a locked door.
    contest:
      against: clerk
      approaches:
        creep: {label: Creep, roll: stamina vs will, tags: [stealth, barrier, escape]}
        study: {label: Study, roll: lore vs 3, tags: [perception, scouting]}
    return: true
  dance:
    storylet: {deck: day, once: false, if: clock.weekday == 'Saturday'}
    text: Someone nice has an empty glass.
    contest:
      approaches:
        flirt: {label: Flirt, roll: cover vs 3, tags: [romance]}
    return: true
  alley:
    storylet: {deck: day, once: false, if: clock.day % 4 == 0}
    text: He wants your wallet.
    fight: {foes: mugger, flee: {text: You run.}}
    then:
      do:
        - heal(hero, 9)
        - heal(mugger, 9)
    return: true
