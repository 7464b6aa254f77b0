about: A fox at the bottom of a lake comes up and swims ashore to its owner. A wild one stays afloat.
ticks: 400
files:
  species/log.pet.yml: '{ body: PIG, locomotion: GROUNDED, behaviors: [] }'
world:
  blocks:
    - { from: [5, 58, -10], to: [25, 63, 10], block: water }
players:
  - { name: Alex, at: [0.5, 64, 0.5], op: true }
pets:
  - { name: fox, species: trail_fox, owner: Alex, at: [15.5, 58, 0.5] }
  - { name: pig, species: log, at: [20.5, 58, 5.5] }
expect:
  - { pet: fox, near: Alex, between: [1, 120] }
  - { pet: fox, in_water: false, throughout: [120, 400] }
  - { effect: teleport, never: true }
  - { pet: pig, height: [63, 64], throughout: [120, 400] }
