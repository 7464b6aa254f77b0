about: A frog follows its owner to the bottom of a lake and back out onto the far bank.
ticks: 400
world:
  blocks:
    - { from: [5, 56, -8], to: [20, 63, 8], block: water }
players:
  - { name: Alex, at: [14.5, 56, 0.5] }
pets:
  - { name: frog, species: bog_hopper, owner: Alex, at: [0.5, 64, 0.5] }
events:
  - { tick: 200, player: Alex, teleport: [27.5, 64, 0.5] }
expect:
  - { pet: frog, near: Alex, between: [1, 100] }
  - { pet: frog, near: Alex, between: [200, 320] }
  - { pet: frog, in_water: false }
  - { effect: teleport, never: true }
