about: A wild goat butts once for each hit. One that winds up first misses a player who steps away.
ticks: 200
files:
  species/quick.pet.yml: '{ body: GOAT, locomotion: GROUNDED, behaviors: [strike_back] }'
  species/slow.pet.yml: '{ body: GOAT, locomotion: GROUNDED, behaviors: [{ strike_back: { delay_ticks: 10, effect: FREEZE } }] }'
players:
  - { name: Alex, at: [1.5, 64, 0.5] }
  - { name: Sam, at: [21.5, 64, 0.5] }
pets:
  - { name: quick, species: quick, at: [0.5, 64, 0.5] }
  - { name: slow, species: slow, at: [20.5, 64, 0.5] }
events:
  - { tick: 20, pet: quick, hurt: 1, by: Alex }
  - { tick: 20, pet: slow, hurt: 1, by: Sam }
  - { tick: 25, player: Sam, teleport: [25.5, 64, 0.5] }
  - { tick: 60, player: Sam, teleport: [21.5, 64, 0.5] }
  - { tick: 100, pet: quick, hurt: 1, by: Alex }
  - { tick: 100, pet: slow, hurt: 1, by: Sam }
expect:
  - { player: Alex, health: 20, tick: 19 }
  - { player: Alex, health: 18, throughout: [20, 99] }
  - { player: Alex, health: 16 }
  - { pet: quick, effect: sound, name: entity.goat.ram_impact, times: 2 }
  - { pet: quick, effect: particles, name: crit, times: 2 }
  - { pet: slow, effect: animation, name: attack, tick: 20 }
  - { pet: slow, effect: animation, name: attack, times: 2 }
  - { player: Sam, health: 20, tick: 109 }
  - { player: Sam, health: 18, throughout: [110, 200] }
  - { pet: slow, effect: freeze, target: Sam, amount: 60, tick: 110 }
