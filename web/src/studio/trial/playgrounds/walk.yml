about: Alex takes the pet for a walk, throws a stick, crouches, and meets Sam.
ticks: 700
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
  - { name: Sam, at: [28.5, 64, 10.5] }
pets:
  - { name: Pet, species: SPECIES, owner: Alex, at: [-1.5, 64, 1.5] }
events:
  - { tick: 40, player: Alex, walk_to: [12.5, 64, 0.5] }
  - { tick: 140, player: Alex, throw: stick, to: [2.5, 64, 7.5] }
  - { tick: 340, player: Alex, sneaking: true }
  - { tick: 400, player: Alex, sneaking: false }
  - { tick: 420, player: Sam, walk_to: [14.5, 64, 3.5] }
  - { tick: 520, player: Sam, click: Pet }
  - { tick: 560, player: Alex, walk_to: [-4.5, 64, 0.5] }
