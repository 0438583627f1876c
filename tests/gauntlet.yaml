# Reaches every part of Sorcerer with any hero, for tests that play at random.
format: 1
title: The Gauntlet
system: sorcerer
hero: any
start: yard
clock: Monday 9:00 pm
variables:
  rounds: 0
items:
  lamp: {name: a storm lamp, about: It is nearly out of oil., held: true}
cast:
  porter: {name: the porter, pronoun: he, will: 3, victim: person, weakness: He is vain about his moustache.}
  bruiser: {name: the bruiser, stamina: 5, weapon: crowbar, temperament: brute, armour: kevlar}
  sniper: {name: the sniper, stamina: 3, weapon: rifle}
  minion: {name: the minion, one_hit: true, temperament: coward}
  magus: {name: the magus, stamina: 3, will: 5, lore: 3, sorcerer: true, temperament: killer}
  friend: {name: Dot, pronoun: she, stamina: 3, temperament: fanatic, weapon: club}
  imp: {demon: strase, name: Gristle, master: magus}
  eye: {demon: regin, name: Orb, master: magus, binding: -1}
  wahoo: {demon: wahoo, temperament: fanatic}
questions:
  porter: {ask: "Is the porter alive?", answer: not porter.dead}
scenes:
  yard:
    title: The Yard
    present: [porter, wahoo]
    do: rounds += 1
    text: The porter guards a gate. A rope hangs from the wall.
    choices:
      - {say: Try the gate, go: gate}
      - {say: Start a brawl, go: brawl}
      - {say: Take on the magus, go: duel}
      - {say: Banish the stranger, go: rite}
      - say: Let four days go by
        do: wait(days=4)
      - say: Do something vile
        do: unpardonable()
      - {say: Leave, if: rounds > 3, ending: Out}
  gate:
    public: true
    text: The porter looks up. A rope hangs from the wall.
    contest:
      against: porter
      approaches:
        talk: {label: Talk, roll: will vs will, tags: [persuasion, credentials, romance, intimidation]}
        sneak: {label: Sneak, roll: stamina vs hard, tags: [stealth, barrier, escape, height, disguise]}
        study: {label: Study, roll: lore vs 2, tags: [perception, scouting, death, smuggling, distraction]}
        walk: {label: Walk round, roll: cover vs routine}
        freeze: {label: Freeze him, ability: hold}
      angles:
        rope: {kind: clever, about: Climb the rope., approach: sneak, examples: [I climb the rope]}
    go: yard
  brawl:
    text: They are waiting.
    fight:
      foes: [bruiser, sniper, minion]
      allies: friend
      distant: sniper
      goals:
        wall: {label: Get over the wall, roll: stamina vs stamina, tags: [athletic, height], needs: 2}
      flee: yard
    go: yard
  duel:
    text: The magus has brought friends.
    fight:
      foes: [magus, imp, wahoo]
      surprised: hero
      rest: false
      surrender: yard
    go: yard
  rite:
    text: You lay out the salt.
    ritual: {perform: banish, demon: wahoo, declined: yard}
    go: yard
