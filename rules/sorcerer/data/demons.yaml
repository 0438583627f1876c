# Scores and abilities are the book's. Desires, default Needs and all of Scatch are Tallow's own.
regin:
  name: Regin
  about: a golden eye, lodged where your left one was
  type: parasite
  branch: black_wheel
  stamina: 2
  will: 5
  lore: 4
  power: 5
  desire: revenge
  need: music
  abilities:
    command: {about: Whatever crawls nearby comes when called., ranged: true}
    perception: {about: It misses very little.}
    hold: {about: Whoever meets its stare stops moving., ranged: true}

strase:
  name: Strase
  about: a tattoo that peels off as an imp
  type: inconspicuous
  branch: black_wheel
  stamina: 5
  will: 6
  lore: 5
  power: 6
  desire: mayhem
  need: animals
  weapon: fangs
  abilities:
    armor: {}
    big: {about: It unfolds to nine feet.}
    daze: {about: Its markings crawl until the eye gives up.}
    special_damage: {about: The fangs., lethal: true}
    vitality: {}

skavos:
  name: Skavos
  about: a dagger made for ceremonies
  type: object
  branch: black_wheel
  stamina: 3
  will: 4
  lore: 3
  power: 4
  desire: death
  need: blood
  weapon: knife
  abilities:
    mark: {about: One scratch that every sorcerer will see for ever.}
    boost: {score: lore, about: Hold it and you remember books that you never read.}
    perception: {tags: [death], about: It knows who died here and of what.}

wahoo:
  name: Wahoo
  about: a woman, apart from the scales along her spine
  type: passing
  pronoun: she
  branch: dark_lady
  stamina: 4
  will: 5
  lore: 4
  power: 5
  desire: devotion
  need: affection
  abilities:
    shapeshift: {tags: [intimidation, distraction], about: She becomes one huge eye with wings.}
    travel: {unseen: true, about: She can be anywhere within five miles.}
    psychic_force: {ranged: true, about: She gives the brain a cramp.}
    cover: {about: She is a graduate student.}

yahoo:
  name: Yahoo
  about: a brawler who wears handsome men
  type: possessor
  pronoun: he
  branch: dark_lady
  stamina: 5
  will: 6
  lore: 5
  power: 6
  desire: glory
  need: bets
  abilities:
    hop: {ranged: true, about: He moves into anyone he can see.}
    special_damage: {lethal: true, about: His form is flawless.}
    cover: {about: He does his host's job better than the host.}
    armor: {}
    protection: {}
    perception: {tags: [persuasion], about: He sees what people expect.}

scatch:
  name: Scatch
  about: a flirt who leaves by the mouth
  type: possessor
  pronoun: they
  branch: dark_lady
  stamina: 5
  will: 6
  lore: 5
  power: 6
  desire: scandal
  need: gossip
  abilities:
    hop: {tags: [romance, disguise, credentials], about: One kiss and the body changes hands.}
    cover: {about: Scatch takes up the host's life mid-sentence.}
    confuse: {about: A look that makes you forget why you came in.}
    perception: {tags: [romance], about: Scatch sees who wants whom.}
    vitality: {}

spike:
  name: Spike
  about: a fighting knife
  type: object
  branch: sanzoku
  stamina: 2
  will: 3
  lore: 2
  power: 3
  desire: duels
  need: blood
  weapon: knife
  abilities:
    travel: {returns: true, tags: [], about: Lose it and it turns up.}
    cloak: {tags: [smuggling], about: No search or scanner finds it.}

bzzt:
  name: Bzzt
  about: a chain whip
  type: object
  branch: sanzoku
  stamina: 2
  will: 3
  lore: 2
  power: 3
  desire: spectacle
  need: runes
  weapon: chain
  abilities:
    special_damage: {lethal: true, about: Every link has an edge.}
    confuse: {about: It hums on a note that empties the head.}

bump:
  name: Bump
  about: a claymore
  type: object
  branch: sanzoku
  stamina: 2
  will: 3
  lore: 2
  power: 3
  desire: honour
  need: singing
  weapon: sword
  abilities:
    vitality: {about: Its wielder gets up again.}
    travel: {about: The air takes your weight.}

woot:
  name: Woot
  about: a whiskey flask with always one more swallow in it
  type: object
  branch: psycho_junkie
  stamina: 3
  will: 4
  lore: 3
  power: 4
  desire: excess
  need: bets
  abilities:
    boost: {score: stamina, doubles: true, about: One swig.}
    hint: {about: There is truth at the bottom.}
    taint: {about: A splash curdles body and soul for days.}

ranth:
  name: Ranth
  about: the one who looks back from your mirrors
  type: inconspicuous
  branch: psycho_junkie
  stamina: 4
  will: 5
  lore: 4
  power: 5
  desire: secrets
  need: gossip
  abilities:
    travel: {confers: true, tags: [escape, stealth], about: You step into a reflection.}
    warp: {confers: true, about: Twenty-five kilos of dead matter go soft for five hours.}
    perception: {confers: true, ranged: true, tags: [scouting], about: You look out of any mirror for five miles.}
    shapeshift: {confers: true, contested: true, about: You wear a face taken from a mirror for five hours.}

rogg:
  name: Rogg
  about: your shadow, a shade too dark
  type: inconspicuous
  branch: psycho_junkie
  stamina: 3
  will: 4
  lore: 3
  power: 4
  desire: fear
  need: scratching
  abilities:
    spawn: {ranged: true, about: It sheds small shadows that go and look.}
    shadow: {ranged: true, about: Indoors the light does as it is told.}
    link: {ranged: true, about: You see what it sees.}
