about: >-
  A flyer that its owner turns to can be clicked for a moment, and then moves out of the line of aim. It stays put while
  it is offered food, and so does one that was told to stay.
ticks: 300
files:
  species/bob.pet.yml: '{ behaviors: [stay, hover], breedingFood: [GLOW_BERRIES] }'
players:
  - { name: Alex, at: [0.5, 64, 0.5], yaw: -90 }
  - { name: Sam, at: [0.5, 64, 20.5], yaw: -90, holding: glow_berries }
  - { name: Kim, at: [0.5, 64, 40.5], yaw: -90 }
pets:
  - { name: idle, species: bob, owner: Alex, at: [2.5, 65.3, 0.5] }
  - { name: hungry, species: bob, owner: Sam, at: [2.5, 65.3, 20.5] }
  - { name: staying, species: bob, owner: Kim, at: [2.5, 65.3, 40.5], staying: true }
expect:
  - { pet: idle, near: [2.5, 65.4, 0.5], within: 0.3, throughout: [1, 25] }
  - { pet: idle, far: [2.5, 65.4, 0.5], beyond: 0.7, throughout: [70, 300] }
  - { pet: idle, near: Alex, within: 5, throughout: [1, 300] }
  - { pet: hungry, near: [2.5, 65.4, 20.5], within: 0.4, throughout: [1, 300] }
  - { pet: staying, near: [2.5, 65.4, 40.5], within: 1.2, throughout: [1, 300] }
