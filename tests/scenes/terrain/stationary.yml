about: A stationary pet never walks, and turns up beside an owner who has moved on.
ticks: 300
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: lump, species: moss_lump, owner: Alex, at: [2.5, 64, 0.5] }
events:
  - { tick: 100, player: Alex, teleport: [14.5, 64, 0.5] }
expect:
  - { pet: lump, travels: 0, between: [1, 155] }
  - { pet: lump, near: Alex, throughout: [170, 300] }
  - { pet: lump, effect: teleport, times: 1 }
