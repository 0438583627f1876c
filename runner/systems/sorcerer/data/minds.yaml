# What each deed adds to a demon's grudge, before its temperament and its branch have their say.
deeds:
  fed: -2
  indulged: -2
  kept_promise: -2
  pleased: -1.5
  thanked: -1
  promised: -0.5
  liked: -0.5
  disliked: 0.5
  forced: 0.5
  shown_in_public: 0.5
  thwarted: 0.5
  bored: 1
  fobbed_off: 1
  jealous: 1
  overworked: 1
  passed_over: 1
  starved: 1.5
  offended: 1.5
  contained: 2
  ducked: 2
  given_a_rival: 2
  lied_to: 3
  punished: 3
  gun: 5
  nearly_banished: 5

# `feels` scales deeds, and `urges` scales what it does unasked. `cools` is the grudge that a good
# day takes off. `flight` leans it toward breaking the Binding, as opposed to revenge.
temperaments:
  proud:
    feels: {punished: 1.5, forced: 2, shown_in_public: 2, passed_over: 1.5, thanked: 0.7}
    urges: {offers: 1.2, haggles: 1.2}
    cools: 0.3
    flight: 0
    bides: true
    fights: killer
  needy:
    feels: {starved: 1.3, fobbed_off: 1.5, passed_over: 2, thanked: 1.5, punished: 0.8}
    urges: {volunteers: 1.4, whines: 1.4, feuds: 1.5}
    cools: 0.5
    flight: -1
    fights: coward
  sly:
    feels: {lied_to: 0.7, thwarted: 2, contained: 1.5, thanked: 0.5, promised: 2}
    urges: {offers: 1.4, haggles: 1.5, schemes: 1.8}
    cools: 0.3
    flight: -1
    bides: true
    fights: professional
  savage:
    feels: {starved: 1.5, bored: 1.5, overworked: 0.3, shown_in_public: 0, indulged: 1.5}
    urges: {meddles: 1.4, lashes_out: 1.5}
    cools: 0.6
    flight: 2
    fights: brute
  playful:
    feels: {bored: 1.5, thwarted: 2, shown_in_public: 0, punished: 1.3, lied_to: 0.8}
    urges: {meddles: 1.6, volunteers: 1.2, schemes: 1.3}
    cools: 0.8
    flight: 2
    fights: professional
  stoic:
    feels: {starved: 0.8, overworked: 0.3, fobbed_off: 0.6, lied_to: 1.7, thanked: 0.5}
    urges: {meddles: 0.6, whines: 0.6, schemes: 0.6}
    cools: 0.15
    flight: 1
    bides: true
    fights: fanatic

# A demon grows bored after `patience` days without any of what its branch `craves`.
# `resents` turns something that it sees into a deed against it, and with `betrays` it strikes
# back at once.
outlooks:
  black_wheel: {craves: [death, cruelty], patience: 5, cruel_tastes: true}
  dark_lady: {craves: [thanked], patience: 4, resents: {romance: jealous}, feels: {given_a_rival: 1.5}}
  sanzoku: {craves: [fighting], patience: 6, resents: {gun: gun, ducking: ducked}, betrays: true}
  psycho_junkie: {misfires: 6}  # one order in so many

natures:
  regin: {temperament: proud, likes: [intimidation, cruelty], taboos: [mercy]}
  strase: {temperament: savage, likes: [fighting, distraction], taboos: [credentials]}
  skavos: {temperament: stoic, likes: [death, ritual], taboos: [mercy]}
  wahoo: {temperament: needy, likes: [status, mercy], taboos: [cruelty]}
  yahoo: {temperament: proud, likes: [fighting, athletic], taboos: [stealth]}
  scatch: {temperament: sly, likes: [disguise, persuasion], taboos: [fighting]}
  spike: {temperament: sly, likes: [fighting, smuggling], taboos: [escape]}
  bzzt: {temperament: playful, likes: [fighting, intimidation], taboos: [stealth]}
  bump: {temperament: stoic, likes: [fighting, mercy], taboos: [stealth, cruelty]}
  woot: {temperament: playful, likes: [persuasion, romance], taboos: [credentials]}
  ranth: {temperament: sly, likes: [perception, disguise], taboos: [fighting]}
  rogg: {temperament: needy, likes: [stealth, intimidation], taboos: [status]}
