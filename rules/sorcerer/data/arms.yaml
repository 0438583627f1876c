rows:
  fists: {next_action: {per_victory: 1}, lasting: {flat: 2}}
  edged: {next_action: {per_victory: 1}, lasting: {per_victory: 1}}
  handgun: {next_action: {per_victory: 1}, lasting: {per_victory: 1}}
  big_handgun: {next_action: {per_victory: 2}, lasting: {per_victory: 1, flat: 1}}
  rifle: {next_action: {per_victory: 2}, lasting: {per_victory: 1, flat: 1}}
  auto_rifle: {next_action: {per_victory: 3}, lasting: {per_victory: 2, flat: 1}}
  # The two rows of Special Damage.
  stunning: {next_action: {per_victory: 1, power: true}, lasting: {per_victory: 1}}
  lethal: {next_action: {per_victory: 2}, lasting: {per_victory: 1, power: true}}

weapons:
  fists: {name: fists, row: fists}
  club: {name: club, row: fists, bonus: 1}
  crowbar: {name: crowbar, row: fists, bonus: 2}
  chain: {name: chain, row: fists, bonus: 1}
  knife: {name: knife, row: edged, harm: edged}
  sword: {name: sword, row: edged, harm: edged}
  claws: {name: claws, row: edged, harm: edged}
  fangs: {name: fangs, row: edged, harm: edged}
  pistol: {name: pistol, row: handgun, harm: gun, ranged: true, point_blank: big_handgun}
  magnum: {name: magnum, row: big_handgun, harm: gun, ranged: true, point_blank: auto_rifle}
  rifle: {name: rifle, row: rifle, harm: gun, ranged: true, point_blank: auto_rifle}
  auto_rifle: {name: automatic rifle, row: auto_rifle, harm: gun, ranged: true}
  stun_gas: {name: stun gas, row: stunning, harm: other, power: 3, ranged: true}
  poison: {name: poisoned needle, row: lethal, harm: other, power: 2}
  fire: {name: blowtorch, row: lethal, harm: other, power: 1}

armour:
  kevlar: {name: Kevlar, stops: [gun]}
  mail: {name: chain mail, stops: [edged]}
