# `tags` are the kinds of roll at which the ability is offered, unless a demon's entry has its own.
armor: {name: Armor, standing: true}
big: {name: Big, tags: [strength, intimidation, barrier]}
boost: {name: Boost, aids: true}
cloak: {name: Cloak, standing: true, aids: true, tags: [stealth, smuggling]}
command: {name: Command, rolls: will, tags: [distraction]}
confuse: {name: Confuse, against: will, tags: [distraction, escape, violence]}
cover: {name: Cover, standing: true, tags: [credentials]}
daze: {name: Daze, against: will, tags: [stealth, distraction, escape]}
hint: {name: Hint}
hold: {name: Hold, against: will, tags: [escape, pursuit, violence]}
hop: {name: Hop, rolls: will, against: will, tags: [disguise, credentials]}
link: {name: Link, aids: true, tags: [scouting]}
mark: {name: Mark, against: humanity, tags: [pursuit, intimidation]}
perception: {name: Perception, aids: true, tags: [perception]}
protection: {name: Protection, standing: true}
psychic_force: {name: Psychic Force, rolls: will, against: stamina, tags: [violence]}
shadow: {name: Shadow, aids: true, tags: [stealth, escape]}
shapeshift: {name: Shapeshift, tags: [disguise]}
spawn: {name: Spawn, aids: true, tags: [scouting, search]}
special_damage: {name: Special Damage, standing: true}
taint: {name: Taint, against: humanity, tags: [intimidation]}
travel: {name: Travel, tags: [escape, pursuit, height]}
vitality: {name: Vitality, standing: true}
warp: {name: Warp, tags: [barrier]}
