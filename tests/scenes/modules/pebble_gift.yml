about: A pet walks up to its owner with one piece of flint in each interval. A wild one brings nothing.
ticks: 420
files:
  species/giver.pet.yml: |
    body: CHICKEN
    locomotion: GROUNDED
    behaviors: [{ pebble_gift: { items: [FLINT], interval_seconds: 10, chance: 1 } }]
players:
  - { name: Alex, at: [0.5, 64, 0.5] }
pets:
  - { name: tame, species: giver, owner: Alex, at: [5.0, 64, 0.5] }
  - { name: wild, species: giver, at: [0.5, 64, 2.5] }
expect:
  - { pet: tame, starts: pebble_gift, between: [1, 220] }
  - { pet: tame, near: Alex, within: 2 }
  - { pet: tame, effect: gift, target: Alex, name: flint, amount: 1, times: [2, 3] }
  - { pet: tame, effect: sound, name: block.gravel.hit, times: [2, 3] }
  - { pet: wild, never_runs: pebble_gift }
