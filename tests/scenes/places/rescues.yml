about: Gravel falls on one pet, lava is poured on another, and a third loses the ground under it. None of them dies.
ticks: 300
config: { petsDiePermanently: true }
world:
  ground: -65
  blocks: [{ from: [-12, 63, -12], to: [12, 63, 12], block: dirt }]
files: { species/pup.pet.yml: '{ body: WOLF, locomotion: GROUNDED, health: 6, behaviors: [] }' }
players: [{ name: Kim, at: [0.5, 64, 0.5] }]
pets:
  - { name: buried, species: pup, owner: Kim, at: [6.5, 64, 0.5] }
  - { name: burnt, species: pup, owner: Kim, at: [-6.5, 64, 0.5] }
  - { name: fallen, species: pup, owner: Kim, at: [0.5, 64, 8.5] }
  - { name: wild, species: pup, at: [0.5, 64, -8.5] }
events:
  - { tick: 20, from: [6, 64, 0], to: [6, 66, 0], block: gravel }
  - { tick: 20, from: [-8, 64, -1], to: [-6, 64, 1], block: lava }
  - { tick: 20, at: [0, 63, 8], block: air }
  - { tick: 20, at: [0, 64, -9], block: fire }
expect:
  - { player: Kim, chat: died, never: true }
  - { pet: buried, far: [6.5, 64, 0.5], beyond: 0.9, throughout: [40, 300] }
  - { pet: burnt, health: 2 }
  - { pet: fallen, near: Kim, within: 3 }
  - { pet: wild, health: 5 }
  - { pets: 4 }
