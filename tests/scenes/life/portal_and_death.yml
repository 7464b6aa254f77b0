about: A following pet goes with its owner to another world and through a death; a staying one keeps its spot.
ticks: 200
world: { view_distance: 4 }
worlds:
  nether: { environment: NETHER }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: jo, species: trail_fox, owner: Alex, at: [2.5, 64, 0.5] }
  - { name: guard, species: trail_fox, owner: Alex, at: [5.5, 64, 5.5], staying: true }
events:
  - { tick: 20, player: Alex, teleport: [100.5, 64, 0.5], world: nether }
  - { tick: 60, player: Alex, health: 0 }
  - { tick: 100, player: Alex, health: 20 }
  - { tick: 100, player: Alex, teleport: [0.5, 64, 0.5], world: world }
expect:
  - { pet: jo, near: Alex, within: 7, throughout: [1, 200] }
  - { pets: 1, throughout: [20, 99] }
  - { pet: guard, near: [5.5, 64, 5.5], within: 1.5, throughout: [140, 200] }
  - { pets: 2, tick: 200 }
