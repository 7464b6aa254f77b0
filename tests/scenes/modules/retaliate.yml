about: A wild goat that is hit charges once and runs away. It gives up on a player whom it cannot reach.
ticks: 520
files:
  species/billy.pet.yml: '{ body: GOAT, locomotion: GROUNDED, behaviors: [retaliate] }'
world:
  blocks:
    - { from: [0, 64, 20], to: [0, 69, 20], block: stone }
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: goat, species: billy, at: [7.5, 64, 0.5] }
events:
  - { tick: 20, pet: goat, hurt: 1, by: Alex }
  - { tick: 250, player: Alex, teleport: [0.5, 70, 20.5] }
  - { tick: 260, pet: goat, hurt: 1, by: Alex }
expect:
  - { pet: goat, near: [7.5, 64, 0.5], within: 0.01, tick: 19 }
  - { pet: goat, starts: retaliate_charge, between: [20, 22] }
  - { pet: goat, near: Alex, within: 1.5, between: [30, 60] }
  - { pet: goat, far: Alex, beyond: 7, throughout: [130, 249] }
  - { pet: goat, starts: retaliate_flee, times: 1 }
  - { pet: goat, starts: retaliate_charge, times: 2 }
  - { pet: goat, stops: retaliate_charge, between: [460, 463] }
  - { player: Alex, health: 20 }
