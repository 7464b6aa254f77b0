about: Pets that come to rest in one place spread out, and then keep still.
ticks: 300
files:
  species/bob.pet.yml: 'behaviors: [follow_owner, hover]'
  species/dog.pet.yml: '{ body: WOLF, locomotion: GROUNDED, behaviors: [follow_owner] }'
players: [{ name: Alex, at: [0.5, 64, 0.5], yaw: -90 }]
pets:
  - { name: a, species: bob, owner: Alex, at: [-9.5, 65.5, 0.5] }
  - { name: b, species: bob, owner: Alex, at: [-9.5, 65.5, 0.5] }
  - { name: c, species: bob, owner: Alex, at: [-9.5, 65.5, 0.5] }
  - { name: x, species: dog, owner: Alex, at: [-9.5, 64, 0.5] }
  - { name: z, species: dog, owner: Alex, at: [-9.5, 64, 0.5] }
expect:
  - { pet: a, far: b, beyond: 0.5, throughout: [150, 300] }
  - { pet: a, far: c, beyond: 0.5, throughout: [150, 300] }
  - { pet: b, far: c, beyond: 0.5, throughout: [150, 300] }
  - { pet: x, far: z, beyond: 0.6, throughout: [150, 300] }
  - { pet: x, travels: 0, between: [150, 300] }
  - { pet: z, travels: 0, between: [150, 300] }
