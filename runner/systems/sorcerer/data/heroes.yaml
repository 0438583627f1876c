bobby:
  name: Bobby
  pronoun: he
  stamina: 2
  will: 6
  lore: 2
  cover: 4
  humanity: 5
  job: college student
  branch: black_wheel
  price: sexual_coward
  stamina_from: scrapper
  will_from: zest for life
  kicker: A stranger keeps turning up to wreck your love life, and Regin cannot see her.
  demons:
    regin: {need: music, binding: 2}
